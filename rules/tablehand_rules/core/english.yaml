# The words by which english.py and phrases.py read a request for ideas.
# Each list is split at white space, and has no apostrophes.
determiner: >-
  the a an his her their my our your its some this that these those another any every each several
  many few two three four five six seven eight nine ten eleven twelve
pronoun: >-
  i me you he him she it we us they them everyone everybody nobody someone somebody sombody anyone anybody something
  anything nothing everything sth smth somewhere anywhere one ones noone hes shes theyre im ive id ill theyve theyd youre
  everyones everybodys nobodys someones somebodys either neither whatever whoever anythings somethings nothings
  thats theres whats whos wheres hows itself himself herself themselves themself myself u each both all none other others
preposition: >-
  in into inside at on onto under underneath beneath behind outside near by beside through thru across over past up down
  off out away back around round about along toward towards from to for with without against vs versus of during after
  before between like as than re regarding involving featuring aboard above below apart open worth
joiner: >-
  and but or so because cause bc cuz while whilst when whenever if then though although until since who whom whose what
  which where why how whether wat wut now unless once
helper: >-
  is are was were be been being am has have had having do does did done can could will would should shall may might must
  isnt arent wasnt werent hasnt havent hadnt dont doesnt didnt cant cannot couldnt wont wouldnt shouldnt gonna wanna gotta
  lets
aside: >-
  not no never just only really very too also still already again even ever always almost kinda sorta quite rather pretty
  maybe perhaps probably please pls plz thanks thx ok okay oh ugh um uh hmm lol lmao haha oops ouch help hey hi well
  yes yeah yet here there today tonight tomorrow yesterday soon later earlier ago next else more much most less enough
  right anyway somehow instead together alone asap forever first last twice afterwards afterward basically wtf omg
  upstairs downstairs indoors outdoors tonite w idk btw rn sometimes straight fast hard home nearby overnight meanwhile etc
adjective: >-
  good bad great nice cool fun funny scary creepy spooky weird strange odd big small little huge new old young quick short
  long dark nasty sad happy angry mad upset sure certain ready stuck bored boring dead alive wrong true false real
  safe quiet loud slow easy tough low high mild moderate minor major different same normal random better worse worst best
  awkward tense rich poor drunk sick ill late early free full empty close mean shy stern sweet cute cold hot warm deep
  flat blank silent human such own whole entire final second third friendly deadly lonely silly ugly lovely
  grumpy shady shifty jumpy nosy angry sneaky risky tricky guilty cheap evil smart dumb rude kind proud secret due

# What a GM says about the game, and not about the story.
table-talk: >-
  idea prompt scene session game table player pc npc character char gm referee roll die dice success successes failure
  fail result outcome narration description complication part stake risk cost consequence twist option choice decision
  dilemma question answer reply response reaction line dialogue dialog quote word name level score point suspicion check
  test challenge difficulty attribute hook opening opportunity agenda pursuit focus spotlight turn moment minute min hour
  day night week weekend month year morning evening afternoon time while age bit lot way sort type thing stuff reason
  chance trouble problem help example detail version size kind end ending start beginning middle rest front side top
  face mind hurry attempt try plan story plot beat act round clue lead hint evidence trace headline scrape encounter
  situation event inspiration suggestion tension drama pace mood tone vibe flavor flavour atmosphere paragraph passage
  entry page journal alien envoy crew party group team people person guy folk family couple assistant survivor
  danger threat hazard creature monster place location setting area sample loot find treasure item reward romance love
  gesture setback tie win loss injury death wound talent power ability mishap disposition bully authority fact case
  course order purpose accident mistake sight charge public private general total climax mission discovery revelation
  silence message contact method site tier progress goal attention interest look voice personality grace mobility
  physicality perspicacity determination wit craft essence clock conflict doubt paranoia traitor operative town
  dawn dusk midnight noon tomorrow today member townsperson townsfolk slice piece bunch pair update position edge
  mystery peril gag joke remark speech spot deal luck sense truth life favour favor need clue nerve use effect
  prep material improv stat modifier bonus penalty crit nat hit miss reroll margin pip combat
  campaign arc chapter episode finale intro backstory background lore theme angle spin payoff callback cliffhanger
  quirk trait motive motivation variety handful few dozen excuse pretext spotlight agency boredom
  energy momentum lull pacing text prose sentence description blurb summary recap advice tip thought
  goodbye farewell hello greeting comeback retort opinion take update aftermath fallout downside upside
  january february july september october november december mankind backdrop subject topic matter county half stage
  monday tuesday wednesday thursday friday saturday sunday christmas easter halloween thanksgiving earth bureau
  volani cassiopaean orion nelanian octori lupan mechanon teleo cybrid exophren endokros endophyll humanity world
