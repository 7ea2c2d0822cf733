// Builds elements. Strings always become text nodes, so nobody's words can become markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function fill(element, classes, parts) {
  const given = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "value" || name === "checked") element[name] = value;
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...present(parts));
  return element;
}

/** `h("p.note", { title: "x" }, "words", child)`. Attributes are optional, and false or empty children are left out. */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes, parts);
}

export function svg(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, parts);
}

/** Sets an element's children. Those that stay are not touched, so they keep their focus, caret and animations. */
export function patch(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  for (const old of [...parent.childNodes]) if (!wanted.includes(old)) old.remove();
  wanted.forEach(
    (child, at) => parent.childNodes[at] === child || parent.insertBefore(child, parent.childNodes[at] ?? null),
  );
}

/** Returns `(key, build) => element`, which builds again only when the key has changed. */
export function memo() {
  let last, built;
  return (key, build) => {
    const now = JSON.stringify([key]);
    if (now !== last) [last, built] = [now, build()];
    return built;
  };
}

const sheets = new Map();

export function stylesheet(path) {
  if (!sheets.has(path)) {
    const load = (done) =>
      document.head.append(h("link", { rel: "stylesheet", href: `/static/${path}`, onload: done, onerror: done }));
    sheets.set(path, new Promise(load));
  }
  return sheets.get(path);
}

let ids = 0;
export const newId = () => `id-${++ids}`;

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
