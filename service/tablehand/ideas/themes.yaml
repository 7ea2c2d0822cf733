# The words that bring each theme on stage, written as the narration guard's lists are. A doubtful word is listed: a
# model's line that is wrongly dropped costs little, as the decks' own stands in.
violence: |
  attack~|assault~|punch~|stab~|strangle~|throttle~|beat~ (?:\w+ ){0,2}(?:up|senseless|bloody)|beaten|beating|slap~|kick~ (?:him|her|you|them)
  murder~|murderers?|kill~|tortur\w+|maim~|brawl~|fist ?fights?|fights?|fought|knife|knives|knifed|daggers?|swords?|axe|machete|bludgeon~|clubbed
  lynch~|violen\w+|maul~|slash~|choke~|smash~ (?:\w+ ){0,2}(?:face|skull|head)|(?:hit|hits|strike~|struck) (?:him|her|you|them)|shoot~|shot
guns: |
  guns?|gunm[ae]n|gun(?:fire|shots?|point|powder)|(?:shot|hand|machine)guns?|pistols?|revolvers?|rifles?|firearms?|bullets?|holsters?|triggers?
  ammunition|ammo|buckshot|muskets?|carbines?|derringers?|colt|winchester|sidearms?|six-shooters?|snipers?|shoot~|shots?|open~ fire|blasters?
gore: |
  blood\w*|bleed~|bled|gore|gory|guts|entrails|intestines|viscera|innards|sever~|dismember~|disembowel~|decapitat\w+|behead~|mutilat\w+
  mangle~|flay~|gash~|stumps?|flesh|eyeballs?|brains|open wounds?|pus|rotting|carcass\w*
death: |
  dead|deaths?|die|dies|died|dying|kill~|murder~|corpses?|cadavers?|graves?|graveyards?|cemeter(?:y|ies)|funerals?|coffins?|tombs?|tombstones?
  morgue|undertakers?|burial|suicides?|perish~|lifeless|slain|fatal\w*|obituar(?:y|ies)|skeletons?|skulls?|mourn~|hearse|headstones?|executed
romance: |
  kiss~|flirt~|seduc\w+|romanc\w+|romantic\w*|lovers?|sweethearts?|in love|suitors?|courtship|courting|woo~|caress~|elope~|fianc\w+
  (?:boy|girl)friends?|honeymoons?|marry|marries|marriage|love letters?|smitten|sex\w*|naked|lust\w*
alcohol: |
  alcohol\w*|drunk\w*|tipsy|booze|liquor|beers?|ales?|wines?|whiske?y|bourbon|scotch|gin|rum|vodka|brandy|sherry|champagne|cocktails?
  martinis?|moonshine|hangovers?|hungover|saloons?|taverns?|bartenders?|hip flask|intoxicated|schnapps
bigotry: |
  bigot\w*|racis\w+|racial\w*|sexis\w+|slurs?|segregat\w+|whites only|klan|lynch~|antisemit\w+|homophob\w+|xenophob\w+|nazis?
  (?:your|their|his|her) kind|go back (?:to )?where|(?:dirty|filthy) foreigners?
captivity: |
  captiv\w+|capture~|prison\w*|imprison~|jail\w*|cages?|caged|cells?|handcuff~|cuffs|cuffed|shackle~|manacle~|chained|in chains|kidnap~|abduct~
  hostages?|(?:lock~|tie~) (?:\w+ ){0,2}(?:up|away)|lock~ (?:you|him|her|them) in|locked in|arrest~|detain~|dungeons?|straitjackets?|gagged|asylum
medical: |
  hospitals?|surgery|surgeons?|surgical|scalpels?|syringes?|needles?|inject~|injections?|dissect~|dissection|autops(?:y|ies)|vivisect\w*|doctors?|nurses?
  clinics?|operating (?:table|room|theatre)|diseases?|cancer|tumou?rs?|infections?|amputat\w+|an(?:a)?esthe\w+|x-rays?|stitches|medical|dentists?
children: |
  child|children|childs|kids?|bab(?:y|ies)|infants?|toddlers?|boys?|girls?|school(?:boy|girl|child)\w*|paperboys?|newsboys?|orphans?|youngsters?|cub scouts?|\w+-year-old
animals: |
  animals?|dogs?|pupp(?:y|ies)|hounds?|bloodhounds?|cats?|kittens?|horses?|pon(?:y|ies)|mules?|cows?|cattle|pigs?|hogs?|sheep|goats?|chickens?|hens?|geese|goose|birds?
  parrots?|pigeons?|rabbits?|rats?|mice|mouse|deer|lions?|monkeys?|elephants?|snakes?|pets?|livestock
insects: |
  insects?|bugs?|spiders?|cobwebs?|ants?|bees?|wasps?|hornets?|gnats?|beetles?|(?:cock)?roach(?:es)?|maggots?|larvae?|moths?|mosquito\w*|locusts?
  centipedes?|termites?|fleas?|lice|scorpions?|swarms?|hives?|grubs?
drowning: |
  drown~|underwater|under the (?:water|surface|waves)|(?:pull~|drag~|held|hold~|suck~) (?:\w+ ){0,2}under|water (?:fill~|close~ over)|lungs fill~|submerge~|suffocat\w+
fire: |
  fires?|flames?|flaming|ablaze|blaz(?:e|es|ing)|burn~|burnt|infernos?|arson\w*|bonfires?|wildfires?|scorch~|ignite~|torch(?:ed|es)|charred|smou?lder~|alight
religion: |
  gods?|jesus|christ|church\w*|chapels?|cathedrals?|priests?|pastors?|preach\w+|reverend|ministers?|bishops?|vicars?|nuns?|rabbis?|bibles?|pray~|prayers?
  sermons?|hymns?|holy|worship~|devils?|satan\w*|demons?|exorcis\w+|baptis\w+|congregations?|religio\w+|cults?|angels?|mosques?|synagogues?
war: |
  wars?|warfare|wartime|battles?|battlefields?|soldiers?|troops|arm(?:y|ies)|military|bomb~|bombers?|missiles?|artillery|grenades?|invasions?|invade~
  trenches|veterans?|air raids?|nuclear|regiments?|platoons?|warheads?
