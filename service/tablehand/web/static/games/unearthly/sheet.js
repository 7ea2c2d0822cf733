// The survivor: attributes, talents, the harm ladder, love and family.

import { h } from "../../lib/dom.js";
import { capital, counted, titled } from "../../lib/words.js";
import { instrument, pips } from "../../table/instruments.js";

const ATTRIBUTES = ["wit", "body", "craft", "essence"];
const WEAKENED_BY = { wit: "exhaustion", craft: "exhaustion", body: "minor" };
const RUNGS = [
  ["major", "Major hurts", "One too many puts you out"],
  ["exhaustion", "Exhaustion", "Wit and Craft −1"],
  ["minor", "Minor hurts", "Body −1"],
];
const BEATS = ["meeting", "spark", "misunderstanding", "rival", "sacrifice", "declaration"];
const HEARTS_TO_WED = 5;

const ownPc = ({ view }) => view.state.board.pcs[view.seat];

export function sheet(table) {
  const pc = ownPc(table);
  const about = { name: "sheet", title: "The survivor", rule: "unearthly.attributes" };
  if (!pc) return instrument(table, about, h("p.note", "Nobody has come ashore yet."));
  const { name, scores, unplaced, unearthly, unlikely } = pc.sheet;
  const score = (attribute) => {
    const hurt = pc.harm[WEAKENED_BY[attribute]] > 0;
    return h(
      "div",
      h("dt", titled(attribute)),
      h("dd", { class: hurt && "bad" }, scores[attribute] - hurt, hurt && h("span.unseen", ", hurt")),
    );
  };
  const talent = (kind, { name: words, tags }) =>
    h("p", h("span.kicker", kind), h("span.talent", capital(words)), h("small.note", ` (${tags.join(", ")})`));
  return instrument(
    table,
    about,
    h("h3.engraved", name),
    h("dl.scores", ATTRIBUTES.map(score)),
    unplaced > 0 && h("p.note", `${counted(unplaced, "point")} still to place.`),
    talent("Unearthly talent", unearthly),
    talent("Unlikely talent", unlikely),
  );
}

export function harm(table) {
  const pc = ownPc(table);
  if (!pc) return null;
  const rung = ([hurt, name, effect]) =>
    h(
      "li.spread",
      { class: pc.harm[hurt] > 0 && "bad" },
      h("span", name, h("small", effect)),
      pips(name, pc.harm[hurt], pc.sheet.scores.essence),
    );
  return instrument(
    table,
    { name: "harm", title: "The harm ladder", rule: "unearthly.harm" },
    h("ol.ladder", RUNGS.map(rung)),
    pc.out && h("p.bad", "Out of action."),
  );
}

function courtship(board, { suitor, hearts, beats, over }) {
  const next = over ? "It is over." : beats < BEATS.length ? `Next: the ${BEATS[beats]}.` : "All has been said.";
  const { name } = board.npcs[suitor].person;
  return h(
    "div",
    h(
      "p.spread",
      h("strong", beats ? name : `${name}, not yet met`),
      pips("Hearts", hearts, Math.max(hearts, HEARTS_TO_WED), "hearts"),
    ),
    h("p.note", next),
  );
}

export function heart(table) {
  const pc = ownPc(table);
  if (!pc) return null;
  const { love, guard } = pc.now;
  return instrument(
    table,
    { name: "love", title: "Love", rule: "unearthly.love" },
    h(
      "p.spread",
      h("span", "In hand this scene", guard > 0 && `, and ${guard} on Essence`),
      love ? pips("Love", love, love, "hearts") : h("span.note", "none"),
    ),
    pc.romance && courtship(table.view.state.board, pc.romance),
  );
}

export function family(table) {
  const { board, seat } = table.view.state;
  const survivors = Object.entries(board.pcs).filter(([each]) => each !== seat);
  const relatives = Object.values(board.npcs).filter(({ person, dead }) => person.role === "relative" && !dead);
  const survivor = ([, pc]) =>
    h(
      "li",
      h("strong", pc.sheet.name),
      h("p.note", ATTRIBUTES.map((each) => `${titled(each)} ${pc.sheet.scores[each]}`).join(", ")),
    );
  const relative = ({ person }) =>
    h(
      "li",
      h("p.spread", h("strong", person.name), board.scene?.frame.companion === person.id && h("span.tag", "With you")),
      h("p.note", `Minds the ${person.minds} clock`),
    );
  const { demand } = board.progress;
  return (
    relatives.length > 0 &&
    instrument(
      table,
      { name: "family", title: "The family", rule: "unearthly.npcs" },
      h("ul.rows", survivors.map(survivor), relatives.map(relative)),
      demand && h("p.demand", demand.text),
    )
  );
}
