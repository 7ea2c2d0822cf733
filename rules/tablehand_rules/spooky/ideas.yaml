# The kinds of idea and how a request is read. Each kind's cards are in idea_cards/, and docs/ideas.md has the format.
kinds:
  ending:
    label: Toward the end
    rule: spooky.epilogue
    example: how might it all end?
    cues: 'end(?:s|ing)?\b|epilogue|goodbye|farewell|depart|(?:last|final) session|session (?:9|nine|10|ten)|afterward|becomes of|years (?:later|on|from)|in \w+ years'
    unasked: false
  message:
    label: The alien's words
    rule: spooky.sessions
    example: what does the alien say?
    cues: 'say\b|says\b|(?<!no )message|transmission|(?:its|first|last|exact) words|quote|its (?:reply|answer)'
    spoken: true
    unasked: false
  opening:
    label: First contact
    rule: spooky.session-0
    example: how do I start?
    cues: 'start\b|begin\b|kick \w* ?off|first contact|session (?:0|zero)|first entry|chosen|blank page'
    unasked: false
  passage:
    label: A passage
    rule: spooky.sessions
    example: describe the night at the site
    cues: 'describe|passage|atmospher|mood|paragraph|prose|write (?:me|a|some)|few (?:lines|sentences)'
    unasked: false
  npc:
    label: Someone new
    rule: spooky.site
    example: someone else who works at the site
    cues: 'npc|someone|somebody|character|colleague|rival|who else'
  silence:
    label: A silence
    rule: spooky.silent
    example: I rolled a 3 and the alien is silent
    cues: 'silen|nothing (?:came|happen)|no (?:answer|reply|response|message)|unrest|panic|protest|riot|break(?:s|ing)? down|malfunction|goes wrong|kept away'
  revelation:
    label: A revelation
    rule: spooky.significant
    example: something that changes humanity
    cues: 'revelation|significant|chang|transform|breakthrough|twist'
  discovery:
    label: A discovery
    rule: spooky.learn
    example: the alien sets a test
    cues: 'discover|learn|test\b|challenge|trade|swap|exchange|teach|puzzle'
  setting:
    label: A detail
    rule: spooky.site
    example: details for an army base
    cues: 'site\b|setting|proxy|method|location|where .*\bmeet'
  question:
    label: A question
    rule: spooky.questions
    example: what does the alien look like?
    cues: 'question|dossier|look like|its (?:body|form|home|origin|motive|tech|ship|craft)'
facets:
  option:
    unrest: 'unrest|panic|protest|riot|public|crowd|mob\b'
    channel: 'equipment|signal|channel|static|malfunction|translator|software|interference'
    absent: 'absent|sick|ill\b|kept away|miss(?:es|ed)|can.?(?:no)?t (?:attend|get in|be there)|suspended|hospital'
    complication: 'go(?:es)? wrong|accident|sabotage|power cut'
    wordless: 'without (?:a word|speaking)|wordless|does something'
    challenge: 'test(?:s|ing)?\b|challenge|puzzle|riddle|quiz'
    exchange: 'trade|swap|exchange|offers?\b'
    elsewhere: 'other (?:species|worlds|aliens|civili)|universe|galaxy|besides itself'
    humanity: 'humanity|mankind|the world|society|everyone'
    site: '(?:chang|mov)\w* the site|site (?:\w+ ){0,2}(?:chang|mov)|new site|relocat'
    method: 'chang\w* the method|new (?:method|way)'
    envoy: '(?:chang|transform|alter)\w* (?:the envoy|my envoy|him|her|(?-i:[A-Z]))|is (?:chang|transform|alter)|envoy chang'
  question:
    form: 'look|form\b|body|shape|appear|made of|how big|face\b|biolog|limbs|legs|arms|colou?r|sleep|solid|liquid|gas\b|alive|eyes|size|large'
    travel: 'travel|ship|g[eo]t (?:here|around|about)|craft|journey'
    origin: 'home|origin|where .*from|from\W*$|gr[oe]w up|planet|which star'
    intent: 'want|why\b|intent|hostile|friendly|motive|purpose|believe|(?:here|come) (?:for|to)\b|after\b|dangerous|peaceful|values'
    survival: 'surviv|live (?:on|here)|breath|eat\b|gravity|atmosphere|cope|\bour (?:air|oceans?|weather|germs)'
    technology: 'technolog|tech\b|tools?\b|machine|device|weapon'
    communication: 'communicat|language|speak|talk'
  setting:
    military: 'army|military'
    laboratory: 'lab\b|laborator|research'
    remote: 'remote|isolated|desert|arctic|antarctic|island'
    populous: 'city|crowded|populous'
    hidden: 'secret|hidden|bunker'
    worldwide: 'worldwide|many sites'
    by-proxy: 'proxy|go.between'
    by-close: 'close encounter|face to face'
    by-indirect: indirect
  sort:
    method: 'method|communicat|talks?\b|speaks?\b'
    site: 'where|site|location|place'
  fate:
    humanity: 'humanity|mankind|world|people|society'
    alien: 'becomes of (?:it|the alien)|alien.s fate|happens to (?:it|the alien)'
    envoy: '(?:becomes of|happens to) \w|envoy.s fate|end up'
    parting: 'goodbye|farewell|parting|(?:last|final) session'
  moment: {asked: 'ask'}
  period:
    first: 'first(?! time)'
    early: 'early|session [1-3]\b'
    middle: 'session [4-6]\b'
    late: 'late\b|last\b|final|session [7-9]\b'
loose: [period, fate]
talk: boxcars|eyes|doubles|sixes|ones
roles: translator|minder|linguist
vague:
  - I don't know what to write
  - writer's block
slots: {envoy: the envoy, it: it}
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

recalls:
  name:
    - {id: own-name, kind: npc, label: A name from the journal, text: 'What has {quote} been doing while {envoy} was not looking, and how does it come out today?'}
  thread:
    - {id: own-thread, kind: silence, label: An open thread, text: 'The journal left this open: “{quote}” Who, other than {envoy}, has been working on it?'}
  answer:
    - {id: own-answer, kind: question, label: From the dossier, text: 'The dossier says: “{quote}” What is the one observation that does not fit?'}
    - {id: own-leak, kind: revelation, label: From the dossier, text: 'One line of the dossier gets out: “{quote}” What do people do about it by the weekend?'}
