# Lists that the other files share. In a reading, PC is a player's character, NPC someone present, GONE someone dead or
# far away, and QUOTE a stretch of speech. All else is in lower case, with contractions spelt out.
you: you|PC
your: your|PC's
they: NPC|he|she|they
their: NPC's|his|her|their
someone: you|PC|NPC|him|her|them
whose: your|PC's|NPC's|his|her|their|the \w+'s|an? \w+'s
adverb: \w+ly|just|then|now|even|still|also|simply|himself|herself|yourself|suddenly|at once|at last|only|already
number: \d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|fifty|another|several|an extra
numeral: \d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|zero

negation: |
  not|no|never|nothing(?! but)|nobody|none|neither|nor|without|hardly|scarcely|fail~ to|refuse~ to|decline~ to|unable to
  instead of|rather than|far from|short of|spare~|free of|too \w+ to
# These cancel a negation: "she cannot stop staring".
double-negation: stop~|help|fail~|miss|only|doubt|mistaking|denying|hiding|until|long before|sooner|time
# What follows one of these may not be so.
hedge: |
  nearly|almost|all but|would|could(?! not)|might|may|should|if|unless|whether|try~|attempt~|hope~|hoping|want~|wish~
  expect~|threaten~|about to|ready to|means? to|meant to|enough to|seem~|think~|thought|imagine~|fear~|afraid|brace~
  pretend~|wonder~|ought
  (?:pat~|check~|feel~|search~|examine~) (?:\w+ ){0,2}for|wait~ for|ask~|beg~|strain~ to|struggle~ to|ache~ to|used to|before (?:\w+ ){1,3}can|will(?! not)|usually|dream~
# After one of these, what was just said may be undone.
turn: but|yet|then|until|till|at last|finally|however|instead|suddenly|eventually|in the end|at length|unfortunately|alas|even so|except
past: |
  remember~|recall~|memory|memories|used to|once|ago|last (?:night|week|year|spring|summer|autumn|fall|winter|month|time)
  yesterday|always|imagine~|dream~|in your (?:head|mind|mind's eye)|almost|picture~|photo|photos|photographs?|portrait
  snapshot|recording|recorded|tape|letter|postcard|telegram|diary|note|wish~|if|would|still hear|ghost of|thought of|think~ of
speech: |
  say~|said|tell~|told|ask~|reply~|answer~|whisper~|shout~|call~|cry~|mutter~|murmur~|add~|declare~|announce~|exclaim~
  snap~|growl~|hiss~|purr~|blurt~|stammer~|insist~|promise~|vow~|swear~|confess~|admit~|explain~|offer~|suggest~|lie|lies
  yell~|roar~|bellow~|breathe~|sigh~|laugh~|quip~|remark~|retort~|warn~|plead~|beg~|demand~|order~|bark~|croak~|drawl~
  mumble~|protest~|assure~|inform~|venture~|observe~|continue~|agree~|scream~|chirp~|grumble~|rasp~|gasp~|joke~|snarl~
body: |
  arms?|forearms?|legs?|wrists?|ankles?|ribs?|ribcage|skull|nose|jaw|collarbone|shoulders?|knees?|kneecap|shins?|thighs?
  calf|hips?|spine|neck|fingers?|fingertips?|thumbs?|hands?|palms?|knuckles|foot|feet|toes?|tooth|teeth|bones?|scalp
  forehead|temple|brow|eyebrow|cheeks?|cheekbone|lips?|chin|throat|chest|belly|stomach|gut|flesh|skin|elbows?|ears?|heel
  tendons?|artery|lung|torso|windpipe
bone: |
  arms?|forearm|legs?|wrists?|ankles?|ribs?|skull|nose|jaw|collarbone|kneecap|knee|shin|hip|spine|neck|finger|thumb|toes?
  tooth|bones?|cheekbone|elbow|shoulder|femur|pelvis
title: |
  the|mr|mrs|ms|miss|dr|doc|old|little|big|young|uncle|aunt|auntie|cousin|brother|sister|father|mother|lady|lord|sir
  madame|madam|great|van|von|de|of|jr|<rank>
rank: |
  sheriff|deputy|agent|captain|doctor|nurse|mayor|officer|coach|widow|reverend|professor|colonel|major|sergeant
  lieutenant|commander|judge|ranger|foreman|operator|librarian|principal|inspector|baron|count|countess|manager|pastor
common: |
  a|an|the|and|or|but|of|to|in|on|at|by|for|from|with|into|onto|about|as|is|are|was|were|be|been|being|has|have|had|do
  does|did|it|its|it's|this|that|these|those|i|me|my|we|us|our|you|your|he|him|his|she|her|they|them|their|not|no|so
  if|then|than|there|here|will|would|can|could|am|who|what|where|whether|up|out|over|off|down|some|any|all|just
score: |
  suspicion|evidence|health|damage|stress|sanity|luck|reputation|experience|morale|stamina|bond|scandal|love|research
  physicality|perspicacity|determination|grace|mobility|personality|charisma|strength|dexterity|agility|intelligence|intellect|wisdom
  constitution|perception|willpower|wit|wits|craft|essence|charm|stealth|persuasion|athletics|cunning|initiative|attribute
damage: |
  blistered|blackened|charred|scalded|scorched|seared|mangled|crushed|shattered|severed|gashed|pierced|punctured|fractured
  shredded|skewered|pulped|maimed|flayed|smashed|dislocated|swollen shut|ruined|torn|bloody|bleeding|broken
# A sentence with one of these tells only a stage on the way.
stage: |
  at first|(?:the|your) first(?! (?:try|time|place|prize|attempt|course))|for (?:about |nearly |a good )?(?:\w+ ){1,3}(?:minutes?|seconds?|while|moments?|instant|time)|for (?:about )?as long as
  to begin with|so far|just (?:as|when)|a (?:minute|moment) ago
