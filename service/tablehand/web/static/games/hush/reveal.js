// The reveal: each sheet turned over, each lie beside the truth, and the scores.

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { cardLine } from "../../table/story.js";
import { helmet, nameOf } from "./crew.js";

export function shownSheet({ text, data }, table) {
  const { operative } = data.sheet;
  return h(
    "div.turned",
    helmet(data.seat),
    h("div", h("h3", nameOf(table, data.seat)), h("p.note", text)),
    h("span.stamp", { class: operative ? "bad" : "good" }, operative ? "Operative" : "Loyal"),
  );
}

export function lie(event, table) {
  const { said, truth } = event.data;
  return cardLine(
    table,
    event,
    h("div.lie", h("p", h("span.kicker.bad", "The lie"), said), h("p", h("span.kicker", "The truth"), truth)),
  );
}

export function scoreboard({ text, data }, table) {
  const { crew } = table.view.state.board;
  const best = Math.max(1, ...Object.values(data.scores));
  const row = ([seat, points]) =>
    h(
      "li",
      { "--share": points / best },
      helmet(seat, crew[seat].alive),
      h(
        "span",
        h("strong", nameOf(table, seat)),
        " ",
        seat === data.operative && h("span.tag.bad", "Operative"),
        " ",
        data.winners.includes(seat) && h("span.tag.good", "Wins"),
      ),
      h("b", counted(points, "point")),
    );
  return h(
    "div.slate.scores",
    h("h2.chapter", data.mission_succeeded ? "Mission accomplished" : "Mission failed"),
    h("p", text),
    h(
      "ol",
      Object.entries(data.scores)
        .sort(([, one], [, other]) => other - one)
        .map(row),
    ),
  );
}
