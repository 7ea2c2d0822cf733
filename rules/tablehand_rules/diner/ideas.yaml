# What ideas.py adds to the automatic GM's own decks. docs/ideas.md describes the format.
kinds:
  focus:
    label: A focus question
    rule: diner.focus
    example: a focus question to get someone to the drive-in
    cues: 'focus|leading question|bring in|left out|spotlight|player into|cut to|switch to|question (?:to|for|about)'
    unasked: false
  speech:
    label: What they say
    rule: diner.dispositions
    example: what does the librarian say?
    cues: 'say\b|says\b|lines?\b|dialog|words\b|repl(?:y|ies)|respon|react|remark|greet|small talk'
    unasked: false
  agenda:
    label: An agenda opening
    rule: diner.next.agenda
    example: a moderate opening for an alien who wants to repair her ship
    cues: 'agenda|opening|opportunit|mild\b|moderate|mission'
    unasked: false
  pursuit:
    label: A pursuit
    rule: diner.pursuit
    example: how does a guilty NPC pursue at level 3?
    cues: 'pursu|level|(?<!nobody is )(?<!one is )(?<!no )suspici|suspects|investigat|snoop|follow(?:s|ing)|on ?to (?:them|him|her)|confront|sure (?:that )?(?:they|s?he)'
  outcome:
    label: An outcome
    rule: diner.consequences
    example: Zib failed to fix the jukebox
    cues: 'narrat|outcome|fail|succe|manage[sd]\b|botch|fumbl|rolled|pulls? it off|disguise (?:slip|flicker|drop)'
    unasked: false
  complication:
    label: A complication
    rule: diner.parts
    example: parts for sneaking into the high school
    cues: 'complicat|parts?\b|(?:go|goes|going) wrong|at stake|stakes|risks?\b|twist|mishap|tr(?:y|ies|ying) to'
  evidence:
    label: What comes of it
    rule: diner.next.evidence
    example: the sheriff just found the crystal
    cues: 'evidence|f[io]u?nds?\b|discover|left\b|dropp?|pick(?:s|ed) up|hold of|comes? of|trace|stole|crystal|dug up|swept up|notices'
  involve:
    label: A neighbour's business
    rule: diner.next.involve
    example: someone needs a favour
    cues: 'involve|favou?r|quiet scene|friendly|needs? help|asks? .*for|slice of life|subplot'
  npc:
    label: Someone new
    rule: diner.npc
    example: a nervous NPC who works at the hardware store
    cues: 'npc|who\b|someone|somebody|character|person\b|townsp|neighbou?r|invent|name for|villain|need an? \w+$'
  town:
    label: This week in town
    rule: diner.next.involve
    example: what is going on in town this week?
    cues: 'on in town|this week|town event|event|festival|holiday|backdrop|hook|next session'

facets:
  disposition:
    bully: 'bull(?:y|ies)|cruel|mean\b|thug'
    authority: 'authorit|upstanding|stern'
    bureaucratic: 'bureaucra|officious|by the book'
    nervous: 'nervous|anxious|timid|shy\b|jumpy'
    guilty: 'guilt|ashamed'
    marginalized: 'marginali|outcast|outsider|eccentric|loner|misfit'
  level:
    "1": '(?:level|suspicion|score|at) (?:of |is |at )?(?:1|one)\b'
    "2": '(?:level|suspicion|score|at) (?:of |is |at )?(?:2|two)\b'
    "3": '(?:level|suspicion|score|at) (?:of |is |at )?(?:3|three)\b'
    "4": '(?:level|suspicion|score|at) (?:of |is |at )?(?:4|four)\b|tells? (?:every|other|the town)'
    "5": '(?:level|suspicion|score|at) (?:of |is |at )?(?:5|five)\b|showdown'
  tier: {mild: 'mild|low.risk', moderate: moderate, great: 'great|high.risk'}
  result:
    slip: 'disguise (?:slip|flicker|drop|fail)|true form|slips?\b'
    mixed: 'partial|mixed|at a cost|succe\w+,? but|barely'
    lost: 'fail|botch|fumbl|no successes|blew|badly'
    won: 'succe|manage[sd]\b|pulls? it off|aced|triumph'
  trace: {crystal: 'crystal|janus'}
  race: {volani: volani, cassiopaean: cassiop, orion: orion, nelanian: nelanian, octori: octori, lupan: lupan}
  place:
    laundromat: laundr
    gas-station: 'gas station|garage|filling station'
    library: library
    town-hall: 'town hall|jail|courthouse'
    church: church
    drive-in: 'drive.in|movies?\b|cinema'
    hardware: hardware
    high-school: school
    depot: 'depot|train|bus station'
    quarry: quarry
    home: 'home\b|bedroom|their room'
    diner: diner
