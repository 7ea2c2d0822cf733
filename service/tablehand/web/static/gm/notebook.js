// The GM's private notes, saved as they are typed, and the prep sheet.

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { instrument } from "../table/instruments.js";
import { Drafts } from "./drafts.js";

const SAVES_AFTER = 600;
const PRIVATE = "No player and no model ever sees these.";

/** Words that the server has not yet taken stay in this browser, and are sent at the next visit. */
export async function notebook(table) {
  const unsaved = `notes:${table.id}`;
  const status = h("p.note", { role: "status" }, PRIVATE);
  let saving = Promise.resolve();
  let timer;

  const save = async () => {
    const text = box.value;
    try {
      await table.call("PUT", "/notes", { body: { text } });
      if (box.value === text) remember(unsaved, null);
      status.textContent = `Saved. ${PRIVATE}`;
    } catch (problem) {
      status.textContent = `Kept in this browser only. ${problem.message}`;
    }
  };
  const saveNow = () => (clearTimeout(timer), (saving = saving.then(save)));
  const changed = () => {
    remember(unsaved, box.value);
    status.textContent = "Saving…";
    clearTimeout(timer);
    timer = setTimeout(saveNow, SAVES_AFTER);
  };

  const value = recall(unsaved) ?? (await table.call("GET", "/notes")).text;
  const box = h("textarea.notes", { value, dir: "auto", "aria-label": "Your notes", oninput: changed });
  // The next click may be on the prep sheet, which prints them.
  box.addEventListener("change", saveNow);
  if (recall(unsaved) !== null) changed();
  const element = instrument(
    table,
    { name: "notes", title: "Your notes" },
    box,
    status,
    h("a.button", { href: `/static/gm/prep.html#${table.id}`, target: "_blank" }, "Prep sheet and recap, to print"),
    Drafts.setting(table),
  );
  return {
    element,
    add: (text) => ((box.value = [box.value.trimEnd(), text].filter(Boolean).join("\n\n")), changed()),
  };
}
