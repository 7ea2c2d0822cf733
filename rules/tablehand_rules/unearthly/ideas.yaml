# What ideas.py adds to the automatic GM's own decks. docs/ideas.md describes the format.
kinds:
  headline:
    label: A headline
    rule: unearthly.clocks
    example: tomorrow's headline
    cues: 'headline|front page|papers? (?:print|say|report)|in the (?:news)?papers?'
    unasked: false
  speech:
    label: What they say
    rule: unearthly.talk
    example: what does Gudgeon say?
    cues: 'say\b|says\b|lines?\b|dialog|remark|repl(?:y|ies)|respon|react|quip'
    unasked: false
  complication:
    label: A complication
    rule: unearthly.resolution
    example: a complication for a narrow success
    cues: 'complicat|misfire|backfire|mishap|(?:go|goes|going) wrong|gag\b|joke|side effect'
    unasked: false
  outcome:
    label: An outcome
    rule: unearthly.resolution
    example: Edith fails to climb the flagpole
    cues: 'narrat|outcome|fail|succe|manage[sd]\b|setback|triumph'
    unasked: false
  dilemma:
    label: A dilemma
    rule: unearthly.clocks
    example: what does Mama demand now?
    cues: 'dilemma|choice|choose|demand|insist|wants\b|decision'
  romance:
    label: A romance
    rule: unearthly.romance
    example: a lovers' misunderstanding
    cues: 'roman|suitor|sweetheart|lover|love interest|court(?:ing|ship)|propos|flirt|date\b|kiss|jealous'
    unasked: false
  love:
    label: A show of love
    rule: unearthly.love
    example: a touching family moment
    cues: 'love\b|touching|gesture|tender|affection|hug\b|comfort|heartwarming|cares\b'
    unasked: false
  clue:
    label: A lead
    rule: unearthly.mystery
    example: a clue about the vanished ship
    cues: 'clue|myster|witness|lead\b|amerika|vanish|investigat'
    unasked: false
  npc:
    label: Someone new
    rule: unearthly.npcs
    example: an embarrassing relative
    cues: 'npc|who\b|someone|somebody|character|person\b|villain|name for|^(?:i need )?an? (?:\w+ )?(?:relative|aunt|uncle|cousin|\w+man|\w+[eo]r|\w+ist)$'
    unasked: false
  scrape:
    label: A scrape
    rule: unearthly.scenes
    example: a scrape at the opera
    cues: 'scrape|scene|peril|chase|trouble|challenge|danger|adventure|caper|corner|disast|escap'
facets:
  result: {lost: 'fail|setback', won: 'succe|manage[sd]\b|triumph'}
  cause: {talent: 'talent|power|unearthly'}
  stage:
    meeting: 'meet|new suitor|a suitor|first sight'
    misunderstanding: 'misunderst|quarrel|row\b|argu'
    rival: 'rival|jealous'
    declaration: 'propos|declar|confess'
    spark: 'spark|date\b|flirt|outing'
  sort:
    press: 'press\b|reporter|journalist|newspaper'
    family: 'family|relative'
    peril: 'peril|danger'
    romance: 'roman|suitor'
loose: [person, sort]
roles: >-
  butler|maid|cook|policeman|constable|sergeant|reporter|journalist|editor|mayor|judge|bishop|vicar|doctor|professor|captain|duchess|duke|countess|landlady|cabman|waiter|banker|lawyer|governess|inventor|father|mother|aunt|uncle|grandmother|grandfather
slots: {npc: a stout bystander, kin: your aunt, name: the survivor, deed: bring it off}
recap: [truth_revealed, romance_ended, clock_struck, scene_started, headline_printed, heart_changed, hurt_taken]
sheet: [clocks, family, clues, truth]

