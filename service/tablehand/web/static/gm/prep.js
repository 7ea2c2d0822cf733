// The prep sheet in a tab of its own. A link cannot carry a key, so this page fetches the sheet and shows it.

import { h } from "../lib/dom.js";
import { ownerKey } from "../lib/keys.js";

const TROUBLE = "The prep sheet cannot be fetched. Check that Tablehand is running, and open it from the GM's screen.";

function show(sheet) {
  const style = new CSSStyleSheet();
  style.replaceSync(sheet.querySelector("style").textContent);
  document.adoptedStyleSheets = [style];
  document.title = sheet.title;
  const button = h("button.print", { onclick: () => print() }, "Print");
  document.body.append(button, ...sheet.body.children);
  button.focus();
}

// This site's policy lets no script turn a string into markup, so the browser parses the answer itself.
const request = new XMLHttpRequest();
request.open("GET", `/v1/tables/${encodeURIComponent(location.hash.slice(1))}/prep`);
request.setRequestHeader("Authorization", `Bearer ${ownerKey()}`);
request.responseType = "document";
request.onloadend = () => (request.status === 200 ? show(request.response) : document.body.append(h("p", TROUBLE)));
request.send();
