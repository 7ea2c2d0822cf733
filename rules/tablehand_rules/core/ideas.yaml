# Ideas for a game that brings no ideas.yaml of its own.
kinds:
  twist: {label: What happens next, example: something goes wrong, task: what happens next}
  outcome: {label: Narration for an outcome, example: she failed to pick the lock, task: how the attempt turns out, words: [fail, succeed, success, manage, narrate, outcome, win, lose]}
  npc: {label: Someone new, example: I need a new NPC, task: a new person who fits, words: [npc, who, someone, somebody, character]}
facets:
  result:
    lost: {words: [fail, lose, lost, miss, botch]}
    won: {words: [succeed, success, manage, win, won]}
angles:
  - {id: angle-rival, kind: twist, steer: Somebody else wants the same thing, text: 'Who else wants this, and how far ahead are they?'}
  - {id: angle-time, kind: twist, steer: Time is running out, text: 'What happens if they take too long?'}
  - {id: angle-price, kind: twist, steer: Help is offered at a price, text: 'Who could help, and what do they want for it?'}
  - {id: angle-won, kind: outcome, facets: {result: won}, steer: It works, text: 'It works. What can they do now that they could not before?'}
  - {id: angle-lost, kind: outcome, facets: {result: lost}, steer: 'It fails, and that costs something', text: 'It fails. What does that cost them?'}
  - {id: angle-npc, kind: npc, steer: Someone who wants something from the players, text: 'Who are they, and what do they want from the players?'}
cards:
  - {id: won-clean, kind: outcome, general: true, facets: {result: won}, text: "You do it at the first try, and a bystander looks at you with new respect."}
  - {id: won-close, kind: outcome, general: true, facets: {result: won}, text: "For a moment it could go either way. Then it is done, with nothing to spare."}
  - {id: won-more, kind: outcome, general: true, facets: {result: won}, text: "You do it, and in doing so notice something that you were not meant to."}
  - {id: lost-near, kind: outcome, general: true, facets: {result: lost}, text: "You very nearly do it. Now a bystander knows what you were after."}
  - {id: lost-time, kind: outcome, general: true, facets: {result: lost}, text: "By the time you admit that it cannot be done, the easy way out has closed."}
  - {id: lost-tool, kind: outcome, general: true, facets: {result: lost}, text: "You try, and something that you were relying on gives way."}
  - {id: npc-keeper, kind: npc, general: true, text: "Odile Marsh, who holds the keys. Tall and ink-stained; answers each question with a rule. She wants to be asked nicely."}
  - {id: npc-debtor, kind: npc, general: true, text: "Bram Tolliver, in a better coat than he can afford. Talks fast, and watches the door. He wants one more day."}
  - {id: npc-witness, kind: npc, general: true, text: "Wren, whom nobody notices. Whispers, and remembers everything. She wants to come along."}
  - {id: twist-rival, kind: twist, general: true, text: "Someone else wants the thing you came for, and got here an hour ago."}
  - {id: twist-offer, kind: twist, general: true, text: "A bystander offers to help, for a favour to be named later."}
  - {id: twist-clock, kind: twist, general: true, text: "Word comes that there is half as much time as everyone thought."}
  - {id: twist-past, kind: twist, general: true, text: "The last person whom the players let down walks in, and is now in charge."}
