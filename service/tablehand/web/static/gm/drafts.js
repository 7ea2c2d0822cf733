// Narration that only the GM has seen: each passage with its Send button, and a count that is always in sight.

import { h, memo, patch } from "../lib/dom.js";
import { draftName, draftOf, keep, setDraft } from "../lib/drafts.js";
import { fieldFor, toggle } from "../lib/fields.js";
import { dialog, guarded, toast } from "../lib/overlays.js";
import { recall, remember } from "../lib/storage.js";
import { counted, listed } from "../lib/words.js";
import { seatName } from "../table/friends.js";
import { scrollToRead } from "../table/scrolling.js";
import { paragraphs } from "../table/story.js";

const WORDS = { type: "string", title: "Your telling", maxLength: 4000, pattern: "\\S" };
/** The events after which other drafts may be waiting. */
const STIRRING = ["narration", "retracted", "x_card_played"];

export class Drafts {
  /** For each draft on the page, by seq: `{ element, draw, reword, words }`. `words` is its editor, while that is open. */
  #cards = new Map();
  /** Seqs, as the server last listed them. */
  #unsent = { waiting: [], held_back: [] };
  #queue = Promise.resolve();
  #bar = h("div.unsent");
  #kept = memo();

  constructor(table, skinned) {
    this.table = table;
    this.prose = (event) => skinned?.(event, table) ?? h("div.prose", paragraphs(event.text));
    table.on("seats", () => this.#drawBar());
    table.on("events", ({ events }) => this.#hear(events));
  }

  /** Any that this browser alone knows to be held back go to the server first. */
  async open() {
    const name = `held-back:${this.table.id}`;
    await (recall(name) ? this.#hold(recall(name)) : this.#list());
    remember(name, null);
  }

  passage(event) {
    return event.data.draft ? this.#card(event) : this.prose(event);
  }

  get waiting() {
    return this.#unsent.waiting.some((seq) => this.#cards.has(seq));
  }

  /** Opens the latest waiting draft's editor, and returns its box. */
  reword() {
    return this.#cards.get(this.#unsent.waiting.findLast((seq) => this.#cards.has(seq))).reword();
  }

  bar() {
    this.#drawBar();
    return this.#bar;
  }

  /** Whether narration goes out as it comes, which suits a table where the GM reads it aloud. */
  static setting(table) {
    const name = `sends-unasked:${table.id}`;
    const field = toggle("Send narration without asking me", recall(name));
    field.element.classList.add("sends-unasked");
    field.element.addEventListener("change", () => remember(name, field.read() || null));
    return field.element;
  }

  /** The automatic GM sends nothing that it did not write, so a GM who is leaving settles what is waiting. */
  async settleThen(leave) {
    await this.#inTurn(() => this.#list());
    const { waiting } = this.#unsent;
    if (!waiting.length) return leave();
    const choice = (label, settle, more) =>
      h("button", { ...more, onclick: guarded(async () => (await settle()) && (box.close(), leave())) }, label);
    const box = dialog(
      `${counted(waiting.length, "passage")} not sent`,
      h("p", "The automatic GM will not send your drafts. What you hold back, you can still send later."),
      h(
        "p.row",
        choice("Send, and hand over", () => this.#sendAll(waiting), { class: "primary" }),
        choice("Hold back, and hand over", () => this.#inTurn(() => this.#hold(waiting))),
      ),
    );
  }

  /** Calls go one at a time, so that passages arrive in order. Resolves to whether all went well. */
  #inTurn(work) {
    return (this.#queue = this.#queue.then(work).then(
      () => true,
      (problem) => void (this.table.signal.aborted || toast(problem.message)),
    ));
  }

  async #list() {
    this.#take(await this.table.call("GET", "/narration/drafts"));
  }

  async #hold(seqs) {
    this.#take(await this.table.call("POST", "/narration/hold", { body: { seqs } }));
  }

  #take(unsent) {
    const was = this.#unsent.held_back;
    this.#unsent = unsent;
    for (const seq of unsent.held_back) if (!was.includes(seq)) this.#cards.get(seq)?.draw();
    this.#drawBar();
  }