# Regular expressions for figures of speech, whose nouns are not in the story.
idioms:
  - throw\w* (?:\w+ )?an? (?:bone|curveball|wrench|spanner|lifeline)
  - (?:off|on) (?:the|a|their|my) (?:rails|spot|fly|hook|cuff|toes|ropes|same page|wrong track|right track|phones?)
  - (?:in|by) the (?:loop|way|book|meantime|wings|weeds|same boat)
  - upside down|big time
  - red herrings?|dead end|plot hook|last straw|cold feet|the bucket|the beans|the ball rolling|a blank|blank page
  - (?:up|raise) the (?:ante|heat)|turn\w* the (?:screws?|tables)|stir\w* the pot|muddy the waters?|break the ice
  - (?:an|their|his|her) eyes? on|a hand with|a fire under|strings? attached|a shot at|a kick in the \w+|the hell|the heck

# What a GM means by these is not WordNet's first sense.
things: >-
  animal plant food object substance eye prey dent scale mark pillar rover translator recipe track print cell scanner transmitter receiver monitor crawler probe drone
  core pod beacon chart record tape tracker cube orb sphere circle crack hole

# Nouns for what can be talked about, and not picked up.
happenings: >-
  honesty ambush chase interview strength disaster scandal shootout fight duel escape rescue delay news business affair incident
  weather money music voyage journey drive walk speed bluff lie shot struggle attack trip war peace god sleep dream
  math maths chess history childhood future past crisis storm election marriage debt loan bill rumour rumor theft
  pact promise truce vote bet lesson lecture joke trick prank feud row riot strike protest raid crash wreckage blackout
  accent manner habit hobby job work task errand duty order rule law crime murder offer request demand bribe threat
  fear guilt grief hope anger shame pride panic hunger thirst pain health fame wealth custom belief faith religion
  language song lullaby hymn story tale legend secret truth lead catch snag hitch price fault flaw error plot scheme
  heist robbery burglary visit meal breakfast lunch supper holiday vacation birthday anniversary sport football baseball
  gravity heat smell sound noise rain wind thunder reveal watch guess search hunt climb jump fall landing launch

titles:
  he: mr sir lord uncle father brother monsieur herr count baron duke grandpa
  she: mrs miss ms lady aunt auntie sister madame frau widow countess baroness duchess granny grandma
  "": >-
    dr doc doctor professor prof sheriff deputy coach reverend rev pastor judge mayor officer agent captain colonel major
    general sergeant cousin nurse principal inspector senator chief commander lieutenant detective old
