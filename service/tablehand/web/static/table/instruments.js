// The pieces that the side rails are made of.

import { h } from "../lib/dom.js";
import { ruleLink } from "./rules.js";

export function instrument(table, { name, title, rule }, ...content) {
  return h(
    "section.instrument",
    { "data-name": name },
    h("div.instrument-head", h("h2", title), ruleLink(table, rule)),
    content,
  );
}

export const panelList = ({ rows }) =>
  h(
    "dl.rows",
    rows.map(([term, text]) => h("div", h("dt", term), h("dd", text))),
  );

/** One of the view's panels, as it comes. */
export function panelInstrument(table, id, rule) {
  const panel = table.panel(id);
  return panel?.rows.length > 0 && instrument(table, { name: id, title: panel.title, rule }, panelList(panel));
}

export function pips(label, filled, total, kind) {
  const marks = Array.from({ length: total }, (_, at) => h("i", { class: at < filled && "on" }));
  return h("span.pips", { role: "img", class: kind, "aria-label": `${label}: ${filled} of ${total}` }, marks);
}

/** A fold that stays as the player left it when the rail is drawn again. */
export const fold = (name, summary, ...content) => h("details", { "data-fold": name }, h("summary", summary), content);
