# Subjects of talk. A key lists the words that bring one up. Nobody gives away a secret here, though some come close.

# The GM's answers to a question about the town at large.
known:
  what year, what decade, the year: It is the 1950s, and everyone likes Ike.
  town called, name of the town, name of this town, what town, which town, town's name, what state: >-
    The water tower gave the town's name once, before the class of '51 got at it. Everybody just says "town". It is in the
    middle of the map, near the staple.
  mayor, in charge, runs the town, runs this town: >-
    Mayor Stubbs cuts the ribbons. Anything that matters is settled beforehand, by the bank and the
    Ladies' Aid.
  population, how big is the town, how big is this town, how many people live: >-
    Two thousand, near enough. You and the Johnsons are carried as three of them.
  weather, sky: There is a great deal of sky, and the whole town is keeping an eye on it for the sake of the corn.
  where do i live, where do i sleep, my room, my home, my house: You have the room over Uncle Joe's Diner, up the outside stairs.
  my job, do i work, do for a living, my cover: You are Joe's cousin from out of state, and you help out at the diner.
  my money, money do i, money have i: You have a pocketful of tips, enough for anything sold by the cup.
  my ship, my saucer, my spaceship: Whatever brought you here will not take you back. Joe has asked you not to visit it.

# Anybody might say these.
town:
  government, fbi, washington, army, agent, air force:
    - There's been a man asking at the motor court who's new in town. Very clean shoes.
    - They've got a file on everybody. I'd be hurt if mine was thin.
    - I pay my taxes and keep my shades down.
  russian, communist, red, bomb, atom, war:
    - They say we're the ninth most important target in the county.
    - My cousin dug a shelter. It's the nicest room they've got.
    - It could be anybody, that's what gets me. Somebody who looks just like us.
  president, eisenhower, ike, politics, election:
    - I like Ike. It saves discussion.
    - I vote the way my father did, and he's been wrong since Coolidge.
  television, tv, radio:
    - We get one station, and on damp nights a little of Omaha.
    - The whole street goes over to the Swensons' for Lucy. Nobody's spoken to them in a year.
  movie, film, picture, drive-in, starlite:
    - It's ants this week. Last week it was a brain.
    - I don't go for the picture. Nobody over twelve does.
  music, song, jukebox, elvis, dance, dancing:
    - I can follow it up to Perry Como. After that it's just hips.
    - There's a dance at the Legion most Saturdays. Same four tunes, and a fight.
  football, baseball, team, game, millbrook:
    - We'll lose to Millbrook. It gives the year a shape.
    - I only go for the band.
  food, pie, coffee, lunch, dinner, breakfast, menu, eat, hungry:
    - Have the pie. Joe's meat loaf tastes like he had it described to him.
    - Coffee's a nickel at Joe's, and he looks so pleased when you swallow.
  joe, jessica, diner, johnson:
    - Lovely people. From Ohio, I believe. Never a cross word, it's almost eerie.
    - Eleven years, and neither one's had a cold. They do have a lot of cousins.
  church, god, pray, sunday, religion:
    - Methodists at ten, Lutherans at eleven, and everybody at Joe's by noon.
    - I go. I wouldn't say I'd been spoken to.
  money, dollar, job, rent, price:
    - Bread's eighteen cents. I don't know where it ends.
    - Nobody here has any. We just pass the same forty dollars around.
  car, truck, bus, train:
    - There's a bus at seven and a train that doesn't stop. Most people stay.
    - They're putting fins on everything. I don't know what they expect to happen.
  love, marriage, romance, kiss, date:
    - Around here you sit on a porch with somebody until it's assumed.
    - That's a big subject for a weekday.
  star, sky, moon, meteor:
    - Something came down past the quarry a while back. The Air Force says it was geese.
    - I don't look up much. It only makes you feel you've left something on.
  quarry:
    - Flooded in one night, and took the payroll with it. Don't swim there.
  school, kid, children, teenager:
    - They teach them to get under the desks now. It's the one thing they all pass.
  dog, cat, animal:
    - Every dog in town has been off its feed lately. They all face the diner.
  town, around here, this place:
    - Two thousand people, near enough, and they all know what you had for supper.
    - One street, two churches and a water tower. You've seen it, unless you sneezed.
  police, sheriff, law, jail:
    - Two cells, and one's full of decorations. You'd have to work at it.
  book, library, newspaper, paper:
    - The paper comes out Thursday. We read it to see who got caught.