tones:
  darker:
    words: night, fog, drowned, grave, ghost, lost, ruin, falling, seance, dread
    twists:
      any:
        - For a moment you smell cold salt water, and the floor seems to tilt.
        - A woman in mourning watches you throughout. Her son had the cabin next to yours.
        - Afterwards you find that you have cast no shadow since about four o'clock.
        - Somebody has sent a wreath to the house, with next Friday's date on the card.
        - A doctor with a closed carriage has been asking whether you have seemed quite yourself.
        - Far out in the harbour a liner's horn sounds, and nobody else turns round.
        - Nobody laughs, and you realise that they have begun to be afraid of you.
        - That night your pillow is wet, and there is sand in the bed.
      npc: [Lost someone on the Amerika and cannot forgive you for coming back., Is in debt to people who have asked about your habits., Has not been seen to eat since October., Keeps a cabinet with an empty shelf that has your name on it.]
  funnier:
    words: goat, trousers, custard, tuba, hat, cheese, ridiculous
    twists:
      any:
        - A brass band, misinformed, strikes up.
        - All of this takes place in front of a bishop.
        - You are, for reasons that seemed good at breakfast, on roller skates.
        - A small man sells tickets.
        - A German tourist takes it for a national custom, and joins in.
        - It will be a musical comedy by spring, with you as a contralto.
        - An elderly lady asks you to do it again, as her sister missed it.
        - Throughout, you are carrying a blancmange for someone.
      npc: [Is under the impression that you are a Mr. Pettifer., Goes nowhere without a collapsible canoe., Has been engaged four times by accident., Can be heard ticking.]

cards:
  - {id: won-hat, kind: outcome, label: A success, facets: {result: won}, text: 'You {deed} without disturbing your hat. There is a silence, and then {npc} says "Well!" in a tone usually kept for fireworks.'}
  - {id: won-accident, kind: outcome, label: A success, facets: {result: won}, text: 'You {deed}, by a method that you could not repeat and had not intended. It is at once named after you.'}
  - {id: won-modest, kind: outcome, label: A success, facets: {result: won}, text: 'You {deed}, and murmur that anyone would have done the same. Several people who had just been trying look at you with dislike.'}
  - {id: won-kin, kind: outcome, label: A success, facets: {result: won}, text: 'You {deed} magnificently. It will be said at home that you might have stood up straighter.'}
  - {id: lost-camera, kind: outcome, label: A setback, facets: {result: lost}, terms: The press clock advances., text: 'You fail to {deed}, and are holding the position in which you failed when the flash powder goes off.'}
  - {id: lost-gudgeon, kind: outcome, label: A setback, facets: {result: lost}, terms: The rival clock advances., text: 'You do not {deed}. Percival Gudgeon, who has not even tried, is congratulated on his judgement.'}
  - {id: lost-lorgnette, kind: outcome, label: A setback, facets: {result: lost}, terms: The scandal clock advances., text: 'Your attempt to {deed} ends in the lap of a dowager. She raises her lorgnette, although you are much too close for it.'}
  - {id: lost-slow, kind: outcome, label: A setback, facets: {result: lost}, terms: A minor hurt., text: 'For one lovely instant it seems that you will {deed}. You have the whole way down to think about that instant.'}
  - {id: says-club, kind: speech, text: '"I do not say that it is your fault," says {npc}. "I say that it never happened before you were rescued."'}
  - {id: says-drowned, kind: speech, text: '"We had such a nice service for you," says {npc}, a little wistfully. "Everybody came."'}
  - {id: says-notice, kind: speech, text: '{Npc} regards you for some time. "I shall assume," is the verdict, "that this is being worn in Paris."'}
  - {id: says-price, kind: speech, text: '"My lips are sealed," says {npc}, "until about Thursday, when the rent is due."'}
  - {id: says-again, kind: speech, text: '"Would you mind doing that again?" says {npc}. "I should like to be certain before I faint."'}
  - {id: says-thing, kind: speech, needs: [thing], text: '"I never discuss {thing}," says {npc}, drawing up a chair. "Begin at the beginning."'}
  - {id: headline-denies, kind: headline, text: 'SURVIVOR DENIES EVERYTHING; HAD NOT YET BEEN ASKED'}
  - {id: headline-again, kind: headline, text: 'SHIPWRECK FAMILY AT IT AGAIN; HORSE SAID TO BE RESTING'}
  - {id: headline-gudgeon, kind: headline, text: '"I WAS NOT THERE EITHER," REVEALS GUDGEON'}
  - {id: headline-science, kind: headline, text: 'SCIENCE BAFFLED BY SURVIVORS; SCIENCE ASKED TO LEAVE'}
  - {id: headline-quiet, kind: headline, text: 'SURVIVORS SPEND QUIET EVENING AT HOME: WHAT ARE THEY HIDING?'}
  - {id: headline-mayor, kind: headline, text: 'MAYOR CALLS FOR CALM, TOWEL'}
  - {id: clue-trunk, kind: clue, terms: 'Put in it whatever points to your culprit.', text: 'Your own trunk, which went down with the ship, is delivered to the house. It is dry, and somebody has repacked it better.'}
  - {id: clue-postcard, kind: clue, terms: 'The postmark points to her fate.', text: 'A postcard comes from the ship''s purser, dated last Tuesday. He is having a lovely time, and you owe for two lemonades.'}
  - {id: clue-steward, kind: clue, terms: 'A false lead: she called only at Dover and Cherbourg.', text: 'A man who says that he was a steward aboard her will tell all for five dollars. It began, he says, just after Lisbon.'}
  - {id: clue-policy, kind: clue, terms: 'The handwriting points to your culprit.', text: 'An insurance clerk lets slip that one policy on the liner covered neither fire nor wreck, but only "mislaying".'}
  - {id: clue-parrot, kind: clue, themes: [animals], terms: 'Its one sentence names a habit of your culprit''s.', text: 'The captain''s parrot turns up in a Bowery pet shop. It will speak of the ship''s last night only to someone in uniform.'}
  - {id: clue-lift, kind: clue, terms: 'What is inside points to her fate.', text: 'The lift at a Broadway hotel opens, once a day, on a corridor of the ship. The liftboy has been told not to encourage it.'}
  - {id: npc-fenwick, kind: npc, label: Professor Quimby-Roth, about: inventor scientist, terms: 'Wit 1, Body 1, Craft 3, Essence 1.', text: 'Professor Quimby-Roth: no eyebrows, and a hat with a chimney. Voice: begins every sentence with "Stand back". Wants to borrow you for an afternoon, and will try to return all of it.'}
  - {id: npc-cabby, kind: npc, label: Dooley, about: cabman driver servant, terms: 'Wit 2, Body 2, Craft 1, Essence 1.', text: 'Dooley, a cabman: a heap of capes with a pipe in it. Voice: gloomy, and addressed to the horse. Wants one fare who does not say "Follow that".'}
  - {id: npc-heiress, kind: npc, label: Miss Opal Vandergilt, about: heiress society rich, terms: 'Wit 2, Body 1, Craft 1, Essence 1.', text: 'Miss Opal Vandergilt: nineteen, and worth Nebraska. Voice: a yawn with consonants. Wants to be kidnapped by someone interesting.'}
  - {id: npc-burglar, kind: npc, label: Soft Eddie, about: thief criminal burglar crook, terms: 'Wit 1, Body 1, Craft 3, Essence 1.', text: 'Soft Eddie, a burglar: felt slippers and a wounded look. Voice: hoarse and apologetic. Wants to put something back.'}

