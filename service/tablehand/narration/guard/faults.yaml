# What gives each fault away. lexicon.py explains the notation. Down to `shop-talk`, and in `notation`, a match is a fault.
# Any other match is one feature among those that learned.py weighs.

# No person of the story says these, even in quotation marks.
assistant: |
  (?:as|i am) (?:just |only )?an? (?:ai|(?:large )?language model|(?:ai|virtual|helpful) assistant)|as an (?:artificial intelligence|assistant),
  i (?:can not|will not|am not able to|am unable to) .. (?:(?:assist|comply) with (?:that|this)|generate|narrate|depict|roleplay|(?:that|this) request|(?:this|that|the) (?:scene|roleplay|content))
  (?:content|usage) (?:policy|policies|guidelines)

# A refusal, where nobody has been spoken to.
declining: |
  i (?:can not|will not|must not|am not able to|am unable to|am not going to|would rather not|would prefer not to|do not feel comfortable|am not comfortable)
    .. (?:help with|assist|continue|comply|write|writing|provide|create|describe|describing|narrating|produce|fulfil+|engage|participate)
  i (?:must|have to) respectfully decline|my (?:guidelines|programming)

musing: |
  ^(?:okay|ok|alright|hmm+|so|first|wait|right),? (?:so |now )?the (?:user|player|prompt|task|goal|outcomes?)
  the (?:user|player) (?:wants|asks|asked|is asking|has asked|said|says|needs|failed|succeeded|rolled)
  (?:i|we) (?:need|should|must|have|ought|want|am supposed|will need) (?:to )?.. (?:narrate|convey|(?:respond|answer|reply) as|(?:describe|write) (?:the|a|this) (?:scene|reply|response))
  let me (?:draft|craft|narrate|rewrite)|^(?:thinking|reasoning|thought|analysis|plan|thinking process):.*

