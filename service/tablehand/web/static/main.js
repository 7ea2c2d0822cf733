// Reads the address, and shows the screen that it names.

import { h } from "./lib/dom.js";
import { acceptInvite, keepOwnerKey } from "./lib/keys.js";
import { applyPreferences } from "./lib/storage.js";

// Each screen's default export is `async ({ parts, signal }) => element`. The signal fires when the player leaves.
const SCREENS = {
  "": () => import("./screens/start.js"),
  table: () => import("./screens/play.js"),
  ideas: () => import("./gm/ideas-page.js"),
  settings: () => import("./screens/settings.js"),
};

let visit = new AbortController();

/** Takes a key or an invite out of the address, so that it stays out of bookmarks and shared screens. */
async function takeSecrets() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (given.has("key")) {
    await keepOwnerKey(given.get("key"));
    history.replaceState(null, "", "#/");
  } else if (given.has("invite")) {
    const { table, seat, begins } = await acceptInvite(given.get("invite"));
    history.replaceState({ begins }, "", `#/table/${table}/${seat}`);
  }
}

function trouble(error) {
  return h(
    "main.trouble",
    h("img", { src: "/static/art/icon.svg", alt: "", width: 64, height: 64 }),
    h("h1", "That did not open"),
    h("p", error.message),
    h(
      "p.row",
      h("button.primary", { onclick: () => location.reload() }, "Try again"),
      h("a.button", { href: "/" }, "All games"),
    ),
  );
}

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  let screen;
  try {
    await takeSecrets();
    const [name = "", ...parts] = location.hash.split("/").slice(1);
    const module = await SCREENS[Object.hasOwn(SCREENS, name) ? name : ""]();
    screen = await module.default({ parts, signal });
  } catch (error) {
    screen = trouble(error);
  }
  if (signal.aborted) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.dataset.game = screen.dataset.game ?? "";
  document.title = screen.dataset.title ? `${screen.dataset.title} · Tablehand` : "Tablehand";
  document.getElementById("screen").replaceChildren(screen);
  scrollTo(0, 0);
  screen.dispatchEvent(new Event("shown"));
}

/** The Enter or Esc that ends a composition is the input method's. Safari marks it only by its key code. */
function leaveToInputMethod(event) {
  if (!event.isComposing && event.keyCode !== 229) return;
  event.stopPropagation();
  if (!event.isComposing && ["Enter", "Escape"].includes(event.key)) event.preventDefault();
}

applyPreferences();
addEventListener("keydown", leaveToInputMethod, true);
addEventListener("hashchange", show);
show();
