// UnEarthly's rules, each taught when it first matters.

const offered = (type) => (table) => table.offers(type).length > 0;
const shows = (test) => (table) => test(table.view.state.board, table.view.state.board.pcs[table.view.seat]);

export const hints = [
  {
    rule: "resolution",
    when: offered("attempt"),
    text: "There are no dice. Beat the difficulty and you succeed; match it and there is a complication. You cannot use the same quality twice running.",
  },
  {
    rule: "talk",
    when: offered("press_it"),
    text: "Talk costs nothing and settles nothing. To make what you just said your way of meeting the challenge, choose Press it.",
  },
  {
    rule: "clocks",
    when: offered("choose"),
    text: "A dilemma eases one clock and winds on another. A clock that reaches 6 strikes, and you will hear about it.",
  },
  {
    rule: "love",
    when: offered("ask_love"),
    text: "Turn to someone who loves you for a point of love. It adds to a challenge or heals a hurt, and lasts only for this scene.",
  },
  {
    rule: "harm",
    when: shows((_, pc) => pc?.harm.major > 0),
    text: "The harm ladder runs downwards: exhaustion counts only under a major hurt, and a minor hurt only under exhaustion.",
  },
  {
    rule: "romance",
    when: shows((board) => board.facing?.stage),
    text: "This is a beat of your romance. Five hearts make an engagement, and no talent can win one.",
  },
  {
    rule: "mystery",
    when: shows((board) => board.case.clues.length > 0),
    text: "A clue, for the casebook. Each fate and each suspect leaves two marks. Some clues are false: check them against what is known for certain.",
  },
];
