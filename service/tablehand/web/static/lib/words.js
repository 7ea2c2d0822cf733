// Small changes of wording.

export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const titled = (id) => id.replaceAll("_", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

export function initials(name) {
  const words = name.trim().split(/\s+/);
  return (words.length > 1 ? [words[0], words.at(-1)] : words).map((word) => [...word][0]).join("");
}

/** "Run (Body 3: success)" is ["Run", "Body 3: success"]. */
export function splitLabel(label) {
  const [, main, detail] = label.match(/^(.+?) \(((?:[^()]|\([^()]*\))+)\)$/s) ?? [null, label, ""];
  return [main, detail];
}

export function ago(seconds) {
  const past = Date.now() / 1000 - seconds;
  const [unit, size] =
    Object.entries({ year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60 }).find(
      ([, each]) => past >= each,
    ) ?? [];
  return unit
    ? new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-Math.floor(past / size), unit)
    : "just now";
}
