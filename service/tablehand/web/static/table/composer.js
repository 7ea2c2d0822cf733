// The box for a player's own words. It shows how they will be taken as they are typed, and the player can overrule it.

import { h, patch } from "../lib/dom.js";
import { draftName, keep, spend } from "../lib/drafts.js";
import { icon, iconButton } from "../lib/icons.js";
import { capital } from "../lib/words.js";
import { answer, isLiteral } from "./commands.js";
import { admits, moveButton, refusal } from "./form.js";
import { passage } from "./rules.js";
import { canWhisper, EVERYONE, listeners, usualListener } from "./talk.js";

const LONGEST = 4000;
const SLOW = 2500;
const KEYSTROKE = 60;
const MODES = { say: "Speak", do: "Try something", ask: "Ask the GM or the rules", go: "Leave, or move on" };

/** Who would know of it, and whether it is kept. */
function audience({ mode, private: hidden, on_record: kept, listener }) {
  const spoken = mode === "say";
  const who = hidden ? (spoken && listener ? `only ${listener} hears` : "private") : spoken && "everyone here hears";
  return [kept && "on the record", who].filter(Boolean);
}

/** A private reading is a secret like any other while the screen is covered. */
const covered = (reading, ...content) =>
  reading.private ? [h("span.secret", content), h("span.if-veiled", "Covered: a private move")] : content;

function summary({ mode, command, readings: [first], passages, notice, panel }) {
  if (command) return `Table command: ${command}`;
  if (panel) return "Show that panel";
  if (passages.length) return `Ask the rules: ${passages[0].title}`;
  if (!first) return notice;
  const plain = mode === "say" && !first.on_record;
  const what = plain ? `Say${first.listener ? ` to ${first.listener}` : ""}` : `${capital(mode)}: ${first.label}`;
  return covered(first, [what, ...audience(first)].join(" · "));
}

/** What the player must have seen before a line goes at once. */
const gist = ({ mode, command, readings: [first] }) => JSON.stringify([mode, command, first?.listener, first?.private]);

