// First-time hints: each teaches one rule, when it first matters.

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { ruleLink } from "./rules.js";

const EVERY_GAME = [
  {
    id: "own-words",
    when: (table) => table.skin.composer !== false && table.view.offers.some((offer) => offer.kind === "talk"),
    text: "The buttons are only suggestions. Type anything in the box below. Say, Do, Ask or Go lights up to show how it will be taken, and you can choose another. Nothing is risked until you confirm it.",
  },
  {
    id: "undo",
    rule: "table.undo",
    when: (table) => table.offers("undo").length > 0,
    text: "Undo takes back a choice, but never a roll or a secret. The X-card strikes anything unwelcome and moves on, with no reason asked.",
  },
];

/** The first hint that applies and has not been read. Making a move while it shows counts as reading it. */
export function hint(table, redraw) {
  const read = recall("hints-read", []);
  const own = (table.skin.hints ?? []).map((each) => ({ ...each, id: `${table.view.game}.${each.rule}` }));
  const found =
    !table.view.finished && [...own, ...EVERY_GAME].find(({ id, when }) => !read.includes(id) && when(table));
  if (!found) return null;
  const draw = () => {
    const markRead = () => remember("hints-read", [...new Set([...recall("hints-read", []), found.id])]);
    const note = h(
      "div.hint",
      { role: "note", "aria-label": "Hint" },
      h("p", found.text, " ", found.rule && ruleLink(table, `${table.view.game}.${found.rule}`, "Read the rule")),
      h("button.plain", { onclick: () => (markRead(), redraw()) }, "Got it"),
    );
    table.on("events", ({ own: moved }) => moved && note.isConnected && markRead());
    return note;
  };
  return { id: found.id, draw };
}
