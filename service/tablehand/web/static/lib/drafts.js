// Typed words, kept in this browser until they are sent. Every box of one name, in any tab, shows the same words.

import { recall, remember, remembered } from "./storage.js";

const BOXES = "textarea, input:is([type=text], [type=url]):not([readonly])";
const GAP = "\n\n";
const MOVES_REMEMBERED = 20;

/** For each kept box: the words that it began with, and the draft that it last showed. */
const boxes = new WeakMap();

export const draftOf = (name) => recall(`draft:${name}`);

/** The name of a draft that belongs to one seat at one table. */
export const draftName = (table, ...parts) => [table.id, table.view.seat, ...parts].join(":");

const keptIn = (root) => [...root.querySelectorAll("[data-draft]")];

function show(box) {
  const [state, draft] = [boxes.get(box), draftOf(box.dataset.draft)];
  if (draft === state.draft) return;
  state.draft = draft;
  if (box.value === (draft ?? state.start)) return;
  box.value = draft ?? state.start;
  box.dispatchEvent(new CustomEvent("draft", { detail: { saved: draft !== null } }));
}

function showAll() {
  keptIn(document).forEach(show);
  dispatchEvent(new Event("drafts"));
}

export function setDraft(name, text) {
  remember(`draft:${name}`, text || null);
  showAll();
}

/** Sets a kept box's words, whether or not it is on the page. */
export function fill(box, text) {
  box.value = text;
  setDraft(box.dataset.draft, text);
}

/** Puts words below whatever the draft already holds. */
export function addToDraft(name, text) {
  const draft = draftOf(name);
  if (!draft?.includes(text)) setDraft(name, draft ? draft + GAP + text : text);
}

/**
 * Keeps what is typed into a box, or into each box inside an element, and returns that element. What a box holds now
 * is no draft, so keep it again once its words are saved. A box fires "draft" whenever its words change.
 */
export function keep(element, name) {
  (element.matches(BOXES) ? [element] : element.querySelectorAll(BOXES)).forEach((box, at) => {
    box.dataset.draft = at ? `${name}:${at}` : name;
    boxes.set(box, { start: box.value, draft: null });
    if (draftOf(box.dataset.draft) === box.value) remember(`draft:${box.dataset.draft}`, null);
    show(box);
  });
  return element;
}

/** The drafts in a form, as `[name, text]`. Take them as it is sent, and `spend` them once it is accepted. */
export const draftsIn = (form) =>
  keptIn(form)
    .map(({ dataset: { draft } }) => [draft, draftOf(draft)])
    .filter(([, text]) => text);

/** Forgets words that were sent, but none typed since. With a `table`, undoing its latest move will bring them back. */
export function spend(drafts, table) {
  if (table && drafts.length) {
    const name = `sent:${draftName(table)}`;
    remember(name, [...recall(name, []), { seqs: table.made, drafts }].slice(-MOVES_REMEMBERED));
  }
  for (const [name, text] of drafts) {
    const draft = draftOf(name) ?? "";
    if ((draft + GAP).startsWith(text + GAP)) setDraft(name, draft.slice((text + GAP).length));
  }
}

/** Returns the words of undone events to the boxes that they were typed in. */
export function giveBack(table, undone) {
  const sent = recall(`sent:${draftName(table)}`, []).filter(({ seqs }) => seqs.some((seq) => undone.includes(seq)));
  for (const [name, text] of sent.flatMap(({ drafts }) => drafts)) addToDraft(name, text);
}

/** A seat's drafts, as `[name, text]`. */
export const draftsOf = (id, seat) =>
  remembered(`draft:${id}:${seat}:`)
    .map((name) => [name.slice("draft:".length), recall(name)])
    .filter(([, text]) => text);

export const isOnThePage = (name) => keptIn(document).some((box) => box.dataset.draft === name);

function typed({ target: box }) {
  const state = boxes.get(box);
  if (!state) return;
  state.draft = (box.value !== state.start && box.value) || null;
  const saved = remember(`draft:${box.dataset.draft}`, state.draft) && state.draft !== null;
  box.dispatchEvent(new CustomEvent("draft", { detail: { saved } }));
  showAll();
}

addEventListener("input", typed, true);
addEventListener("storage", showAll);
// A tab that was asleep, or a box that was off the page, has missed what was typed meanwhile.
addEventListener("focusin", ({ target }) => boxes.has(target) && show(target));
