# The kinds of idea and how a request is read. Each kind's cards are in idea_cards/, and docs/ideas.md has the format.
kinds:
  focus:
    label: A focus question
    rule: diner.focus
    example: a focus question to get someone to the drive-in
    cues: 'focus|leading question|left out|spotlight|cut (?:over )?to|switch to|question (?:to|for|that)|(?:bring|get|pull) \w+ (?:back )?in(?:to the \w+)?\W*$'
    unasked: false
  speech:
    label: What they say
    rule: diner.dispositions
    example: what does the librarian say?
    cues: 'say\b|says\b|lines? (?:for|from)|a line\b|dialog|words (?:for|from)|repl(?:y|ies)|respon[sd]|react|remark|greet|small talk|(?:his|her|their) answer|quote'
    spoken: true
    unasked: false
  agenda:
    label: An agenda opening
    rule: diner.next.agenda
    example: a moderate opening for an alien who wants to repair her ship
    cues: 'agenda|opening|opportunit|mild\b|moderate|(?:secret|hidden) (?:goal|mission|plan)|story points?'
    unasked: false
  pursuit:
    label: A pursuit
    rule: diner.pursuit
    example: how does a guilty NPC pursue at level 3?
    cues: 'pursu|level|(?<!nobody is )(?<!one is )(?<!no )(?<!zero )(?<!0 )(?<!any )(?<!not )(?<!a )(?<!t )suspici|(?<!nobody )(?<!one )suspects(?! no)|on ?to (?:them|him|her)|closing in|(?:is|s|now) at [1-5]\b|(?:sure|thinks|convinced|certain|knows) (?:that )?(?:they|s?he|\w+ is)'
  outcome:
    label: An outcome
    rule: diner.consequences
    example: Zib failed to fix the jukebox
    cues: 'narrat|outcome|fail|succe|manage[sd]\b|botch|fumbl|rolled|aced|nailed|pull\w* it off|consequence|\d (?:out )?of \d|(?:disguise|face) (?:slip|flicker|drop)'
    unasked: false
  complication:
    label: A complication
    rule: diner.parts
    example: parts for sneaking into the high school
    cues: 'complicat|parts\b|(?:go|goes|going) wrong|at stake|stakes|twist|mishap|(?:tr(?:y|ies|ying)|wants?|going|about|plans?|planning|attempting) to|gonna'
  evidence:
    label: What comes of it
    rule: diner.next.evidence
    example: the sheriff just found the crystal
    cues: 'evidence|f[io]u?nds?\b|discover|left (?:an?|the|his|her|their|behind)|dropp|pick(?:s|ed) up|hold of|comes? of|trace|crystal|dug up'
  involve:
    label: A neighbour's business
    rule: diner.next.involve
    example: someone needs a favour
    cues: 'involve|favou?r|quiet scene|needs? help|slice of life|subplot|(?:not|n.t|nobody is|no one is) suspicious|(?:nobody|no one) suspects|(?:no|zero|0) suspicion|suspects (?:nothing|nobody|no one)'
  npc:
    label: Someone new
    rule: diner.npc
    example: a nervous NPC who works at the hardware store
    cues: 'npc|who(?: is|''?s| runs| works| owns| lives)|new (?:character|person|face)|townsp|invent|make up|name for|need (?:an? \w+(?: \w+)?$|some\w+ (?:for|to|who))'
  town:
    label: This week in town
    rule: diner.next.involve
    example: what is going on in town this week?
    cues: '(?:on|happening|up) (?:in|around) town|this week|town event|event\b|festival|holiday|backdrop|next session'

