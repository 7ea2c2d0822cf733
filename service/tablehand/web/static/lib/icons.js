// Line icons on a grid of 24.

import { h, svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6",
  more: "M5 11v2M12 11v2M19 11v2",
  page: "M6 3h9l4 4v14H6zM9 11h7M9 15h7",
  person: "M12 3a4 4 0 100 8 4 4 0 000-8M4 21c0-9 16-9 16 0",
  retell: "M20 11a8 8 0 10-2 6M20 4v7h-7",
  send: "M4 12h15M13 6l6 6-6 6",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  stop: "M7 7h10v10H7z",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
  up: "M6 15l6-6 6 6",
  world: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  xcard: "M6 3h12v18H6zM9 9l6 6M15 9l-6 6",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));

export function iconButton(name, label, onclick) {
  return h("button.plain.square", { type: "button", "aria-label": label, title: label, onclick }, icon(name));
}

/** An icon with words, which a narrow screen shows only to a screen reader. */
export function toolButton(name, label, onclick) {
  return h("button.plain.tool", { type: "button", title: label, onclick }, icon(name), h("span", label));
}
