# Scenes and dangers that are in no mission. docs/ideas.md describes the format.
kinds:
  speech:
    label: The Bureau calls
    rule: hush.premise
    example: what does the Bureau say over the radio?
    cues: 'say\b|says\b|radio|message|announce|transmi|bureau|broadcast'
    unasked: false
  outcome:
    label: An outcome
    rule: hush.conflict
    example: Teague fails to jump the gap
    cues: 'narrat|outcome|fail|succe|manage[sd]\b|w[io]n(?:s|ning)?\b|los(?:es|t)\b|miss(?:es|ed)|die[sd]\b|death|killed|injur|wounded'
    unasked: false
  doubt:
    label: A seed of doubt
    rule: hush.secrecy
    example: the crew trust each other too much
    cues: 'trust|suspect|suspici|paranoi|doubt|traitor|operative|red herring|betray|argu|tension|dawdl|hurry|stall|slow'
  npc:
    label: Someone new
    rule: hush.creation
    example: I need a replacement assistant
    cues: 'npc|who\b|someone|somebody|survivor|replacement|character|stranger|new assistant'
    unasked: false
  find:
    label: A find
    rule: hush.personal
    example: a sample worth dying for
    cues: 'sample|loot|art[ei]fact|treasure|item|relic|tempt|pick up|reward|useful|scan|specimen'
  scene:
    label: A scene
    rule: hush.crossing
    example: a new scene on an ice planet
    cues: 'scene|location|place\b|somewhere|where\b|landscape|terrain|setting|to cross|climax|area\b'
  danger:
    label: A danger
    rule: hush.conflict
    example: a creature that hunts by sound
    cues: 'danger|creature|monster|hazard|trap|threat|attack|nasty|beast|swarm|predator|lurk|enemy|unsafe|poison'
facets:
  result:
    dead: 'die[sd]\b|death|killed'
    hurt: 'injur|wounded|hurt'
    lost: 'fail|los(?:es|t)\b|miss(?:es|ed)'
    won: 'succe|manage[sd]\b|w[io]n(?:s|ning)?\b'
  sort:
    creature: 'creature|monster|beast|animal|predator|swarm|lurk'
    hazard: 'hazard|trap|environment'
  stage: {climax: 'final|climax|last scene|pour|ending', landing: 'land(?:s|ing)?\b|first scene|intro|arriv'}
  trouble: {delay: 'dawdl|hurry|stall|slow'}
slots: {npc: the assistant, mark: one assistant, deed: pull it off}
recap: [revealed, mission_ended, died, poured, lie_exposed, injured, scene_framed, pact_made, item_moved]
sheet: [crew, sheet, scene, screen, reveal, orders]

