// The secret sheet, and the switch that hides it, with every other secret, from the room.

import { h, patch } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { recall, remember } from "../../lib/storage.js";
import { capital } from "../../lib/words.js";
import { instrument } from "../../table/instruments.js";

const setting = (table) => `veiled:${table.id}:${table.view.seat}`;
const isVeiled = (table) => table.screen.classList.contains("veiled");

/** With other people at the table, the sheet starts face down. */
export function veilAtFirst(table) {
  table.screen.classList.toggle("veiled", recall(setting(table), table.hasCompany));
  const sign = h("p.link-notice.if-veiled", { role: "status" });
  const uncover = h("button.link", { onclick: () => turnOver(table) }, "Show my secrets");
  table.screen.querySelector(".scroller").before(sign);
  // One sign for any amount of news: a mark for each entry would tell the room who gets the most.
  table.on("events", ({ events }) => {
    if (isVeiled(table) && events.some((event) => event.private && event.style !== "quiet"))
      patch(sign, "There is news under the cover. ", uncover);
  });
}

function turnOver(table) {
  remember(setting(table), table.screen.classList.toggle("veiled"));
  patch(table.screen.querySelector(".link-notice.if-veiled"));
  table.rails.draw();
}

function canisters(held) {
  const each = Object.entries(held).flatMap(([colour, count]) =>
    Array.from({ length: count }, () => h("span.canister", { class: colour }, capital(colour))),
  );
  return h("p.row", each.length ? each : h("span.note", "No canisters"));
}

export function sheet(table) {
  const { hand } = table.view.state;
  if (!hand) return null;
  const [[, role], ...rows] = table.panel("sheet").rows;
  const row = ([term, text]) => {
    const [, aim, points] = term.match(/^(.+) \((\d+)\)$/) ?? [null, term];
    return h("div", h("dt.spread", aim, points && h("span.worth", `${points} pts`)), h("dd", capital(text)));
  };
  const face = [
    h("p.stamp", { class: hand.sheet.operative && "bad" }, role),
    canisters(hand.canisters),
    h("dl.rows", rows.filter(([term]) => term !== "Canisters").map(row)),
  ];
  return instrument(
    table,
    { name: "sheet", title: "Your sheet", rule: "hush.secrecy" },
    h("button", { onclick: () => turnOver(table) }, icon("eye"), isVeiled(table) ? "Show my secrets" : "Hide from the room"),
    isVeiled(table)
      ? h(
          "div.cover",
          h("p.stamp", "Classified"),
          h("p.note", "Your sheet, scans and notes are hidden, here and in the story."),
        )
      : face,
  );
}
