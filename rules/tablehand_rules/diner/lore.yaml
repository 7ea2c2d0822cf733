# Subjects of talk. A key lists the words that bring one up. Nobody gives away a secret here, though some come close.

# In each townsperson's own voice. `family` and `past` also answer the usual questions about those.
people:
  amos-whitlock:
    family: Just my sister now. She reads me the paper of an evening. I like her voice, is all.
    past: Twenty-nine years with this badge, and I've never drawn the gun except to oil it.
    crime, law, jail, arrest, police, sheriff: Mostly I drive people home. The cells are where we keep the Christmas lights.
    eye, glasses, sight, dark: Nothing wrong with them. I just like to hear a person coming.
    deputy, election: Royce will make a sheriff someday, once he's been scared and lived.
  thomas-lindqvist:
    family: Two hundred and six, on a good Sunday. I wonder if that's what you meant.
    past: I was a chaplain at Anzio. After that I asked for somewhere flat and quiet.
    god, pray, prayer, heaven, faith, soul: I keep writing, you know. I wonder if it matters so much who answers.
    bell, steeple, church: We gave the old bell for scrap in '42. I still stop talking at noon, to let it ring.
    war, army: I don't use that one as an illustration.
  adelaide-finch:
    family: The board requires that I be Miss Finch. You may draw no inference.
    past: I came for one term in 1926. There was always one more child who was nearly ready.
    school, pupil, student, college, class: I have one this year who could go all the way, if her father can spare her from the hens.
    book, read, reading, grammar, english: Anything with a body in the first chapter and a semicolon in the second.
    love, marriage, romance: I understand that it can be managed on Thursdays.
  irene-vasko:
    family: I've delivered nine hundred. I never felt the need to take one home.
    past: Only woman in my class. This was the one town that didn't read past the initial.
    polio, vaccine, shot, children: Four hundred done and sixty hiding. I know where they hide.
    sick, ill, health, medicine, doctor, pain: Sleep, water, and stop reading about it. That's two dollars. You're an odd color, by the way.
    hand, coffee: Too much coffee, that's all it is. Watch your own.
  royce-hale:
    family: There's Mother. She leaves the hall light on. For burglars, citizen.
    past: Born here. Hall monitor, crossing guard, deputy. You see the trend.
    sheriff, election, vote, campaign: It's time for new blood. I've had the hat blocked already.
    dark, night, flashlight: One to use, one for a spare, and one in case of the spare. It's procedure.
    crime, law, ticket, police, arrest, jail: It starts with jaywalking. Ask Dillinger.
  lavinia-crouse:
    family: Mr. Crouse is resting, dear. He has been resting since 1931. And there's poor Chester.
    past: My grandfather laid out this town, dear, and we have been laying people out ever since.
    pie, recipe, bake, baking, crust, ribbon: One never gives out the recipe. One hardly knows it oneself, it's so instinctive.
    church, ladies, charity: We do so much for the unfortunate. Have you been called on yet?
    hat, dress, clothes: How kind. And I do admire how you'll wear just anything.
  buck-tolliver:
    family: Thirty-one boys! And a wife! Fine woman! Good lateral movement!
    past: Played here myself! Long time ago! No need to look it up!
    team, football, game, season, player, quarterback: Line's soft! Quarterback's in love! We'll be ready! Can you kick?
    millbrook: Don't say that name while I'm eating! Twenty-four years! This is the year!
    exercise, sport, run, running: Laps! Cures everything! Just be sure which way you're headed!
  marge-dunleavy:
    family: There was Walt. Sixteen and a half, thirty-four sleeve. And my kid sister, who's scared of the mangle.
    past: Riveted bombers in Wichita. Came home and bought eight washers, for the quiet.
    laundry, wash, washing, stain, clothes, shirt, soap: Cold water for blood, hot for grease. Whatever's on your collars, I've sent away about.
    salesman, spin-kwik, machine: A washer in every home, he says. And then where would anybody find anything out?
    monday, love: Mondays I've got a private order. Never mind whose.
  orville-stamm:
    family: A niece. Otherwise the railroad's records show me as single, and the records are not to be questioned.
    past: I started on the ninth of June, 1924, at 6:02. I have not been farther than the water tank.
    train, comet, railroad, timetable, depot: The Silver Comet passes at 4:17, doing eighty. For nine seconds you can see the tablecloths.
    travel, trip, ticket, ride: I have a pass good for any line in America. I am keeping it nice.
    time, watch, clock: Rule 2. It is the time that this watch says, and the sun may do as it likes.
  prudence-ott:
    family: Mother, in Large Print. And a cat, a lithe and pitiless cat. Six thirty-six point eight.
    past: I have never been anywhere. One needn't, to describe the throbbing jungles of Venus. I imagine.
    book, read, reading, library, novel: Try the five-twenties. Avoid a person named Corrigan. Though some find him vivid. Did you?
    overdue, fine: Lost Horizon, due March the fourth, 1938. I have not given up on it.
    star, space, planet, rocket: Those cold, seething, amethyst gulfs. I mean, second aisle, on the left.
  clement-birdsall:
    family: For the record, none. I have a lodger, and I take an interest in a Mr. Fenn.
    past: Birth certificate 1,114. I have since had the satisfaction of refiling it.
    population, census, traffic: One thousand nine hundred and ninety-one. Are you expecting, or do you know anyone who is?
    form, permit, license, paper, record, tax: You'll want the buff one. To get the buff one you'll want the green one.
    fenn, lyle, hedge: That matter is in order. I would go so far as to say it has never given any trouble.
  wilma-tuttle:
    family: None living. But I keep up a large correspondence, at three cents the ounce.
    past: I took over the window from Papa in '33. Same pen.
    mail, letter, post, stamp, package, parcel: Everything gets somewhere in the end. I have one from 1944 that is only resting.
    war, soldier: I carried the telegrams up myself. It isn't in the regulations, but it ought to be.
    hedge, garden: It is four inches onto federal property, and he knows it.
  mabel-kowalski:
    family: Five sisters, all on party lines. Yours never call, do they? Not that I'd know.
    past: Eleven years on the board. I've been to San Diego hundreds of times, as far as the ringing.
    ocean, sea, beach, travel: I once kept a line open to Atlantic City for ten minutes, just for what was behind the man.
    phone, telephone, call, switchboard, number: I only connect them. I never hear a thing. How's that rash of Joe's?
    love, date, sweetheart: There's a wrong number I'm rather fond of.
  chester-gaines:
    family: My sister Lavinia takes a great interest. Ha! But tell me about your prospects.
    past: Father left me the bank and the stomach. Wonderful institutions, both.
    money, bank, loan, account, dollar: Sound as a bell! It's all there, in one sense or another. Mint?
    audit, examiner, club: Routine! Purely routine. Why, did you see a gray car?
    farm, farmer, mortgage, crop: Good people. I never could see taking a man's barn because it didn't rain.
  gus-petrakis:
    family: In Kalamata, a brother. I write that I am doing well.
    past: I came in 'twenty-two. I was powder man. Then I was... watchman.
    stone, carve, carving, statue, rock: There is a lamb in one block. I have the ear out. So far I have not spoiled it.
    quarry, water, flood, dynamite: Ninety men ate from that hole. Now, frogs. I am sorry for it.
    greece, checkers: The light was better. The Reverend lets me win, so I let him.
  vivian-marsh:
    family: Only my poor Harold, taken in 'forty-nine. 'Fifty. It was so sudden.
    past: I came on the bus with one suitcase, honey, and I never looked to see where it was going.
    hair, salon, beauty, dryer, lipstick: Sit down sometime and let me at you. I never saw a wave stay so exactly put.
    harold, widow, toledo: Lost at sea. Lake Erie. I can't talk about it, I'll run.
    love, men, romance: Get your own bank book first, honey. Then see if you still feel it.
  ida-munk:
    family: Forty hens since Arne passed. And the Venusians, but you know what they are for keeping in touch.
    past: Same hill since 1911. Nobody came up it for years, and then I saw my saucer.
    saucer, venus, venusian, alien, martian, space, star: Tall, blond and no manners. I leave the porch light on. You've a bit of the look, but shorter.
    egg, hen, chicken: Forty cents a dozen. They lay double when something's been over.
    lonely, winter, visit: Winters are long up there. You come by, saucer or no saucer.
  odessa-freeman:
    family: A son at Howard. Every one of those pies is a week of his chemistry.
    past: I came up from Arkansas in 'forty-three. It is colder here, and they are politer about it.
    pie, recipe, bake, baking, crust, cook, cooking, ribbon: Cold lard and a light hand. Anybody who has made one could tell you that. Try asking around.
    bakery, shop, window, bank: I have the figures and I have the flour. What I don't have is a man at the bank who can see me.
    bible, church, scripture: I have read it. It saves a good deal of being told.
  frankie-delgado:
    family: Folks are in El Paso. They think I've settled down. Roger that.
    past: Ferried planes in the war. Then they said thanks, and handed me a bus ticket.
    fly, flying, plane, airplane, pilot, sky: Eight thousand feet, sun coming up, nobody's opinion. You look like you'd know.
    car, engine, motor, truck, fix: Leave her overnight. She may come back a few pounds lighter. Runs better that way.
    bay, garage, tarp: Back bay's closed. Rats. Big ones, thirty-foot span.
  ken-morita:
    family: We had pears, in California. That picture closed in 'forty-two.
    past: Slow opening, three years in a desert, then this. I'd have cut the desert.
    movie, film, picture, camera, hollywood: Mine's about a thing from space that only wants to be left alone. They tell me it needs a girl.
    monster, alien, martian, saucer: They always get the walk wrong. It should be somebody trying very hard. Like that. Do that again.
    orchard, pear, california, war: I have a reel of it. I hear it's good.
  joyce-amundsen:
    family: Sorry, there's Don, and the twins, and the dog, who gets rather a lot of mail...
    past: Oh, I've always been here. I meant to go, I don't know, and then there was the snow...
    drive, driving, car, license: I sit in it sometimes, in the garage. I've got as far as Denver, in my head.
    dog, contest, jingle, prize, poem, rhyme: I wouldn't know a thing about that. It's the dog who won the hat. Oh, dear.
    house, home, kitchen, housework: It's very nice. It's all done by ten, and then it's done again...
  wendell-pruitt:
    family: There's, well, I have, it's just me and an aunt. She's not really my aunt.
    past: I was, I went, I dropped a pass here in 1946. People have been very good about remembering.
    television, tv, set, philco, radio: It's a, they're a, you probably don't need one. They get awfully warm.
    hardware, tool, nail, hammer, wire: Aisle two. But have you, you could, I'd try borrowing one first.
    love, girl, telephone, phone, operator: No! Who? I just, the dial sticks. Every night about eight.
  emil-novak:
    family: None on this side, to the best of my knowledge. I would rather that weren't written down.
    past: I was at a university, briefly. One signed things, in those days. Hypothetically.
    comet, star, telescope, planet, space, moon, sky: There is a smudge in Cassiopeia that wasn't there in June! Forgive me. It was coming this way, and then it parked.
    science, atom, physics, chemistry, school: It's all mostly empty space, you know, even the school board. I find that a comfort.
    communist, russian, politics, petition: I have no views. I have never had any. Who is asking?
  patsy-doyle:
    family: Just Mama? She thinks I babysit on Saturdays?
    past: I was born here? I was in your line at the grocery twice?
    sing, singing, song, music, yodel, yodeler, radio: I don't, really? Was I humming? I hear that masked girl's all right, if nobody's looking at her?
    movie, picture, ticket, film: I only get the sound from the booth? I think I like them better that way?
    saturday, dance: I'm busy Saturdays? With nothing?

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
  i miss, homesick, lonely, far from home:
    - It takes everybody like that, about suppertime. It doesn't go away, but you get to know it.
    - Well, you've got us, such as we are.
  i'm scared, i am scared, i'm afraid, i am afraid, i'm worried, i am worried:
    - Most people are. That's what the lawns are for.
  leave me alone, go away:
    - "Well! I'm sure I didn't mean to crowd you."
  ha ha, haha, that's funny, a joke:
    - "I wasn't joking, but I'll take it."
  go on, tell me more, what else, and then:
    - That's about the size of it. Ask me about my work, or my people, and you'll get more than you want.
    - There isn't any more. I've stretched it as it is.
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
