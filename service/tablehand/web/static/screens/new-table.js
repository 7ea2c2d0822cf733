// Starting a table: at once, or with friends and options.

import { LOOKS } from "../games/games.js";
import { h } from "../lib/dom.js";
import { fieldFor, oneOf, resolve } from "../lib/fields.js";
import { asOwner, keepInvites } from "../lib/keys.js";
import { dialog, guarded } from "../lib/overlays.js";

/** A table that `begins` opens at its first page. */
export function sitDown({ id, invites }, begins = true) {
  keepInvites(id, invites);
  history.pushState({ begins, invites: invites.length > 0 }, "", `#/table/${id}`);
  dispatchEvent(new Event("hashchange"));
}

export async function quickStart(game) {
  const made = await asOwner("POST", "/v1/tables", { body: { game: game.id } });
  const type = LOOKS[game.id]?.rolls;
  if (type) {
    const { version } = await asOwner("GET", `/v1/tables/${made.id}`);
    await asOwner("POST", `/v1/tables/${made.id}/moves`, { body: { move: { type }, version } });
  }
  sitDown(made);
}

const range = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => least + at);

/** Options that hold whole files, such as decks, come from the data folder instead. */
function optionFields({ options }) {
  return Object.entries(options.properties)
    .map(([name, declared]) => [name, resolve(options, declared)])
    .filter(([, field]) => field.type !== "object")
    .map(([name, field]) => [name, fieldFor({ enum: field.examples, ...field }, field.default)]);
}

export function setUp(game) {
  const people = oneOf(
    "How many people play? (A GM is not counted)",
    range(1, game.max_players).map((count) => [count, `${count}`]),
    1,
  );
  const bots = oneOf(
    "Bots beside them",
    [
      [null, game.usual_players > 1 ? `Fill to ${game.usual_players}` : "None"],
      ...range(game.usual_players > 1 ? 0 : 1, game.max_players - 1).map((count) => [count, `${count}`]),
    ],
    null,
  );
  const gm =
    game.has_gm &&
    oneOf(
      "Who is the GM?",
      [
        ["auto", "Tablehand"],
        ["human", "I am (players join by invite, or I enter their moves)"],
      ],
      "auto",
    );
  const options = optionFields(game);
  const onsubmit = guarded(async () => {
    const players = bots.read() === null ? null : people.read() + bots.read();
    const body = { game: game.id, people: people.read(), players, gm: gm ? gm.read() : "auto" };
    body.options = Object.fromEntries(options.map(([name, field]) => [name, field.read()]));
    sitDown(await asOwner("POST", "/v1/tables", { body }));
  });
  const fields = [people, bots, gm, ...options.map(([, field]) => field)].map((field) => field.element);
  dialog(game.title, h("form.stack", { onsubmit }, fields, h("p.row", h("button.primary", "Sit down"))));
}