people:
  he: >-
    man boy gentleman father dad papa brother son uncle nephew husband grandfather grandpa grandpapa boyfriend fiance
    groom priest monk bishop duke baron king prince lord waiter butler valet widower landlord paperboy busboy bellboy
    newsboy cowboy schoolboy bachelor
  she: >-
    woman girl lady mother mom mum mama sister daughter aunt niece wife grandmother grandma grandmama granny girlfriend
    fiancee bride nun duchess countess baroness dowager queen princess waitress actress heiress hostess governess
    seamstress postmistress mistress maid widow landlady housewife debutante matron nanny spinster soprano ballerina diva
    schoolgirl cheerleader stewardess
  "": >-
    sheriff deputy cop police officer constable sergeant detective inspector agent spy guard soldier general colonel major
    captain lieutenant admiral commander pilot sailor mayor judge senator governor president minister politician diplomat
    ambassador official bureaucrat clerk secretary lawyer attorney banker teller manager boss owner director chief
    supervisor preacher pastor reverend vicar rabbi chaplain deacon doctor nurse surgeon medic vet coroner undertaker
    teacher principal professor student coach tutor librarian janitor cleaner caretaker barber hairdresser beautician
    tailor cook chef baker butcher grocer cashier bartender farmer rancher hunter miner logger trucker driver chauffeur
    cabbie cabby conductor porter steward purser mechanic plumber electrician carpenter engineer technician operator
    reporter editor photographer writer author poet painter artist criminal singer dancer actor musician magician critic publisher
    inventor astronomer researcher scholar expert colleague rival friend neighbor neighbour stranger visitor tourist
    customer guest witness kid child baby toddler teen teenager orphan cousin parent relative twin spouse partner
    lover suitor sweetheart drunk hobo tramp drifter hermit beggar thief burglar pickpocket crook gangster smuggler
    gambler swindler prisoner veteran scout ranger warden usher attendant vendor peddler merchant trader dealer
    millionaire tycoon socialite medium psychic servant housekeeper jeweller jeweler auctioneer acrobat clown jockey
    interpreter handler adviser advisor liaison protester protestor castaway stowaway native
    officiant stationmaster postmaster headmaster gardener fan gossip busybody beatnik greaser quarterback dj host
    auditor assessor recruit intern mentor leader skeptic sceptic believer prophet crewmate concierge chaperone
  endings: man woman keeper ologist entist alist icist macist emist tionist anist guist apist atrist orist ggist smith ician
  not: >-
    human talisman ottoman roman german scanner printer cooker freezer burner locker drawer cracker trailer lighter
    blaster tracker cutter opener shower washer slipper jumper sneaker decoder jammer rubber flier flyer planter prayer
    boarder tower runner stopper feeder holder server carrier speaker breaker
  plural: men women children police kids

# By the preposition that they take.
places:
  in: >-
    carpark room hall kitchen bedroom bathroom cellar basement attic closet cupboard office lab laboratory shop store barn shed
    garage warehouse factory mill church chapel cathedral temple library gym classroom cafeteria ballroom lobby parlor
    parlour corridor hallway tunnel cave cavern mine shaft pit crater canyon gorge ravine valley chasm forest wood woods
    jungle swamp marsh bog desert field cornfield meadow garden orchard park yard backyard alley street square city village
    ruin ruins tomb crypt vault maze nest hive lair den tower castle mansion cabin hut tent jail prison court
    courtroom morgue cemetery graveyard sewer subway elevator booth lake river pond pool sea ocean lagoon harbor
    harbour fog mist dark darkness snow sand mud water storm blizzard wreck bunker hangar airlock apartment ditch
    fountain conservatory greenhouse wasteland tundra reef dune grove clearing trench chamber spaceship starship derelict pyramid suburb countryside arctic
    bath bathhouse convent restroom stable studio ward
  "on": >-
    roof rooftop bridge hill mountain cliff ledge ridge peak glacier ice plain plateau island beach shore coast planet world moon
    asteroid road highway farm ranch porch lawn stair stairs staircase deck pier dock platform train ferry boat yacht
    bus streetcar trolley balcony playground campus volcano avenue
  at: >-
    diner school college university hospital clinic bank hotel motel restaurant cafe bar tavern saloon club casino
    theater theatre cinema drive-in movie opera ballet concert circus zoo aquarium planetarium museum gallery fair carnival parade picnic
    dance prom ball banquet dinner wedding funeral reception seance auction race races racetrack market supermarket
    station depot airport base camp outpost facility observatory quarry dump junkyard laundromat salon barbershop
    pharmacy drugstore bakery courthouse house rink stadium ballpark gate border embassy headquarters reservoir dam
    lighthouse potluck barbecue meeting rally festival contest exhibition lecture conference hearing trial luncheon tea

