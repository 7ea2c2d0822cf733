// A table's own settings: lines and veils, the manner of telling, and exports.

import { h } from "../lib/dom.js";
import { labelled, oneOf } from "../lib/fields.js";
import { drawer, guarded, toast } from "../lib/overlays.js";
import { capital } from "../lib/words.js";
import { preferenceFields } from "../screens/preferences.js";
import { exportButtons } from "./exports.js";

const THEMES =
  "violence guns gore death romance alcohol bigotry captivity medical children animals insects drowning fire religion war".split(
    " ",
  );
const LEVELS = [
  ["fine", "Fine"],
  ["veils", "Veil"],
  ["lines", "Line"],
];

function limitsForm(table, limits) {
  const levelOf = (set, theme) => ["lines", "veils"].find((level) => set[level].includes(theme)) ?? "fine";
  const fields = THEMES.map((theme) => oneOf(capital(theme), LEVELS, levelOf(limits, theme)));
  const onsubmit = guarded(async () => {
    // Someone else may have set one since this form was drawn, and only what was changed here should change.
    const latest = await table.call("GET", "/limits");
    const wanted = (theme, at) =>
      fields[at].read() === levelOf(limits, theme) ? levelOf(latest, theme) : fields[at].read();
    const at = (level) => THEMES.filter((theme, number) => wanted(theme, number) === level);
    const body = { lines: at("lines"), veils: at("veils") };
    await table.call("PUT", "/limits", { body });
    limits = {
      lines: THEMES.filter((_, number) => fields[number].read() === "lines"),
      veils: THEMES.filter((_, number) => fields[number].read() === "veils"),
    };
    toast("Lines and veils are set.");
  });
  return h(
    "form.stack",
    { onsubmit },
    h(
      "p.note",
      "A line never enters the story. A veil stays off stage. Nobody is told who set one, and only the host can lift it.",
    ),
    h(
      "div.limits",
      fields.map((field) => field.element),
    ),
    h("p.row", h("button.primary", "Set lines and veils")),
  );
}

function mannerForm(table, manner) {
  const length = oneOf(
    "Length",
    [
      ["short", "Short"],
      ["medium", "Medium"],
      ["long", "Long"],
    ],
    manner.length,
  );
  const tone = h("input", { type: "text", value: manner.tone, placeholder: "Dry, eerie, breathless…" });
  const language = h("input", { type: "text", value: manner.language, required: true });
  const onsubmit = guarded(async () => {
    await table.call("PUT", "/narration/manner", {
      body: { length: length.read(), tone: tone.value, language: language.value },
    });
    toast("The narrator will tell it that way from now on.");
  });
  return h(
    "form.stack",
    { onsubmit },
    length.element,
    labelled("Tone", tone),
    labelled("Language", language),
    h("p.row", h("button.primary", "Tell it this way")),
  );
}

export async function openMenu(table) {
  const [limits, { model, manner, usage }] = await Promise.all([
    table.call("GET", "/limits"),
    table.call("GET", "/narration"),
  ]);
  const part = (title, ...content) => h("section.part", h("h3", title), content);
  const spent = `${usage.calls} calls to the model so far, and ${(usage.prompt_tokens + usage.reply_tokens).toLocaleString("en")} tokens.`;
  drawer(
    "Table settings",
    part("On this device", preferenceFields()),
    !table.view.finished && h("details.part", h("summary", "Lines and veils"), limitsForm(table, limits)),
    table.isHost &&
      part(
        "The narrator",
        model && [mannerForm(table, manner), h("p.note", spent)],
        h(
          "p",
          !model && "The built-in narrator tells this story. ",
          h("a", { href: "#/settings" }, "Choose a narrator"),
        ),
      ),
    part("Take it with you", exportButtons(table.token, table.id)),
  );
}
