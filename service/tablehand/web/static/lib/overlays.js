// Dialogs, drawers and passing notices.

import { h, newId } from "./dom.js";
import { iconButton } from "./icons.js";

function open(kind, title, content) {
  const id = newId();
  const element = h(
    `dialog.${kind}`,
    {
      "aria-labelledby": id,
      onclose: () => element.remove(),
      onmousedown: ({ target }) => target === element && kind === "drawer" && element.close(),
    },
    h(
      "div.dialog-head",
      h("h2", { id }, title),
      iconButton("close", "Close", () => element.close()),
    ),
    h("div.dialog-body", content, h("div.dialog-notice", { role: "status" })),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

export const dialog = (title, ...content) => open("box", title, content);
export const drawer = (title, ...content) => open("drawer", title, content);

/** Before what cannot be taken back. Resolves to true only if the button named `yes` was pressed. */
export function askFirst(question, consequence, yes) {
  const box = dialog(
    question,
    h("p", consequence),
    h(
      "p.row",
      h("button.danger", { onclick: () => box.close("yes") }, yes),
      h("button", { autofocus: true, onclick: () => box.close() }, "Cancel"),
    ),
  );
  return new Promise((answer) => box.addEventListener("close", () => answer(box.returnValue === "yes")));
}

/** A modal dialog makes the rest of the page inert, so a notice goes inside it while it is open. */
export function toast(text, action) {
  const button = action && h("button", { onclick: () => (note.remove(), action.run()) }, action.label);
  const note = h("p.toast", h("span", text), button);
  const place =
    [...document.querySelectorAll("dialog[open] .dialog-notice")].at(-1) ?? document.getElementById("toasts");
  place.replaceChildren(note);
  setTimeout(() => note.remove(), action ? 15_000 : 8_000);
}

/** The clipboard API is missing on a home network's plain http. */
export function copy(element) {
  getSelection().selectAllChildren(element);
  toast(document.execCommand("copy") ? "Copied." : "Copy the selected words.");
}

/** Wraps a handler so that it runs once at a time, and says what went wrong. */
export function guarded(work) {
  let running = false;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    if (running) return;
    running = true;
    try {
      await work(event);
    } catch (error) {
      toast(error.message);
    } finally {
      running = false;
    }
  };
}

export function filePicker(label, accept, use) {
  const onchange = guarded(async () => {
    const [file] = input.files;
    if (file) await use(file).finally(() => (input.value = ""));
  });
  const input = h("input.unseen", { type: "file", accept, onchange });
  return h("label.button", input, label);
}