tones:
  darker:
    words: corpse, bones, flesh, screaming, dark, buried alive, dead crew, inside the body
    twists:
      any:
        - Nearby lies a Bureau helmet, still fastened at the neck.
        - For a moment there is one more voice on the suit channel than there are living assistants.
        - Someone has scratched a tally here. It reaches the number of your crew.
        - The Bureau's map marks this spot, and gives an expected loss.
        - Your suit quietly closes the file on your next of kin.
        - There are footprints coming this way, in your size. None go back.
        - Far overhead, the craft sends for another crew.
        - Afterwards you notice that nobody moved to help.
      npc: [Has been the only survivor three times., Flinches at the colour green., Wears a dead friend's name tag under their own., Has already picked which of you to outrun.]
  funnier:
    words: form, memo, sticker, polite, jingle, paperwork, snack, absurd
    twists:
      any:
        - Your scanner asks you to rate this experience.
        - A Bureau sticker nearby says INSPECTED AND FOUND SAFE.
        - Someone's suit chooses now to begin its mandatory stretching programme.
        - The field manual covers this in full, in the volume that was left behind to save weight.
        - A chime announces that it is somebody's birthday.
        - The cost will be deducted from your sandwich allowance.
        - The suit channel puts you all on hold, with music.
        - By regulation, the first to scream must take the minutes.
      npc: [Thinks that this is a team-building weekend., Has brought a packed lunch for everyone but one of you., Labels everything with a little machine., Is here because of a spelling mistake.]

cards:
  - {id: scene-ice, kind: scene, label: The Singing Shelf, about: ice snow frozen cold glacier, terms: 'Edge: a snow ridge. Aside: a thawed hollow. Open: the ice. It cracks under the third to cross.', text: 'A sheet of black ice runs to the horizon, and hums a different note under each of you. Deep down, something is humming back.'}
  - {id: scene-geysers, kind: scene, label: The Frozen Fountains, about: ice snow cold winter, terms: 'Edge: the drifts. Aside: inside a spire. Open: the avenue. Any shot brings down a spire.', text: 'Geysers have frozen in mid-air, a hundred metres tall and as thin as wine stems. The way on lies between them. Somebody needs to cough.'}
  - {id: scene-cave, kind: scene, label: The Throat, about: cave underground tunnel dark, terms: 'Edge: the lip. Aside: a side pouch. Open: the slope. It swallows every third Moment.', text: 'The cave is ribbed, warm and slightly damp. The wind goes in for a while, and then the wind comes out.'}
  - {id: scene-shaft, kind: scene, label: The Stair, about: underground mine pit cliff climb, terms: 'Edge: the top step. Aside: a niche. Open: the descent. Each step down takes two, one holding the rope.', text: 'A stair winds down the inside of a shaft. Each step is twice your height, and worn in the middle.'}
  - {id: scene-salt, kind: scene, label: The White Pan, about: desert dry heat sun, terms: 'Edge: a rock shadow. Aside: the nearest pillar. Open: the salt. Two Moments in the open injure.', text: 'Salt stretches away under two suns. The only shade is thrown by a line of pillars, each about the size of a person, each facing the way you came.'}
  - {id: scene-dunes, kind: scene, label: The Walking Dunes, about: desert sand storm, terms: 'Edge: hardpan. Aside: a half-buried craft. Open: the trough. The last across is buried to the waist.', text: 'The dunes are moving against the wind. One has just uncovered the tail of a Bureau craft, and is waiting beside it.'}
  - {id: scene-forest, kind: scene, label: The Attentive Wood, about: forest jungle trees plants, terms: 'Edge: the tree line. Aside: a clearing. Open: the path. It closes on whoever spoke last.', text: 'Every leaf in the forest is shaped like an ear. When one of you speaks, the trees lean in.'}
  - {id: scene-fungus, kind: scene, label: The Lamp Garden, about: fungus mushroom jungle glowing night, terms: 'Edge: the mulch. Aside: under a cap. Open: the lit path. Everything done here is seen.', text: 'Toadstools as tall as houses light up as you pass, one colour for each of you. One of you gets a colour that the rest do not.'}
  - {id: scene-swamp, kind: scene, label: The Stepping Backs, about: swamp marsh bog water river lake, terms: 'Edge: the bank. Aside: a reed island. Open: the stones. Each bears one crossing, then dives.', text: 'Round stones lead across a brown water. There is one fewer than you would like, and they were not in quite that order a moment ago.'}
  - {id: scene-sea, kind: scene, label: Low Tide, about: ocean sea beach shore water, terms: 'Edge: the shingle. Aside: a rock pool. Open: the seabed. The water falls in four Moments.', text: 'The sea has gone out, straight upward. It hangs over the seabed like a ceiling, with shapes turning in it, and it has begun to drip.'}
  - {id: scene-lava, kind: scene, label: The Crust, about: volcano lava fire hot, themes: [fire], terms: 'Edge: the cinders. Aside: a cool spur. Open: the rafts. Each raft carries two.', text: 'Slabs of stone drift by on a slow red river. They come in twos and threes, and go over a fall just round the bend.'}
  - {id: scene-city, kind: scene, label: The Laid Table, about: ruins city temple ancient building, terms: 'Edge: the gate. Aside: a kitchen. Open: the square. The doors shut when anyone sits.', text: 'The city has been dead a million years, and is spotless. In the square stands a table, laid for exactly as many as you are.'}
  - {id: scene-wreck, kind: scene, label: The Previous Attempt, about: wreck ship station base corridor lab, terms: 'Edge: the airlock. Aside: the lockers. Open: the spine corridor. Each door must be held for the next person.', text: 'A research station lies on its side, lights still on. The duty board shows five names, and four have been rubbed out by the fifth.'}
  - {id: scene-bridge, kind: scene, label: The Thread, about: chasm canyon bridge mountain gap sky, terms: 'Edge: the brink. Aside: a hanging cocoon. Open: the strand. One at a time, with backs turned.', text: 'A single strand as thick as a pipe crosses a gorge with no visible bottom. It is sticky, and every footstep is being felt somewhere.'}
  - {id: landing-meadow, kind: scene, label: A landing, rule: hush.missions, facets: {stage: landing}, needs: [stage], terms: 'Edge: the scorch mark. Aside: the long grass. Nothing attacks yet.', text: 'The craft tips you into a blue meadow and leaves before the last of you has landed. All around, things that were singing stop.'}
  - {id: landing-pad, kind: scene, label: A landing, rule: hush.missions, facets: {stage: landing}, needs: [stage], terms: 'Edge: the pad. Aside: the heap. Nothing attacks yet.', text: 'Nobody has been to this world, the briefing said. You step out on to a worn landing pad, beside a neat heap of Bureau boots.'}
  - {id: climax-heart, kind: scene, label: A climax, rule: hush.lift-off, facets: {stage: climax}, needs: [stage], terms: 'Only the one who pours sees the colour go in.', text: 'The planet''s heart hangs in a cradle of roots, beating once a minute. There is a funnel at the top, and a ledge with room for one to pour.'}
  - {id: climax-idol, kind: scene, label: A climax, rule: hush.lift-off, facets: {stage: climax}, needs: [stage], terms: 'The jaw must be held open by two while a third pours.', text: 'A stone head the size of a hill lies with its mouth ajar. Whoever is to pour must lean in up to the waist.'}
  - {id: climax-well, kind: scene, label: A climax, rule: hush.lift-off, facets: {stage: climax}, needs: [stage], terms: 'Nobody learns which colour it was until a Moment later.', text: 'A well stands alone on a plain of glass, in a fog so thick that whoever goes to pour is out of sight in three steps.'}

  - {id: danger-listener, kind: danger, label: The listener, facets: {sort: creature}, about: hunts by sound noise blind hearing, terms: 'Scan: blind. It attacks whoever made the last noise. Two hits.', text: 'A tall grey thing stands quite still on three legs. It has no face, only a dish, and the dish has just turned toward your breathing.'}
  - {id: danger-kites, kind: danger, label: The kites, facets: {sort: creature}, about: flying wings sky bird air, terms: 'Scan: they carry off whoever stands alone. Holding on to someone makes the test Easy.', text: 'Sheets of skin wheel overhead on the warm air, trailing long, fine lines. One of the lines is lying across your shoulder.'}
  - {id: danger-pool, kind: danger, label: The clear pool, facets: {sort: creature}, about: water lake drink liquid, themes: [drowning], terms: 'Scan: it is one animal. Whoever touches it is held; pulling free is Hard.', text: 'The water is perfectly clear, and does not ripple. Several belt buckles hang in it, halfway down.'}
  - {id: danger-wake, kind: danger, label: The wake, facets: {sort: creature}, about: water river sea swimming fish eel, terms: 'Scan: it takes the second to enter, never the first. One hit.', text: 'A crease in the water keeps pace with you along the bank. When you stop, it overshoots, and comes back.'}
  - {id: danger-stitchers, kind: danger, label: The stitchers, facets: {sort: creature}, about: swarm insects bugs small many, themes: [insects], terms: 'Scan: a d6 of them go for anyone injured. One hit each.', text: 'A swarm of silver needles is sewing up a split rock. They finish, and look about for anything else with an opening in it.'}
  - {id: danger-echo, kind: danger, label: The extra assistant, facets: {sort: creature}, about: mimic shapeshifter copy voice, terms: 'Scan: hollow. It attacks when it is counted aloud. Three hits.', text: 'Someone in a Bureau suit is bringing up the rear. The suit is very well done, though the zip is only a marking.'}
  - {id: danger-shadow, kind: danger, label: The lodger, facets: {sort: creature}, about: dark shadow night cave lurking, terms: 'Scan: it lives in shadows, and injures its host in darkness. It moves to anyone who stands close.', text: 'One of your shadows is thicker than the others, and a little late.'}
  - {id: danger-burrower, kind: danger, label: The plough, facets: {sort: creature}, about: burrowing worm sand underground giant huge, terms: 'Scan: it strikes at whoever runs. Walking is safe, and takes two Moments. Six hits.', text: 'A furrow is drawing itself across the ground, in a circle. You are in the circle. The next one is smaller.'}
  - {id: danger-cub, kind: danger, label: The cub, facets: {sort: creature}, about: cute baby pack furry mother, themes: [animals], terms: 'Scan: harmless. Its mother comes in two Moments, for whoever smells of it.', text: 'Something round and downy rolls up to one of you, and goes to sleep on a boot.'}
  - {id: danger-frost, kind: danger, label: The warmth eaters, facets: {sort: creature}, about: ice cold snow heat, terms: 'Scan: they go for the last pistol fired. One hit each, and each hit draws more.', text: 'Ferns of frost are growing toward you across the rock, quickly, and only from one side.'}
  - {id: danger-keeper, kind: danger, label: The caretaker, facets: {sort: creature}, about: robot machine ancient guardian sentry, terms: 'Scan: it attacks anyone carrying a sample. Four hits, or put the thing back.', text: 'An old machine is dusting the ruins with a worn-out brush. It has one other attachment, which is not worn at all.'}
  - {id: danger-door, kind: danger, label: The polite door, facets: {sort: hazard}, about: trap ruins temple building, terms: 'Scan: it closes on the last one through. A test, or an injury.', text: 'A stone door glides open as you come near. Its edges are stained to about shoulder height.'}
  - {id: danger-floor, kind: danger, label: The scales, facets: {sort: hazard}, about: trap ruins pit puzzle weight, terms: 'Scan: it bears two. A third tips everyone into a pit; climbing out is Hard.', text: 'The floor is one great slab, with a hairline gap all round it. It sinks a finger''s width for each of you.'}
  - {id: danger-crust, kind: danger, label: The pie crust, facets: {sort: hazard}, about: ground quicksand collapse mud sinkhole, terms: 'Scan: safe for the first across, who weakens it. The rest test, or are mired.', text: 'The ground here is golden, flaky and faintly domed. Steam comes from a few slits in the middle.'}
  - {id: danger-flower, kind: danger, label: The welcome flower, facets: {sort: hazard}, about: plant pollen spores jungle, terms: 'Scan: its scent paralyses for a Moment. The roots need two.', text: 'A flower as wide as a bed opens beside the path. It smells exactly like the place where you grew up.'}
  - {id: danger-vine, kind: danger, label: The handrail, facets: {sort: hazard}, about: plant tree forest climb, terms: 'Scan: it grips back. A test to let go, or be hauled up and injured.', text: 'At the steepest part of the path, a vine runs along at just the right height. It even has finger grips.'}
  - {id: danger-fog, kind: danger, label: The low fog, facets: {sort: hazard}, about: gas poison toxic air cloud, terms: 'Scan: harmless below the chin. It rises each Moment, and from the third leaves you wheezing.', text: 'A yellow fog lies ankle deep, as flat as a poured floor. It was not touching your ankles when you arrived.'}
  - {id: danger-laugh, kind: danger, label: The candid vent, facets: {sort: hazard}, about: gas mind hallucination madness psychic, terms: 'Scan: whoever breathes it is confused for a Moment. Mechanons are spared.', text: 'A pink mist sighs out of a crack. Seen through it, each of your friends is just putting something away.'}
  - {id: danger-stone, kind: danger, label: The reminder, facets: {sort: hazard}, about: mind memory psychic crystal radiation, terms: 'Scan: whoever lingers is confused, and must test to walk on.', text: 'A smooth black stone stands by the path. You all remember putting it there.'}
  - {id: danger-storm, kind: danger, label: The glass rain, facets: {sort: hazard}, about: weather storm wind lightning acid sky, terms: 'Scan: it arrives in two Moments, and injures anyone in the open. The overhang shelters all but one.', text: 'The cloud on the horizon glitters. Where it has passed, the hills are smoother.'}

  - {id: find-egg, kind: find, label: The warm egg, about: nest creature biologist, terms: 'A sample, for an Exo-Biologist. Scan: it hatches at the climax.', text: 'An egg lies in a nest of bent pistols. When you pick it up, it shifts to be nearer your heart.'}
  - {id: find-stone, kind: find, label: The reluctant stone, about: rock mineral gem crystal geologist, terms: 'A sample, for an Inter-Geologist. Scan: its carrier runs at -1.', text: 'A fist-sized gem hangs a metre above the ground. It can be moved, but you can tell that it would rather not.'}
  - {id: find-statue, kind: find, label: The likeness, about: statue idol artefact ancient archaeologist, terms: 'A sample, for a Xeno-Archaeologist. Scan: nine million years old, and accurate.', text: 'A little statue shows a party of travellers in helmets. One of them has a hand behind its back.'}
  - {id: find-bell, kind: find, label: The quiet bell, about: artefact music art relic artist, terms: 'A sample, for a Hyper-Artist. Scan: rung once, it calms creatures for a Moment.', text: 'When this bell is swung, every other sound stops.'}
  - {id: find-key, kind: find, label: The spare part, about: machine device tool technology engineer, terms: 'A sample, for a Myo-Engineer. Scan: it is what holds the way out open.', text: 'A gleaming rod turns by itself in a socket. It would come out quite easily.'}
  - {id: find-honey, kind: find, label: The grey honey, about: chemical liquid medicine heal chemist, terms: 'A sample, for a Telo-Chemist. Scan: it heals one injury, and is then no longer a sample.', text: 'Something drips from a comb in the rock. Where it has landed on a broken beetle, there are now two whole ones.'}
  - {id: find-recorder, kind: find, label: The last crew's recorder, about: log clue body corpse previous, terms: 'A sample, for anyone. Scan: playing it rouses whatever is near.', text: 'A Bureau recorder is wedged in a crack, as far in as an arm could push it. It has eleven seconds on it.'}
  - {id: find-fruit, kind: find, label: The only fruit, about: plant food prize risk valuable, terms: 'A sample, and a test to reach. Scan: the branch bears one person, once.', text: 'One gold fruit hangs at the end of a dead branch, over a long drop. Your scanner has never made that noise before.'}

  - {id: won-clean, kind: outcome, label: A win, facets: {result: won}, text: 'Against every projection, {npc} manages to {deed}. Somewhere in orbit a clerk loses a small bet.'}
  - {id: won-breath, kind: outcome, label: A win, facets: {result: won}, text: 'For a second the channel carries only breathing. Then {npc} does {deed}, and turns round to see who looks disappointed.'}
  - {id: won-skin, kind: outcome, label: A win, facets: {result: won}, text: '{Npc} contrives to {deed} with a centimetre to spare. The centimetre is left behind, smoking.'}
  - {id: won-easy, kind: outcome, label: A win, facets: {result: won}, text: '{Npc} makes it look easy to {deed}. It looks, in fact, like something that takes training.'}
  - {id: lost-noise, kind: outcome, label: A loss, facets: {result: lost}, text: '{Npc} fails to {deed}, loudly. The echo goes a long way, and something at the end of it gets up.'}
  - {id: lost-hand, kind: outcome, label: A loss, facets: {result: lost}, text: '{Npc} tries to {deed}, and comes up short by about the length of the hand that nobody held out.'}
  - {id: lost-kit, kind: outcome, label: A loss, facets: {result: lost}, text: 'Halfway through the attempt to {deed}, a strap parts. {Npc} has time to notice how clean the break is.'}
  - {id: lost-roll, kind: outcome, label: A loss, facets: {result: lost}, text: '{Npc} does not {deed}. Two canisters roll away across the ground, and everyone watches which is snatched up first.'}
  - {id: hurt-suit, kind: outcome, label: An injury, rule: hush.injury, facets: {result: hurt}, needs: [result], terms: 'An injury: -1 on later tests.', text: '{Npc}''s suit seals the tear, tightens until the feeling goes, and prints a receipt.'}
  - {id: hurt-fine, kind: outcome, label: An injury, rule: hush.injury, facets: {result: hurt}, needs: [result], terms: 'An injury: -1 on later tests.', text: '{Npc} gets up and says that it is nothing. One boot is now pointing in a direction of its own.'}
  - {id: hurt-trail, kind: outcome, label: An injury, rule: hush.injury, facets: {result: hurt}, needs: [result], themes: [gore], terms: 'An injury: -1 on later tests.', text: 'From here on {npc} leaves a dotted red line, which anything could follow.'}
  - {id: dead-channel, kind: outcome, label: A death, rule: hush.injury, facets: {result: dead}, needs: [result], themes: [death], text: '{Npc} says, "Oh, that''s interesting," and the channel stays open for some time afterwards.'}
  - {id: dead-light, kind: outcome, label: A death, rule: hush.injury, facets: {result: dead}, needs: [result], themes: [death], text: 'On every wrist, the light that stands for {npc} goes out. The others shuffle up to close the gap.'}
  - {id: dead-point, kind: outcome, label: A death, rule: hush.injury, facets: {result: dead}, needs: [result], themes: [death], text: '{Npc} falls with one arm stretched out. It might be pointing at somebody, and you all move slightly.'}

  - {id: doubt-blank, kind: doubt, terms: 'It changes no sheet.', text: 'Pass {mark} a note that says only "Read this, nod, and do not show anyone."'}
  - {id: doubt-clink, kind: doubt, rule: hush.canisters, terms: 'It changes no sheet.', text: 'In the dark, everyone hears a canister being unscrewed, and screwed up again. When the light returns, {mark} is nearest.'}
  - {id: doubt-scan, kind: doubt, rule: hush.gear, terms: 'Tell both the same truth.', text: 'Give two assistants the same scan result in private, one in a sentence and one in a whole page.'}
  - {id: doubt-spared, kind: doubt, terms: 'It is only the soap. A scan would say so.', text: 'The next creature sniffs each of the crew in turn, comes to {mark}, and backs respectfully away.'}
  - {id: doubt-ping, kind: doubt, terms: 'A routine fault, which a scan would show.', text: '{Mark}''s suit says, aloud, "Your message has been sent."'}
  - {id: doubt-rope, kind: doubt, rule: hush.meddling, terms: 'Have each holder write "hold" or "slip" in a note.', text: 'The only way on is to be lowered, one at a time, by all the others.'}
  - {id: doubt-seat, kind: doubt, terms: 'The Bureau is mistaken. Pass no note.', text: 'The craft radios to confirm the number of seats for the trip home. It is one fewer than there are of you.'}
  - {id: delay-dusk, kind: doubt, label: A hurry, rule: hush.moments, facets: {trouble: delay}, needs: [trouble], terms: 'Count three Moments aloud.', text: 'The sun is setting, visibly, like something dropped. All over the plain, small lids are starting to lift.'}
  - {id: delay-ground, kind: doubt, label: A hurry, rule: hush.moments, facets: {trouble: delay}, needs: [trouble], terms: 'In two Moments, whoever is still at the edge must test.', text: 'The place where you came in is no longer there. The place just after it is going now.'}
  - {id: delay-air, kind: doubt, label: A hurry, rule: hush.moments, facets: {trouble: delay}, needs: [trouble], terms: 'Next Moment, whoever has not moved is wheezing.', text: 'Your suits note that you are not using your air for research, and begin to withdraw it.'}

  - {id: npc-oyelaran, kind: npc, label: Tace, terms: 'Exo-Biologist, Endophyll.', text: 'Tace, conscripted for overdue library books. Green, and budding with nerves. Voice: whispers, even when screaming. Wants to name one thing that does not then bite.'}
  - {id: npc-bolt, kind: npc, label: Hob Nine, terms: 'Myo-Engineer, Mechanon.', text: 'Hob Nine, a brain in a body built for a car wash. Voice: hearty, with a half-second delay. Wants to learn what became of Hobs One to Eight.'}
  - {id: npc-marl, kind: npc, label: Marl, about: survivor castaway earlier expedition, terms: 'Inter-Geologist, Endokros.', text: 'Marl, left behind by the last expedition, and by now mostly quartz. Voice: slow, and out of practice. Wants a seat on the craft, anybody''s.'}
  - {id: npc-isk, kind: npc, label: Inspector Isk, about: official bureau, terms: 'Xeno-Archaeologist, Teleo.', text: 'Inspector Isk, sent to find out why so many assistants die. Blue, spotless, unarmed. Voice: "Just carry on as if I were not here." Wants a short report.'}
  - {id: npc-vey, kind: npc, label: Vey, terms: 'Hyper-Artist, Cybrid.', text: 'Vey, who volunteered. Wires plaited like hair. Voice: rapt, and gives everything a title. Wants to be there when it all goes wrong.'}
  - {id: npc-dunnock, kind: npc, label: Dunnock, about: survivor hermit native, terms: 'Telo-Chemist, Exophren.', text: 'Dunnock, listed as dead for six years and enjoying it. Coral to the eyebrows. Voice: a host''s, pressing you to sit. Wants nobody to pour anything.'}

  - {id: bureau-valued, kind: speech, text: '"This is the Bureau. Your distress is important to us, and is being recorded for training purposes."'}
  - {id: bureau-ahead, kind: speech, text: '"The Bureau is pleased to report that you are ahead of the last crew, in the sense that you have just walked over them."'}
  - {id: bureau-one, kind: speech, text: '"A message from the Bureau for one of you: well done so far. The rest may disregard it."'}
  - {id: bureau-correction, kind: speech, text: '"Bureau correction to your briefing. For ''docile'', read ''nocturnal''. For ''day'', read ''about four more minutes''."'}
  - {id: bureau-samples, kind: speech, text: '"The Bureau reminds assistants to fall, where possible, with the samples uppermost."'}
  - {id: bureau-trust, kind: speech, text: '"Rumours of a traitor are bad for morale. The Bureau has asked the traitor, who denies them."'}
  - {id: says-after, kind: speech, label: What they say, rule: hush.talk, needs: [npc], text: '"After you," says {npc}. "No, I insist. I have the scanner, and I want to see what happens."'}
  - {id: says-record, kind: speech, label: What they say, rule: hush.talk, needs: [npc], text: '"For the record, I was against this," says {npc}. "Is there a record? Who has the record?"'}
  - {id: says-behind, kind: speech, label: What they say, rule: hush.talk, needs: [npc], text: '"I trust you completely," says {npc}. "I just like it better when you walk in front."'}
  - {id: says-count, kind: speech, label: What they say, rule: hush.talk, needs: [npc], text: '{Npc} has gone quiet. "How many of us did you count, just then? Count again."'}

recalls:
  dead:
    - {id: own-dead, kind: doubt, label: 'After {npc}', themes: [death], terms: 'It is a fault in the suit.', text: '{Npc}''s channel clicks open again, and plays the last ten seconds before the end. There is a second set of footsteps on it.'}
  injured:
    - {id: own-injured, kind: danger, label: '{Npc} is hurt', terms: 'Scan: it follows the injured, and attacks whoever is left alone. Two hits.', text: 'Something low and patient has been licking the places where {npc} stopped to rest. It is one stop behind.'}
  expert:
    - {id: own-expert, kind: find, label: 'Bait for {npc}', terms: 'A sample, with +1 for Expertise. It costs a Moment.', text: 'Well off the path lies the find of a lifetime for any {expertise}. Only {npc} can see what it is; to the rest it looks like sneaking off.'}
  sight:
    - {id: own-sight, kind: doubt, label: In this scene, terms: 'It changes no sheet.', text: 'Ask each player in private how near they are standing to {sight}. Then roll a die, and say nothing.'}
  truth:
    - {id: own-truth, kind: danger, label: 'A warning of {sight}', rule: hush.gear, terms: 'For you alone: {scan}', text: 'Let some small native creature blunder into {sight} first, in view of just one assistant, who may tell the others or not.'}
