// The six races, without their crystals.

import { svg } from "../../lib/dom.js";

const INK = "#1d2430";

/** Each is a list of [colour, path]. A path that starts with "~" is stroked, and the rest are filled. */
const FACES = {
  volani: [
    ["#b9c2c9", "M28 46h8v10c8 1 12 4 13 8H15c1-4 5-7 13-8zM32 51C20 44 12 34 13 24 14 6 50 6 51 24c1 10-7 20-19 27"],
    [INK, "M17 26c8 0 12 4 12 11-8 0-12-4-12-11M47 26c-8 0-12 4-12 11 8 0 12-4 12-11"],
    ["#fff", "~M21 29.5h.1M43 29.5h.1"],
    [INK, "~M30 44h4"],
  ],
  cassiopaean: [
    ["#f6e7c1", "M19 24C11 20 10 12 13 6c2 6 6 9 12 10zM45 24c8-4 9-12 6-18-2 6-6 9-12 10z"],
    [
      "#e5524a",
      "M27 48h10v7c8 1 12 5 13 9H14c1-4 5-8 13-9zM32 54C22 50 17 42 17 36l-6-8 6 1c0-20 30-20 30 0l6-1-6 8c0 6-5 14-15 18",
    ],
    [INK, "~M22 28l7 2M42 27l-7 2M25.5 34h.1M36 34h5M25 42q8 6 15-2"],
  ],
  orion: [
    ["#2d6b3a", "M22 18l2-10 5 6 3-10 3 10 5-6 2 10z"],
    [
      "#6db457",
      "M23 46h18l2 9c6 2 8 5 9 9H12c1-4 3-7 9-9zM32 13c12 0 17 8 17 16l3 11c0 16-40 16-40 0l3-11c0-8 5-16 17-16",
    ],
    ["#ffd84d", "M17 25q9-1 11 7-10 2-11-7M47 25q-9-1-11 7 10 2 11-7"],
    ["#fff", "M21 44l3 5 2-4zM43 44l-3 5-2-4z"],
    [INK, "~M23 27v4M41 27v4M29 38h.1M35 38h.1M17 42q15 6 30 0"],
  ],
  nelanian: [
    ["#eef0f6", "M13 58V28c0-26 38-26 38 0v30z"],
    ["#c98f66", "M28 46h8v10h-8zM32 15q5 8 13 11c2 32-28 32-26 0q8-3 13-11"],
    ["#5d6fc4", "M12 64q3-9 16-10l4 5 4-5q13 1 16 10z"],
    ["#ffd84d", "M21 32q4.5-6 9 0-4.5 5-9 0M34 32q4.5-6 9 0-4.5 5-9 0"],
    [INK, "~M25.5 30v3M38.5 30v3M28 42q4 3 8 0"],
  ],
  octori: [
    ["#b98be0", "M32 4c6 3 14 10 17 18l-4-1c3 8 4 16 1 22H18c-3-6-2-14 1-22l-4 1c3-8 11-15 17-18"],
    [
      "#b98be0",
      "M18 42c0 8-4 10-9 7 2 9 14 7 15-3 1 8-1 11-5 14 8 1 11-6 11-14h4c0 8 3 15 11 14-4-3-6-6-5-14 1 10 13 12 15 3-5 3-9 1-9-7z",
    ],
    ["#fff", "M25 28a5 5 0 100 10 5 5 0 000-10M39 28a5 5 0 100 10 5 5 0 000-10"],
    [INK, "~M23.5 33h3M37.5 33h3"],
    ["#7fe3d6", "~M32 13h.1M27 19h.1M36 20h.1"],
  ],
  lupan: [
    ["#9a9088", "M14 6l12 10h12L50 6l1 22 5 12-10 6 4 18H14l4-18-10-6 5-12z"],
    ["#4c4440", "M17 12l6 6-6 4zM47 12l-6 6 6 4z"],
    ["#efe8dc", "M32 32l10 11c-2 15-18 15-20 0z"],
    ["#ffd84d", "M18 28l10 3q-7 6-10-3M46 28l-10 3q7 6 10-3"],
    [INK, "M27 40h10l-5 6z"],
    [INK, "~M24 31h.1M40 31h.1M26 48q7 4 13-2"],
  ],
};

export function portrait(race, placing = {}) {
  const stroke = ([colour, d]) =>
    svg("path", d[0] === "~" ? { d: d.slice(1), fill: "none", stroke: colour } : { d, fill: colour });
  const looks = { viewBox: "0 0 64 64", "aria-hidden": true, "stroke-width": 2, "stroke-linecap": "round", ...placing };
  return svg(
    "svg.portrait",
    looks,
    svg("g", svg("circle", { cx: 32, cy: 32, r: 32, fill: "#17394a" }), FACES[race].map(stroke)),
  );
}