loose: [place, agenda, race]
roles: >-
  sheriff|deputy|minister|preacher|pastor|priest|principal|doctor|nurse|coach|stationmaster|librarian|clerk|postmistress|postman|mailman|milkman|operator|bank president|banker|watchman|beautician|barber|cook|waitress|mechanic|projectionist|housewife|teacher|mayor|judge|farmer|reporter|salesman|landlady|widow|cop|agent|trucker|janitor|dentist|druggist|grocer|neighbou?r
slots:
  seen: slipped off at a very odd hour
  tell: something that is not a face
  other: Joe
  deed: pull it off
recap: [fate_decided, scene_framed, npc_left, hunt_advanced, agenda_moved, evidence_left, crystal_changed, wounded, fact_written, suspicion_changed]
sheet: [hunt]

tones:
  darker:
    words: fear, threat, blood, gun, night, alone, locked up, grief, death, government men
    twists:
      any:
        - Across the street, a parked car that has been empty all day starts its engine.
        - The last stranger this town wondered about left in a hurry, without his shoes.
        - That night, somebody chalks a small cross on your door.
        - Joe hears of it, and without a word starts keeping a packed bag under the counter.
        - Later the telephone rings. Someone listens to you breathe, and counts.
        - Nobody is smiling, and you notice that someone has locked the door.
        - By morning your name is on a list, and the two above it are crossed out.
        - Jessica says that it started this way for the one before you. She will not say who that was.
        - From now on, talk stops when you come into a room.
      npc: [Keeps a list of everyone who has ever laughed., Has turned in a neighbour before and slept well., Owes money to someone who takes payment in names., Has not been the same since a night that nobody mentions., Has a room at home that is always locked., Was the last to see the previous stranger.]
  funnier:
    words: silly, pie, hat, sneeze, dance, contest, gelatin, embarrassing mix-up
    twists:
      any:
        - All this while, you are holding somebody's Jell-O salad.
        - A Cub Scout is following the whole thing, for a badge.
        - Somewhere a radio is playing a polka, and your left leg has joined in.
        - You fall back on the one phrase you are sure of, which is "Happy birthday."
        - A Fuller Brush man waits politely to one side for his turn.
        - It does not help that you are dressed as a molar, for Dental Health Week.
        - Jessica, behind everyone, is holding up a cue card. It is upside down.
        - A passer-by explains that you are from Canada, and everyone is a little gentler.
        - The weekly paper will report it all under "Scouting News."
      npc: [Is certain that you two were at school together., Is never without a casserole that belongs to someone else., Believes that all foreigners can yodel., Is three weeks into a correspondence course in hypnotism., Has been trying to finish one anecdote since 1951., Is shadowed everywhere by a disapproving aunt.]

