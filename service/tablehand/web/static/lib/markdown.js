// The little Markdown that rulebooks use: paragraphs, lists, quotes, tables, bold, italics and code.

import { h } from "./dom.js";

const ITEM = /^\s*(?:[-*]|\d+\.) /;

function inline(text) {
  return text.split(/(\*\*.+?\*\*|\*[^*\s][^*]*\*|`[^`]+`)/s).map((piece, at) => {
    if (at % 2 === 0) return piece;
    if (piece.startsWith("**")) return h("strong", piece.slice(2, -2));
    return h(piece[0] === "`" ? "code" : "em", piece.slice(1, -1));
  });
}

function table([head, , ...rows]) {
  const cells = (tag, line) =>
    h(
      "tr",
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => h(cell.trim() ? tag : "td", inline(cell.trim()))),
    );
  return h(
    "table",
    h("thead", cells("th", head)),
    h(
      "tbody",
      rows.map((row) => cells("td", row)),
    ),
  );
}

function block(text) {
  const lines = text.split("\n");
  if (text.startsWith("|")) return table(lines);
  if (text.startsWith(">")) return h("blockquote", inline(text.replace(/^> ?/gm, "")));
  if (text.startsWith("#")) return h("h4", text.replace(/^#+ /, ""));
  const first = lines.findIndex((line) => ITEM.test(line));
  if (first < 0) return h("p", inline(text));
  const items = lines
    .slice(first)
    .join("\n")
    .split(/\n(?=\s*(?:[-*]|\d+\.) )/);
  const list = h(
    /^\s*\d/.test(items[0]) ? "ol" : "ul",
    items.map((item) => h("li", inline(item.replace(ITEM, "")))),
  );
  return [first > 0 && h("p", inline(lines.slice(0, first).join(" "))), list];
}

export const markdown = (text) =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map(block);
