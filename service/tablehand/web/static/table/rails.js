// The two side rails, which a phone shows as tabs.

import { h, patch } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { panelInstrument } from "./instruments.js";

function fromPanels(table) {
  const shown = table.view.panels.filter((panel) => !panel.pinned).map((panel) => panelInstrument(table, panel.id));
  const half = Math.ceil(shown.length / 2);
  return [shown.slice(0, half), shown.slice(half)];
}

/** Keeps each instrument that looks as it did, and carries folds and focus over to those that changed. */
function redraw(rail, instruments) {
  const before = new Map([...rail.children].map((old) => [old.dataset.name, old]));
  const controls = () => [...rail.querySelectorAll("button, summary")];
  const focused = controls().indexOf(document.activeElement);
  const open = new Map([...rail.querySelectorAll("[data-fold]")].map((each) => [each.dataset.fold, each.open]));
  const next = instruments
    .flat()
    .filter(Boolean)
    .map((fresh) => {
      for (const each of fresh.querySelectorAll("[data-fold]")) each.open = open.get(each.dataset.fold) ?? each.open;
      const old = before.get(fresh.dataset.name);
      return old?.isEqualNode(fresh) ? old : fresh;
    });
  patch(rail, next);
  if (focused >= 0 && !rail.contains(document.activeElement)) controls()[focused]?.focus();
}

export function rails(table, screen) {
  const names = table.skin.railNames ?? ["Sheet", "Table"];
  const sides = names.map((name, at) => h(`aside.rail.${at ? "right" : "left"}`, { "aria-label": name, tabindex: 0 }));
  const tabs = [
    ["story", "page", "Story"],
    ["left", "person", names[0]],
    ["right", "world", names[1]],
  ].map(([tab, picture, label]) =>
    h("button.plain", { "data-tab": tab, onclick: () => turnTo(tab) }, icon(picture), label),
  );
  const turnTo = (tab) => {
    screen.dataset.tab = tab;
    for (const each of tabs) each.setAttribute("aria-pressed", each.dataset.tab === tab);
  };
  const draw = () =>
    (table.skin.rails?.(table) ?? fromPanels(table)).forEach((instruments, at) => redraw(sides[at], instruments));
  turnTo("story");
  return {
    element: h("div.rails", sides),
    tabs: h("nav.tabs", { "aria-label": "Parts of the table" }, tabs),
    draw,
    turnTo,
  };
}
