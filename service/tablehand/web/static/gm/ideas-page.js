// Ideas with no table: pick a game, and ask.

import { coverOf, LOOKS } from "../games/games.js";
import { asOwner, ownerKey } from "../lib/keys.js";
import { h, stylesheet } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { ideaBox } from "./ideas.js";

export default async function ideasPage({ parts: [wanted] }) {
  if (!ownerKey())
    throw new Error("Ideas are for this Tablehand's owner. Open the link that it printed when it started.");
  const styles = ["css/start.css", "css/drawers.css", "css/table.css", "css/story.css", "gm/gm.css"].map(stylesheet);
  const [{ games }] = await Promise.all([asOwner("GET", "/v1/games"), ...styles]);
  const known = Object.keys(LOOKS).flatMap((id) => games.filter((game) => game.id === id));
  const game = known.find(({ id }) => id === wanted) ?? known[0];
  const link = ({ id, title }) =>
    h(
      "a",
      { href: `#/ideas/${id}`, "aria-current": id === game.id ? "page" : null },
      h("img", { src: coverOf(id), alt: "" }),
      h("span", title),
    );
  return h(
    "div.start.narrow",
    { "data-title": `Ideas for ${game.title}` },
    h(
      "header.masthead",
      h("a.button.plain.square", { href: "#/", "aria-label": "All games" }, icon("back")),
      h("div", h("h1", "Ideas"), h("p", "For a game that you run yourself. No table is needed.")),
    ),
    h(
      "main",
      h("nav.idea-games", { "aria-label": "Games" }, known.map(link)),
      h("section.sheet-of-settings", h("h2", game.title), ideaBox({ token: ownerKey(), game: game.id }).element),
    ),
  );
}
