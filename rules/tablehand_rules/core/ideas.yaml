# Ideas for a game that brings no ideas.yaml of its own.
kinds:
  outcome: {label: Narration for an outcome, example: she failed to pick the lock, cues: 'fail|succe|manage|narrat|outcome|w[io]n\b|lose'}
  npc: {label: Someone new, example: I need a new NPC, cues: 'npc|who\b|someone|somebody|character'}
  twist: {label: What happens next, example: something goes wrong, cues: 'next|wrong|complicat|twist|stuck'}
facets:
  result: {lost: 'fail|los[et]|miss|botch', won: 'succe|manage|w[io]n\b'}
slots: {npc: a bystander, deed: do it, thing: the thing you came for}
tones:
  darker: {words: fear loss threat, twists: {any: [Somebody meant this to happen., It cannot be put back as it was., The one who pays for it is not here yet.]}}
  funnier: {words: silly mistake, twists: {any: [Someone applauds at the wrong moment., It all happens again more slowly for a latecomer., There turns out to be a form for this.]}}
cards:
  - {id: won-clean, kind: outcome, facets: {result: won}, text: "You {deed} at the first try, and {npc} looks at you with new respect."}
  - {id: won-close, kind: outcome, facets: {result: won}, text: "For a moment it could go either way. Then you {deed}, with nothing to spare."}
  - {id: won-more, kind: outcome, facets: {result: won}, text: "You {deed}, and in doing so notice something that you were not meant to."}
  - {id: lost-near, kind: outcome, facets: {result: lost}, text: "You very nearly {deed}. Now {npc} knows what you were after."}
  - {id: lost-time, kind: outcome, facets: {result: lost}, text: "By the time you admit that you cannot {deed}, the easy way out has closed."}
  - {id: lost-tool, kind: outcome, facets: {result: lost}, text: "You try to {deed}, and something that you were relying on gives way."}
  - {id: npc-keeper, kind: npc, text: "Odile Marsh, who holds the keys. Tall and ink-stained; answers each question with a rule. She wants to be asked nicely."}
  - {id: npc-debtor, kind: npc, text: "Bram Tolliver, in a better coat than he can afford. Talks fast, and watches the door. He wants one more day."}
  - {id: npc-witness, kind: npc, text: "Wren, whom nobody notices. Whispers, and remembers everything. She wants to come along."}
  - {id: twist-rival, kind: twist, text: "Someone else wants {thing}, and got here an hour ago."}
  - {id: twist-offer, kind: twist, text: "{Npc} offers to help, for a favour to be named later."}
  - {id: twist-clock, kind: twist, text: "Word comes that there is half as much time as everyone thought."}
  - {id: twist-past, kind: twist, text: "The last person whom the players let down walks in, and is now in charge."}