# A verb's past forms follow it where they are not regular.
verbs: >-
  abandon abduct accuse adopt aim ambush apologise apologize approach argue arrest ask attack attend avoid babysit bake
  bandage bargain beat/beaten beg bet betray bite/bit/bitten blackmail blame blast bleed/bled blend block blow/blew/blown
  bluff board borrow break/broke/broken breathe bribe bring/brought build/built burn/burnt bury buy/bought call calm
  capture carry catch/caught charm chase cheat climb close collapse collect comfort confess confront conquer contact
  convince cook copy corner cover crack crash crawl cross crush cry cure cut dance decode defend defuse deliver destroy
  detain dig/dug disable disarm discover disguise dismantle distract dive/dove dodge drag draw/drew/drawn dress
  drink/drank/drunk drive/drove/driven drop drown duel eat/ate/eaten eavesdrop elope embarrass enter erase escape
  examine explain explode explore expose fake fall/fell/fallen feed/fed fetch fight/fought find/found fire fix flatter
  flee/fled flirt float fly/flew/flown follow fool force forge frame free freeze/froze/frozen frighten gatecrash get/got/gotten
  give/gave/given go/went/gone grab grow/grew/grown guard hack hand hang/hung harvest hatch haul heal hear/heard
  hide/hid/hidden hijack hire hit hold/held hotwire hug hunt hurt hypnotise hypnotize impersonate impress infiltrate
  inspect insult interrogate interrupt interview intimidate investigate invite jam join juggle jump kick kidnap kill kiss
  knock land laugh launch leap/leapt leave/left lend/lent levitate lie lift light/lit listen locate lock lose/lost lure
  make/made marry meet/met melt mend move murder negotiate notice offend offer open operate order outrun/outran
  overhear/overheard paint pass pay/paid persuade phone photograph pick pickpocket plant play plead poison poke pose pour
  pray press pretend print promise propose protect prove pry publish pull punch push put question race raid reach read
  rebuild/rebuilt recover recruit refuse repair replace report rescue retrieve return reveal rewire ride/rode/ridden rig
  rob ruin run/ran sabotage sail save scale scan scare scream search seduce see/saw/seen seize sell/sold send/sent
  serenade serve set shake/shook/shaken shoot/shot shout shove show shut sign sing/sang/sung sink/sank/sunk sit/sat skate
  slap sleep/slept slide/slid slip smash smell smuggle snatch sneak/snuck sniff snoop solve speak/spoke/spoken spill
  spot spread spy stab stall stand/stood steal/stole/stolen steer step stop strike/struck study stun summon surround
  survive swallow swap sweep/swept swim/swam swing/swung swipe tackle tail take/took/taken talk tame teach/taught
  tear/tore/torn teleport tell/told threaten throw/threw/thrown touch track trade trail translate trap trick trip turn
  uncover unlock use vanish visit vote wade wake/woke walk waltz wander warn wash watch wear/wore/worn wreck wrestle
  write/wrote/written yell dump toss chew lick sneeze
# Verbs that are no deed in the story.
light-verbs: >-
  try fail manage attempt want need roll succeed botch fumble flub win/won describe narrate suggest happen say/said
  think/thought know/knew/known believe suspect wonder feel/felt seem look keep/kept start begin/began/begun decide plan
  hope like love hate trust mean/meant come/came become/became let work live stay wait react respond reply answer miss
  die end change learn/learnt realise realize figure pursue involve introduce choose/chose/chosen demand insist expect
  understand/understood forget/forgot/forgotten remember spend/spent pop rolled add announce agree act sound own care
  include feature lurk dawdle misfire backfire tie triumph score ace finish continue arrive disappear glow
  flicker leak shed swoop hover shift switch quarrel
# Verbs that, with an s, are more often plural nouns.
nouns-too: track print burn light plant sign trail report drop crack step board guard lock trap scale drink ruin spot safe
# Light verbs that make a deed if it is something tried: she failed to change the tyre.
tried-too: change learn keep finish start choose introduce remember miss end spend work shift switch win
doubled: admit commit permit refer prefer forget begin kidnap outrun
# Verbs that make a whole deed with nothing after them.
whole: >-
  hide escape flee lie bluff dance sing swim flirt apologise apologize confess propose elope eavesdrop dodge pray drive
  fly climb jump run fight skate waltz negotiate snoop spy cook babysit juggle levitate teleport
