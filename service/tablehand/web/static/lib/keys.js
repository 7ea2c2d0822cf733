// The owner key, the seats that this browser was invited to, and the invites that it has to hand out.

import { call } from "./api.js";
import { recall, remember } from "./storage.js";

export const ownerKey = () => recall("owner-key");
export const asOwner = (...given) => call(ownerKey(), ...given);

/** Checked first, so that a stale link cannot replace a good key. */
export async function keepOwnerKey(key) {
  await call(key, "GET", "/v1/tables").catch((problem) => {
    throw problem.status === 401
      ? new Error("That is not this Tablehand's key. Use the link that it printed when it started.")
      : problem;
  });
  remember("owner-key", key);
}

export const guestSeats = () => recall("seats", []);

/** Without a seat, the owner key, which acts as the host. */
export function tokenFor(table, seat) {
  return seat ? guestSeats().findLast((each) => each.table === table && each.seat === seat)?.token : ownerKey();
}

/** An invite works once, so the same link opened again on this device leads to the seat that it gave. */
export async function acceptInvite(code) {
  const known = guestSeats().find((each) => each.code === code);
  if (known) return known;
  const seating = { ...(await call(null, "POST", `/v1/invites/${encodeURIComponent(code)}`)), code };
  const others = guestSeats().filter(({ table, seat }) => table !== seating.table || seat !== seating.seat);
  remember("seats", [...others, seating]);
  return { ...seating, begins: true };
}

export const inviteCodes = (table) => recall(`invites:${table}`, {});

export function keepInvites(table, invites) {
  if (!invites.length) return;
  remember(`invites:${table}`, {
    ...inviteCodes(table),
    ...Object.fromEntries(invites.map(({ seat, code }) => [seat, code])),
  });
}
