# The kinds of idea and how a request is read. Each kind's cards are in idea_cards/, and docs/ideas.md has the format.
kinds:
  speech:
    label: The Bureau calls
    rule: hush.premise
    example: what does the Bureau say over the radio?
    cues: 'say\b|says\b|radio|message|announce|transmi|broadcast|hq\b|headquarters|repl(?:y|ies)|respon[sd]|(?:last|dying) words|parting (?:shot|words)|a line\b|shout'
    spoken: true
    unasked: false
  outcome:
    label: An outcome
    rule: hush.conflict
    example: Teague fails to jump the gap
    cues: 'narrat|outcome|fail|succe|manage[sd]\b|w[io]n(?:s|ning)?\b|los(?:es|t) (?:the|a|to)|miss(?:es|ed)|die[sd]\b|death|killed|i?s dead|rip\b|injur|wounded|rolled|beats?\b|\d (?:vs|to|against) \d'
    unasked: false
  doubt:
    label: A seed of doubt
    rule: hush.secrecy
    example: the crew trust each other too much
    cues: 'trust|suspect|suspici|paranoi|doubt|traitor|operative|red herring|guilty|sus\b|debat|argu|tension|dawdl|hurry|stall|bor(?:ed|ing)'
  npc:
    label: Someone new
    rule: hush.creation
    example: I need a replacement assistant
    cues: 'npc|who(?: is|''?s|\b.*\?)|survivor|replacement|character|stranger|new (?:assistant|crew)'
    unasked: false
  find:
    label: A find
    rule: hush.personal
    example: a sample worth dying for
    cues: 'sample|loot|art[ei]fact|treasure|item|relic|tempt|reward|scan|specimen|search|what''?s in(?:side)?\b|valuable'
  scene:
    label: A scene
    rule: hush.crossing
    example: a new scene on an ice planet
    cues: 'scene|location|place\b|somewhere|landscape|terrain|setting|to cross|climax|area\b|planet|world'
  danger:
    label: A danger
    rule: hush.conflict
    example: a creature that hunts by sound
    cues: 'danger|creature|monster|hazard|trap|threat|attack|nasty|beast|swarm|predator|lurk|enemy|poison|toxic|ambush'
facets:
  result:
    dead: 'die[sd]\b|death|(?:was|is|got|gets) killed|i?s dead|rip\b|eaten|bled out|drowned|perish|last moments|(?:second|2nd|third|3rd) (?:injury|wound)'
    hurt: 'injur|wound|hurt|bitten|stung|takes? a'
    lost: 'fail|los(?:es|t)\b|miss(?:es|ed)|botch|fumbl|did(?:n.?t| not) make'
    won: 'succe|manage[sd]\b|w[io]n(?:s|ning)?\b|beats?\b|made it|killed the'
  sort:
    hazard: 'hazard|trap|environment|non.?(?:monster|creature)'
    creature: 'creature|monster|beast|animal|predator|swarm|lurk|living|lives|stalk|hunts'
  terrain:
    ice: 'ic[ey]\b|snow|fro[sz]|glaci|cold|arctic|tundra|blizzard'
    cave: 'cave|tunnel|underground|mines?\b|shaft'
    desert: 'desert\b|sand|dune|arid'
    forest: 'forest|jungle|trees?\b|woods?\b|plants?\b|fung|mushroom|vine|spore'
    water: 'water|lake|river|swamp|marsh|bog\b|seas?\b|ocean|pool|pond|beach'
    fire: 'volcan|lava|magma|fire\b|ash\b'
    ruin: 'ruin|temple|city|tomb|ancient'
    wreck: 'wreck|derelict|station|base\b|outpost|facility|crashed'
    heights: 'cliff|mountain|canyon|chasm|ledge|gorge|ravine|vertical'
    fog: 'fog|mist\b|misty|dark(?:ness)?\b|night'
  stage:
    climax: 'final|climax|last scene|pour|ending'
    landing: 'land(?:s|ing)?\b|first scene|intro|arriv|touch\w* down|opening (?:scene|desc)'
  trouble: {delay: 'dawdl|hurry|stall|slow|bored|stuck|moving|(?:won.?t|will not|nobody will) (?:move|leave|go)|forever|for ages|deciding|voting|debat|overthink|dragging'}
  post: {bureau: 'bureau|brief|official|officer|quartermaster|supervis|command|radio|government'}
  voice: {bureau: 'bureau|radio|craft|computer|government|control|headquarters|hq\b'}
  matter:
    loss: '(?:last|dying) words|die[sd]\b|dying|death'
    help: 'help|rescue|evac|mayday|distress|extract|beg'
    time: 'late\b|delay|schedule|hurry|too long'
loose: [terrain]
talk: traps?|evac|evacuation|rescue|backup|extraction|scanner|scans?|craft|suit
roles: quartermaster|android|biologist|geologist|chemist|archaeologist
slots: {it: it}
sheet: [crew, sheet, screen, ahead, scene, reveal, orders]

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

recalls:
  dead:
    - {id: own-dead, kind: doubt, label: 'After {npc}', themes: [death], terms: 'It is a fault in the suit.', text: '{Npc}''s channel clicks open again, and plays the last ten seconds before the end. There is a second set of footsteps on it.'}
  injured:
    - {id: own-injured, kind: danger, label: '{Npc} is hurt', terms: 'Scan: it follows the injured, and attacks whoever is left alone. Two hits.', text: 'Something low and patient has been licking the places where {npc} stopped to rest. It is one stop behind.'}
  expert:
    - {id: own-expert, kind: find, label: 'Bait for {npc}', terms: 'A sample, with +1 for Expertise. It costs a Moment.', text: 'Well off the path lies the find of a lifetime for any {expertise}. Only {npc} can see what it is; to the rest it looks like sneaking off.'}
  sight:
    - {id: own-sight, kind: doubt, label: In this scene, terms: 'It changes no sheet.', text: 'Ask each player in private how near they are standing to {sight}. Then roll a die, and say nothing.'}
  companion:
    - {id: own-companion-says, kind: speech, label: '{Npc} speaks up', rule: hush.talk, text: '"I do not like to mention it," says {npc}, "but one of you has been counting the rest of us. Moving the lips."'}
    - {id: own-companion-doubt, kind: doubt, label: '{Npc} saw something', terms: 'It was nothing. It changes no sheet.', text: '{Npc} asks, with no explanation, to walk at the other end of the line from one of the crew.'}
  truth:
    - {id: own-truth, kind: danger, label: 'A warning of {sight}', rule: hush.gear, terms: 'For you alone: {scan}', text: 'Let some small native creature blunder into {sight} first, in view of just one assistant, who may tell the others or not.'}