cards:
  - {id: won-native, kind: outcome, label: A success, facets: {result: won}, text: 'You {deed} as though you had been born in Ohio. {Npc} nods, and goes back to thinking about lunch.'}
  - {id: won-manual, kind: outcome, label: A success, facets: {result: won}, text: 'Nothing in the briefing covered this, so you do what a man did on television, and you {deed}. "Well, I''ll be," says {npc}.'}
  - {id: won-quiet, kind: outcome, label: A success, facets: {result: won}, text: 'There is one long second in which all your hearts stop. Then you {deed}, and the ceiling fan goes on turning.'}
  - {id: won-pie, kind: outcome, label: A success, facets: {result: won}, text: 'You {deed}. {Npc} says nothing, but tomorrow there will be a slice of pie at your place that you did not order.'}
  - {id: won-asked, kind: outcome, label: A success, facets: {result: won}, text: 'You {deed} so handily that {npc} asks whether you are free on Thursdays.'}
  - {id: lost-audience, kind: outcome, label: A failure, facets: {result: lost}, terms: 'Cost: {npc} gains suspicion.', text: 'You try to {deed} the way it is done at home. When you look up, {npc} has stopped chewing.'}
  - {id: lost-smoke, kind: outcome, label: A failure, facets: {result: lost}, terms: 'Cost: evidence is left.', text: 'You do not {deed}. You do leave a handprint on {prop}, and it is still glowing when you go.'}
  - {id: lost-kindness, kind: outcome, label: A failure, facets: {result: lost}, terms: 'Cost: you do not look normal.', text: '{Npc} watches you fail to {deed} for a full minute, then asks, kindly, whether there is someone who looks after you.'}
  - {id: lost-pocket, kind: outcome, label: A failure, facets: {result: lost}, terms: 'Cost: a possession.', text: 'You very nearly {deed}. It is only on the way home that you notice how light your pocket is.'}
  - {id: lost-floor, kind: outcome, label: A failure, facets: {result: lost}, terms: 'Cost: you are stunned.', text: 'You set out to {deed}, and forget about the gravity here. The floor reminds you.'}
  - {id: mixed-seen, kind: outcome, label: 'Success, at a price', facets: {result: mixed}, terms: 'The goal is bought, and suspicion is not.', text: 'You {deed}, in about a tenth of the time it ought to take. {Npc} looks at the clock, and then at you.'}
  - {id: mixed-trace, kind: outcome, label: 'Success, at a price', facets: {result: mixed}, terms: 'The goal is bought, and evidence is left.', text: 'You {deed} and stroll off whistling. Behind you, {prop} is slowly frosting over.'}
  - {id: mixed-odd, kind: outcome, label: 'Success, at a price', facets: {result: mixed}, terms: 'The goal is bought, and looking normal is not.', text: 'You {deed}, and give the customary cry of thanks. It turns out not to be customary.'}

  - {id: crystal-locker, kind: evidence, rule: diner.janus-crystal, label: The Janus Crystal, facets: {trace: crystal}, needs: [trace], terms: 'Roll Mobility or Personality. Parts: get it back; raise no suspicion; keep your face covered.', text: '{Npc} tags the crystal "one paperweight, owner unknown" and locks it in a desk drawer. Whoever wants it may call in person, and show some identification.'}
  - {id: crystal-works, kind: evidence, rule: diner.janus-crystal, label: The Janus Crystal, facets: {trace: crystal}, needs: [trace], terms: 'Roll Grace or Perspicacity. Parts: switch it off; leave no evidence; harm nobody.', text: 'The crystal still works. {Npc} has it in a pocket, and is walking down Main Street wearing your face, puzzled at how people say hello.'}
  - {id: crystal-gift, kind: evidence, rule: diner.janus-crystal, label: The Janus Crystal, facets: {trace: crystal}, needs: [trace], terms: 'Roll Personality or Mobility. Parts: swap it for glass; look normal; raise no suspicion.', text: '{Npc} takes it for a gemstone and has it made into a brooch, first prize in Saturday''s raffle. Tickets are a dime.'}
  - {id: crystal-lens, kind: evidence, rule: diner.janus-crystal, label: The Janus Crystal, facets: {trace: crystal}, needs: [trace], terms: 'Roll Grace or Determination. Parts: get it back; keep Joe''s secret; raise no suspicion.', text: '{Npc} holds the crystal up to the light, and happens to look through it at Joe. Then lowers it. Then raises it again.'}
  - {id: crystal-bait, kind: evidence, rule: diner.janus-crystal, label: The Janus Crystal, facets: {trace: crystal}, needs: [trace], terms: 'Roll Determination or Grace. Parts: show no interest; keep it in one piece; keep up the disguise.', text: '{Npc} sets the crystal on the diner counter, lays a hammer beside it, and orders coffee. "Nobody''s, I guess. I''ll give it till I finish this."'}
  - {id: crystal-mail, kind: evidence, rule: diner.janus-crystal, label: The Janus Crystal, facets: {trace: crystal}, needs: [trace], terms: 'Roll Physicality or Perspicacity. Parts: get the parcel; leave no evidence; come to no harm.', text: '{Npc} has packed the crystal in cotton for the state university. The mail truck leaves at four, and one of the sacks is humming.'}
  - {id: thing-notice, kind: evidence, needs: [thing], terms: 'Roll Personality or Grace. Parts: claim it; explain it; raise no suspicion.', text: '{Npc} puts {thing} on show by the register, under a card: FOUND. OWNER MAY HAVE SAME BY SAYING WHAT IT IS FOR.'}
  - {id: thing-use, kind: evidence, needs: [thing], terms: 'Roll Perspicacity or Mobility. Parts: get it away; harm nobody; look normal.', text: '{Npc} has found a use for {thing} around the kitchen, and will be demonstrating it to the whole street at three.'}
  - {id: thing-russian, kind: evidence, needs: [thing], terms: 'Roll Personality or Determination. Parts: clear the wrong man; raise no suspicion.', text: '{Npc} decides that {thing} must be Russian, and that the piano tuner has always had a foreign way of standing.'}
  - {id: thing-return, kind: evidence, needs: [thing], terms: 'Roll Grace or Perspicacity. Parts: learn what {npc} wants; admit nothing.', text: 'You find {thing} on your step, wrapped in a clean dish towel. The note is in {npc}''s writing: "We should talk."'}
  - {id: thing-paper, kind: evidence, needs: [thing], terms: 'Roll Mobility or Personality. Parts: stop the picture; leave no evidence; keep your things.', text: 'The weekly paper has photographed {thing} beside a ruler. The wire service has asked for a copy, and the presses run tonight.'}
  - {id: thing-trade, kind: evidence, needs: [thing], terms: 'Roll Personality or Perspicacity. Parts: trace it; pay a fair price; look normal.', text: 'By noon {thing} has been swapped for a catcher''s mitt, then for a ride, then for a debt. Each owner has a theory.'}

  - {id: parts-company, kind: complication, needs: [doing], terms: 'Roll Grace or Personality. Parts: get it done; explain yourself; raise no suspicion.', text: 'You are halfway through {doing} when you meet {npc}, who is doing the same thing, and looks just as guilty.'}
  - {id: parts-hum, kind: complication, needs: [doing], terms: 'Roll Determination or Mobility. Parts: get it done; keep up the disguise; leave no evidence.', text: 'The strain of {doing} sets your crystal humming, and every light bulb in the place starts to hum along.'}
  - {id: won-knack, kind: outcome, label: A success, facets: {result: won}, needs: [doing], text: 'It turns out that you have a gift for {doing}. On your own world it is a way of declaring a tax exemption.'}
  - {id: lost-legend, kind: outcome, label: A failure, facets: {result: lost}, needs: [doing], terms: 'Cost: you do not look normal.', text: 'Your way of {doing} will be acted out at the barber''s for weeks, with gestures.'}
  - {id: parts-watched, kind: complication, needs: [deed], terms: 'Roll Grace or Mobility. Parts: {deed}; look normal; raise no suspicion.', text: 'Just as you start to {deed}, {npc} settles down to watch, having always wondered how it is done.'}
  - {id: parts-helped, kind: complication, needs: [deed], terms: 'Roll Personality or Physicality. Parts: {deed}; keep {npc} from harm; leave no evidence.', text: 'You could {deed} in a moment, your own way. But {npc} insists on helping.'}
  - {id: parts-flicker, kind: complication, needs: [deed], terms: 'Roll Determination or Perspicacity. Parts: {deed}; keep up the disguise; keep the crystal safe.', text: 'You have to {deed}, and the crystal picks this moment to start ticking like a cooling stove.'}

  - {id: says-bully-toll, kind: speech, label: A bully, facets: {disposition: bully}, text: '{Npc} steps into your way. "Funny. I don''t recall saying you could."'}
  - {id: says-bully-again, kind: speech, label: A bully, facets: {disposition: bully}, text: '"Say that again," says {npc}, delighted. "No, wait. Let me get some people over here first."'}
  - {id: says-bully-friend, kind: speech, label: A bully, facets: {disposition: bully}, text: '{Npc} straightens your collar for you. "A person like you needs a friend in this town. I come high."'}
  - {id: says-bully-fawn, kind: speech, label: A bully, facets: {disposition: bully}, text: '"Now, I was only kidding," says {npc}, who has just seen you lift something. "Can I carry that?"'}
  - {id: says-authority-way, kind: speech, label: An authority, facets: {disposition: authority}, text: '"I don''t know how it''s done where you come from," says {npc}, "and I''m going to do you the kindness of not asking."'}
  - {id: says-authority-sunday, kind: speech, label: An authority, facets: {disposition: authority}, text: '{Npc} looks you over. "You''ll come to dinner Sunday. We''ll have you straightened out by the pie."'}
  - {id: says-authority-record, kind: speech, label: An authority, facets: {disposition: authority}, text: '"This is a quiet town," says {npc}. "It takes a good deal of work, and I do most of it."'}
  - {id: says-authority-once, kind: speech, label: An authority, facets: {disposition: authority}, text: '{Npc} takes a long breath. "I am going to turn around. When I turn back, this will all be ordinary."'}
  - {id: says-bureaucratic-box, kind: speech, label: A bureaucrat, facets: {disposition: bureaucratic}, text: '"There isn''t a box for that," says {npc}. "So it didn''t happen. Was there anything else?"'}
  - {id: says-bureaucratic-spell, kind: speech, label: A bureaucrat, facets: {disposition: bureaucratic}, text: '{Npc} uncaps a pen. "Place of birth? Spell it. No, using letters."'}
  - {id: says-bureaucratic-tuesday, kind: speech, label: A bureaucrat, facets: {disposition: bureaucratic}, text: '"On Tuesday you said Dayton," says {npc}, turning back a page. "I only need it to be one or the other."'}
  - {id: says-bureaucratic-permit, kind: speech, label: A bureaucrat, facets: {disposition: bureaucratic}, text: '"I have no opinion about it," says {npc}. "I am asking whether you have a permit."'}
  - {id: says-nervous-nothing, kind: speech, label: Someone nervous, facets: {disposition: nervous}, text: '"I didn''t see anything," says {npc}, before you have asked. "Especially not the second part."'}
  - {id: says-nervous-him, kind: speech, label: Someone nervous, facets: {disposition: nervous}, text: '{Npc} backs into {prop}. "If anybody asks, I''ll have to tell them. I tell people things. It just comes out."'}
  - {id: says-nervous-looking, kind: speech, label: Someone nervous, facets: {disposition: nervous}, text: '"Could you do that somewhere else?" whispers {npc}. "People are looking, and I''m next to you."'}
  - {id: says-nervous-sorry, kind: speech, label: Someone nervous, facets: {disposition: nervous}, text: '"Oh, that''s fine, that''s perfectly usual," says {npc}, pouring sugar into an ashtray.'}
  - {id: says-guilty-sent, kind: speech, label: Someone guilty, facets: {disposition: guilty}, text: '{Npc} goes white. "Who sent you? It was eleven years ago, and I put most of it back."'}
  - {id: says-guilty-tip, kind: speech, label: Someone guilty, facets: {disposition: guilty}, text: '"You explain too much," {npc} murmurs. "Innocent people are vaguer. Take it from me."'}
  - {id: says-guilty-deal, kind: speech, label: Someone guilty, facets: {disposition: guilty}, text: '"I wasn''t here, so I can''t have seen you," says {npc}. "And you can''t have seen me. Isn''t that nice?"'}
  - {id: says-guilty-others, kind: speech, label: Someone guilty, facets: {disposition: guilty}, text: '"I''d never say a word against you," says {npc}, rather loudly. "Whatever it is you did."'}
  - {id: says-marginalized-cousin, kind: speech, label: An outsider, facets: {disposition: marginalized}, text: '{Npc} hardly looks up. "Had a cousin like that. You want the rest of this sandwich?"'}
  - {id: says-marginalized-trying, kind: speech, label: An outsider, facets: {disposition: marginalized}, text: '"You''re working awful hard at being one of them," says {npc}. "I tried it once. It doesn''t pay."'}
  - {id: says-marginalized-far, kind: speech, label: An outsider, facets: {disposition: marginalized}, text: '"Long way from home," says {npc}. It is not a question. "Me too, and I was born here."'}
  - {id: says-marginalized-tell, kind: speech, label: An outsider, facets: {disposition: marginalized}, text: '{Npc} laughs. "Who would I tell? They didn''t believe me about the flood, and they were standing in it."'}
  - {id: says-thing-whose, kind: speech, needs: [thing], text: '"Now, about {thing}," says {npc}. "I''ve heard three stories, and I''d like yours to be the dull one."'}
  - {id: says-thing-years, kind: speech, needs: [thing], text: '"Thirty years I''ve lived here," says {npc}, "and nobody ever had to say a word about {thing} until you came."'}

  - {id: level-1-asks, kind: pursuit, label: 'Level 1: an everyday explanation', facets: {level: "1"}, terms: 'Roll Personality or Grace. Parts: be something ordinary; look normal; raise no suspicion.', text: '{Npc} has narrowed you down to a bigamist or a Red, and drops in with a coffee cake to find out which.'}
  - {id: level-2-tests, kind: pursuit, label: 'Level 2: what are you?', facets: {level: "2"}, terms: 'Roll Perspicacity or Determination. Parts: pass the tests; leave no evidence; look normal.', text: '{Npc} keeps handing you things, a magnet, a mirror, a clove of garlic, and afterwards writing something down.'}
  - {id: level-3-digs, kind: pursuit, label: 'Level 3: sure, and digging', facets: {level: "3"}, terms: 'Roll Grace or Determination. Parts: give nothing away; keep up the disguise; keep your things.', text: '{Npc} is sitting on your bed when you get home, with your things laid out in rows. "Which of these would you miss?"'}
  - {id: level-4-tells, kind: pursuit, label: 'Level 4: telling others', facets: {level: "4"}, terms: 'Roll Personality or Mobility. Parts: stop the story spreading; keep up the disguise; harm nobody.', text: '{Npc} has booked the Grange hall for Friday, and is putting up posters: WHAT I KNOW ABOUT OUR NEIGHBOR. WITH SLIDES.'}
  - {id: level-5-ticket, kind: pursuit, label: 'Level 5: one of you goes', facets: {level: "5"}, terms: 'Roll Grace or Determination. Parts: stay in town; end it for good; come to no harm.', text: '{Npc} lays one bus ticket on the table. "It leaves at six. I don''t much care any more which of us is on it."'}

