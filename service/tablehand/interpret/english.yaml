# Word classes. Each list is split at white space, and has no apostrophes.
determiner: >-
  the a an his her their my our your its some this that these those another any every each several many few two three
  four five six seven eight nine ten eleven twelve
pronoun: >-
  i me you he him she it we us they them everyone everybody nobody someone somebody sombody anyone anybody something
  anything nothing everything sth smth somewhere anywhere one ones noone hes shes theyre im ive id ill theyve theyd
  youre everyones everybodys nobodys someones somebodys either neither whatever whoever anythings somethings nothings
  thats theres whats whos wheres hows itself himself herself themselves themself myself u each both all none other
  others
preposition: >-
  in into inside at on onto under underneath beneath behind outside near by beside through thru across over past up
  down off out away back around round about along toward towards from to for with without against vs versus of during
  after before between like as than re regarding involving featuring aboard above below apart open worth
joiner: >-
  and but or so because cause bc cuz while whilst when whenever if then though although until since who whom whose
  what which where why how whether wat wut now unless once
helper: >-
  is are was were be been being am has have had having do does did done can could will would should shall may might
  must isnt arent wasnt werent hasnt havent hadnt dont doesnt didnt cant cannot couldnt wont wouldnt shouldnt gonna
  wanna gotta lets
aside: >-
  not no never just only really very too also still already again even ever always almost kinda sorta quite rather
  pretty maybe perhaps probably please pls plz thanks thx ok okay oh ugh um uh hmm lol lmao haha oops ouch help hey hi
  well yes yeah yet here there today tonight tomorrow yesterday soon later earlier ago next else more much most less
  enough right anyway somehow instead together alone asap forever first last twice afterwards afterward basically wtf
  omg upstairs downstairs indoors outdoors tonite w idk btw rn sometimes straight fast hard home nearby overnight
  meanwhile etc
adjective: >-
  good bad great nice cool fun funny scary creepy spooky weird strange odd big small little huge new old young quick
  short long dark nasty sad happy angry mad upset sure certain ready stuck bored boring dead alive wrong true false
  real safe quiet loud slow easy tough low high mild moderate minor major different same normal random better worse
  worst best awkward tense rich poor drunk sick ill late early free full empty close mean shy stern sweet cute cold
  hot warm deep flat blank silent human such own whole entire final second third friendly deadly lonely silly ugly
  lovely grumpy shady shifty jumpy nosy angry sneaky risky tricky guilty cheap evil smart dumb rude kind proud secret
  due
titles:
  "he": >-
    mr sir lord uncle father brother monsieur herr count baron duke grandpa
  "she": >-
    mrs miss ms lady aunt auntie sister madame frau widow countess baroness duchess granny grandma
  "": >-
    dr doc doctor professor prof sheriff deputy coach reverend rev pastor judge mayor officer agent captain colonel
    major general sergeant cousin nurse principal inspector senator chief commander lieutenant detective old
people:
  "he": >-
    man boy gentleman father dad papa brother son uncle nephew husband grandfather grandpa grandpapa boyfriend fiance
    groom priest monk bishop duke baron king prince lord waiter butler valet widower landlord paperboy busboy bellboy
    newsboy cowboy schoolboy bachelor
  "she": >-
    woman girl lady mother mom mum mama sister daughter aunt niece wife grandmother grandma grandmama granny
    girlfriend fiancee bride nun duchess countess baroness dowager queen princess waitress actress heiress hostess
    governess seamstress postmistress mistress maid widow landlady housewife debutante matron nanny spinster soprano
    ballerina diva schoolgirl cheerleader stewardess
  "": >-
    sheriff deputy cop police officer constable sergeant detective inspector agent spy guard soldier general colonel
    major captain lieutenant admiral commander pilot sailor mayor judge senator governor president minister politician
    diplomat ambassador official bureaucrat clerk secretary lawyer attorney banker teller manager boss owner director
    chief supervisor preacher pastor reverend vicar rabbi chaplain deacon doctor nurse surgeon medic vet coroner
    undertaker teacher principal professor student coach tutor librarian janitor cleaner caretaker barber hairdresser
    beautician tailor cook chef baker butcher grocer cashier bartender farmer rancher hunter miner logger trucker
    driver chauffeur cabbie cabby conductor porter steward purser mechanic plumber electrician carpenter engineer
    technician operator reporter editor photographer writer author poet painter artist criminal singer dancer actor
    musician magician critic publisher inventor astronomer researcher scholar expert colleague rival friend neighbor
    neighbour stranger visitor tourist customer guest witness kid child baby toddler teen teenager orphan cousin
    parent relative twin spouse partner lover suitor sweetheart drunk hobo tramp drifter hermit beggar thief burglar
    pickpocket crook gangster smuggler gambler swindler prisoner veteran scout ranger warden usher attendant vendor
    peddler merchant trader dealer millionaire tycoon socialite medium psychic servant housekeeper jeweller jeweler
    auctioneer acrobat clown jockey interpreter handler adviser advisor liaison protester protestor castaway stowaway
    native officiant stationmaster postmaster headmaster gardener fan gossip busybody beatnik greaser quarterback dj
    host auditor assessor recruit intern mentor leader skeptic sceptic believer prophet crewmate concierge chaperone
    umpire
