// The first run's three ways to have the story told. It sits above the games, and never in their way.

import { h, patch } from "../lib/dom.js";
import { guarded } from "../lib/overlays.js";
import { chooseNarrator, downloadProgress, follow, offeredModels } from "./model-download.js";

export function modelOffer(narrator) {
  if (narrator.chosen && !narrator.download) return null;
  const title = h("h2", { tabindex: -1 }, "Who tells the story?");
  const progress = downloadProgress();
  const ways = h(
    "div.ways",
    h(
      "div",
      h("h3", "A model on this computer"),
      h("p.note", "People answer whatever you say. Free and private, and you can play while it downloads."),
      offeredModels(narrator.offered, chooseNarrator),
    ),
    h(
      "div",
      h("h3", "Your server or key"),
      h("p.note", "Ollama, LM Studio, OpenAI, OpenRouter, or a GGUF file that you have."),
      h(
        "p.row",
        h("a.button", { href: "#/settings/ollama" }, "Connect"),
        h("a.button", { href: "#/settings/local" }, "Use a file"),
      ),
    ),
    h(
      "div",
      h("h3", "No AI"),
      h("p.note", "Written prose, and talk by offered topics. Every game plays to its end."),
      h("button", { onclick: guarded(() => chooseNarrator({})) }, "Play without"),
    ),
  );
  const settled = h("p", { role: "status" });
  const element = h("section.sheet-of-settings.first-run");
  follow(element, narrator, (now) => {
    const hadFocus = element.contains(document.activeElement);
    const open = !now.chosen || now.download?.trouble;
    const teller = now.offered.find((offer) => offer.model === now.model)?.name ?? now.model ?? "The built-in narrator";
    settled.textContent = `${teller} does. You can change that in Settings.`;
    progress.show(now);
    patch(element, title, progress.element, open ? ways : !now.download && settled);
    if (hadFocus && !element.contains(document.activeElement)) title.focus();
  });
  return element;
}