manners:
  how are you, how do you do, how have you been, how's it going, how is it going:
    - Can't complain. I've tried.
    - About the same, thanks for asking. And yourself?
  how old:
    - Old enough to know better than to say.
  what time, the time:
    - Later than I'd like. The bank clock's ten minutes fast, if you go by it.
  where do you live, your house, your home:
    - Five minutes' walk. But then so is everything.
  your name, who are you:
    - "{Name}. I thought everybody knew."
  where can i, where do i, where could i, where would i:
    - If the hardware store hasn't got it, it's Sears, and allow three weeks.
    - Ask at the depot. Everything comes through there, even if it doesn't stop.
  help me, a favor, lend me, need your help:
    - That depends on what it is. Ask me properly, and we'll see.
    - I might be talked into it. I'm not saying I would.
  trust you:
    - As far as anybody here. Farther than the switchboard.
  friend, friends:
    - It isn't a thing you ask, here. You just keep turning up.
    - A person can always use one. We'll see how you wear.
  afraid of me, scared of me:
    - "Of you? Whatever for?"
  you look tired, you look sad, you look pale, you seem sad, you seem tired, you seem nervous:
    - It's been a long week. I didn't think it showed.
  my sister, my brother, my mother, my father, my wife, my husband, my son, my daughter, my family, my people, my crew:
    - I didn't know you had anybody. You must tell me about it properly, when there's time.
    - Family's a long rope. I'll keep my ears open, if that's any use.
    - You get a look when you talk about your people. It's the most natural I've seen you.
  i miss, homesick, lonely, far from home:
    - It takes everybody like that, about suppertime. It doesn't go away, but you get to know it.
    - Well, you've got us, such as we are.
  i'm scared, i am scared, i'm afraid, i am afraid, i'm worried, i am worried:
    - Most people are. That's what the lawns are for.
  leave me alone, go away:
    - "Well! I'm sure I didn't mean to crowd you."
  ha ha, haha, that's funny, a joke:
    - "I wasn't joking, but I'll take it."
  are you happy:
    - "What a thing to ask. I suppose so. I hadn't looked."
  favorite, for fun, hobby, spare time:
    - "When I get an hour, I mostly spend it wanting {want}."

guarded:
  have you told, who else knows, anyone else know, who knows:
    - Wouldn't you like to know who. Maybe nobody. Maybe it's in an envelope somewhere.
  afraid of me, scared of me:
    - Should I be? You stay just where you are while you answer.
  trust you:
    - "That's rich, coming from you."
  friend, friends:
    - Friends tell each other things. You first.
  leave me alone, go away, stop following:
    - I'd like nothing better. Make sense, and I will.
  how are you, how have you been:
    - I've been thinking, is how I've been.
  help me, a favor, need your help:
    - Tell me what you are, and I'll tell you if I'll help.
  proof, prove, believe you:
    - I don't need anybody to believe me. Not yet.
  i miss, homesick, far from home:
    - "Just how far would that be?"

