# Words that the learned weights treat alike, so that an example with one teaches the rest. Endings do not matter.
# Learn the weights again after any change here.
limb: >-
  arm forearm leg wrist ankle rib skull nose jaw collarbone shoulder knee kneecap shin thigh calf hip spine neck finger
  fingertip thumb hand palm knuckle foot feet toe tooth teeth bone scalp forehead temple brow cheek cheekbone lip chin
  throat chest belly flesh skin elbow ear heel tendon artery lung limb eye head face pelvis ligament eardrum vein stomach
  fingernail eyebrow muscle
# The parts that prose seldom names unless they are hurt.
bone: >-
  forearm wrist ankle rib skull collarbone kneecap shin thigh calf hip bone scalp cheekbone flesh tendon artery pelvis
  ligament eardrum femur vertebra windpipe toe thumb
person: >-
  man men woman women boy girl child children lady gentleman driver guard clerk waiter waitress bystander porter stranger
  passenger sailor farmer farmhand maid footman butler steward stoker cook groom gardener watchman mechanic pedestrian
  cyclist onlooker spectator customer guest usher deckhand chauffeur soldier sentry officer deputy sheriff colonel mayor
  vicar curate bishop nurse janitor mailman milkman paperboy busboy worker workman painter dancer swimmer rider pilot
  neighbour neighbor grandmother baby trucker teacher lineman fireman conductor attendant crewman lieutenant
injure: >-
  slice slash slit gouge stab pierce puncture scald sear shred skewer maul blister scorch char flay gash cut tear tore
  torn rip bite bitten burn burnt crush shatter smash break broke broken snap crack split sever fracture mangle shear
  crunch splinter impale gore strip pulp wrench trample singe rake lop spear stave rupture flatten mash lacerate nick blind deafen amputate
injury: >-
  wound injury injured hurt harm bruise scratch scrape graze welt sprain dislocate concussion concussed maim stitches
  bandage splint sling stretcher ambulance hospital limp agony pain swollen raw socket unconscious senseless cripple
  fracture gash laceration stump crutches surgeon frostbite venom maul mangle impale
blood: blood bleed bled bloody bloodied crimson
death: die dying dead death kill drown perish lifeless corpse slain fatal suffocate expire died dies electrocute
weapon: >-
  blade knife bullet shard glass spike nail wire acid steam flame fire hook thorn fang axe pellet buckshot shrapnel
  needle razor chisel spear barb stinger grease
unhurt: unhurt unharmed unscathed uninjured untouched unmarked intact whole harmless harmlessly safe fine unbroken undamaged
feeling: >-
  pride dignity vanity shame embarrassment fear terror dread heart word remark joke laugh guilt grief nerve silence cold
  wind boredom curiosity
anatomy: >-
  scale scaly tentacle tendril antenna antennae gill mandible eyestalk stalk feeler fur horn claw talon tail frond crest
  chitin carapace feather pelt sucker snout beak tusk fin plume quill webbed lidless slitted faceted proboscis pincer
eerie: >-
  glow luminous luminescent alien unearthly phosphorescent iridescent shimmer pulse glitter inhuman unnatural impossible
  translucent transparent otherworldly fused radioactive
hue: green blue violet silver purple lilac lavender turquoise teal orange mauve indigo emerald
trace: >-
  trace evidence mark print footprint handprint fingerprint smudge smear residue stain puddle slime ooze ichor tuft flake
  track trail clue sign groove crumb speck
leave: leave left behind remain linger cling snag shed forget forgotten
clean: clean wipe sweep swept scrub erase spotless tidy neat undisturbed rinse
guise: disguise crystal field illusion mask glamour guise projection borrowed
falter: flicker slip waver falter stutter sputter ripple gutter fizzle melt dissolve collapse hiccup glitch blink wink
emerge: sprout unfurl uncoil uncurl emerge poke unfold bloom erupt bristle
stay: stay remain still keep kept hold held steady
plain: >-
  ordinary normal natural usual regular everyday commonplace unremarkable typical average dull human earthly respectable
  local anybody proper
odd: >-
  odd oddest strange strangest peculiar weird bizarre funny queer uncanny freakish unusual amiss wrong backward curious
  remarkable
stare: stare gape gawk gawp goggle whisper nudge hush gasp
watch: watch study gaze glance look squint peer regard scrutinize eyeing
notice: notice see saw seen spot glimpse catch caught observe
doubt: >-
  suspect suspicion suspicious doubt distrust mistrust wary warily wonder question inquiry watchful thoughtful narrow
  sharpen uneasy frown puzzle sceptical skeptical
