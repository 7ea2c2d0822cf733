// A sketch of the scene: its four places, what lies in each, and who stands where.

import { h, svg } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { fold, instrument, panelList } from "../../table/instruments.js";
import { helmet } from "./crew.js";

const PLACES = ["beyond", "open", "aside", "edge"];
const GLYPHS = {
  creature: "M12 9a3 4 0 100 9 3 4 0 000-9M10 11C2 2 1 13 9 14M14 11c8-9 9 2 1 3M11 9L9 5M13 9l2-4M12 18v4",
  cloud: "M6 18a4 4 0 010-8 6 6 0 0112 0 4 4 0 010 8zM9 13h.1M13 11h.1M15 15h.1",
  object: "M12 3l7 7-7 11-7-11zM5 10h14M12 3l-2 7 2 11",
  terrain: "M2 19l6-11 4 6 3-4 7 9zM17 5h4",
  machine: "M5 9h14v11H5zM12 9V4h4M9 14h.1M13 14h3M8 17h8",
};

function sight({ board, hand }, { id, name, sort, count }) {
  const scan = hand?.readings.findLast((reading) => reading.feature === id);
  const roused = id in board.stage.threats;
  return h(
    "li.sight",
    { class: roused && "roused" },
    svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: GLYPHS[sort] })),
    h(
      "span",
      capital(name.replace(/^the /i, "")),
      count > 1 && ` ×${count}`,
      roused && ", roused",
      scan && h("span.secret", scan.dangerous ? " (scan: danger)" : " (scan: safe)"),
    ),
  );
}

function place(state, id) {
  const { stage, crew } = state.board;
  const sights = Object.values(stage.sights).filter(
    (each) => each.place === id && (each.count || each.sort !== "creature"),
  );
  const people = Object.values(crew).filter((member) => member.alive && member.place === id);
  const figure = (member) =>
    h("li.figure", { class: member.seat === state.seat && "you" }, helmet(member.seat), member.name);
  return h(
    "div.place",
    { class: id },
    h("h3", stage.places[id]),
    sights.length > 0 &&
      h(
        "ul",
        sights.map((each) => sight(state, each)),
      ),
    people.length > 0 && h("ul.figures", people.map(figure)),
  );
}

export function sketch(table) {
  const { state } = table.view;
  const { stage } = state.board;
  if (!stage.places) return null;
  const details = table.panel("scene");
  return instrument(
    table,
    { name: "scene", title: stage.title, rule: "hush.crossing" },
    h(
      "div.sketch",
      PLACES.map((id) => place(state, id)),
    ),
    details && fold("sights", "A closer look, and who reported what", panelList(details)),
  );
}
