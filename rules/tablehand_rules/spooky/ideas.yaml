# What ideas.py adds to the game's own decks. docs/ideas.md describes the format.
kinds:
  ending:
    label: Toward the end
    rule: spooky.epilogue
    example: how might it all end?
    cues: 'end(?:s|ing)?\b|epilogue|goodbye|farewell|leav(?:e|es|ing)\b|depart|last session|afterward|becomes of'
    unasked: false
  message:
    label: The alien's words
    rule: spooky.sessions
    example: what does the alien say?
    cues: 'say\b|says\b|message|transmission|its words|quote'
    unasked: false
  opening:
    label: First contact
    rule: spooky.session-0
    example: how do I start?
    cues: 'start|begin|first contact|session (?:0|zero)|first entry'
    unasked: false
  passage:
    label: A passage
    rule: spooky.sessions
    example: describe the night at the site
    cues: 'describe|passage|atmospher|mood|paragraph|prose'
    unasked: false
  npc:
    label: Someone new
    rule: spooky.site
    example: someone else who works at the site
    cues: 'npc|someone|somebody|character|colleague|rival|assistant|who else'
  silence:
    label: A silence
    rule: spooky.silent
    example: I rolled a 3 and the alien is silent
    cues: 'silen|(?:roll(?:ed)?|got|threw) (?:an? |of )?[2-5]\b|nothing|no (?:answer|reply|response)|quiet|unrest|panic|protest|riot|public|break(?:s|ing)? down|broke|malfunction|goes wrong|accident|absent|sick|ill\b|kept away'
  revelation:
    label: A revelation
    rule: spooky.significant
    example: something that changes humanity
    cues: 'revelation|significant|(?:roll(?:ed)?|got|threw) (?:an? |of )?(?:9|1\d)\b|chang|transform|breakthrough|twist'
  discovery:
    label: A discovery
    rule: spooky.learn
    example: the alien sets a test
    cues: 'discover|learn|(?:roll(?:ed)?|got|threw) (?:an? |of )?[6-8]\b|test\b|challenge|trade|swap|exchange|tells?\b|teach|puzzle'
  setting:
    label: A detail
    rule: spooky.site
    example: details for an army base
    cues: 'site\b|setting|detail|base\b|lab\b|laborator|station|proxy|method|location|facility'
  question:
    label: A question
    rule: spooky.questions
    example: what does the alien look like?
    cues: 'question|dossier|look like|(?:why|how|where|what|can|could|does|is) .*\b(?:it|its|alien|they)\b'
facets:
  option:
    unrest: 'unrest|panic|protest|riot|public|crowd'
    channel: 'equipment|signal|channel|static|malfunction'
    absent: 'absent|sick|ill\b|kept away|miss(?:es|ed)'
    complication: 'goes wrong|accident|sabotage'
    challenge: 'test\b|challenge|puzzle|riddle'
    exchange: 'trade|swap|exchange'
    elsewhere: 'other (?:species|worlds|aliens|civili)|universe|galaxy'
    humanity: 'humanity|mankind|the world|society'
    envoy: 'chang\w+ (?:the|my) envoy|envoy is (?:chang|transform)'
  question:
    form: 'look|form\b|body|shape|appear'
    travel: 'travel|ship|get here|craft'
    origin: 'home|origin|where .*from|planet'
    intent: 'want|why\b|intent|hostile|friendly|motive|purpose'
    survival: 'surviv|live on|breath|eat\b'
    technology: 'technolog|tools?\b|machine|device|weapon'
    communication: 'communicat|language|speak|talk'
  setting:
    military: 'army|military|base\b'
    laboratory: 'lab\b|laborator|research'
    remote: 'remote|isolated|desert|arctic|island'
    populous: 'city|crowded|populous'
    hidden: 'secret|hidden|bunker'
    worldwide: 'worldwide|many sites'
    by-proxy: proxy
    by-close: 'close encounter|face to face'
  period: {first: first, late: 'late\b|last\b|final'}
loose: [period]
slots: {envoy: the envoy}
recap: [entry_written, question_answered, options_chosen, session_opened]
sheet: [summaries, dossier, sheet]

tones:
  darker:
    words: fear, loss, soldiers, alone, death, lie, harm, grief
    twists:
      any: ['Who will be blamed for it?', 'What does {envoy} leave out of the report, and who pays for that?', 'What if it is already too late, and one person knows?', 'What has been prepared in case {envoy} has to be replaced?', 'Who stops sleeping after this?', 'What would {envoy} give to have never found out?', 'Which order has been signed, and only lacks a date?', 'Who at home no longer recognises {envoy}''s voice?']
  funnier:
    words: canteen, biscuit, committee, joke, souvenir, embarrassing, mistake
    twists:
      any: ['What does the committee insist on calling it?', 'How does it end up on a tea towel?', 'What does {envoy}''s mother think should have been done?', 'Which form has no box for this?', 'Who wins the office sweepstake?', 'What is {envoy} wearing at this historic moment, and why?', 'Which typing error will be in the textbooks for ever?', 'Who chooses this moment to ask about the parking?']

cards:
  - {id: npc-linguist, kind: npc, label: Dr. Ilse Varga, about: rival scientist linguist, text: 'Dr. Ilse Varga, first on the list of envoys until the last day. Her voice is level, and her notes are better than yours. What does she see that {envoy} has missed?'}
  - {id: npc-cleaner, kind: npc, label: Tomasz, about: cleaner staff night worker, text: 'Tomasz, who cleans the contact room at night, and talks as he works in a low, easy voice. What has he been telling it?'}
  - {id: npc-major, kind: npc, label: Major Adeyemi, about: soldier military security officer, text: 'Major Adeyemi, who holds the key to the thing that nobody mentions, and has never raised her voice. What does she ask {envoy}, off the record?'}
  - {id: npc-minder, kind: npc, label: Colin from the Ministry, about: official government politician, text: 'Colin from the Ministry, with a lanyard and a soothing voice. Which sentence does he need {envoy} to say by Friday?'}
  - {id: npc-sister, kind: npc, label: Noor, about: family sister friend home, text: 'Noor, who knew {envoy} before all this, and leaves long voice messages about nothing. Which one gets played twice?'}
  - {id: npc-technician, kind: npc, label: Wen, about: technician engineer student assistant, text: 'Wen, the youngest technician, whose voice goes up when the readings do. What has Wen been keeping in a separate file?'}
  - {id: end-mid-sentence, kind: ending, text: 'Suppose that it ends in the middle of a sentence. Whose, and how does {envoy} finish it, years later?'}
  - {id: end-ours, kind: ending, text: 'What if it is people who break off contact? Who gives the order, and what does {envoy} do with the last ten minutes?'}
  - {id: end-invited, kind: ending, text: 'If {envoy} were asked to go along, who would have to be told, and what would be packed?'}
  - {id: end-ordinary, kind: ending, text: 'Thirty years on, what small daily habit does everyone have, without remembering that it began here?'}

recalls:
  name:
    - {id: own-name, kind: npc, label: A name from the journal, text: 'What has {quote} been doing while {envoy} was not looking, and how does it come out today?'}
  thread:
    - {id: own-thread, kind: silence, label: An open thread, text: 'The journal left this open: “{quote}” Who, other than {envoy}, has been working on it?'}
  answer:
    - {id: own-answer, kind: question, label: From the dossier, text: 'The dossier says: “{quote}” What is the one observation that does not fit?'}
    - {id: own-leak, kind: revelation, label: From the dossier, text: 'One line of the dossier gets out: “{quote}” What do people do about it by the weekend?'}
