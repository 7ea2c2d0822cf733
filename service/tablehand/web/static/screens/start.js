// The start screen: the games, and the tables to go on with.

import { coverOf, listGames, LOOKS } from "../games/games.js";
import { h, stylesheet } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { asOwner, keepOwnerKey, ownerKey } from "../lib/keys.js";
import { guarded } from "../lib/overlays.js";
import { modelOffer } from "./model-offer.js";
import { quickStart, setUp } from "./new-table.js";
import { guestShelf, shelf } from "./shelf.js";

function box(game, isOwner) {
  const { genre, time } = LOOKS[game.id] ?? {};
  const players = game.max_players === 1 ? "Solo" : `1 to ${game.max_players} people`;
  return h(
    "article.game",
    { "data-box": game.id },
    h("img", { src: coverOf(game.id), alt: "", width: 400, height: 300 }),
    h(
      "div.game-text",
      h("p.genre", genre),
      h("h3", game.title),
      h("p.blurb", game.blurb),
      h("p.note", [players, time].filter(Boolean).join(" · ")),
      isOwner &&
        h(
          "p.row",
          h(
            "button.primary",
            { "aria-label": `Quick start: ${game.title}`, onclick: guarded(() => quickStart(game)) },
            "Quick start",
          ),
          game.max_players > 1 &&
            h("button", { "aria-label": `Set up: ${game.title}`, onclick: () => setUp(game) }, "Set up"),
        ),
    ),
  );
}

function locked() {
  const input = h("input", {
    type: "password",
    required: true,
    autocomplete: "off",
    "aria-label": "Owner key or link",
    placeholder: "Paste the link or the key",
  });
  const onsubmit = guarded(async () => {
    await keepOwnerKey(decodeURIComponent(input.value.trim().split("#key=").at(-1)));
    location.reload();
  });
  return h(
    "section.locked",
    h("h2", "Is this your Tablehand?"),
    h(
      "p",
      "To start games, open the link that it printed in the terminal. To join a friend's game, open the invite that they sent.",
    ),
    h("form.search", { onsubmit }, input, h("button.primary", "Unlock")),
  );
}

export default async function start() {
  const owned = (path) =>
    ownerKey() && asOwner("GET", path).catch((problem) => (problem.status === 401 ? null : Promise.reject(problem)));
  const [{ games }, own, settings] = await Promise.all([
    listGames(),
    owned("/v1/tables"),
    owned("/v1/settings"),
    stylesheet("css/start.css"),
  ]);
  const rank = (game) => (game.id in LOOKS ? Object.keys(LOOKS).indexOf(game.id) : games.length);
  const boxes = h(
    "section",
    h("h2.rubric", "Start a game"),
    h(
      "div.games",
      games.toSorted((one, other) => rank(one) - rank(other)).map((game) => box(game, Boolean(own))),
    ),
  );
  return h(
    "div.start",
    h(
      "header.masthead",
      h("img", { src: "/static/art/icon.svg", alt: "", width: 56, height: 56 }),
      h("div", h("h1", "Tablehand"), h("p", "A game master that cannot cheat, forget or leak.")),
      h(
        "nav",
        { "aria-label": "Tablehand" },
        own && h("a.button.plain.tool", { href: "#/ideas" }, icon("bulb"), h("span", "Ideas")),
        h("a.button.plain.tool", { href: "#/settings" }, icon("sliders"), h("span", "Settings")),
      ),
    ),
    h(
      "main",
      guestShelf(),
      settings && modelOffer(settings.narrator),
      own ? shelf(games, own.tables, boxes) : [locked(), boxes],
    ),
  );
}