  #hear(events) {
    const stirring = events.filter(({ type }) => STIRRING.includes(type));
    const drafts = stirring.filter(({ data }) => data.draft).map(({ seq }) => seq);
    if (drafts.length && recall(`sends-unasked:${this.table.id}`)) this.#sendAll(drafts);
    else if (stirring.length) this.#inTurn(() => this.table.link === "live" && this.#list());
  }

  /** Only those still waiting: an X-card, or this GM on another device, may have held some back meanwhile. */
  #sendAll(seqs) {
    return this.#inTurn(async () => {
      await this.#list();
      for (const seq of this.#unsent.waiting.filter((each) => seqs.includes(each))) await this.#send(seq);
    });
  }

  /** As its editor has it. */
  async #send(seq) {
    const text = this.#cards.get(seq)?.words?.read() ?? draftOf(this.#draftName(seq));
    await this.table.call("POST", "/narration/send", { body: { seq, text } });
    setDraft(this.#draftName(seq), null);
    this.#take({ ...this.#unsent, waiting: this.#unsent.waiting.filter((each) => each !== seq) });
  }

  #draftName(seq) {
    return draftName(this.table, "narration", seq);
  }

  #drawBar() {
    const { table } = this;
    const { waiting } = this.#unsent;
    const blind = table.seats.some((each) => each.waiting && each.here && each.seat !== "gm");
    const count = `${counted(waiting.length, "passage")} not sent${blind ? ", and a player is to move" : ""}`;
    const show = async () => scrollToRead(table.screen.querySelector(".scroller"), await table.story.reach(waiting[0]));
    const send = guarded(() => this.#sendAll(waiting));
    // At one laptop the GM reads the narration aloud, and nobody is waiting for it on a screen.
    const alone = table.seats.every((each) => each.seat === "gm" || each.invited || each.played_by !== "person");
    const always = () => (table.screen.querySelector(".sends-unasked input:not(:checked)")?.click(), send());
    const controls = () => [
      h("button.link", { onclick: guarded(show) }, count),
      waiting.length > 1 && h("button.plain", { onclick: () => this.#inTurn(() => this.#hold(waiting)) }, "Hold all"),
      alone && h("button.plain", { onclick: always }, "Always send"),
      h("button.primary", { onclick: send }, waiting.length > 1 ? "Send all" : "Send it"),
    ];
    patch(this.#bar, waiting.length > 0 && this.#kept([waiting, count, alone], controls));
  }

  #card(event) {
    const { seq, data } = event;
    const readers = data.to ? `${listed(data.to.map((seat) => seatName(this.table, seat)))} only` : "everyone";
    const edit = () => keep((card.words = fieldFor(WORDS, event.text)).element, this.#draftName(seq));
    const draw = () => {
      const held = this.#unsent.held_back.includes(seq);
      card.element.classList.toggle("held-back", held);
      patch(
        card.element,
        h("span.kicker", held ? "Held back" : `Draft for ${readers} · not sent`),
        card.words?.element ?? this.prose(event),
        h(
          "p.row",
          h("button", { class: !held && "primary" }, held ? "Send after all" : `Send to ${readers}`),
          !card.words && h("button", { type: "button", onclick: startEditing }, "Reword"),
          !held && h("button.plain", { type: "button", onclick: holdBack }, "Hold back"),
        ),
      );
    };
    const holdBack = () => this.#inTurn(() => this.#hold([seq]));
    const onsubmit = guarded(() => this.#inTurn(() => this.#send(seq)));
    const reword = () => (card.words ?? edit(), draw(), card.element.querySelector("textarea"));
    const startEditing = () => reword().focus();
    const card = { element: h("form.gm-draft", { onsubmit }), draw, reword };
    if (draftOf(this.#draftName(seq))) edit();
    this.#cards.set(seq, card);
    draw();
    return card.element;
  }
}