recalls:
  suspicion-1:
    - {id: own-1, kind: pursuit, label: '{Npc}, level 1', facets: {level: "1"}, terms: 'Suspicion {score} on {pc}.', text: '{Npc} has been asking around about the day {pc} {seen}, and has an ordinary, nasty explanation ready to try out in public.'}
  suspicion-2:
    - {id: own-2, kind: pursuit, label: '{Npc}, level 2', facets: {level: "2"}, terms: 'Suspicion {score} on {pc}.', text: '{Npc} cannot explain how {pc} {seen}, and has arranged the same circumstances again, this time with a notebook.'}
  suspicion-3:
    - {id: own-3, kind: pursuit, label: '{Npc}, level 3', facets: {level: "3"}, terms: 'Suspicion {score} on {pc}.', text: '{Npc} gets {pc} alone. "You {seen}. I''m past asking whether. I want to know what you''re afraid of."'}
  suspicion-4:
    - {id: own-4, kind: pursuit, label: '{Npc}, level 4', facets: {level: "4"}, terms: 'Suspicion {score} on {pc}.', text: '{Pc} walks in to hear {npc} telling a full room how a certain person {seen}. Nobody has laughed yet.'}
  suspicion-5:
    - {id: own-5, kind: pursuit, label: '{Npc}, level 5', facets: {level: "5"}, terms: 'Suspicion {score} on {pc}.', text: '{Npc} has not slept since {pc} {seen}, and has settled on tonight. There is a car outside with its lights off.'}
  trace:
    - {id: own-trace-pair, kind: evidence, label: Evidence in play, text: '{Npc} has come across {trace} at {where}, and is now asking who was there that day. {Pc} is third on the list.'}
    - {id: own-trace-blame, kind: evidence, label: Evidence in play, text: 'Someone innocent is being blamed for {trace}. {Pc} could clear it up with one sentence.'}
  thread:
    - {id: own-thread, kind: involve, label: A loose end, text: '{Thread}. It comes to a head today, a week early, and there is only one person {npc} can think of to ask.'}
  sighting:
    - {id: own-sighting, kind: speech, label: '{Npc} remembers', rule: diner.memory, text: '"I keep going back to it," {npc} tells {pc}. "How you {memory}. Would you do it again, slowly?"'}
  oddity:
    - {id: own-oddity, kind: speech, label: '{Npc} remembers', rule: diner.memory, text: '"Here''s the one I told you about," says {npc}, presenting {pc} to company. "The one who {memory}."'}
  favour:
    - {id: own-favour, kind: involve, label: A favour repaid, rule: diner.bonds, text: '{Npc} has not forgotten that {pc} {memory}, and means to repay it in public, with a speech and a photographer.'}
  grudge:
    - {id: own-grudge, kind: involve, label: A grudge, rule: diner.bonds, text: '{Npc} is still sore that {pc} {memory}, and turns out to be in charge of the one thing {pc} needs today.'}
  want:
    - {id: own-want, kind: involve, label: 'What {npc} wants', text: '{Npc} wants {want}, and today there is a real chance of it. It would take only a very small miracle.'}
  secret:
    - {id: own-secret, kind: involve, label: '{Npc}''s secret', text: '{Npc} {secret}. One of the aliens walks in on the proof, and now each has something on the other.'}
