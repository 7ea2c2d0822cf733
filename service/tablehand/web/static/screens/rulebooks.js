// The owner's own rules texts, which the rules search then covers.

import { h, patch } from "../lib/dom.js";
import { oneOf, toggle } from "../lib/fields.js";
import { asOwner } from "../lib/keys.js";
import { filePicker, guarded } from "../lib/overlays.js";
import { counted, listed } from "../lib/words.js";

export async function rulebooks(games) {
  const game = oneOf(
    "For which game?",
    games.map(({ id, title }) => [id, title]),
  );
  const secret = toggle("For the GM's eyes only", false);
  const list = h("ul.books");
  const status = h("p.note", { role: "status" });

  const row = (book) => {
    const about = [
      games.find(({ id }) => id === book.game)?.title,
      counted(book.passages, "passage"),
      book.referee_only && "GM only",
    ];
    const remove = guarded(() => asOwner("DELETE", `/v1/rulebooks/${book.id}`).then(draw));
    return h(
      "li",
      h("span", h("strong", book.name), " ", h("small", about.filter(Boolean).join(" · "))),
      h("button", { onclick: remove, "aria-label": `Remove ${book.name}` }, "Remove"),
    );
  };
  const draw = async () => patch(list, (await asOwner("GET", "/v1/rulebooks")).rulebooks.map(row));

  const add = async (file) => {
    status.textContent = `Reading ${file.name}…`;
    const query = { game: game.read(), name: file.name, referee_only: secret.read() };
    const { blank_pages: blank } = await asOwner("POST", "/v1/rulebooks", { query, body: file }).finally(() =>
      patch(status),
    );
    status.textContent = `Added ${file.name}.${blank.length ? ` No text was found on page ${listed(blank.map(String))}.` : ""}`;
    await draw();
  };

  await draw();
  return [
    h(
      "p",
      "Add house rules or a copy that you own, as text, Markdown, HTML or PDF. Searches in the rules drawer cover it. It never changes how the engine plays.",
    ),
    game.element,
    secret.element,
    h("p.row", filePicker("Add a file", ".txt,.md,.html,.htm,.pdf", add)),
    status,
    list,
  ];
}
