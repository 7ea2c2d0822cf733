# The kinds of idea and how a request is read. Each kind's cards are in idea_cards/, and docs/ideas.md has the format.
kinds:
  headline:
    label: A headline
    rule: unearthly.clocks
    example: tomorrow's headline
    cues: 'headline|print\b|front page|papers?\b.*\b(?:print|say|report)|in the (?:news)?papers?|(?:morning|evening|tomorrow\S*) (?:paper|edition)'
    unasked: false
  speech:
    label: What they say
    rule: unearthly.talk
    example: what does Gudgeon say?
    cues: 'say\b|says\b|lines? (?:for|from)|a line\b|dialog|remark|repl(?:y|ies)|respon[sd]|react|quip|words for|(?:hears|finds out) about'
    spoken: true
    unasked: false
  complication:
    label: A complication
    rule: unearthly.resolution
    example: a complication for a narrow success
    cues: 'complicat|misfire|backfire|mishap|gag\b|joke|side effect|tie[sd]?\b|(?:talent|power)\b.*\b(?:wrong|again|twice|second)'
    unasked: false
  outcome:
    label: An outcome
    rule: unearthly.resolution
    example: Edith fails to climb the flagpole
    cues: 'narrat|outcome|fail|succe|manage[sd]\b|setback|triumph|aced|nailed|(?:fell|came up) short|difficulty|consequence'
    unasked: false
  dilemma:
    label: A dilemma
    rule: unearthly.clocks
    example: what does Mama demand now?
    cues: 'dilemma|choice|choose|pick between|demand|insist|decision|either.or|torn between|ultimatum'
  romance:
    label: A romance
    rule: unearthly.romance
    example: a lovers' misunderstanding
    cues: 'roman[ct]|suitor|sweetheart|lover|love interest|in love|court(?:ing|ship)|propos|flirt|date\b|jealous|fallen for|meet.cute|crush'
    unasked: false
  love:
    label: A show of love
    rule: unearthly.love
    example: a touching family moment
    cues: '(?<!in )love\b(?! (?:interest|letter))|touching|gesture|tender|affection|hug\b|comfort|heartwarming|cares\b'
    unasked: false
  clue:
    label: A lead
    rule: unearthly.mystery
    example: a clue about the vanished ship
    cues: 'clue|myster|lead\b|amerika|vanish|investigat|search|hint\b|happened to the (?:ship|liner)'
    unasked: false
  npc:
    label: Someone new
    rule: unearthly.npcs
    example: an embarrassing relative
    cues: 'npc|who(?: is|''?s| runs| keeps)|new character|name for|make up|stats'
    unasked: false
  scrape:
    label: A scrape
    rule: unearthly.scenes
    example: a scrape at the opera
    cues: 'scrape\b|scene|peril|chase|trouble|challenge|danger|adventure|caper|disast|escap|runaway|(?:reporters|journalists|photographers|the press) (?:have|has|are|is)\b'
facets:
  result:
    lost: 'fail|setback|short\b|lost\b|loses|botch|did(?:n.?t| not) make|not enough'
    won: 'succe|aced|nailed|manage[sd]\b|triumph|w[io]n(?:s|ning)?\b|beats?\b|pull\w* (?:it )?off'
  act:
    talk: 'bluff|charm|talk|convinc|persuad|l(?:ie|ying)\b|explain|outwit|flatter'
    body: 'climb|lift|jump|catch|chas|run|fight|swim|carry|leap|wrestl'
  cause: {talent: 'talent|power|unearthly|second (?:time|use)|twice'}
  moment: {pressed: 'accus|corner|confront|caught|insult|threat'}
  stage:
    misunderstanding: 'misunderst|quarrel|row\b|argu|fight|wrong (?:idea|end|impression)|thinks (?:that )?s?he|not speaking'
    rival: 'rival|jealous|someone else|another (?:man|woman|suitor)'
    declaration: 'propos|declar|confess|how s?he feels|finally (?:say|tell)|pop the question'
    sacrifice: 'sacrific|give up'
    meeting: 'meet|met\b|new suitor|a suitor|first sight|introduc|love interest'
    spark: 'spark|date\b|flirt|outing'
  sort:
    press: 'press\b|reporter|journalist|newspaper|photographer|interview'
    family: 'family|relative'
    peril: 'peril|danger'
    romance: 'roman[ct]|suitor'
loose: [person, sort]
talk: villain|culprit|body|newspapers?|ship|liner|amerika|lovers|press|papers
roles: urchin|commodore|alderman|flapper|beau|toff
vague:
  - the players are drifting and the evening is slow
slots: {npc: a stout bystander, kin: your aunt, name: the survivor, it: it}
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
