// The settings that belong to this browser.

import { h } from "../lib/dom.js";
import { oneOf, toggle } from "../lib/fields.js";
import { toast } from "../lib/overlays.js";
import { prefer, preferences, remember } from "../lib/storage.js";
import { localVoices } from "../table/voice.js";

export function preferenceFields() {
  const now = preferences();
  const fields = {
    scheme: oneOf(
      "Colours",
      [
        ["system", "As the system"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      now.scheme,
    ),
    size: oneOf(
      "Text size",
      [
        ["usual", "Usual"],
        ["large", "Large"],
      ],
      now.size,
    ),
    ownDice: toggle("I roll my own dice, and type them in", now.ownDice),
    readAloud: toggle("Read the story aloud", now.readAloud),
    hints: toggle("Teach me the rules as they come up", now.hints),
  };
  localVoices();
  for (const [name, field] of Object.entries(fields)) {
    field.element.addEventListener("change", () => {
      if (name === "hints") remember("hints-read", null);
      if (name === "readAloud" && field.read() && !localVoices().length)
        toast("This device has no voice installed, so nothing will be heard until it has one.");
      prefer({ [name]: field.read() });
    });
  }
  return h(
    "div.stack",
    Object.values(fields).map((field) => field.element),
  );
}
