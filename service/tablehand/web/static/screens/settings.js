// Settings: this device, the narrator, and the owner's own rulebooks.

import { listGames } from "../games/games.js";
import { h, stylesheet } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { asOwner, ownerKey } from "../lib/keys.js";
import { narratorForm } from "./narrator.js";
import { preferenceFields } from "./preferences.js";
import { rulebooks } from "./rulebooks.js";

const part = (title, ...content) => h("section.sheet-of-settings", h("h2", title), content);

function sharing(address) {
  if (address)
    return h(
      "p",
      "Friends on your network can reach this Tablehand at ",
      h("code", address),
      ". Choose Set up on a game to invite them.",
    );
  return h(
    "p",
    "Only this computer can reach this Tablehand. To invite friends on your home network, start it with ",
    h("code", "tablehand --host 0.0.0.0"),
    ".",
  );
}

export default async function settings({ parts }) {
  const [{ games }, own] = await Promise.all([
    listGames(),
    ownerKey() && asOwner("GET", "/v1/settings"),
    stylesheet("css/start.css"),
  ]);
  return h(
    "div.start.narrow",
    { "data-title": "Settings" },
    h(
      "header.masthead",
      h("a.button.plain.square", { href: "#/", "aria-label": "All games" }, icon("back")),
      h("div", h("h1", "Settings")),
    ),
    h(
      "main",
      own && part("The narrator", narratorForm(own.narrator, parts[0])),
      part(
        "On this device",
        preferenceFields(),
        h("p.note", "Lines and veils belong to a table: set them under Settings while you sit at it."),
      ),
      own && [part("Your own rulebooks", await rulebooks(games)), part("Friends", sharing(own.share_url))],
    ),
  );
}
