// The crew: each in a helmet of their own colour.

import { h, svg } from "../../lib/dom.js";
import { capital, counted, titled } from "../../lib/words.js";
import { instrument } from "../../table/instruments.js";

export const nameOf = (table, seat) => table.view.state.board.names[seat];

export function helmet(seat, alive = true) {
  return svg(
    "svg.helmet",
    { viewBox: "0 0 32 32", "aria-hidden": true, "data-seat": alive ? seat : "dead" },
    svg("path.shell", { d: "M16 2a12 12 0 00-8 21l-4 7h24l-4-7a12 12 0 00-8-21" }),
    svg("rect.visor", { x: 8, y: 9, width: 16, height: 10, rx: 5 }),
    svg("path.glint", { d: alive ? "M12 13q1-1.5 4-1.5" : "M13 11l6 6M19 11l-6 6" }),
  );
}

function member(state, each) {
  const { board, seat, undecided } = state;
  const tag = (words, kind) => h("span.tag", { class: kind }, capital(words));
  const tags = !each.alive
    ? [tag("dead", "bad")]
    : [
        each.injuries > 0 && tag(counted(each.injuries, "injury", "injuries"), "bad"),
        board.stage.perils.some((peril) => peril.seat === each.seat) && tag("in peril", "bad"),
        each.conditions.map((condition) => tag(condition, "warn")),
        each.ally && tag(`pact: ${board.names[each.ally]}`, "good"),
        each.items.map((item) => tag(item.name)),
        each.seat !== seat && undecided.includes(each.seat) && tag("deciding"),
      ];
  const role = each.seat === seat ? "you" : board.seating.bots.includes(each.seat) ? each.temperament : "";
  return h(
    "li.member",
    helmet(each.seat, each.alive),
    h(
      "div",
      h("p", h("strong", each.name), " ", h("small", role)),
      h("p.note", `${titled(each.branch)} ${titled(each.expertise)}`),
      h("p.tags", tags),
    ),
  );
}

export function crew(table) {
  const { state } = table.view;
  return instrument(
    table,
    { name: "crew", title: "The crew", rule: "hush.branch" },
    h(
      "ul",
      Object.values(state.board.crew).map((each) => member(state, each)),
    ),
  );
}