verbs: >-
  abandon abduct accuse adopt aim ambush apologise apologize approach argue arrest ask attack attend avoid babysit
  bake bandage bargain beat/beaten beg bet betray bite/bit/bitten blackmail blame blast bleed/bled blend block
  blow/blew/blown bluff board borrow break/broke/broken breathe bribe bring/brought build/built burn/burnt bury
  buy/bought call calm capture carry catch/caught charm chase cheat climb close collapse collect comfort confess
  confront conquer contact convince cook copy corner cover crack crash crawl cross crush cry cure cut dance decode
  defend defuse deliver destroy detain dig/dug disable disarm discover disguise dismantle distract dive/dove dodge
  drag draw/drew/drawn dress drink/drank/drunk drive/drove/driven drop drown duel eat/ate/eaten eavesdrop elope
  embarrass enter erase escape examine explain explode explore expose fake fall/fell/fallen feed/fed fetch
  fight/fought find/found fire fix flatter flee/fled flirt float fly/flew/flown follow fool force forge frame free
  freeze/froze/frozen frighten gatecrash get/got/gotten give/gave/given go/went/gone grab grow/grew/grown guard hack
  hand hang/hung harvest hatch haul heal hear/heard hide/hid/hidden hijack hire hit hold/held hotwire hug hunt hurt
  hypnotise hypnotize impersonate impress infiltrate inspect insult interrogate interrupt interview intimidate
  investigate invite jam join juggle jump kick kidnap kill kiss knock land laugh launch leap/leapt leave/left
  lend/lent levitate lie lift light/lit listen locate lock lose/lost lure make/made marry meet/met melt mend move
  murder negotiate notice offend offer open operate order outrun/outran overhear/overheard paint pass pay/paid
  persuade phone photograph pick pickpocket plant play plead poison poke pose pour pray press pretend print promise
  propose protect prove pry publish pull punch push put question race raid reach read rebuild/rebuilt recover recruit
  refuse repair replace report rescue retrieve return reveal rewire ride/rode/ridden rig rob ruin run/ran sabotage
  sail save scale scan scare scream search seduce see/saw/seen seize sell/sold send/sent serenade serve set
  shake/shook/shaken shoot/shot shout shove show shut sign sing/sang/sung sink/sank/sunk sit/sat skate slap
  sleep/slept slide/slid slip smash smell smuggle snatch sneak/snuck sniff snoop solve speak/spoke/spoken spill spot
  spread spy stab stall stand/stood steal/stole/stolen steer step stop strike/struck study stun summon surround
  survive swallow swap sweep/swept swim/swam swing/swung swipe tackle tail take/took/taken talk tame teach/taught
  tear/tore/torn teleport tell/told threaten throw/threw/thrown touch track trade trail translate trap trick trip turn
  uncover unlock use vanish visit vote wade wake/woke walk waltz wander warn wash watch wear/wore/worn wreck wrestle
  write/wrote/written yell dump toss chew lick sneeze try fail manage attempt want need roll succeed botch fumble flub
  win/won describe narrate suggest happen say/said think/thought know/knew/known believe suspect wonder feel/felt seem
  look keep/kept start begin/began/begun decide plan hope like love hate trust mean/meant come/came become/became let
  work live stay wait react respond reply answer miss die end change learn/learnt realise realize figure pursue
  involve introduce choose/chose/chosen demand insist expect understand/understood forget/forgot/forgotten remember
  spend/spent pop rolled add announce agree act sound own care include feature lurk dawdle misfire backfire tie
  triumph score ace finish continue arrive disappear glow flicker leak shed swoop hover shift switch quarrel
