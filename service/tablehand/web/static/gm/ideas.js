// Ideas on demand: the box to ask in, the answers, and one click for more, shorter, darker or funnier.

import { call } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { drawer, toast } from "../lib/overlays.js";
import { ruleLink } from "../table/rules.js";

const MOST_SEEN = 500;

/** The clipboard API is missing on a home network's plain http. */
function copy(element) {
  getSelection().selectAllChildren(element);
  toast(document.execCommand("copy") ? "Copied." : "Copy the selected words.");
}

/** `actions` are buttons for each idea, as `[label, (idea) => {}]`. With a `table` id, ideas draw on its people. */
export function ideaBox({ token, game, table, actions = [] }) {
  const reader = { token, view: { game, seat: "gm" } };
  const [kinds, answers] = [h("div.moves.minor"), h("div.ideas", { "aria-live": "polite" })];
  let seen = [];
  let shown = [];
  let asked = 0;

  const card = (idea) => {
    const [story, ...mechanics] = idea.text.split("\n");
    const words = h(
      "div.idea-text",
      { dir: "auto" },
      h("p", story),
      mechanics.map((line) => h("p.note", line)),
    );
    return h(
      "article.idea",
      h("div.form-head", h("h3.kicker", idea.label), ruleLink(reader, idea.rule)),
      words,
      h(
        "p.row",
        actions.map(([label, use]) => h("button.link", { onclick: () => use(idea) }, label)),
        h("button.link", { onclick: () => copy(words) }, "Copy"),
      ),
    );
  };

  const buttons = (body) => {
    const fresh = (tone) => ({ ...body, tone, shorter: undefined, again: undefined, seen: seen.slice(-MOST_SEEN) });
    const ways = {
      More: fresh(body.tone),
      Shorter: { ...body, shorter: true, again: shown.map(({ id }) => id) },
      Darker: fresh("darker"),
      Funnier: fresh("funnier"),
    };
    const button = ([label, next]) => h("button", { onclick: () => ask(next, label) }, label);
    return h("p.row.idea-ways", Object.entries(ways).map(button));
  };

  const ask = async (body, pressed) => {
    const turn = ++asked;
    answers.ariaBusy = true;
    const reply = await call(token, "POST", "/v1/ideas", { body }).catch((problem) => ({ problem }));
    if (turn !== asked) return;
    answers.ariaBusy = false;
    if (reply.problem) return patch(answers, h("p.refusal", reply.problem.message));
    seen = [...new Set([...seen, ...reply.ideas.map(({ id }) => id)])];
    // With nothing left to offer, the last ideas stay.
    if (reply.ideas.length || !pressed) shown = reply.ideas;
    patch(answers, shown.length > 0 && buttons(body), reply.notice && h("p.note", reply.notice), shown.map(card));
    [...answers.querySelectorAll("button")].find((button) => button.textContent === pressed)?.focus();
    answers.scrollIntoView({ block: "nearest" });
  };

  const start = (text, kind) => {
    box.value = text;
    seen = [];
    return ask({ game, table, text, kind });
  };

  const box = h("input", {
    type: "text",
    dir: "auto",
    required: true,
    autocomplete: "off",
    "aria-label": "What do you need?",
    placeholder: "Say what just happened, or what you need",
  });
  const ownWords = (known) => (known.some(({ example }) => example === box.value) ? "" : box.value.trim());
  const onsubmit = (event) => (event.preventDefault(), start(box.value));
  call(null, "GET", "/v1/ideas/kinds", { query: { game } }).then(
    (known) =>
      patch(
        kinds,
        known.kinds.map(({ id, label, example }) =>
          h("button.move", { onclick: () => start(ownWords(known.kinds) || example, id) }, label),
        ),
      ),
    (problem) => patch(kinds, h("p.refusal", problem.message)),
  );
  return {
    element: h("div.stack", h("form.search", { onsubmit }, box, h("button.primary", "Get ideas")), kinds, answers),
    start,
  };
}

/** The line at the foot of the GM's screen. An idea can go into the notes, or into the words being written. */
export function askForIdeas(table, notes) {
  let writing = null;
  table.screen.addEventListener(
    "focusin",
    ({ target }) => target.matches(".gm-desk > form textarea, .gm-draft textarea") && (writing = target),
  );

  const onsubmit = (event) => {
    event.preventDefault();
    const use = ({ text }) => {
      opened.close();
      // The lines after the first are mechanics, for the GM.
      [writing.value] = text.split("\n");
      writing.dispatchEvent(new Event("input"));
      writing.focus();
    };
    const actions = [
      ...(writing?.isConnected ? [["Use these words", use]] : []),
      ["Keep in notes", ({ text }) => (notes.add(text), toast("Kept in your notes."))],
    ];
    const box = ideaBox({ token: table.token, game: table.view.game, table: table.id, actions });
    const opened = drawer("Ideas", h("p.note", "Asking changes nothing, and no player sees it."), box.element);
    if (input.value.trim()) box.start(input.value);
    input.value = "";
  };
  const input = h("input", {
    type: "text",
    dir: "auto",
    autocomplete: "off",
    "aria-label": "Ask for ideas",
    placeholder: "Stuck? Say what you need",
  });
  return h("form.search", { onsubmit }, input, h("button", "Ideas"));
}
