// New York: the three clocks, the newspapers and the casebook.

import { h, svg } from "../../lib/dom.js";
import { capital, counted, titled } from "../../lib/words.js";
import { fold, instrument } from "../../table/instruments.js";

const HOURS = 6;
const MARKS = { clocks: "wrong clocks", ink: "green ink", boots: "squeaking boots" };
const HAMPERS = { press: "No Unearthly talents for now.", scandal: "No love from relatives for now." };

const onDial = (hour, radius) =>
  [32 + radius * Math.sin((hour / HOURS) * 2 * Math.PI), 42 - radius * Math.cos((hour / HOURS) * 2 * Math.PI)].map(
    (each) => each.toFixed(1),
  );

function watch([name, { value, strikes }]) {
  const hour = (_, at) =>
    svg("path.hour", { class: at < value && "gone", d: `M32 42L${onDial(at, 23)}A23 23 0 0 1 ${onDial(at + 1, 23)}z` });
  const dial = svg(
    "svg",
    { viewBox: "0 0 64 72", "aria-hidden": true },
    svg("circle.bow", { cx: 32, cy: 7, r: 5.5 }),
    svg("path.case", { d: "M28 9h8v7h-8zM32 14a28 28 0 100 56 28 28 0 000-56" }),
    Array.from({ length: HOURS }, hour),
    svg("path.hand", { d: `M32 42L${onDial(value, 19)}` }),
    svg("circle.case", { cx: 32, cy: 42, r: 3 }),
  );
  return h(
    "li.watch",
    dial,
    h(
      "span",
      h("strong", titled(name)),
      " ",
      h("small", `${value} of ${HOURS}`),
      strikes > 0 && h("small.bad", ` struck ${counted(strikes, "time")}`),
    ),
  );
}

export const watches = (board) => h("ul.watches", Object.entries(board.clocks).map(watch));

export function clocks(table) {
  const { board } = table.view.state;
  const hampering = Object.keys(HAMPERS).filter((clock) => board.progress.scenes <= board.clocks[clock].hampers_until);
  return instrument(
    table,
    { name: "clocks", title: "The clocks", rule: "unearthly.clocks" },
    watches(board),
    hampering.map((clock) => h("p.bad", HAMPERS[clock])),
  );
}

export function clipping(headline) {
  const [lead, ...decks] = headline.split("; ");
  return h(
    "div.clipping",
    h("p.paper-name", "The Daily Trumpet"),
    h("p.headline", lead),
    decks.length > 0 && h("p.deck", decks.join("; ")),
  );
}

export function newspaper(table) {
  const [latest, ...earlier] = table.view.state.board.past.headlines.toReversed();
  if (!latest) return null;
  return instrument(
    table,
    { name: "news", title: "The papers" },
    clipping(latest),
    earlier.length > 0 &&
      fold(
        "news",
        counted(earlier.length, "back number"),
        h(
          "ul.back-numbers",
          earlier.map((line) => h("li", line)),
        ),
      ),
  );
}

export function casebook(table) {
  const { book, clues } = table.view.state.board.case;
  if (!book) return null;
  const mark = (id) => MARKS[id] ?? id;
  const clue = ({ text, mark: id, present }) =>
    h("li", id && [h("span.tag", capital(present ? mark(id) : `no ${mark(id)}`)), " "], text);
  const leads = (title, list) =>
    fold(
      title,
      title,
      h(
        "dl.rows",
        list.map(({ name, marks }) =>
          h("div", h("dt", capital(name)), h("dd", capital(marks.map(mark).join(" and ")))),
        ),
      ),
    );
  return instrument(
    table,
    { name: "casebook", title: "The casebook", rule: "unearthly.mystery" },
    clues.length ? h("ol.clues", clues.map(clue)) : h("p.note", "No clues yet. What became of the ship?"),
    h(
      "div",
      fold(
        "facts",
        "Known for certain",
        h(
          "ul.rows",
          book.facts.map((fact) => h("li", fact)),
        ),
      ),
      leads("What may have happened", book.fates),
      leads("Who may have done it", book.suspects),
    ),
  );
}
