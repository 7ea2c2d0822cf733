// Reads the story aloud, with a voice for each person who speaks in it.

import { preferences } from "../lib/storage.js";

const speech = globalThis.speechSynthesis;
const QUOTED = /("[^"]*"|“[^”]*”)/;

export const hush = () => speech?.cancel();

/** Only voices on this device: the others send the words to their maker. */
export const localVoices = () => speech?.getVoices().filter((voice) => voice.localService) ?? [];

/** Splits prose into [speaker, words]. A quotation belongs to whoever was named last, or else next. Null is the narrator. */
export function cast(text, names) {
  const namesIn = (words) => {
    const place = (name) =>
      Math.max(
        ...name
          .split(" ")
          .filter((part) => part.length > 3 || part === name)
          .map((part) => words.lastIndexOf(part)),
      );
    return names.filter((name) => place(name) >= 0).sort((one, other) => place(other) - place(one));
  };
  let last = null;
  return text.split(/\n+/).flatMap((paragraph) => {
    const pieces = paragraph.split(QUOTED);
    return pieces.flatMap((piece, at) => {
      if (at % 2) last = namesIn(pieces[at - 1])[0] ?? namesIn(pieces[at + 1].split(/[.!?]\s/)[0])[0] ?? last;
      else last = namesIn(piece)[0] ?? last;
      return /[\p{L}\p{N}]/u.test(piece) ? [[at % 2 ? last : null, piece.trim()]] : [];
    });
  });
}

function say(speaker, words) {
  const all = localVoices().sort((one, other) => other.default - one.default);
  const english = all.filter((voice) => voice.lang.startsWith("en"));
  const voices = english.length ? english : all;
  if (!voices.length) return;
  const mark = [...(speaker ?? "")].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 9973, 0);
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = speaker && voices.length > 1 ? voices[1 + (mark % (voices.length - 1))] : voices[0];
  if (speaker) Object.assign(utterance, { pitch: 0.7 + (mark % 8) / 10, rate: 0.92 + (mark % 5) / 25 });
  speech.speak(utterance);
}

/** Secrets are never read out: the room would hear. */
export function readAloud(table) {
  localVoices();
  table.on("events", ({ events, own }) => {
    if (!preferences().readAloud) return;
    if (own) hush();
    for (const event of events) {
      if (!["prose", "scene", "chapter"].includes(event.style) || event.private) continue;
      for (const [speaker, words] of cast(event.text, table.skin.speakers?.(table.view.state) ?? []))
        say(speaker, words);
    }
  });
  addEventListener("preferences", () => preferences().readAloud || hush(), { signal: table.signal });
  table.signal.addEventListener("abort", hush);
}
