// The side pages: who, where and how; the sessions so far; and the seven questions.

import { h, svg } from "../../lib/dom.js";
import { fold, instrument, panelList } from "../../table/instruments.js";

const LAST_SESSION = 9;
const EXCERPT = 280;

export const sessionName = (number) =>
  number === 0 ? "First contact" : number > LAST_SESSION ? "Epilogue" : `Session ${number} of ${LAST_SESSION}`;

const excerpt = (text) => (text.length > EXCERPT ? `${[...text].slice(0, EXCERPT).join("").trimEnd()}…` : text);

/** One ring spreads from the signal for each session. */
function signal(reached) {
  const ring = (_, at) =>
    svg("circle", { cx: 100, cy: 100, r: 16 + at * 10, class: at + 1 === reached ? "now" : at < reached && "heard" });
  return svg(
    "svg.signal",
    { viewBox: "0 0 200 200", role: "img", "aria-label": sessionName(reached) },
    Array.from({ length: LAST_SESSION }, ring),
    svg("circle.source", { cx: 100, cy: 100, r: 4 }),
  );
}

export function contact(table) {
  const panel = table.panel("sheet");
  return instrument(
    table,
    { name: "contact", title: "Contact", rule: "spooky.premise" },
    signal(table.view.state.session.number),
    panel && panelList(panel),
  );
}

export function sessions(table) {
  const panel = table.panel("summaries");
  return (
    panel?.rows.length > 0 &&
    instrument(table, { name: "summaries", title: panel.title, rule: "spooky.summary" }, panelList(panel))
  );
}

export function dossier(table) {
  const { questions, entries } = table.view.state;
  const answer = ({ text, session }) =>
    h("p.answer", excerpt(text), h("small", session > LAST_SESSION ? "Epilogue" : `Session ${session}`));
  const file = ([id, question]) => {
    const [latest, ...earlier] = entries.filter((entry) => entry.question === id).reverse();
    return h(
      "li",
      h("h3", question),
      latest ? answer(latest) : h("p.unknown", "Unknown"),
      earlier.length > 0 && fold(id, "What you thought before", earlier.map(answer)),
    );
  };
  return instrument(
    table,
    { name: "dossier", title: "Dossier", rule: "spooky.questions" },
    h("ol.files", Object.entries(questions).map(file)),
  );
}
