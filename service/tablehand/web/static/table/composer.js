// The box for a player's own words: how they were read, and the other ways to read them.

import { h, patch } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { recall, remember } from "../lib/storage.js";
import { admits, moveButton, refusal } from "./form.js";
import { passage } from "./rules.js";

const LONGEST = 4000;
const SLOW = 2500;

export function composer(table) {
  const draft = `draft:${table.id}:${table.view.seat}:words`;
  const reply = h("div.reading", { "aria-live": "polite" });
  let reading = false;

  const dismiss = () => (patch(reply), box.focus());
  const show = (...content) =>
    patch(reply, h("div.reading-body", { tabindex: 0 }, content), iconButton("close", "Dismiss", dismiss));

  /** Empties the box, unless the player has typed on since. */
  const spent = (text) => {
    if (box.value !== text) return;
    box.value = "";
    remember(draft, null);
  };

  const take = (text, { move, ask, label }) => {
    const offer = table.view.offers.find((each) => admits(each, move));
    patch(reply);
    const done = () => {
      spent(text);
      patch(reply, h("p.note", `Read as: ${label}`));
    };
    return offer ? table.desk.choose(offer, { values: move, only: ask, done }) : table.desk.send(move, done);
  };

  const read = async (text) => {
    if ([...text].length > LONGEST)
      throw new Error(`That is over ${LONGEST.toLocaleString("en")} characters. Shorten it, or send it in parts.`);
    const waiting = h("p.note", "Reading…");
    patch(reply, waiting);
    setTimeout(() => waiting.append(" The first time takes a little while."), SLOW);
    const { readings, confirm, passages, notice } = await table.call("POST", "/interpret", { body: { text } });
    if (readings.length && !confirm) return take(text, readings[0]);
    if (passages.length && !readings.length) spent(text);
    const buttons = readings.map((each) => moveButton(each.label, () => (box.focus(), take(text, each))));
    show(
      notice && h("p.note", notice),
      passages.map(passage),
      buttons.length > 0 && [h("p.ask", "Read as"), buttons[0]],
      buttons.length > 1 && [h("p.ask", "Or did you mean"), buttons.slice(1)],
    );
    buttons[0]?.focus();
  };

  const onsubmit = async (event) => {
    event.preventDefault();
    if (reading || !box.value.trim()) return;
    reading = true;
    await read(box.value).catch((problem) => show(refusal(table, problem)));
    reading = false;
  };

  const box = h("textarea", {
    rows: 1,
    dir: "auto",
    value: recall(draft, ""),
    enterkeyhint: "send",
    "aria-label": "Your own words",
    placeholder: table.skin.invitation ?? "Do, say or ask anything",
    oninput: () => remember(draft, box.value || null),
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      if (event.repeat) event.preventDefault();
      else onsubmit(event);
    },
  });
  table.on("view", ({ own }) => own && patch(reply));
  const onkeydown = (event) => {
    if (event.key === "Escape") dismiss();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  };
  return h(
    "div.composer",
    { onkeydown },
    reply,
    h("form", { onsubmit }, box, h("button.primary.square", { "aria-label": "Send" }, icon("send"))),
  );
}
