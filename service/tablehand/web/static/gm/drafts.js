// Narration that only the GM has seen: each passage with its Send button, and a count that is always in sight.

import { h, patch } from "../lib/dom.js";
import { fieldFor, toggle } from "../lib/fields.js";
import { guarded, toast } from "../lib/overlays.js";
import { recall, remember } from "../lib/storage.js";
import { counted, listed } from "../lib/words.js";
import { seatName } from "../table/friends.js";
import { scrollToRead } from "../table/scrolling.js";
import { paragraphs } from "../table/story.js";

const WORDS = { type: "string", title: "Your telling", maxLength: 4000, pattern: "\\S" };

export class Drafts {
  /** For each draft on the page, by seq: `{ element, draw, words }`. `words` is its editor, while that is open. */
  #cards = new Map();
  #sent = new Set();
  #queue = Promise.resolve();
  #bar = h("div.unsent");

  constructor(table, skinned) {
    this.table = table;
    this.prose = (event) => skinned?.(event, table) ?? h("div.prose", paragraphs(event.text));
    table.on("seats", () => this.#drawBar());
    table.on("events", ({ events }) => this.#hear(events));
  }

  passage(event) {
    if (!event.data.draft) return this.prose(event);
    // It may come from an earlier page of the story, which the bar has not counted.
    this.#drawBar();
    return this.#card(event);
  }

  bar() {
    this.#drawBar();
    return this.#bar;
  }

  /** Whether narration goes out as it comes, which suits a table where the GM reads it aloud. */
  static setting(table) {
    const name = `sends-unasked:${table.id}`;
    const field = toggle("Send narration without asking me", recall(name));
    field.element.addEventListener("change", () => remember(name, field.read() || null));
    return field.element;
  }

  get #heldBack() {
    return recall(`held-back:${this.table.id}`, []);
  }

  #holdBack(seqs) {
    remember(`held-back:${this.table.id}`, [...this.#heldBack, ...seqs]);
    seqs.forEach((seq) => this.#cards.get(seq)?.draw());
    this.#drawBar();
  }

  /** What came before an X-card is what it meant to strike, so that is held back too. */
  #isHeldBack(seq) {
    return (
      this.#heldBack.includes(seq) || this.table.events.some((each) => each.type === "x_card_played" && each.seq > seq)
    );
  }

  #waiting() {
    const { events } = this.table;
    const gone = new Set(
      events.flatMap(({ type, data }) => (type === "retracted" ? data.seqs : [type === "narration" && data.replaces])),
    );
    const unsent = ({ type, data, seq }) =>
      type === "narration" && data.draft && !gone.has(seq) && !this.#sent.has(seq);
    return events.filter((event) => unsent(event) && !this.#isHeldBack(event.seq));
  }

  #hear(events) {
    if (events.some(({ type }) => type === "x_card_played")) this.#cards.forEach((card) => card.draw());
    if (recall(`sends-unasked:${this.table.id}`)) this.#send(this.#waiting().filter((each) => events.includes(each)));
    this.#drawBar();
  }

  /** In order, and each as its editor has it. One that fails stops the rest. */
  #send(drafts) {
    const sendEach = async () => {
      for (const { seq } of drafts) {
        if (this.#sent.has(seq)) continue;
        const text = this.#cards.get(seq)?.words?.read();
        await this.table.call("POST", "/narration/send", { body: { seq, text } });
        this.#sent.add(seq);
        remember(this.#draftName(seq), null);
      }
    };
    this.#queue = this.#queue
      .then(sendEach)
      .catch((problem) => toast(problem.message))
      .then(() => this.#drawBar());
    return this.#queue;
  }

  #draftName(seq) {
    return `draft:${this.table.id}:gm:narration:${seq}`;
  }

  #drawBar() {
    const waiting = this.#waiting();
    const blind = this.table.seats.some((each) => each.waiting && each.here && each.seat !== "gm");
    const count = `${counted(waiting.length, "passage")} not sent${blind ? ", and a player is to move" : ""}`;
    const show = () =>
      scrollToRead(this.table.screen.querySelector(".scroller"), this.#cards.get(waiting[0].seq).element);
    patch(
      this.#bar,
      waiting.length > 0 && [
        h("button.link", { onclick: show }, count),
        h(
          "button.primary",
          { onclick: guarded(() => this.#send(waiting)) },
          waiting.length > 1 ? "Send all" : "Send it",
        ),
      ],
    );
  }

  #card(event) {
    const { seq, data } = event;
    const readers = data.to ? `${listed(data.to.map((seat) => seatName(this.table, seat)))} only` : "everyone";
    const edit = () => (card.words = fieldFor(WORDS, event.text, this.#draftName(seq)));
    const draw = () => {
      const held = this.#isHeldBack(seq);
      card.element.classList.toggle("held-back", held);
      patch(
        card.element,
        h("span.kicker", held ? "Held back" : `Draft for ${readers} · not sent`),
        card.words?.element ?? this.prose(event),
        h(
          "p.row",
          h("button", { class: !held && "primary" }, held ? "Send after all" : `Send to ${readers}`),
          !card.words && h("button", { type: "button", onclick: startEditing }, "Reword"),
          !held && h("button.plain", { type: "button", onclick: () => this.#holdBack([seq]) }, "Hold back"),
        ),
      );
    };
    const startEditing = () => (edit(), draw(), card.element.querySelector("textarea").focus());
    const card = { element: h("form.gm-draft", { onsubmit: guarded(() => this.#send([event])) }), draw };
    if (recall(this.#draftName(seq))) edit();
    this.#cards.set(seq, card);
    draw();
    return card.element;
  }
}
