// The prep sheet in a tab of its own. A link cannot carry a key, so this page fetches the sheet and shows it.

import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ownerKey } from "../lib/keys.js";

// The sheet is this server's own page, with everyone's words already escaped.
const asMarkup = { createHTML: (page) => page };
const policy = globalThis.trustedTypes?.createPolicy("prep-sheet", asMarkup) ?? asMarkup;

function show(page) {
  // This site allows no style element, so the sheet's is lifted out.
  const [element, rules] = page.match(/<style>(.*?)<\/style>/s);
  const style = new CSSStyleSheet();
  style.replaceSync(rules);
  document.adoptedStyleSheets = [style];
  const sheet = new DOMParser().parseFromString(policy.createHTML(page.replace(element, "")), "text/html");
  const button = h("button.print", { onclick: () => print() }, "Print");
  document.title = sheet.title;
  document.body.append(button, ...sheet.body.children);
  button.focus();
}

request(ownerKey(), "GET", `/v1/tables/${encodeURIComponent(location.hash.slice(1))}/prep`).then(
  async (response) => show(await response.text()),
  (problem) => document.body.append(h("p", `There is no prep sheet to show. ${problem.message}`)),
);
