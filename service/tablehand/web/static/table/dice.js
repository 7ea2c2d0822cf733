// Dice, drawn: pips for a d6, and a numbered kite for any other.

import { h, svg } from "../lib/dom.js";

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function cube(face) {
  const pip = (at) => svg("circle.pip", { cx: 11.5 + (at % 3) * 8.5, cy: 11.5 + Math.floor(at / 3) * 8.5, r: 3.2 });
  return [svg("rect.body", { x: 2, y: 2, width: 36, height: 36, rx: 8 }), PIPS[face - 1].map(pip)];
}

function kite(face) {
  return [
    svg("path.body", { d: "M20 1L38 16v9L20 39 2 25v-9z" }),
    svg("path.facet", { d: "M20 1L32 26 20 33 8 26zM2 25l6 1M38 25l-6 1M20 33v6" }),
    svg("text", { x: 20, y: 26, "text-anchor": "middle" }, `${face}`),
  ];
}

/** `worth` is "hit" or "miss" in a game that judges each die. `at` staggers the landing. */
export function die(sides, face, worth, at = 0) {
  const label = worth ? `${face}, a ${worth}` : `${face}`;
  const looks = {
    viewBox: "0 0 40 40",
    role: "img",
    "aria-label": label,
    class: worth,
    "--at": at,
    "--tilt": `${((face * 7 + at * 11) % 17) - 8}deg`,
  };
  return svg("svg.die", looks, sides === 6 ? cube(face) : kite(face));
}

export function diceRow({ sides, faces, manual }, judge) {
  return h(
    "span.dice",
    faces.map((face, at) => die(sides, face, judge?.(face, sides), at)),
    manual && h("small.tag", "Own dice"),
  );
}
