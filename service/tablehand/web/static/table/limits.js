// A table's lines and veils: the themes, and whatever people add in their own words.

import { h } from "../lib/dom.js";
import { fill, keep } from "../lib/drafts.js";
import { labelled, oneOf } from "../lib/fields.js";
import { guarded, toast } from "../lib/overlays.js";
import { capital } from "../lib/words.js";

const THEMES = `violence guns gore death torture abuse self-harm romance sex pregnancy alcohol drugs bigotry captivity
  medical madness children animals insects drowning fire religion war`.split(/\s+/);
const LEVELS = [
  ["fine", "Fine"],
  ["veils", "Veil"],
  ["lines", "Line"],
];

const levelOf = (limits, name) => ["lines", "veils"].find((level) => limits[level].includes(name)) ?? "fine";
const namesIn = (limits) => [...new Set([...THEMES, ...limits.lines, ...limits.veils])];

export function limitsForm(table, limits) {
  const list = h("div.limits");
  const own = h("input", { type: "text", autocomplete: "off", placeholder: "clowns, car crashes" });
  // Nobody is told who set a line, so its draft is not among the seat's unsent words, which are shown on the page.
  keep(own, `${table.id}:limits:${table.view.seat}`);
  const ownLevel = oneOf("Add them as", LEVELS.slice(1), "lines");
  let fields;
  const draw = () => {
    fields = new Map(namesIn(limits).map((name) => [name, oneOf(capital(name), LEVELS, levelOf(limits, name))]));
    list.replaceChildren(...[...fields.values()].map((field) => field.element));
  };
  const onsubmit = guarded(async () => {
    // Someone else may have set one since this form was drawn, and only what was changed here should change.
    const latest = await table.call("GET", "/limits");
    const wanted = new Map(namesIn(latest).map((name) => [name, levelOf(latest, name)]));
    for (const [name, field] of fields) if (field.read() !== levelOf(limits, name)) wanted.set(name, field.read());
    const sent = own.value;
    for (const words of sent.split(",")) if (words.trim()) wanted.set(words.trim(), ownLevel.read());
    const at = (level) => [...wanted.keys()].filter((name) => wanted.get(name) === level);
    limits = await table.call("PUT", "/limits", { body: { lines: at("lines"), veils: at("veils") } });
    if (own.value === sent) fill(own, "");
    draw();
    toast("Lines and veils are set.");
  });
  draw();
  return h(
    "form.stack",
    { onsubmit },
    h(
      "p.note",
      "A line never enters the story. A veil stays off stage. Nobody is told who set one, and only the host can lift it. ",
      "A hint can still slip through, and the X-card strikes it.",
    ),
    list,
    labelled("Your own, with commas between", own),
    ownLevel.element,
    h("p.row", h("button.primary", "Set lines and veils")),
  );
}