trust: >-
  trust believe satisfied untroubled unconcerned oblivious unaware unsuspecting unsuspicious content reassured cheerful
  warmly beam friendly fond grateful happily blissfully placid
record: write wrote jot note notebook underline memorize telephone phone report dial pencil
crowd: everyone everybody people crowd onlooker bystander room customer passer neighbor neighbour congregation town
nobody: nobody none nothing
denial: not no never nor neither without nobody nothing none
open: open unlock ajar wide inward inside
give-way: yield surrender relent pop click swing swung spring sprang loose free budge
shut: shut lock sealed stuck jam closed tight fast rusted trapped wedged
fastening: door lid latch bolt hasp padlock hinge gate hatch window sash cap tumbler handle shackle drawer
succeed: >-
  succeed success triumph perfect beautifully flawless exact smoothly sweetly easily easy manage win won victory reward
  splendid done finish complete neatly
fail: >-
  fail failure botch ruin spoil useless hopeless vain defeat disaster mess futile fruitless wasted elude baffle beaten
  worse stubborn unmoved
empty: empty bare blank dust lint cobweb nowhere air static hiss gibberish nonsense meaningless mystery riddle
assent: agree nod consent accept yes okay approve oblige grant sign convince persuade thaw soften welcome
refuse: refuse decline reject snort scoff sneer dismiss ignore deny spurn rebuff stony adamant sorry
give: give gave hand toss slide pass push press lend offer
tell: tell told say said talk explain confide admit confess announce declare reply answer ask inform assure mention
calm: calm quiet relax ease subside gentle docile soothe drain ebb unclench uncurl sheepish peaceful meek lower
rage: >-
  rage fury furious angry angrier roar bellow scream shout yell howl snarl louder harder frenzy panic hysterical wail sob
  weep shriek
glad: smile laugh grin chuckle blush brighten applause applaud cheer clap delight
running: hum purr throb sing life alive awake crackle thrum chug whir tick
halt: stop halt standstill quit silent dark
fall: fall fell drop topple crumple fold tumble sink sank slump slither sprawl buckle plunge
miss: miss dodge duck sidestep bounce past aside wide jink swerve
hit: hit connect land strike struck square squarely burst
arrive: reach arrive gain across aboard top summit far clear
vanish: vanish disappear gone lost lose missing away overboard stolen fade dwindle
find: find found discover locate uncover unearth reveal tucked beneath glint
grasp: understand sense meaning plain realize realise solve dawn
holder: pocket fist palm pouch bag sleeve waistcoat purse belt grip satchel reticule
number: >-
  zero one two three four five six seven eight nine ten eleven twelve twenty
points: point score tally total rank level bonus penalty experience modifier token stat rating
dice: dice roll reroll check sixes fives doubles difficulty
trait: >-
  physicality perspicacity mobility personality determination grace wit craft essence research scandal health stamina
  sanity morale reputation charisma strength dexterity
adjust: gain earn award add deduct subtract spend spent cost increase decrease rise raise reduce improve climb credit dock
role: >-
  operative traitor saboteur mole spy infiltrator impostor agent informant informer assassin investigator scout martian
  plant undercover turncoat murderer blackmailer culprit thief smuggler federal alien
master: bureau government fbi washington rival company enemy pentagon soviet moscow employer master force
aim: mission purpose objective agenda aim task errand assignment order instruction plan job goal motive intend scheme plot
hidden: secret secretly hidden hide conceal private privately covert true truth real really actually unknown unbeknownst pretend
betray: betray sabotage wreck steal strand maroon enslave conquer poison destroy harvest doom expose abduct invade
send: sent hired paid ordered placed assigned recruited
guess: think thought accuse claim rumor rumour gossip guess maybe perhaps whether
writing: >-
  narration narrate narrator narrative prompt response user player version draft sentence paragraph outcome tone style
  content guideline output scene character description describe depict rewrite prose tense
decide: decide choose chose resolve opt elect consent accept agree refuse conclude reckon figure determine
pledge: promise vow swear swore pledge volunteer propose invite forgive enlist insist demand threaten beg apologize apologise
sense: feel felt hear heard smell taste remember know
past: used once ago always memory remember recall late poor photograph portrait letter grave would were was had