facets:
  disposition:
    bully: 'bull(?:y|ies)|cruel|mean\b|thug|bossy|nasty|jerk\b'
    authority: 'authorit|upstanding|stern|respectable|pillar'
    bureaucratic: 'bureaucra|officious|by the book|stickler|fussy'
    nervous: 'nervous|anxious|timid|shy\b|jumpy|scared|paranoid'
    guilty: 'guilt|ashamed|shady|shifty|crooked|something to hide'
    marginalized: 'marginali|outcast|outsider|eccentric|loner|misfit|weirdo|oddball'
  level:
    "1": '(?:level|lvl|suspicion|score|at|hits?|reached|to) ?(?:of |is |at )?1\b|level one|(?:thinks|reckons|believes|suspects|sure|convinced) .*\b(?:commie|communist|reds?\b|russian|spy|spies|crook|crazy|foreign)|starting to'
    "2": '(?:level|lvl|suspicion|score|at|hits?|reached|to|has) ?(?:of |is |at )?2\b|level two|something is off'
    "3": '(?:level|lvl|suspicion|score|at|hits?|reached|to|has) ?(?:of |is |at )?3\b|level three|(?:knows|sure|convinced|certain) .*\b(?:aliens?|human|earth|planet|world)\b'
    "4": '(?:level|lvl|suspicion|score|at|hits?|reached|to|has) ?(?:of |is |at )?4\b|level four|tells? (?:every|other|the town)|go\w* public|expose'
    "5": '(?:level|lvl|suspicion|score|at|hits?|reached|to|has) ?(?:of |is |at )?5\b|level five|showdown|max(?:ed)? (?:out )?suspicion|(?:gone|rid of \w+) for good'
  tier:
    # A request that names more than one gets all three.
    mild: '^(?!.*(?:moderate|great|high)).*\b(?:mild|low.(?:risk|stakes)|safe\b)'
    moderate: '^(?!.*(?:mild|great)).*\b(?:moderate|medium)'
    great: '^(?!.*(?:mild|moderate|\blow)).*\b(?:great|high.(?:risk|stakes)|risky|dangerous)'
  result:
    slip: '(?:disguise|face|crystal) (?:just )?(?:slip|flicker|drop|fail|glitch)|true form|real face|slips\b'
    mixed: 'partial|mixed|at a cost|succe\w+,? but|barely|only just|but (?:not|did(?:n.?t| not))|(?:one|1) (?:success|hit)\b'
    lost: 'fail|botch|fumbl|flub|(?:no|0|zero|not (?:one|a single|a)) (?:success|hit)|blew (?:it|the)|badly|all misses|lost the|did(?:n.?t| not) make|whiff'
    won: 'succe|manage[sd]\b|pull\w* it off|aced|nailed|triumph|made the roll|won\b'
  act:
    sneak: 'sneak|snuck|st(?:eal|ole)|break\w* in|broke in|pick\w* (?:the|a) \w*lock|hid(?:e|ing)|swip|creep|burgl|smuggl|infiltrat'
    talk: 'charm|bluff|l(?:ie|ying|ied)\b|convinc|persuad|talk|flirt|seduc|calm|explain|brib|impersonat'
    machine: 'fix|repair|rewir|hotwir|build|tinker|operat|mend'
    force: 'lift|push|punch|smash|fight|wrestl|carry|bend'
  moment:
    pressed: 'threat|accus|insult|confront|blackmail|yell'
    favour: 'ask\w* (?:\w+ ){0,3}(?:for|to)\b|beg|borrow|lend|plead'
    asked: 'ask|question|interrogat'
    told: 'told|tells|claim|lied|said (?:that )?(?:s?he|they)|admit'
    saw: 'saw|sees|seen|caught|catches|notic|walk\w* in on'
  trace: {crystal: 'crystal|janus'}
  form:
    mark: '\w*prints?\b|marks?\b|tracks|stain|scorch|burn|crater|circle|hole|melted|smear|slime|goo\b|puddle|residue|frost|dent\b'
    sighting: 'lights|signal|broadcast|noise|sighting|blackout|rumou?r|glow\b|explosion|flash\b'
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
    home: 'at home\b|bedroom|their room'
    diner: diner
loose: [place, agenda, race]
talk: disguise
roles: drunkard|beautician|projectionist|jerk|g-man|fed
vague:
  - the players are just sitting around and nothing is happening
  - they're all at the drive-in and bored
  - the session is dragging
  - everyone's stuck in the church basement with nothing to do
  - energy is low, liven it up
slots:
  seen: slipped off at a very odd hour
  tell: something that is not a face
  other: Joe
  it: it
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