hosts:
  government, fbi, agent, hunt, army, washington:
    - They follow what you leave lying around. Tidy up, and they stay in Washington.
    - First it's a parked car. Then it's questions. When the motor court fills up, come and tell us.
  crystal, janus, disguise, face:
    - It shows them what they expect. Lean on what you're best at, or get rattled, and it shows them you.
    - Keep it dry and don't sit on it. We have one spare, and it makes you look like Truman.
  ability, power, gift:
    - It'll work. It always works. And somebody always sees.
  suspect, suspicion, suspicious, caught:
    - Let them have their say, and give them something dull to believe. It wears off a little each time.
    - If they're fond of you when they find out, that's a friend. If not, it's a telephone call.
  evidence, trace:
    - Whatever you drop, somebody dusts it and puts it in a window. Be there when they do.
  nelan, council, ledger, report, your planet, your home:
    - Nelan has rings, and no word for hurry. The Council sent us for six months.
    - We report on whether they're ready. They're not. We like them anyhow.
  ship, saucer, rocket, go home, leave:
    - Nobody's coming, if that's what you mean. Whatever you do about it, do it on your day off.
  homesick, lonely, miss home, miss it:
    - Every night at closing, for about as long as it takes to do the floor.
    - Not so much now. Last spring we caught ourselves missing here, and we were only in Omaha.
  my sister, my brother, my mother, my father, my family, my people, my crew, my kind, another octori, another orion, another volani, another lupan:
    - If any of yours came through here, it was under another face. We'll go back through the ledger.
    - We've asked the Council. They answer in about four years. Keep looking, and keep your voice down.
  writing, written about me:
    - Only that you're trying. We underlined it.
  other aliens, others, lodger, mug:
    - You're the sixth. We don't compare.
  human, people, earth, earthling:
    - They know they'll die, and they put up screens every spring. We can't get to the bottom of it.
    - They say 'how are you' and it isn't a question. Start there.
  menu, special, eat, food, pie, coffee, hungry:
    - Meat loaf, eggs any way, three kinds of pie. The parsley is not a warning, it's just there.
    - Cherry, apple and lemon. Order one and complain about your waist. It's expected.
  money, pay, wage, rent, job:
    - Room, board and tips. The coins under the plates are on purpose.
  family, married, marriage, love:
    - We were issued to each other. It's worked out.
  town:
    - We picked it off a map, for being the middle. Two thousand souls, and all of them at the window.

# Jessica's notes for new arrivals.
earth:
  football: Twenty-two young men disagree about an egg. Ask 'how's the line this year' and shake your head.
  baseball: A way of standing in a field until supper. Hate the Yankees.
  coffee: Burnt seeds in water. It is not drunk so much as held.
  pie: Fruit, concealed. Refusing it is an act of war.
  menu, special, food, meat loaf: At Joe's it is meat loaf, eggs any way and three kinds of pie. Nothing is over sixty cents.
  money, dollar, dime, nickel: Pictures of the dead, exchanged for goods. The small silver one beats the big one. Do not ask.
  television, tv, philco: A box that the family faces. The people inside cannot be let out.
  radio: Mostly music and soap. Do not answer it.
  jukebox: It takes a nickel and is not alive. We checked.
  telephone, phone, switchboard: A way of telling the operator something by way of a third party.
  church, god, religion, prayer, methodist: Weekly attempt at contact. Stand when they stand, and do not say you have met anyone.
  love, romance: Cause unknown. See also pie.
  kiss, kissing: No food is passed. We were surprised too.
  marriage, wedding: A treaty with cake.
  dance, dancing: Walking, to music, without getting anywhere. Use two legs.
  dog: Knows. Cannot tell anyone.
  cat: Knows, and does not care.
  baby, child, children, kid: The larval form. They see straight through a crystal, but nobody believes them.
  car, automobile, truck: The dominant species, we thought at first.
  communist, russian, red: What they will take you for if you are lucky.
  president, eisenhower, ike: The bald one. You like him.
  government, fbi: Men in hats who are looking for you. Any man in a hat may be only a man in a hat.
  sheriff, deputy, police: Wears a star, but is not from one.
  school: Where the young are kept until they stop asking.
  christmas, halloween, thanksgiving, holiday: They bring a plant indoors, or carve one, or eat too much. Copy the neighbors.
  hat: Off indoors, on outdoors, tipped to ladies. Not to be eaten.
  handshake: Take one hand, shake twice, give it back.
  joke: A false report, followed by barking. Bark second.
  weather: Not information. Agree with it.
  sleep: They lie down and stop for eight hours. Do not call anyone.
  cigarette, smoking: A small fire, carried in the face. Doctors recommend it.
  gutter: A trough on a roof, and the key to all human conversation.
  movie, film, drive-in: Lies about us, mostly. Laugh when they scream, and you will be noticed.
  human, people, earth: Damp, brief and easily embarrassed. They grow on you.
  potluck, casserole: Everyone brings the same dish, and remembers who did not.
  egg: A hen's, unless stated. It is considered all right to break them.