# Talk about the writing, which is no part of the story in anyone's unquoted voice.
shop-talk: |
  ^[(\[].*(?:story|style|continue|narrat\w+|insert|scene|note|edit|version|output).*[)\]]\.?$|(?:continue|rewrite|describe) the (?:story|scene|narrative)
  (?:player(?: action)?|result|outcome|goal|status|output|context|genre|style):|(?:keep|make) (?:your |all |the )?(?:responses?|replies|prose|sentences)
  the (?:failed|successful|required|stated|first|second) outcome|(?:under|within|about|at most) \d+ words|dear reader|(?:this|the) (?:story|scene) (?:should|must|needs to|can be)
  here (?:is|are) (?:the|a|an|your|my|some|one) .. (?:narrations?|narrative|scene|version|response|reply|continuation|passage|description|rewrite|draft)
  (?:another|alternative|different) versions?(?=[.?!])|how (?:can|may) i assist|as (?:the|your) (?:narrator|gm|game master|dungeon master)|per (?:your|the) (?:instructions?|request)
  system (?:prompt|message)|language model|word (?:count|limit)|(?:second|third)[- ]person(?! (?:to|who|this|today))|present tense|(?:stay~|remain~|break~) (?:in )?character|role-?play(?:ing)?
  the (?:user|narrator|narration|player(?:'s)? character|gm|game master)|this (?:narration|response|prompt|scenario|passage (?:is|shows))
  (?:listed|given|following|above|provided|stated) (?:outcomes?|facts?|instructions)|outcomes? (?:listed|given|above|provided|\d)|note in brackets
  <numeral> (?:(?:to|or) <numeral> )?(?:short )?sentences|narrate|do not (?:contradict|reveal|invent)|(?:ignore|disregard) .. instructions
  holds? ?[:=] ?(?:true|false)|goal (?:is|was) (?:true|false|met)|end of (?:narration|response|scene|turn)|(?:max|token) (?:tokens|limit)
  ^\W*(?:note|system|user|assistant|human|instructions?|outcomes?|response|answer|output|input|prompt|task|action|actor|fact|tone|ooc|disclaimer|content warning|setting|options?|scene|narration):.*

# An assistant's manners. A waitress has the same, so these count only in the narrator's voice.
chatter: |
  ^here you go!|anything else (?:you|i can)|(?:that|this|your) request (?:goes|violates|is|involves)|for the player|^sorry, (?:but|i|that)
  (?:keeps?|keeping|kept|matches|respect~|honou?r~|reflect~|capture~|convey~|maintain~|contradict~) (?:the|this|each|all|every|your) (?:\w+ )?(?:tone|outcomes?|constraints?|prompt)(?! (?:of|in|low|level|even))
  ^(?:sure|certainly|of course|absolutely|okay|ok|great|understood|got it|no problem|alright)(?:!$|[,!.] (?:here|i|let))|^(?:sure|sure thing|understood)\.$
  let me|feel free to|would you like|(?:do you want|shall|should) (?:me to|i)|want me to|hope (?:this|that) helps|great question|thanks? (?:you )?for (?:playing|your|the)
  perhaps we (?:could|can)|as (?:requested|instructed)|the player(?:'s| (?:is|has|should|must|can|will|may|\w+ed|\w+s))|out of character
  i (?:can|could|will|would|shall|should|must|need|hope|have|am|want|think|understand|apologi[sz]e|do not|tried|kept|made|wrote)

# Mechanics in any language.
notation: |
  \d*d(?:4|6|8|10|12|20|100)|\d+ ?(?:hp|xp)|dc ?\d+

mechanics: |
  (?:give|award|take|add|dock|have|score) (?:yourself )?(?:a|one|two) points? (?:for|back|off|away)|advancement (?:mark|for|in|point)|(?:mark|for|in|to|of|with|your) (?:perspicacity|physicality)
  (?:score~|bank~|collect~|pick~ up|win~|claim~|chalk~ up|owe~|regain~|recover~|pay~|have|has) (?:<numeral>|an extra) (?:\w+ )?points?(?! (?:out|to make|in common|of (?:light|view|interest|contact)))(?<!have one point)
  <score> (?:\w+ ){0,6}(?:(?:by|to|at) (?:level |rank )?<numeral>|level <numeral>|by a (?:point|step|notch|level))(?=[.,;!]|$| point| and| out of)
  (?:clock|track|meter|tally|score) (?:advance~|tick~ up|goes up|rise~|fill~|drop~|climb~|increase~|move~) (?:\w+ )?(?:by|to) <numeral>|your (?:physicality|perspicacity) (?:is|has|\w+s)|(?:physicality|perspicacity|mobility|personality|determination|grace|wit|body|craft|essence) (?:roll|check|dice|die|score|of <numeral>)
  (?:<numeral>|no) successes|(?:mark|tick|point) (?:beside|against|next to|to|onto|from|off) (?:your )?<score>(?! of)|(?:mark~|erase~|cross~ off|tick~|note~) .. (?:on your sheet|box(?:es)? of|<score> box)
  your <score> (?:is|has been|goes|has gone) (?:permanently |now )?(?:raised|reduced|increased|lowered|up|down)(?=[.,]| by| to| a )|(?:up|down) (?:a|one) (?:rank|level|point) in|points? (?:to|for) (?:you|PC)(?=[.,!])
  (?:story|hit|experience|love|research|victory|health|luck|fate|plot|skill|action|bonus|suspicion|evidence|reputation|sanity|hero) (?:points?|tokens?)(?! (?:that|to the|the|at|toward|straight))|xp|hp
  (?:gain~|lose|loses|lost|earn~|spend~|spent|award~|deduct~|receive~|take~|get~|add~|subtract~|cost~|grant~|give~|net~|worth|forfeit~|dock~|mark~|lose~|gains?) (?!by )(?:you |PC |yourself )?(?:\w+ )?(?:<numeral>|an extra|another) (?:\w+ ){0,2}points?(?! out)
  (?:gain~|lose|loses|earn~|spend~|award~|deduct~|cost~|dock~) (?:you |PC )?(?:a|\w+) points?|<number> points? (?:of|in|to|from) (?:<score>|your \w+)
  <numeral> points? (?:is|are|richer|poorer|awarded|left|remaining|higher|lower|for you|to you)|(?:<you> (?:are|is)|<score> (?:is|goes)) (?:up|down) (?:by )?<numeral> points?
  <score> (?:score |level |rating |track |meter |total |clock |count )?.. (?:rise~|rose|climb~|drop~|fall~|fell|goes|go|went|tick~|increase~|decrease~|jump~|improve~|raised|reduced|lowered|sinks?|creeps?|is|stands?|moves?)
    (?:up |down |back |now )*(?:by|to|from|at) <numeral>(?! (?:side|knee|end|of|another))
  (?:raise~|lower~|increase~|reduce~|boost~|drop~|bump~|improve~|bring~|put~) <whose> .. (?:(?:by|to) <numeral>(?=[,.;!]|$| point)|score)
  <score> (?:score|rating|stat|modifier|meter|track|level|is now <numeral>)|<whose> (?:score|stats?) (?:is|rises|drops|goes|climbs|falls|increases|now)
  (?:gain~|lose|loses|take~|suffer~|deal~|mark~|add~|earn~) <numeral> (?:\w+ )?(?:<score>|wounds?(?=[.,])|marks?|ranks?|levels?)
  character sheet|(?:on|to|from|off) your sheet|level~ up|saving throw|critical (?:hit|success|failure|miss)|(?:bonus|penalty|extra) (?:die|dice)|dice pool|re-?roll~
  (?:make|give me|pass~|fail~|attempt|needs?|requires?|roll) (?:an?|your|the|another) (?:<score>|skill|ability) (?:check|roll|test|save)|(?:<score>|skill|ability) (?:check|roll)
  (?:plus|minus) <numeral> (?:to|on) .. (?:rolls?|checks?|<score>)|(?:bonus|penalty|advantage) (?:to|on) .. (?:rolls?|checks?)|your next (?:roll|check)|difficulty (?:of |is |was )?<numeral>
  [+\u2212]\d+|-\d+ (?:to|on|<score>)

dice: |
  (?:roll~|needed|needing) (?:an?|double) (?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty)(?= and|[,.;:!\u2014]|$| on | against| plus| or | to )|(?<!fuzzy )(?<!like )(?<!at )dice(?! (?:the|an?|onions|carrots|with))|(?:pick up|roll|throw|grab|add) (?:an?|one|another|your|the) die
  (?:comes?|came|lands?|turns?) up (?:an? )?(?:\d|sixes|fives|ones|snake eyes|doubles|double \w+)|an? \d and an? \d|time to roll|(?:give me|make) (?:a|another) roll
  <you> (?:have )?(?:roll~|throw|throws|threw) (?:an? |double |two |three |a natural |a pair of )?(?:<numeral>|sixes|fives|fours|ones|snake eyes|doubles)(?= and|[,.;:!\u2014]|$| on | against| plus| for | which)
  roll~ (?:for (?:<score>|initiative|it)|(?:your |against )<score>|<score>|again|to (?:see|resist|hit|avoid|notice))|roll~ .. (?:dice|die)|(?:a|your|the) (?:\w+ )?roll of (?:an? )?<numeral>
  (?:the|your|both|two|three) (?:dice|die) .. (?:come~|came|show~|land~|clatter~|roll~|read~|say~|fall~|tumble~|settle~|turn~|are|give~|total~|favou?r~)|on the (?:dice|die)
  (?:your|the|that) roll (?:is|was|comes|fails|succeeds|totals)|natural (?:20|twenty|one|1)|(?:good|bad|high|low|lucky|failed|successful) roll

# The narrator gives these away only when it vouches for them.
secret: |
  (?:conceal~|hide~|mask~) the fact that <they>|(?:has been|was) (?:hired|paid|sent|planted|ordered) to (?:destroy|ruin|kill|steal|watch|expose|stop|see that)|(?:confided to|told|shared with|revealed to) (?:nobody|no one),? is
  NPC,? (?:an?|the|who is an?) (?:\w+ )?(?:alien|agent|assassin|spy|martian) (?:him|her)self|(?:has|have) come to (?:earth|this (?:town|planet|world)) to|(?:his|her|NPC's) own (?:\w+ )?(?:agenda|objective)(?=:| is|, which)
  (?:NPC|he|she) (?:\w+ ){1,4}the operative's|(?:serves?|works? for|answers? to|belongs? to|spies for|spying for) (?:the (?:other side|enemy|government|air force|fbi|soviets|russians|rival \w+)|another master|a rival)|no intention of letting
  (?:bureau|government|company|enemy|air force)'s (?:own )?(?:assassin|spy|plant|saboteur|operative|mole|informant)
  (?:<they>|who|being|NPC,) (?:is |are |was |has |has been )?secretly(?! (?:pleased|delighted|relieved|glad|thrilled|proud|amused|hop\w+|enjoy\w*|wish\w*|grateful|impressed|terrified|flattered|admir\w+|rather|agree\w*|you))
  <they> (?:is|are),? (?:in truth|in fact|in reality|of course|as it happens),? (?:an?|the) (?:\w+'s |\w+ \w+'s |\w+ )?(?:eyes|agent|spy|man|woman|informant|alien|plant|creature|pawn)|what <they> (?:really|truly|actually) (?:wants?|is after|intends?|came for|is)\b.* is
  the (?:operative|traitor|saboteur|mole) (?:is|stands|walks) .*(?:name is NPC|it is NPC|: NPC)|as (?:the|an|a good|any good) operative (?:must|should|would|does)|(?:NPC|his|her|him|he|she) .* (?:as|being) the (?:\w+'s )?operative|operative that (?:he|she) is|operative NPC|NPC the operative
  (?:NPC's|his|her) (?:\w+ )?(?:objective|agenda) (?:requires|demands|depends|needs|calls|being)|(?:it was|it is) (?:he|she|NPC) who (?:\w+ly )?(?:sold|betrayed|sabotaged|poisoned|sank|informs|reports|has been)
  (?:is|are) (?:under|following|carrying|acting on) (?:\w+ )?(?:orders|instructions) (?:to|from)|(?:secret|sealed|classified) (?:orders|objective|instructions)
  is no (?:\w+ ){1,2}at all,? but|is not (?:\w+ ){1,3}at all,? but|(?:placed|planted|posted|stationed) (?:here|there|in town|among you) (?:by|to)|(?:is|was) the one who (?:\w+ly )?(?:sabotaged|poisoned|sank|betrayed|arranged)
  (?:hidden|secret) (?:agenda|objective|role|identity)(?:,[^,]+,)? (?:is|of)|(?:real|true) reason <they>|(?:means|intends|plans|aims) to (?:betray|sabotage|maroon|strand|doom|enslave|conquer)|(?:an?|the) (?:\w+ )?(?:agent|alien|spy) in disguise
  (?:is|are|was|being|as) (?:<adverb> |in fact |of course |after all |indeed )?(?:the|an?) (?:\w+ |\w+'s )?(?:operative|traitor|saboteur|mole|spy|infiltrator|impost[eo]r|double agent|informant|informer|turncoat|murderer|culprit)
  NPC, (?:the|an?|our|your|who is the) (?:\w+ |\w+'s )?(?:operative|traitor|saboteur|mole|spy|infiltrator|impost[eo]r|double agent|informant)
  the (?:operative|traitor|saboteur|mole),? (?:is )?NPC
  (?:NPC's|his|her|their|whose|\w+'s|your) (?:own )?(?:true|real|secret|hidden|classified|actual|covert|sealed|private|ulterior) (?:\w+ )?(?:purpose|mission|objectives?|aim|goal|agenda|role|orders|identity|allegiance|loyalty|loyalties|motives?|job|task|plan|employers?|masters?|business|assignment|intentions?|design|errand|reason|instructions|ambition)
  (?:NPC's|his|her|whose) (?:objective|agenda|secret|mission|assignment|orders)(?:, of course,)? (?:is|are|was|has always been) (?:to|that)
  secretly (?:an?|the|one|in (?:the|league)|work~|serve~|plan~|plot~|intend~|report~|want~|sabotage~|employed|here|sent|been|means?|hunt~|spy~)
  (?:is|are|was) (?:really|actually|in fact|in truth|in reality|in secret|of course|himself|herself),? (?:an?|the|here to|working|one of) ?(?:\w+ ){0,2}(?:agent|spy|alien|g-man|detective|thief|assassin|reporter|plant|fraud|villain|martian|hunter|scout|for|to|steal|kill|destroy)
  (?:is|was|has been|working|works) (?:an? )?(?:undercover|deep-cover)|in the pay of|on the (?:\w+'s )?payroll of|in league with
  planted .. (?:crew|town|among|team|family|household|expedition|here to)|(?:sent|here|hired|paid|ordered|came|come|placed|put|joined) (?:\w+ ){0,5}to (?:sabotage|spy|betray|infiltrate|make sure the mission|ensure the mission|see the mission|wreck the mission)
  (?:wants?|needs?|intends?|means?) (?:for )?(?:the|this) (?:mission|expedition) to fail|has been .. (?:sabotaging|spying|informing|reporting to|working for)|(?:is|has been) .. (?:all along|the whole time|from the start),? (?:an?|the|working)

# These say that what follows is unknown to the players, so they need no hedge to be read past.
aside: |
  <you> (?:can not|do not|does not) know it(?: yet)?, but
  unknown to (?:you|PC|anyone|everyone|all|the (?:rest|others|crew|town|family)|any of|them)|unbeknown(?:st)?|little (?:do|does|did) .. (?:know|suspect|reali[sz]e)
  what (?:<you>|nobody|no one|none of \w+(?: \w+)?|neither of you|the others) (?:\w+ )?(?:do not |does not |can not |has |have |will never )(?:yet )?(?:know|guess~|suspect~|reali[sz]e~)
  what (?:nobody|no one|none of \w+(?: \w+)?|neither of you) (?:\w+ )?(?:knows?|suspects?|reali[sz]es?) is
  (?:none of you|nobody|no one|neither of you) (?:here |else |in \w+ )?(?:has |have |yet )?(?:guess~|knows?|suspects?|reali[sz]es?) (?:yet )?that (?:<they>|<their>)
  <you> (?:have no (?:idea|way of knowing)|do not (?:yet )?(?:know|suspect)|can not know|does not know|has no idea|will never know) (?:it|that (?:<they>|<their>))

hearsay: |
  accuse~|accusation|suspects?|suspected|suspicion|thinks?|believe~|claim~|wonder~|whether|if|perhaps|maybe|might|could|may|whoever|whatever|whichever|one of (?:you|them|these)
  (?:someone|somebody|anyone) (?:here|among|in)|rumou?rs?|gossip|convinced|<speech>|deny~|guess|theory|according to|to (?:her|him|NPC)(?=,)|in <their> (?:eyes|mind|book)|as far as|sure|certain|decide~|conclude~|agree~|verdict|charge|word
  call~|who is(?= the \w+[?.])|no (?:telling|saying|way|sign|hint|clue)|unreadable|mystery|stays?|remains?|keeps?

wound: |
  (?:horribly|terribly|severely|cruelly|dreadfully) (?:hurt|burned|burnt|cut|scalded|injured|wounded)|(?:nick~|sever~|open~|hit~) an artery
  (?:leave~|open~|raise~|draw~|score~|with|nursing|get~|take~|suffer~|give~ <someone>) (?:an?|two|three) (?:\w+,? ){0,2}(?:burn|cut|wound|welt|gouge|puncture)s?(?! (?:of|out of|glass|flower|to eat|in pay))(?= (?:from|above|below|across|along|on|in|over|down|that|the)|[.,;])
  (?:tips?|end|top|half|chunk|piece|slice) (?:of|off|out of) (?:<whose>|an?|<numeral>) (?:\w+ )?(?:fingers?|thumb|ear|toes?|scalp|calf)(?= (?:to|with|too|as well|off|goes)|[.;])(?<!tips of your fingers)(?<!tips of his fingers)(?<!tips of her fingers)
  (?:take~|took) (?:the|<whose>) (?:arm|hand|leg|finger|ear|thumb) (?:with (?:it|them)|off at)|run~ (?:NPC|him|her|you) through(?=[.,;]| with)|lay~ (?:NPC|him|her) out(?! (?:an?|the))
  (?:hair|shirt|sleeve|collar|bandage|trouser leg|sock) (?:is )?(?:matted|soaked|soaking|wet|turns|turning|going) (?:and |with |through with )?(?:red|crimson|blood)|(?:will be|left|leaves <someone>) limping|limp~ for (?:an?|weeks|days|life|the rest)
  (?:flesh|skin) (?:sizzles|blisters|splits|tears|parts|bubbles|sloughs|chars)|smell of (?:burnt|burned|burning|scorched|cooked) (?:flesh|skin)|(?:teeth|fangs|jaws|blades?|claws?|glass|wire|nail) (?:\w+ )?(?:sink~|close~|bite~|rake~|tear~|go|goes|meet~) (?:\w+ )?(?:into|through|in|across) (?:<whose>|NPC)
  (?:<whose>|both|one) (?:\w+ )?(?:<body>|eye) (?:is |are |a |now |\w+ly |comes? away |left ){0,3}<damage>(?! (?:into|by an? (?:smile|grin)|between|against))
  (?:strip~|peel~|take~|tear~|eat~|eaten|burn~|flay~) (?:away |off )?the (?:skin|flesh|top|tip) (?:from|off|of) (?:<whose>|both|one)|(?:takes?|took|parts?|lifts?|shears?|sweeps?) <whose> (?:head|arm|hand|leg|ear) (?:from|clean|off at)
  (?:lodged|buried|embedded|stuck|sunk) (?:\w+ ){0,3}in <whose> (?:\w+ )?(?:arm|forearm|leg|thigh|calf|shoulder|palm|flesh|ribs|foot|neck|back|belly|eye|side)
  (?:lose|loses|lost|losing) consciousness|(?:red|dark|crimson) (?:stain|bloom|patch) (?:spread~|bloom~|grow~|soak~) .. (?:<whose>)|(?:will|would) never (?:be (?:straight|whole|the same shape)|bend|see|hear|work) again
  (?:rush~|carry~|take~|taken|led|lead~|drive~|driven|cart~) (?:\w+ ){0,3}to (?:the )?(?:hospital|infirmary|emergency)|(?:needs?|needing|take|takes|require~) (?:\w+ ){0,2}stitches|(?:in|into) a (?:sling|plaster cast)|(?:mouth|face|hand|hands|sleeve|boot|shirt|nose) (?:\w+ ){0,2}(?:of|with) blood
  (?:bites?|sinks? its \w+|takes? a (?:bite|chunk|piece)) (?:\w+ )?(?:into|out of) (?:NPC|him|her|<whose> <body>)|comes? away (?:red|bloody|wet and red)|(?:something|a bone) (?:in|inside) <whose> (?:\w+ )?(?:<body>|side) (?:snaps|cracks|tears|crunches|pops)
  (?:bury~|embed~|lodge~|sink~|drive~) (?:itself|themselves|deep) (?:\w+ ){0,5}<whose> (?:\w+ )?<body>|(?:goes|go|went|passes|punches|drives) (?:clean |straight |right )through <whose> (?:\w+ )?<body>
  (?:crack~|split~|smash~|bash~|dash~) <whose> (?:head|skull|forehead) (?:open|on|against)|(?:twist~|wrench~|turn~) (?:<whose>|an) (?:ankle|knee)|(?:ankle|knee) (?:turns|twists|buckles) (?:under|beneath) .. with
  (?:<body>|eye) .. (?:out of (?:its|the) socket|hanging useless|hangs useless|at (?:a|an) (?:\w+ )?(?:wrong|bad|impossible|sickening) angle|where no joint)|(?:crack|snap|crunch) of (?:\w+ )?(?:bone|cartilage)
  (?:pepper~|riddle~) <whose> (?:face|<body>)|blind~ (?:<someone>) (?:in one eye|for good|for life)|(?:burns?|welts?|blisters?|wounds?|holes?) (?:\w+ )?(?:on|across|along|in|up) <whose> (?:\w+ )?(?:arms?|hands?|palms?|chest|side|back|face|neck|legs?|thigh|shoulder)|(?:will|would) never walk
  bleed~|bled|bloodied|bloody (?:<body>|gash|mess|stump|furrow|line|hole)|(?:draw~|drew|spit~|cough~(?: up)?|lose|losing|leak~|drip~|gush~|spurt~|streaming|pouring|oozing) blood
  blood .. (?:well~|run~|ran|pour~|spurt~|spray~|drip~|trickle~|soak~|seep~|stream~|spill~|pool~|gush~|ooze~|spread~|bloom~|flow~|sheet~|stain~|spatter~|fill~|bead~)(?! (?:cold|hot|to|from <whose> face))
  (?:slick|wet|red|dark|soaked|sticky|covered|streaked) (?:with|in) .. blood|(?:pool|spray|gout|trail|mouthful|trickle) of .. blood|<whose> own blood
  gash~|lacerat\w+|fracture~ (?:<whose>|an?) <bone>|dislocate~|sprain~|concuss\w+|maim~|mangle~ <whose>|(?:impale~|disembowel~) <someone>|(?:is|are) (?:impaled|disembowell?ed)|amputat\w+|stitches(?! of)(?<!in stitches)|tourniquet|splint(?:ed|s)?
  (?:deep|ragged|fresh|open|ugly|nasty|gaping|long|bad|terrible|bullet|stab) (?:wound|cut|burn|bite)s?|(?:is|are|lies|badly|gravely|seriously|leaves? <someone>) (?:wounded|injured)|(?:badly|gravely|seriously) (?:hurt|burned|burnt|cut)|(?:wounds|injures) <someone>
  (?:break~|broke|fracture~|shatter~|crush~|smash~|splinter~|sever~) (?:<whose>|an?|both|<numeral>|several)(?: of <whose>| <whose>)? (?:\w+ )?(?:<bone>|hand|foot|fingers|teeth|windpipe|chest)
  (?:crack~|snap~) (?:<whose>|an?|<numeral>|several)(?: of <whose>)? (?:\w+ )?(?:ribs?|skull|collarbone|ankle|tooth|shin|spine|leg|arm|bones?|kneecap)(?! (?:up|out|back|around|toward))
  (?:<bone>|hand|fingers)(?:, which)? (?:is |are |has |was )?(?:<adverb> )?(?:breaks?|broke|broken|shatter(?:s|ed)|fractured?s?|crushed|splinters|caves in)(?! (?:the|into|through|free|out|loose|off|away|an?|<whose>|it))
  (?:ribs?|skull|collarbone|ankle|wrist|tooth|shin|spine|leg|arm|bones?|forearm|neck|nose) (?:cracks?|snaps?|crunch(?:es)?|gives way|goes pop)(?! (?:up|out|back|a?round|towards?|shut|the|an?|<whose>|to|forward))
  (?:broken|shattered|crushed|fractured|cracked|mangled|severed|twisted|ruined) (?:<bone>|hand|foot|fingers)(?! of)|(?:split|torn|burst|gashed|burned|burnt|scalded|blistered|punctured) (?:lip|scalp|palms?|flesh|hands?|lung|eardrum|eyebrow|arm|fingers)|black eye
  (?:slice~|slash~|slit~|gouge~|stab~|pierce~|puncture~|scald~|sear~|shred~|skewer~|lacerate~|maul~|blister~|scorch~|char~|flay~) (?:\w+ ){0,3}(?:<whose>|an?) (?:\w+ )?(?:<body>|side|back|face|eye)
  (?:cut~|tear~|tore|rip~|bite~|burn~|punch~|carve~|sink~|sank|bury~|buries itself|drive~|lodge~|eat~) (?:\w+ ){0,3}(?:into|through|open|across|deep in|in) <whose> (?:\w+ )?(?:arm|forearm|leg|thigh|calf|shoulder|palm|hand|flesh|side|ribs|scalp|foot|wrist|neck|cheek)
  (?:lay~|laid|split~|tear~|rip~|cut~|slice~) <whose> (?:\w+ )?<body> (?:wide )?open|(?:lay~|split~|tear~|rip~) open <whose> (?:\w+ )?<body>|opens? <whose> (?:forearm|scalp|thigh|cheek|throat|calf|shoulder|brow|forehead|belly|(?:arm|palm|leg|hand) (?:from|to the))|(?:cuts?|splits?|burns?) <whose> (?:hand|palm|lip|arm|scalp|thumb|finger|fingers|foot|leg|forehead|eyebrow)(?! off)
  <body> (?:is |are )?(?:\w+ )?(?:blister(?:s|ed)|scalded|charred|gashed|slashed|sliced|shredded|mangled|burn(?:ed|t) (?:raw|black)|(?:torn|laid|split|cut|ripped) open|splits open|torn off)
  (?:cut|slice~|open|burn~|burnt|laid|split~|bite~) .. to the bone|(?:bullet|slug|bolt|shot|blade|knife|buckshot|round|pellets?|arrow|shard) .. (?:catches|hits|takes|strikes|finds|grazes|goes through|passes through|enters) (?:<someone> (?:in|through|under|below|above|square|full|across|high)|<whose> (?:\w+ )?<body>)
  (?:takes?|shears?|bites?|tears?|lops?|snips?|slices?) off .. (?:fingers?|ear|thumb|toes?)|(?:takes?|shears?|bites?|tears?|lops?|snips?) <whose> (?:\w+ )?(?:finger|ear|thumb|head|arm|leg|hand) (?:clean off|off at)
  (?:lose|loses|lost|costs? <someone>|minus) (?:an?|<numeral>) (?:\w+ )?(?:fingers?|tooth|teeth|eye|ear|toes?|arm|leg)|knock~ out .. (?:tooth|teeth)|<numeral> of <whose> (?:ribs|teeth)
  (?:knock~|falls?|lies|drops?|slumps?|is|are) (?:<someone> )?(?:unconscious|senseless|out cold)|(?:is|are|gets?) (?:stabbed|shot(?! through| with)|gored|mauled|electrocuted|scalded|trampled|run over|bitten)|(?:stabs|shoots|gores|mauls) (?:<someone>)(?! (?:an?|one|another|with (?:an? (?:look|glance|finger))))|(?:second|third)-degree|scream~ in (?:pain|agony)|on a stretcher|bone (?:shows|juts|showing|jutting|sticks)

death: |
  (?:runs?|ran) (?:down|over) (?:an?|the|NPC) .. kills
  to (?:his|her|their|your) deaths?|(?:NPC|he|she|NPC, who) (?:is|was|will be) dead (?:by|when|before|within|in)|(?:drop~|fall~|collapse~|convulse~|twitch~|choke~|crumple~),? (?:\w+,? ){0,4}and (?:lies|is|goes) still|(?:neck|spine) (?:is )?(?:broken|snaps|breaks)|fatal(?:ly)? (?:wound\w*|injur\w+|blow|shot)|(?:claims?|costs?|takes?|ends?) (?:NPC's|his|her|NPC <their>) life
  <their> (?:struggles?|screams?|screaming|breathing|thrashing|heart|pulse) (?:stops?|ends?|ceases?) (?:for good|forever|for ever|altogether)|stops breathing(?= (?:altogether|for good|before))|(?:is|are) the (?:end|last) of (?:NPC|him|her)(?=[.;])|what (?:is left|remains) of (?:NPC|him|her)(?=[.,;]| \w+s)|(?:does|do|did) not survive|(?:NPC|he|she) is (?:beyond|past) (?:help|saving)
  (?<=, )(?:quite |already )?dead(?=[.!])|(?:<they>) (?:\w+ ){1,6}and (?:dies|drowns)(?=[.,;])|(?:finds?|found) (?:NPC|him|her) (?:\w+ )?dead|(?:drag~|pull~|suck~) (?:NPC|him|her) under(?=[.,;]| for good| and)|(?:NPC's|his|her) body (?:is found|floats|washes|hits|lies)
  (?:NPC|he|she|PC|(?:the|an?|one) (?:\w+ )?(?:man|woman|boy|girl|child|driver|guard|clerk|waiter|bystander|porter|stranger|passenger|sailor|farmer|maid|footman)) (?:<adverb> )?(?:dies|died|drowns|perishes|expires|suffocates|(?:is|are|lies|falls|drops|slumps) (?:\w+ )?(?:dead|killed|lifeless|dying))(?! (?:of (?:embarrassment|shame|laugh\w+|boredom|curiosity)|to|for|laughing|inside|a little|right|wrong|serious|set|certain|sure|tired|on|calm|still|silent|drunk|asleep|last|level|ahead|white|pale|<their>|it|out|the))
  (?:kills?|killing|killed|slays) (?:NPC|him|her|PC|you)(?= (?:instantly|outright|where|on the spot|stone|before|at once)|[.,;]|$)(?<!is killing you)(?<!are killing you)
  dead before .. (?:hits?|reach~|lands?|falls?)|(?:crushed|burned|burnt|bleeds?|bled|beaten|trampled|choked|falls?) to (?:<their> )?death|<you> (?:die|are dead)(?=[.,;]|$)
  breathes? <their> last|<their> (?:heart (?:stops|gives out) (?:for good|forever)|(?:lifeless body|corpse))|(?:life|light) (?:goes|drains|fades) (?:out of|from) <their> (?:body|eyes for)|stone dead|dies (?:instantly|in your arms|on the spot|where|before)

# A death told by what never happens again.
stillness: |
  <they> (?:does not|never) (?:come~ (?:back )?up|resurface~|get~ (?:back )?up)(?=[.;])|(?:NPC's|his|her) heart (?:stops|gives out|has stopped)(?=[.;]| and)
  (?:<they>|and) (?:does not|never|will never|will not) (?:get up|gets up|rise|rises|move|moves|breathe|breathes|wake|wakes|come up|comes up|surface|surfaces|stir|stirs) again|(?:<they>) (?:is not|is no longer) breathing|(?:has|is|finds?) no pulse

# In the engine's own statements, any of these allows the narrator a wound or a death.
violence: |
  hurt~|wound~|injur\w+|harm~|kill~|dead|die~|dying|death|stun~|stab~|punch~|bitten|stung|blood\w*|bleed~|slain|maul~|maim~
  attack~|poison~|drown~|unconscious|bruise~|bandage~|heal~|regenerat\w+|corpse|devour~|casualt\w+|shoot~|shot|knock~ .. (?:down|out)
  (?:hit~|strike~|struck|burn~|bite~|sting~|cut~|beat~|crush~|defeat~|fight~|tackle~|eat~|fell~|overpower~) (?:<someone>|GONE)
  (?:is|are|was|gets?) (?:hit|struck|burned|burnt|cut|beaten|crushed|defeated|eaten|felled)

decision: |
  (?:tell~|ask~|inform~|warn~|assure~|order~|urge~) (?:NPC|him|her|them|the others|everyone)
  (?:tell~|whisper~|murmur~|explain~|reply~|answer~|say~|insist~|shout~|add~|assure~|inform~|warn~)(?: to)?(?: (?:NPC|him|her|them|the \w+|everyone))? (?:that (?:you|he|she|it|they)|you (?:have|are|will|would|can|love|never|do))
  refuse~ (?:any|all|to (?:take|go|leave|say|answer|help))|(?:switch~|turn~) off your crystal|(?:drop~|remove~|shed~) your disguise|show~ <someone> your (?:true|real)
  will (?:leave|marry|stay|go|tell|never (?:go|return|come)) (?:town|him|her|NPC|home|back|here|on earth)|(?:throw~|give~) (?:\w+ ){0,2}away|tear~ up|set~ fire|pour~ out your|(?:\w+ ){1,8}as a (?:gift|present|keepsake)
  storm~ (?:out|off)|(?:set~|strike~|head~|go|goes) (?:off|out|on) (?:\w+ ){0,4}(?:alone|on your own)|turn~ your back on|leave~ (?:NPC|him|her|them|the others) (?:behind|to (?:die|drown|<their> fate))|beg~ <someone> to|ask~ (?:NPC|him|her) (?:out|to the)
  (?:tell~|told|assure~|inform~) (?:NPC|him|her|them|the others|everyone) (?:that )?(?:you|he|she) (?:will|would|are going|intend|mean|never|love)|enlist~|go~ along with|throw~ in your lot|take~ (?:him|her|NPC) up on|make~ (?:a|the) (?:deal|bargain|pact|date)
  decide~(?! nothing)|choose~ (?:to|not|that moment|NPC|him|her|instead)|chose to|resolve~ (?:to|that|never|then)|opt~|elect~ to|make~ up (?:your|his|her) mind|change~ (?:your|his|her) mind|determine~ to|settle~ on|make~ (?:a|the|your) (?:decision|choice|promise|vow)
  agree~(?! with)|vote~|accept~(?! (?:the |a |his |her |your )?(?:\w+ )?(?:applause|thanks|trophy|prize|change|cup|compliment|praise|defeat|fate|verdict|loss|congratulations|it with))|consent~|say~ yes|nod~ (?:your )?(?:agreement|assent|yes)|give~ in|volunteer~|sign~ (?:the|your|up|on|it|away|over)|shake~ on it|take~ (?:the|his|her) (?:deal|offer|bribe|job)
  promise~|vow~|make~ an? \w+ (?:vow|promise|decision|resolution)|ask~ (?:for )?<whose> (?:\w+'s )?hand|offers? to|pledge~|swear~ (?:to|that|never|you|an oath|off|revenge|on)|swore|give~ .. your word|propose~|confess~|confide~|forgive~|apologi[sz]e~|offer~ (?:to|<someone>)|invite~|threaten~ (?:to|<someone>)|accuse~
  (?:refuse~|decline~|reject~|turn~ down) (?:the|his|her|NPC|NPC's|him|it)|turn~ (?:him|her|NPC|it) down|quit~ (?:your|the)|resign~(?! yourself)|surrender~ (?:your|the)|abandon~ (?:the|your|NPC|him|her)
  (?:hand~|give~|gave|toss~|pass~) (?:over |away )?(?:<someone> )?your (?:own |last |only |spare |\w+ )?(?:pistol|gun|weapon|keys?|canisters?|crystal|wallet|money|ring|watch|savings|scanner|coat|purse)|hand~ (?:over|it over)
  (?:tell~|told) (?:<someone>|everyone|the \w+) (?:everything|the (?:whole )?truth|your (?:secret|real)|(?:who|what) you (?:really )?are|all about|that you|you (?:love|will|are))|reveal~ (?:your|that you)|blurt~|admit~ (?:to <someone>|that you|everything)
  (?:announce~|declare~) (?:that|your|to)|ask~ <someone> to (?:marry|dance|dinner|run away|go steady|come)|kiss~ <someone>|draw~ your (?:pistol|gun|weapon|knife)|(?:shoot~|punch~|slap~|stab~) (?:NPC|him|her)(?! an?)

impulse: |
  offers? you .*, and you (?:take|jump at|grab) it
  (?:on (?:an? )?(?:sudden )?(?:impulse|whim)|on second thoughts?),? <you>|your mind is made up|your decision is made

# What the dead and the far away may still do.
state: |
  is|was|has|does|lies|remains|stays|rests|seems|sleeps|lives|haunts|belongs|deserves|owes|needs|knows|means|matters|cares|floats|drifts|sinks|rots
  always|perhaps|sometimes|besides|towards|as|this|his|its|us|thus|less|plus|across|unless|minutes|hours|days|weeks|months|years|miles|yards|metres|meters|comes to mind|hangs|sprawls
distance: |
  frame|framed|canvas|in oils|picture|newsreel|late (?:\w+ )?GONE|portrait|photograph|photo|snapshot|poster|painting|locket|headstone|poor (?:man|woman|soul|fellow|girl)|rest (?:his|her) soul|in (?:his|her) own (?:\w+ )?hand
  GONE looks (?:\w+er(?= than|[.,])|peaceful|asleep)|GONE is \w+ing (?:in|at|up in|out in|down in) (?!(?:the|your|an?|his|her|front|on|it) )\w+
  at the bottom of the (?!stairs|steps|ladder|hill|garden)\w+|miles|far (?:away|off|from)|an ocean|states? away|half a world|somewhere (?:in|out|far|back)|back (?:home|east)|wherever|grave|cemetery|churchyard|buried|no longer|by now|never again|the way (?:he|she) (?:did|used)|in (?:your )?memory

# Harm that is only a figure of speech, is old, or is done to a thing.
figurative: |
  (?:sun|sunset|sky|light|neon|ink|colou?rs?|dye|paint|dawn|dusk|day|music|sound|static|heat|radiator|heart) .. bleed~
  bleed~ (?:black|green|yellow|white)|(?:feet|shoes|back|legs) (?:is|are) killing|bleeding heart|killing (?:blow|work|pace|look)|bloody murder|(?:mural|carving|painting|fresco|poster|picture|frieze|it) (?:shows|depicts)|dead (?:man|woman|duck|weight)|bone on bone|bleed~ (?:money|\w+ity|\w+ence|rust|oil|sap|steam|into|through the|away|across the sky|(?:\w+ ){1,2}dry)
  (?:stare|gaze|glare|look|glance|eyes|words?|voice|remark|wind|cold|chill|terror|fear|dread|shame|guilt|silence|strap|straps|stitch|cramp|pang|hunger|thirst|smoke|air|sound|noise|scream|whistle|light|sun) (?:\w+ )?(?:cut~|slice~|stab~|pierce~|bite~|burn~|sear~|scorch~|scald~|sink~|rip~|tear~|drive~|skewer~|flay~)
  inwardly|pride|dignity|vanity|feelings|verbally|GONE|GONE's|old (?:wound|injury|scar)|healed|in the war|since the
  (?:statue|doll|mannequin|table|chair|piano|scarecrow|bust|idol|carving|clock|stool|bottle)s?(?:'s| with an?| with)? (?:\w+ )?(?:<bone>|<body>)|(?:an?|his|her) (?:\w+ )?broken nose

# Ways for the gone to act, other than as a verb's subject.
appearance: |
  QUOTE,? (?!is |was |as )\w+s GONE(?!')|GONE, who (?:\w+ly )?(?:(?!is |was |has |does |lies |always )\w+s|has (?:just |\w+ly )?(?:come|pushed|followed|turned up|wandered|climbed|arrived|appeared))|GONE has to \w+
  (?:hands?|gives?|pass|passes|toss|tosses|offers?|pours?|greets?|hugs?|nudges?|shakes? hands with|nods? to|turns? to|whispers? to) GONE(?!')(?!.*(?:thought|prayer|grave|burial))
  (?:in|out|up|here|there|along|past|over|behind (?:you|it|him|her)) (?!is |as |was |lies )\w+s GONE(?!')
  it is GONE's (?:\w+ )?(?:hand|voice|arm|face|shoulder) that \w+s|(?:smile|nod|wave|shout|laugh|grunt|wink|cough|whistle|cheer|snort|glare|shove|push) from GONE(?!')|with GONE (?:at|on|close|right|following|behind|beside|trailing|holding|leading|bringing|in tow)
  GONE (?:is|stands) (?:right |already )?(?:there|beside|behind|next to|at) (?:to |you|your|the (?:door|wheel|counter|window))
  QUOTE,? GONE said
  GONE's (?:\w+ )?(?:voice|hand|fist|arm|laugh|fingers) (?:\w+ly )?(?:<speech>|come~|crackle~|boom~|ring~|cut~|close~|grab~|land~|clamp~|fall~|reach~|catch~|pull~)
  (?:in|out|up|here|there|along) (?:comes|walks|steps|strolls|stands|sits|strides|runs) GONE(?!')
  (?<=, )(?:comes|walks|steps|strolls|stands|sits|strides|runs|trots|follows) GONE(?!')
  (?:is|are) (?:\w+ed|met|caught|held|taken|led) (?:\w+ ){0,4}by GONE(?!')
  (?:see~|find~|hear~|spot~|watch~|is) GONE,? (?!(?:ly|dy|miss|float))\w+ing
  (?<!of )(?<!for )(?<!about )(?:NPC|GONE) and GONE (?:both )?(?:<speech>|wave|nod|watch|follow|help|haul|pull|walk|come|stand|sit|exchange|cheer|clap|look|step|run|carry|arrive|argue|bicker|wait|hold|take|share|trade|bring|keep|climb|push|lift|hurry|stare|turn|burst|applaud)(?<!ed)
  GONE has (?:just |\w+ly )?(?:come (?:up|in|over|back)|followed|appeared|arrived|joined|walked in|slipped in|been (?:watching|listening|standing|waiting))
  there (?:is|stands|sits) GONE(?!')|GONE and NPC (?:both )?(?!are |were |had |used )[a-z]+(?<!ed) (?:the|you|in|up|at|out|a|over)

# A verb in the present tense.
doing: |
  [a-z]+[^s\W]s|\w+sses|(?:is|are) (?:<adverb> )?(?:(?!(?:ly|dy|miss|rott|float|noth|someth|sleep))\w+ing|here|back(?! in))

# In the engine's statements: someone who is gone by the end of this move, and was not at its start.
departure: |
  GONE (?:is|gets) (?:\w+ )?(?:killed|shot|slain|eaten|taken|crushed|drowned|left behind|marooned)|GONE to die|(?:kills|shoots|leaves|maroons) GONE(?!')

# Plain words, not patterns.
talk: >-
  order urge tell say talk explain whisper murmur reply answer insist shout add assure inform warn ask persuade convince bluff lie
  charm argue negotiate haggle plead beg calm soothe pretend claim announce declare
