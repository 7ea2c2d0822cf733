// Calls to the public API.

import { h } from "./dom.js";

/** A refusal, or with status 0 a server that could not be reached. */
export class Problem extends Error {
  constructor({ detail, status = 0, code = "unreachable", rule = null }) {
    super(detail);
    Object.assign(this, { status, code, rule });
  }
}

const unreachable = () =>
  new Problem({ detail: "Tablehand cannot be reached. Check that it is still running, and try again." });

/** `body` is sent as JSON, unless it is a file. */
export async function request(token, method, path, { body, query, headers, signal } = {}) {
  const json = body !== undefined && !(body instanceof Blob);
  const response = await fetch(query ? `${path}?${new URLSearchParams(query)}` : path, {
    method,
    signal,
    cache: "no-store",
    body: json ? JSON.stringify(body) : body,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(json && { "Content-Type": "application/json" }),
      ...headers,
    },
  }).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  throw await response.json().then((problem) => new Problem(problem), unreachable);
}

export async function call(...given) {
  const response = await request(...given);
  return response.status === 204 ? null : response.json().catch(() => Promise.reject(unreachable()));
}

export async function download(token, table, format) {
  const response = await request(token, "GET", `/v1/tables/${table}/export`, { query: { format } });
  const [, name] = response.headers.get("Content-Disposition").match(/filename="(.+)"/);
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// `crypto.randomUUID` is missing on a home network's plain http.
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