export function composer(table) {
  const draft = draftName(table, "words");
  const reply = h("div.reading", { "aria-live": "polite" });
  const modes = h("div.keys.modes", { role: "group", "aria-label": "How your words are taken" });
  const hearers = h("div.keys.hearers", { role: "group", "aria-label": "Who you speak to" });
  const status = h("p.proposal", { "aria-live": "polite", "aria-atomic": true });
  /** What the player has settled: `mode`, `to` and `private`. It lasts for one line. */
  let chosen = {};
  /** The latest proposal on screen: `{ asked, read }`. */
  let shown = null;
  let sending = false;
  let proposing = false;
  let timer;

  const request = () => ({ text: box.value, ...chosen });
  const interpret = (body) => table.call("POST", "/interpret", { body });
  const dismiss = () => (patch(reply), box.focus());
  const show = (...content) =>
    patch(reply, h("div.reading-body", { tabindex: 0 }, content), iconButton("close", "Dismiss", dismiss));

  const choose = (changes) => () => {
    const same = Object.entries(changes).every(([name, value]) => chosen[name] === value);
    if (same) for (const name of Object.keys(changes)) delete chosen[name];
    else chosen = { ...(changes.mode === "say" && chosen), ...changes };
    if (changes.to) table.turnTo(chosen.to);
    patch(reply);
    draw();
    box.focus();
    propose();
  };

  const key = (label, digit, title, current, settled, onclick) => {
    const aria = { "aria-pressed": current, "aria-keyshortcuts": digit && `Alt+${digit}` };
    return h("button.key", { type: "button", class: settled && "settled", title, onclick, ...aria }, label);
  };

  const draw = () => {
    const first = shown?.read.readings[0];
    const mode = chosen.mode ?? (shown?.read.command ? null : shown?.read.mode);
    const speaks = !mode || mode === "say";
    const to = chosen.to ?? (first?.mode === "say" ? (first.move.to ?? EVERYONE) : usualListener(table));
    const hidden = first ? first.mode === "say" && first.private : Boolean(chosen.private);
    patch(
      modes,
      Object.entries(MODES).map(([each, title], at) =>
        key(capital(each), at + 1, title, each === mode, each === chosen.mode, choose({ mode: each })),
      ),
    );
    const people = listeners(table).map(([who, name], at) => {
      const turn = choose({ mode: "say", to: who });
      return key(name, at < 5 ? at + 5 : null, null, speaks && who === to, who === chosen.to, turn);
    });
    const whisper = choose({ mode: "say", private: !(chosen.private ?? hidden) });
    const secretly = canWhisper(table) && key("Privately", "0", null, hidden, "private" in chosen, whisper);
    patch(hearers, people.length > 0 && [h("span.note", "to"), people, secretly]);
    const current = hearers.querySelector("[aria-pressed=true]");
    if (current) hearers.scrollLeft = current.offsetLeft + current.offsetWidth - hearers.clientWidth;
    const wanted = h("span", shown && summary(shown.read));
    if (!status.firstChild?.isEqualNode(wanted)) patch(status, wanted);
  };

  /** One request at a time, and always for the latest words. */
  const propose = async () => {
    if (proposing) return;
    const body = request();
    const asked = JSON.stringify(body);
    proposing = true;
    const fit = body.text.trim() && body.text.length <= LONGEST && table.link === "live";
    const read = fit && (await interpret(body).catch(() => null));
    proposing = false;
    if (sending) return;
    shown = read && box.value.trim() ? { asked, read } : null;
    draw();
    if (asked !== JSON.stringify(request())) propose();
  };

  /** Empties the box, unless the player has typed on since. */
  const spent = (text, movedAt) => {
    if (box.value === text) [box.value, chosen, shown] = ["", {}, null];
    spend([[draft, text]], movedAt);
    draw();
  };

  const take = (text, reading) => {
    const { move, ask, label } = reading;
    const offer = table.view.offers.find((each) => admits(each, move));
    patch(reply);
    const done = () => {
      spent(text, table);
      patch(reply, h("p.note.read-as", covered(reading, `Read as: ${label}`)));
    };
    return offer ? table.desk.choose(offer, { values: move, only: ask, done }) : table.desk.send(move, done);
  };

  const readingButton = (text, reading) => {
    const button = moveButton(reading.label, () => (box.focus(), take(text, reading)));
    const marks = audience(reading).join(" · ");
    patch(button, covered(reading, ...button.children), marks && h("small", capital(marks)));
    return button;
  };

  const send = async (body) => {
    const { text } = body;
    if ([...text].length > LONGEST)
      throw new Error(`That is over ${LONGEST.toLocaleString("en")} characters. Shorten it, or send it in parts.`);
    const before = shown;
    const waiting = h("p.note", "Reading…");
    patch(reply, waiting);
    setTimeout(() => waiting.append(" The first time takes a little while."), SLOW);
    const read = await interpret(body);
    const { readings, confirm, passages, notice } = read;
    shown = { asked: JSON.stringify(body), read };
    draw();
    const agrees = !before || gist(before.read) === gist(read);
    const seen = agrees && before?.asked === shown.asked;
    if (read.command || (read.panel && !passages.length)) {
      const content = await answer(table, read, seen || isLiteral(text), () => (spent(text), dismiss()));
      if (content) show(content);
      if (!["undo", "x-card"].includes(read.command)) spent(text);
      return reply.querySelector(".move")?.focus();
    }
    // Talk that might have been something else needs no second look if the player has seen it called talk.
    const offer = readings.length && table.view.offers.find((each) => admits(each, readings[0].move));
    const harmless = seen && offer?.kind === "talk" && !readings[0].on_record && !notice && !passages.length;
    if (readings.length && ((!confirm && agrees) || harmless)) return take(text, readings[0]);
    if (passages.length && !readings.length) spent(text);
    const buttons = readings.map((each) => readingButton(text, each));
    show(
      notice && h("p.note", notice),
      passages.map(passage),
      buttons.length > 0 && [h("p.ask", "Read as"), buttons[0]],
      buttons.length > 1 && [h("p.ask", "Or did you mean"), buttons.slice(1)],
    );
    buttons[0]?.focus();
  };

  const onsubmit = async (event) => {
    event.preventDefault();
    if (sending || !(box.value.trim() || chosen.mode === "go")) return;
    clearTimeout(timer);
    box.value ||= "Move on";
    sending = true;
    await send(request()).catch((problem) => show(refusal(table, problem)));
    sending = false;
  };

  const box = h("textarea", {
    rows: 1,
    dir: "auto",
    enterkeyhint: "send",
    "aria-label": "Your own words",
    placeholder: table.skin.invitation ?? "Say, do or ask anything",
    ondraft: () => {
      // Readings of earlier words must not be sent for these.
      if (reply.querySelector(".move, .read-as")) patch(reply);
      clearTimeout(timer);
      timer = setTimeout(propose, KEYSTROKE);
    },
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      if (event.repeat) event.preventDefault();
      else onsubmit(event);
    },
  });
  keep(box, draft);
  table.on("view", ({ own }) => {
    if (own) patch(reply);
    if (!listeners(table).some(([who]) => who === chosen.to)) delete chosen.to;
    draw();
    if (!sending && box.value) propose();
  });
  const onkeydown = (event) => {
    const keyed = event.altKey && /^\d$/.test(event.key);
    const shortcut = keyed && event.currentTarget.querySelector(`[aria-keyshortcuts="Alt+${event.key}"]`);
    if (shortcut) (event.preventDefault(), shortcut.click());
    if (event.key === "Escape") dismiss();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  };
  draw();
  return h(
    "div.composer",
    { onkeydown },
    reply,
    h("div.taken", modes, hearers),
    h("form", { onsubmit }, box, h("button.primary.square", { "aria-label": "Send" }, icon("send"))),
    status,
  );
}