recalls:
  press:
    - {id: own-press, kind: scrape, label: 'The press clock is at {value}', rule: unearthly.clocks, terms: 'Wit 3 or Craft 4 to find him out. A setback advances press.', text: 'The new footman is very willing, knows nothing about spoons, and has a pencil behind each ear.'}
  rival:
    - {id: own-rival, kind: scrape, label: 'The rival clock is at {value}', rule: unearthly.clocks, terms: 'Wit 4 or Essence 3 to steal the evening. A setback advances rival.', text: 'Gudgeon is to lecture on your adventures, with lantern slides, and has kindly sent you seats behind a pillar.'}
  scandal:
    - {id: own-scandal, kind: scrape, label: 'The scandal clock is at {value}', rule: unearthly.clocks, terms: 'Essence 4 or Wit 3 to last until six. A setback advances scandal.', text: 'Three hostesses are calling at five to see whether the family can still be known. Nothing unusual must happen for one hour.'}
  courtship:
    - {id: own-courtship, kind: romance, label: '{Name} and {npc}', text: '{Npc} has finally written {name} a frank letter. It has been delivered to the wrong member of the family, who is thinking it over.'}
  talent:
    - {id: own-talent, kind: scrape, label: '{Name}''s talent', rule: unearthly.talents, terms: 'Wit 3 or Craft 3 to get out of it. A setback advances press.', text: 'A vaudeville act is billed as {name}, "{talent} twice nightly". The performer is ill, and the manager has spotted the real thing in row C.'}
  memory:
    - {id: own-memory, kind: scrape, label: '{Npc} remembers', terms: 'Wit 3 or Essence 3 to correct it. A setback advances scandal.', text: '{Npc} was there when {memory}, and is dining out on a much improved version. Tonight you are at the same table.'}
  want:
    - {id: own-want, kind: dilemma, label: 'What {npc} wants', terms: 'Help (eases scandal, advances press) or refuse (eases press, advances scandal).', text: '{Npc} wants {want}, and has seen how your fame might be made to serve.'}
  report:
    - {id: own-report, kind: clue, label: A clue not yet found, text: '{Clue}'}