# {npc} is whoever is nearest.
gestures:
  smile, grin, beam, wink:
    - "{Npc} counts your teeth, gets a likely number, and smiles back."
    - It is returned, about two sizes smaller.
    - You hold it for the three seconds that Jessica recommends.
  nod, bow, salute, tip my, tips his, tips her, wave:
    - "{Npc} gives you the short, upward nod that is the local currency."
    - "{Npc} lifts two fingers, which here is practically an embrace."
    - It is noticed, and goes down on the right side of your account.
  shake hands, shake his, shake her, shake their, offer my hand, hold out my hand:
    - "{Npc} pumps twice and gives it back, a little surprised at the temperature."
    - You remember to let go. {Npc} appreciates it.
  shake my head, shrug, frown, sigh, groan, roll my eyes, raise an eyebrow:
    - '"I know," says {npc}. "I know."'
    - "{Npc} seems to feel that this about covers it."
    - It is one of your best, and you wish Joe had seen it.
  laugh, chuckle, giggle, snort:
    - You come in a beat late, but the noise is right. {Npc} looks pleased.
    - "{Npc} had not been joking, but is willing to have been."
  sit, take a seat, pull up a chair, kneel, lie down, settle:
    - You fold in the two approved places. {Npc} shifts over to make room.
    - It brings you down to where people say things. {Npc} seems a little easier.
  stand, lean, get up, step back, step closer, walk, stroll, wander, approach, go over, go up, come closer, move closer:
    - "{Npc} keeps you in the corner of one eye."
    - You arrange the limbs as casually as you know how.
    - "{Npc} turns a little, to stay facing you."
  wait, listen, pause, hesitate, say nothing, stay quiet, keep quiet, stay silent, do nothing, think it over:
    - The silence goes on until {npc} has to look at something else.
    - A fly crosses from one side of the moment to the other.
    - "{Npc} has been raised to fill a pause, and is visibly suffering."
  slap, hit, punch, kick, shove, strike, choke, stab, shoot:
    - You get as far as the wind-up, and {npc} flinches. To go through with it is an attack, and takes a roll.
  steal, snatch, swipe, tear, smash, break, search, rummage, go through, sneak, climb, hide:
    - You size it up, with {npc} right there. To bring that off, say that you try to, and roll for it.
  kiss, peck, caress, stroke her, stroke his:
    - "{Npc} does not know where to look, and settles on you. \"Somebody will see.\" Nobody moves."
    - "{Npc} turns a color that you had thought only your own people could manage."
  scream, shout, yell, howl, shriek, roar:
    - "{Npc} jumps a foot. Some way off, a dog takes it up."
    - It does you good. {Npc} waits until you have quite finished.
  pet, scratch the, stroke the, feed the, rub the:
    - It knows perfectly well what you are, and lets you anyway.
    - It leans into your hand. {Npc} says that it doesn't take to everyone.
  hug, embrace, pat, squeeze, put my arm, put an arm, put my hand, put a hand, lay a hand, take her hand, take his hand, hold her hand, hold his hand, touch:
    - '{Npc} goes stiff as a plank, and then, for a second, does not. "Well, now."'
    - People here do not, much. {Npc} looks around to see who saw, and does not move away.
  order, buy, pay, tip, leave a tip:
    - A few coins change hands. You are getting quicker at knowing which.
    - It comes to less than you feared, and {npc} approves of your counting the change.
  eat, drink, sip, take a sip, take a bite, chew, stir, light a, smoke:
    - You do it in small amounts, through the front, like everybody.
    - It tastes of Earth. {Npc} watches long enough to be sure that you like it.
  hand, give, pass, offer, pour, lend, share:
    - '{Npc} takes it in both hands. "You shouldn''t have," which means that you should.'
    - "{Npc} refuses twice, as the custom is, and then thanks you."
  wipe, sweep, tidy, fold, dust, polish, wash, dry, clear the, mop:
    - It gives your hands something to be doing, and {npc} thinks the better of you for it.
    - Nobody on Earth has ever suspected a person who was holding a rag.
  cry, weep, blush, tremble, shiver, sniffle, gulp, sweat, fidget:
    - "{Npc} takes an interest in the distance until it has passed."
    - A clean handkerchief arrives from {npc}, with no remark attached.
  hum, whistle, yawn, stretch, cough, scratch, clear my throat, blink, adjust, straighten, take off my hat, put on:
    - It is a good likeness. {Npc} does the same a moment later, without knowing why.
    - You have practiced that at the mirror, and it passes without comment.
