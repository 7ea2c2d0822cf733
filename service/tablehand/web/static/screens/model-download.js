// The models on offer, and a download's progress, which is followed from screen to screen.

import { pause } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { asOwner } from "../lib/keys.js";
import { guarded, toast } from "../lib/overlays.js";

let latest, follower, polling;

const isUnderWay = (narrator) => narrator.download && !narrator.download.trouble;
const gigabytes = (bytes) => (bytes / 1e9).toFixed(2);

function hear(narrator) {
  latest = narrator;
  follower.show(narrator);
  if (isUnderWay(narrator)) polling ??= poll().finally(() => (polling = null));
}

async function poll() {
  while (isUnderWay(latest)) {
    await pause(1000);
    const before = latest;
    const now = (await asOwner("GET", "/v1/settings").catch(() => null))?.narrator;
    // A choice made meanwhile is newer than this answer.
    if (!now || latest !== before || !before.download) continue;
    hear(now);
    if (!now.download && now.model === before.model)
      toast(`${before.download.name} has arrived, and tells the story from the next move.`);
    else if (now.download?.trouble && !follower.element.isConnected)
      toast(now.download.trouble, { label: "Choose a narrator", run: () => (location.hash = "#/") });
  }
}

/** Calls `show` with the narrator's settings, now and whenever they change. */
export function follow(element, narrator, show) {
  follower = { element, show };
  hear(narrator);
}

export async function chooseNarrator(body) {
  hear((await asOwner("PUT", "/v1/settings/narrator", { body })).narrator);
}

export function offeredModels(offered, choose) {
  const row = ({ name, model, gigabytes: size, licence, about }, at) =>
    h(
      "li",
      h(
        "span",
        h("strong", name),
        " ",
        h("span.terms", `${size} GB · ${licence} licence`),
        h("small", !at && "Recommended. ", about),
      ),
      h(
        "button",
        {
          type: "button",
          class: !at && "primary",
          "aria-label": `Download ${name}`,
          onclick: guarded(() => choose({ model })),
        },
        "Download",
      ),
    );
  return h("ul.offered", offered.map(row));
}

export function downloadProgress() {
  const [words, amount] = [h("p", { role: "status" }), h("p.note")];
  const bar = h("progress", { "aria-label": "Downloaded so far" });
  let model;
  const again = h("button", { type: "button", onclick: guarded(() => chooseNarrator({ model })) }, "Try again");
  const stop = h("button", { type: "button", onclick: guarded(() => chooseNarrator({})) }, "Stop downloading");
  const element = h("div.download", words);
  const show = (narrator) => {
    const { name, done, total, trouble } = narrator.download ?? {};
    ({ model } = narrator);
    const underWay = name ? `Downloading ${name}. You can play meanwhile: it takes over when it has arrived.` : "";
    const said = trouble ? `${name} was not downloaded. ${trouble}` : underWay;
    // A screen reader would say it again each second.
    if (words.textContent !== said) Object.assign(words, { textContent: said, className: trouble ? "bad" : "" });
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
    amount.textContent = total ? `${gigabytes(done)} of ${gigabytes(total)} GB` : "Asking Hugging Face…";
    patch(element, words, name && !trouble && [bar, amount], name && !narrator.fixed && (trouble ? again : stop));
  };
  return { element, show };
}
