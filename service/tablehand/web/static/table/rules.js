// The rules drawer: the whole book, a search, and the passage behind any card.

import { call } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { markdown } from "../lib/markdown.js";
import { drawer, guarded } from "../lib/overlays.js";
import { titled } from "../lib/words.js";

export function passage({ rule, title, text, source }) {
  const body = rule ? markdown(text) : h("p.as-typed", text);
  return h("article.passage", { "data-rule": rule, tabindex: -1 }, h("h3", title), body, !rule && h("p.note", source));
}

/** `table` needs only a `token` and a `view` with `game` and `seat`. */
export function openRules({ token, view }, rule) {
  const query = { game: view.game, spoilers: view.seat === "gm" };
  const pages = h("div.passages");
  const notice = h("p.note", { role: "status" });
  const question = h("input", {
    type: "search",
    placeholder: "Ask a question, or type a word",
    "aria-label": "Search the rules",
    autofocus: !rule,
  });

  let asked = 0;

  const showBook = async (at) => {
    const turn = ++asked;
    const { passages } = await call(token, "GET", "/v1/rules", { query });
    const cited = at && (await call(token, "GET", `/v1/rules/${at}`, { query: { spoilers: query.spoilers } }));
    if (turn !== asked) return;
    const book = cited && !passages.some((each) => each.rule === cited.rule) ? [cited, ...passages] : passages;
    const articles = book.map(passage);
    const turnTo = (article) => (article.focus({ preventScroll: true }), article.scrollIntoView());
    const contents = book.map(({ title }, number) =>
      h("li", h("button.link", { onclick: () => turnTo(articles[number]) }, title)),
    );
    notice.textContent = "";
    patch(pages, h("details.contents", h("summary", "Contents"), h("ul", contents)), articles);
    const wanted = cited && articles.find((article) => article.dataset.rule === cited.rule);
    if (!wanted) return;
    wanted.classList.add("cited");
    turnTo(wanted);
  };

  const search = guarded(async () => {
    if (!question.value.trim()) return showBook();
    notice.textContent = "Looking it up…";
    const turn = ++asked;
    const answer = call(token, "GET", "/v1/rules/search", { query: { ...query, q: question.value, k: 4 } });
    const found = await answer.finally(() => (notice.textContent = ""));
    if (turn !== asked) return;
    notice.textContent = found.notice ?? "The best match comes first.";
    patch(
      pages,
      found.passages.map(passage),
      h("button", { onclick: guarded(() => showBook()) }, "Back to the whole book"),
    );
    notice.scrollIntoView({ block: "end" });
  });

  drawer(
    "Rules",
    h("form.search", { role: "search", onsubmit: search }, question, h("button.primary", "Search")),
    notice,
    pages,
  );
  guarded(() => showBook(rule))();
}

export function ruleLink(table, rule, words) {
  if (!rule) return null;
  const onclick = () => openRules(table, rule);
  if (words) return h("button.link", { type: "button", onclick }, words);
  const label = `Rule: ${titled(rule.split(".").slice(1).join(" ").replaceAll("-", " "))}`;
  return h("button.rule", { type: "button", title: label, "aria-label": label, onclick }, "§");
}
