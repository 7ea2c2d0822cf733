// Who is at the table, whose move it is, and the invites.

import { listGames } from "../games/games.js";
import { h, memo, patch, svg } from "../lib/dom.js";
import { inviteCodes, keepInvites, asOwner } from "../lib/keys.js";
import { askFirst, drawer, guarded, toast } from "../lib/overlays.js";
import { recall, remember } from "../lib/storage.js";
import { initials } from "../lib/words.js";

const QUIET_ZONE = 4;

export function seatName(table, seat) {
  return seat === "gm" ? "the GM" : (table.skin.seatName?.(table.view.state, seat) ?? `Player ${seat.slice(1)}`);
}

function standing(table, { seat, played_by, invited, here, waiting }) {
  const presence =
    seat === table.view.seat
      ? "you"
      : played_by === "policy"
        ? "automatic"
        : invited
          ? "not joined yet"
          : here
            ? "here"
            : "away";
  return waiting ? `${presence}, to move` : presence;
}

function token(table, each) {
  const name = seatName(table, each.seat);
  const state = { "data-here": each.here || each.seat === table.view.seat, "data-waiting": each.waiting };
  return h(
    "span.seat",
    { ...state, title: `${name}: ${standing(table, each)}`, "aria-hidden": true },
    each.seat === "gm" ? "GM" : initials(name),
  );
}

function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const d = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${run.index + QUIET_ZONE} ${y + QUIET_ZONE}h${run[0].length}v1h-${run[0].length}z`,
    ),
  );
  return svg(
    "svg.qr",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The invite as a QR code" },
    svg("path", { d: d.join("") }),
  );
}

function invitation(address, code, name) {
  const link = `${address}/#invite=${code}`;
  const input = h("input", {
    type: "text",
    readonly: true,
    value: link,
    "aria-label": `Invite link for ${name}`,
    onfocus: () => input.select(),
  });
  // The clipboard API is missing on a home network's plain http.
  const copy = () => (input.select(), toast(document.execCommand("copy") ? "Link copied." : "Copy the selected link."));
  const element = h("div.invitation", h("p.search", input, h("button", { onclick: copy }, "Copy")));
  guarded(async () => element.prepend(qrCode((await asOwner("POST", "/v1/qr", { body: { text: link } })).rows)))();
  return element;
}

/** The code that this browser holds for a seat, unless a later invite, made anywhere, has replaced it. */
function liveInvite(table, seat) {
  const made = recall(`invited-at:${table.id}:${seat}`, 0);
  const replaces = ({ type, data, seq }) => type === "invite_reissued" && data.seat === seat && seq > made;
  return !table.events.some(replaces) && inviteCodes(table.id)[seat];
}

export async function openFriends(table) {
  const shared = table.isHost && (await asOwner("GET", "/v1/settings")).share_url;
  const onlyHere = !shared && ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const game = (await listGames()).games.find(({ id }) => id === table.view.game);
  const list = h("ul.friends");
  const kept = new Map(table.seats.map(({ seat }) => [seat, memo()]));

  const reissue = (seat) =>
    guarded(async () => {
      const warning = "The old link stops working, and whoever used it is shut out until they open the new one.";
      if (!(await askFirst(`Replace the link for ${seatName(table, seat)}?`, warning, "Replace it"))) return;
      keepInvites(table.id, [await table.call("POST", `/seats/${seat}/invite`)]);
      const { events } = await table.call("GET", "/log", { query: { after: table.lastSeq } });
      remember(`invited-at:${table.id}:${seat}`, events.at(-1)?.seq ?? table.lastSeq);
      await table.readSeats();
      draw();
    });

  /** Whoever holds a seat's link can read its secrets, so the server gives none to a host who is playing. */
  const isGuarded = ({ invited }) => game.private_secrets && !invited && table.view.seat !== "gm" && !table.view.finished;
  const wayBack = (seat) =>
    h(
      "p.note",
      "A new link would show you their secrets. If they lose their seat, they can use a spare link from their start screen, or you can run ",
      h("code", `tablehand keys invite ${table.id} ${seat}`),
      ".",
    );

  const row = (each, code, handOver) => {
    const name = seatName(table, each.seat);
    const guest =
      table.isHost &&
      each.seat !== table.view.seat &&
      (each.played_by === "person" || each.seat in inviteCodes(table.id));
    return h(
      "li",
      h("p.friend", token(table, each), h("strong", name), h("span.note", standing(table, each))),
      code && invitation(shared || location.origin, code, name),
      guest && isGuarded(each) && wayBack(each.seat),
      guest &&
        h(
          "p.row",
          !isGuarded(each) && h("button.link", { onclick: reissue(each.seat) }, "Replace their link"),
          handOver &&
            h("button.link", { onclick: guarded(() => table.move(handOver.example)) }, "Let a bot play this seat"),
        ),
    );
  };

  const draw = () =>
    patch(
      list,
      table.seats.map((each) => {
        const code = table.isHost && each.invited && liveInvite(table, each.seat);
        const handOver = table.offers("hand_over").find((offer) => offer.example.seat === each.seat);
        const key = [each, code, handOver, isGuarded(each), seatName(table, each.seat)];
        return kept.get(each.seat)(key, () => row(each, code, handOver));
      }),
    );

  const advice = onlyHere
    ? [
        "These links work only on this computer. For friends on your home network, start Tablehand with ",
        h("code", "tablehand --host 0.0.0.0"),
        ".",
      ]
    : "Each link works once, and seats whoever opens it. The table is told when one is replaced.";
  const element = drawer("At the table", table.isHost && h("p.note", advice), list);
  for (const type of ["seats", "view", "events"]) table.on(type, () => element.open && draw());
  draw();
}

/** The people's tokens, for the top bar. Nothing at a table for one. */
export function presence(table) {
  const button = h("button.plain.presence", { onclick: guarded(() => openFriends(table)) });
  const draw = () => {
    const people = table.seats.filter((each) => each.played_by === "person");
    button.hidden &&= people.length < 2;
    button.setAttribute(
      "aria-label",
      `At the table. ${people.map((each) => `${seatName(table, each.seat)}: ${standing(table, each)}`).join(". ")}`,
    );
    patch(
      button,
      people.map((each) => token(table, each)),
    );
  };
  button.hidden = !table.seats.some((each) => each.seat in inviteCodes(table.id)) && table.isHost;
  for (const type of ["seats", "view"]) table.on(type, draw);
  draw();
  return button;
}
