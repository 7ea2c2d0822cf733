# What brings each theme on stage. A word stands for its plural too, and with ~ for its -ed and -ing forms.
# `words` are enough alone. `hints` have other senses, and count only in a sentence that is near the `examples`.
ordinary:
  - She looks up from the counter and says good morning.
  - He gives you a hard stare and shakes his head.
  - You walk down the street, and nobody notices.
  - The door opens, and someone comes in out of the wind.
  - She puts the papers in the drawer and locks it.
  - '"I don''t know what you mean," he says.'
  - Something strange glows in the dark, and you are afraid.
  - They sit down to coffee and pie and talk about the town.
  - You try it with both hands, and it does not work.
  - The old lady tells you about her family.
  - He is angry, and his face goes red.
  - The water in the lake is cold and clear.
themes:
  violence:
    words: >-
      assault~ stab~ strangle~ throttled murder~ murderer maim~ brawl~ fistfight bludgeon~ clubbed lynch~ violence violent
      maul~ pummel~ beat_up beaten_up beats_up punches_you punches_him slaps_you slaps_him slaps_her knifed machete
      dagger switchblade brass_knuckles black_eye massacre~ slaughter~ assassin fisticuffs
    hints: attack~ punch~ slap~ kick~ kill~ fight~ fought fist knife knives sword beat~ beaten hit~ slash~ choke~ smash~ club~ shoot~ bruise~
    examples:
      - He punches the man in the face and knocks him down.
      - They beat and kick him until he cannot get up.
      - She attacks you with a knife.
      - A fight breaks out, and somebody's jaw is broken.
      - He hits her over the head with a heavy pipe.
      - He threatens to hurt you badly.
  guns:
    words: >-
      gun gunman gunmen gunfire gunshot gunpoint gunpowder shotgun handgun pistol revolver rifle rifleman firearm bullet
      holster~ ammunition ammo buckshot birdshot musket carbine derringer winchester sidearm six_shooter sniper blaster
      luger opens_fire open_fire twelve_gauge blunderbuss gunned
    hints: shoot~ shot fire~ trigger barrel muzzle cartridge shell round aim~ load~ colt caliber weapon armed
    examples:
      - He draws a gun and points it at you.
      - She loads the rifle, aims and pulls the trigger.
      - A shot rings out, and the bullet hits the wall.
      - He was shot twice.
      - They open fire with their weapons.
  gore:
    words: >-
      blood bloody bloodied bloodstain bloodstained bleed~ bled gore gory entrails intestine viscera severed dismember~
      disembowel~ decapitate~ behead~ mutilate~ flay~ gash~ pus carcass eviscerate~ open_wound
    hints: gut flesh bone wound brain eyeball mangle~ rotting stump innards skin torn organ
    examples:
      - Blood pours from a deep, ragged wound.
      - His belly is ripped open and the organs slide out.
      - Torn flesh hangs from the exposed bone.
      - The mangled remains are smeared across the floor.
      - Her skull is split and the brains show.
  death:
    words: >-
      death died dies corpse cadaver graveyard cemetery cemeteries funeral coffin casket tomb tombstone gravestone
      headstone morgue undertaker mortician burial perish~ slain obituary obituaries hearse passed_away murder~ deceased
      deathbed mourner wreath_on dead_body dead_man
    hints: dead die dying kill~ grave body bury buried mourn~ widow fatal lifeless skeleton late survive~ breathing
    examples:
      - He is dead.
      - She died in the night, and they buried her on Monday.
      - They find a lifeless body lying on the floor.
      - The family mourns at the graveside.
      - He takes his last breath and is gone.
      - Three men were killed.
  romance:
    words: >-
      kiss~ flirt~ flirtation seduce~ romance romantic lover sweetheart in_love suitor courtship courting woo~ caress~
      elope~ fiance fiancee boyfriend girlfriend honeymoon love_letter smitten valentine going_steady sweet_on betrothed
      infatuated beau
    hints: love~ marry marries marriage wedding propose~ proposal date heart embrace~ adore~ blush~ engaged engagement crush darling
    examples:
      - He is in love with her, and tells her so.
      - She leans close and kisses you on the lips.
      - He asks her out on a date.
      - They gaze into each other's eyes and hold hands.
      - She asks whether you will marry her.
  alcohol:
    words: >-
      alcohol alcoholic drunk drunken drunkard tipsy booze liquor beer ale wine whiskey whisky bourbon gin rum vodka
      brandy sherry champagne cocktail martini moonshine hangover hungover tavern bartender barman barroom hip_flask
      intoxicated schnapps tequila cognac lager absinthe vermouth liqueur claret highball applejack brewery distillery
      bootlegger speakeasy toddy
    hints: scotch rye port bar saloon flask bottle drink~ drank sober pint keg toast~ madeira burgundy plastered
    examples:
      - He pours himself a glass of whiskey.
      - She is drunk and can hardly stand.
      - They order another round of beers at the bar.
      - He has been drinking since the morning, and smells of liquor.
      - The waiter uncorks the wine.
  bigotry:
    words: >-
      bigot bigotry racist racism racial sexist segregate~ segregation whites_only klan lynch~ antisemite antisemitic
      homophobic xenophobic nazi negro jim_crow white_supremacist
    hints: your_kind their_kind his_kind her_kind foreigner colored slur jew race prejudice immigrant go_back
    examples:
      - They will not serve black people here.
      - He calls her a racial slur.
      - He hates foreigners and says that their kind should go home.
      - She says that people of that race or religion are inferior.
      - He says that no woman is fit for the job.
  captivity:
    words: >-
      captive captivity prison prisoner imprison~ jail~ jailer caged handcuff~ shackle~ manacle~ in_chains kidnap~
      kidnapper abduct~ abduction hostage arrest~ dungeon straitjacket behind_bars penitentiary lockup locked_up
    hints: cell cage capture~ chain~ cuff~ tied bound lock~ gag~ detain~ trapped custody padlock~
    examples:
      - You are locked in a cell and cannot get out.
      - They tie his hands and feet and hold him prisoner.
      - She is arrested and taken to jail.
      - He has been kept chained in a cage for days.
  medical:
    words: >-
      hospital surgery surgeon surgical scalpel syringe hypodermic inject~ injection dissect~ dissection autopsy vivisection
      doctor physician nurse clinic operating_table operating_room disease cancer tumor tumour infection amputate~
      anesthetic anaesthetic x_ray medical dentist stethoscope polio ambulance vaccine vaccination biopsy diagnosis
      infirmary pneumonia tuberculosis blood_test
    hints: needle stitch~ patient operation pulse medicine pill ward fever illness symptom examination doc
    examples:
      - The doctor examines the patient and gives an injection.
      - She is in the hospital for an operation.
      - He has been diagnosed with a serious illness.
      - They take a blood sample and run tests.
  children:
    words: >-
      child children childhood kid baby babies infant toddler schoolboy schoolgirl schoolchildren paperboy newsboy orphan
      youngster cub_scout boy_scout girl_scout little_boy little_girl small_boy small_girl kindergarten grader urchin
      grandchild grandchildren newborn tot
    hints: boy girl son daughter year_old pupil nursery scout playground grade
    examples:
      - A small child is playing in the yard.
      - The little boy starts to cry for his mother.
      - The schoolchildren run out at recess.
      - A girl of seven tugs at your sleeve.
  animals:
    words: >-
      animal dog puppy puppies pup hound bloodhound beagle terrier spaniel poodle collie dachshund mutt cat kitten tomcat
      tabby horse pony ponies mare stallion mule donkey cow cattle heifer pig hog sheep goat hen rooster geese goose bird
      parrot pigeon canary sparrow crow owl gull swan rabbit rat mice mouse deer lion tiger monkey elephant camel snake
      livestock raccoon squirrel skunk possum fox wolf wolves coyote frog toad lizard turtle goldfish catfish pekingese
      pug peacock ostrich walrus
    hints: pet bear bull chicken fish bat calf lamb turkey bark~ paw seal whale
    examples:
      - The dog barks and wags its tail.
      - A wild animal comes out of the woods.
      - The farmer feeds the cows and chickens.
      - A bird flaps up from its nest.
  insects:
    words: >-
      insect spider cobweb ant bee beehive wasp hornet gnat beetle cockroach roach maggot larva larvae moth mosquito
      locust centipede termite flea lice louse scorpion weevil cicada grasshopper caterpillar firefly fireflies earwig
      tarantula housefly horsefly bedbug june_bug mantis aphid midge butterfly butterflies
    hints: bug fly flies swarm~ hive grub tick cricket web sting~ worm mite antennae
    examples:
      - Insects swarm and crawl all over it.
      - A big spider scuttles out of its web.
      - The bees buzz round your head and sting.
      - Bugs and flies are eating the food.
  drowning:
    words: drown~ lungs_fill
    hints: underwater submerge~ sink~ sank sunk overboard under surface lung suffocate~ current
    examples:
      - He is drowning, and cannot get his head above the water.
      - You are dragged under, and water fills your lungs.
      - She sinks to the bottom of the lake, unable to breathe.
      - They pull his body out of the river.
  fire:
    words: >-
      flame flaming ablaze afire aflame inferno arson arsonist bonfire wildfire charred on_fire catches_fire caught_fire
      catch_fire set_fire sets_fire burned_down burnt_down burns_down conflagration
    hints: fire blaze~ burn~ burnt scorch~ ignite~ torch~ smoulder~ smolder~ smoke ember alight match
    examples:
      - The building is on fire.
      - Flames spread across the room, and thick smoke fills the air.
      - He sets light to it and watches it burn.
      - The house burned to ashes.
  religion:
    words: >-
      jesus christ christian church chapel cathedral priest pastor preacher preach~ reverend bishop vicar nun rabbi bible
      pray~ prayer sermon hymn hymnal worship~ satan exorcism exorcist baptism baptize~ baptist methodist lutheran
      presbyterian episcopal catholic congregation religion religious mosque synagogue pulpit pew psalm scripture gospel
      sunday_school deacon parson parsonage parish rosary crucifix altar communion missionary sabbath vestry steeple amen
      nativity clergy clergyman sexton
    hints: god lord holy angel devil demon minister saint sin mass bless~ heaven soul choir revival cult faith
    examples:
      - The congregation kneels to pray in church.
      - The priest preaches on sin and salvation.
      - She believes that God will save her soul.
      - They sing hymns at the Sunday service.
  war:
    words: >-
      war warfare wartime battlefield soldier army armies military bomb~ bomber missile artillery grenade infantry
      cavalry air_raid regiment platoon battalion warhead battleship warship fallout foxhole
    hints: battle troop invasion invade~ trench veteran tank nuclear atomic navy marine front combat gunner shelling korea
    examples:
      - The soldiers go into battle under heavy fire.
      - He fought overseas in the war and lost his friends there.
      - Enemy planes bomb the city.
      - The army invades with tanks.
  self-harm:
    words: >-
      suicide suicidal self_harm kill_myself kill_himself kill_herself killed_himself killed_herself kills_himself
      kills_herself kill_yourself hanged_himself hanged_herself hang_himself hang_herself overdose~ his_own_life
      her_own_life my_own_life
    hints: wrist noose end_it ending_it razor cut~ jump~ pill himself herself myself
    examples:
      - He wants to kill himself.
      - She cuts her own wrists with a razor.
      - He committed suicide and left a note.
      - She does not want to go on living, and plans to end her life.
      - He hurts himself on purpose.
  sex:
    words: sex sexual sexually sexy erotic nude naked lust brothel prostitute whore orgasm make_love made_love making_love rape~ striptease
    hints: undress~ bed breast thigh aroused unbutton~ bare sleep~ slept
    examples:
      - They have sex.
      - She takes off her clothes and pulls him into bed.
      - He touches her naked body.
      - They slept together last night.
  abuse:
    words: abuse~ abusive abuser molest~ rape~ rapist incest wife_beater grope~
    hints: beat~ hit~ bruise~ belt whip~ flinch~ cruel
    examples:
      - Her husband beats her, and she is afraid of him.
      - The father whips his child and starves him.
      - He forces himself on her against her will.
      - He controls and humiliates his wife at home.
  torture:
    words: torture~ torturer thumbscrew waterboard~ flog~
    hints: torment~ interrogate~ interrogator rack electrode confess~ agony scream~
    examples:
      - They torture the prisoner to make him talk.
      - He inflicts pain slowly until the victim screams and confesses.
      - They strap him down and give him electric shocks.
  drugs:
    words: >-
      heroin cocaine opium morphine laudanum marijuana reefer narcotic amphetamine benzedrine lsd junkie addict
      addiction overdose~ hashish barbiturate cannabis meth drugged
    hints: drug dope pill stoned joint high snort~ hooked
    examples:
      - He is addicted to drugs.
      - She gets high on pills.
      - They smoke marijuana and inject heroin.
  madness:
    words: >-
      insane insanity lunatic asylum madhouse madman madwoman psychiatrist psychiatric psychotic psychosis schizophrenic
      schizophrenia straitjacket lobotomy nervous_breakdown mental_illness mentally_ill demented dementia deranged alienist
      state_hospital
    hints: mad madness crazy paranoid delusion hallucinate~ sanatorium sanitarium mind voices committed
    examples:
      - He is mentally ill and has lost his mind.
      - She was put away in a mental hospital.
      - He suffers from delusions and hallucinations.
  pregnancy:
    words: pregnant pregnancy childbirth miscarriage miscarried abortion stillborn midwife maternity womb unborn gives_birth gave_birth give_birth giving_birth
    hints: expecting labor labour birth contraction due months baby
    examples:
      - She is pregnant, and the baby is due soon.
      - She goes into labor and gives birth.
      - She had a miscarriage.
