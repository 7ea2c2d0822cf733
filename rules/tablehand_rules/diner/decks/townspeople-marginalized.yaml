townspeople:
  - id: ida-munk
    name: Ida Munk
    called: Ida
    pronouns: she
    job: egg seller
    disposition: marginalized
    haunt: quarry
    look: "hip boots, a man's overcoat and field glasses on a string"
    voice: blunt and cheerful; speaks of Venusians as of relatives who never write
    want: to be there when the saucers land
    secret: made up her famous sighting, the winter she was widowed, so that people would visit
    tie: {to: emil-novak, how: lends her hilltop on clear nights to}
    lines:
      greeting: Seen anything? Me neither. Want eggs?
      work: Sixty hens by day, the heavens by night. The hens pay better.
      want: I just want to be there with the coffee on. It's a long way to come and nobody meet you.
      gossip: That science teacher's scared of his own mailbox.
      fond: "If they ever come, I hope they're about like you."
      wary: You're nothing like a Venusian. But you're nothing like a Methodist either.
      chat:
        - That's what they'd want you to think.
        - "Hold that thought. No, it's a crow."
        - People said the same about oleo.
    details:
      - about: family
        said: Forty hens since Arne passed. And the Venusians, but you know what they are for keeping in touch.
      - about: past
        said: Same hill since 1911. Nobody came up it for years, and then I saw my saucer.
      - about: saucer, venus, venusian, alien, martian, space, star
        said: Tall, blond and no manners. I leave the porch light on. You've a bit of the look, but shorter.
      - about: egg, hen, chicken
        said: Forty cents a dozen. They lay double when something's been over.
      - about: lonely, winter, visit
        said: Winters are long up there. You come by, saucer or no saucer.
    farewell:
      fond: Ida keeps the landing field mowed. She tells people she is not waiting any more, just keeping it nice.
      sour: Ida takes down her WELCOME sign. She has gone off the whole idea.
    story:
      - id: ida-the-landing-field
        title: The Landing Field
        place: quarry
        opening: >-
          Ida has laid out WELCOME in whitewashed rocks, and the county says it must be off their land by dark.
          "There's a flat bit across the pit," she says. "It's only eleven tons. They might come tonight."
        check:
          goal: Move the welcome before dark
          approaches:
            - {label: Shift the rocks, attribute: physicality, act: lift, prose: You start with the W.}
            - label: Talk the grader driver down off his machine
              attribute: grace
              act: calm
              prose: You stand in front of the blade and ask if he has had his supper.
          won: >-
            At sundown it lies on free ground, and can be read from a good deal higher than she knows. She gives
            you a double-yolker.
          lost: The county grader gets there first. What is left says ELC.
          won_memory: saved {their} WELCOME sign
          lost_memory: let the county plow up {their} WELCOME
          risks:
            - part: suspicion
              label: Offer no advice on landings
              prose: You mention that anyone coming in from orbit would want it facing east.
              memory: knew which way a saucer comes in
            - part: harm-self
              label: Keep your toes from under
              wound: stunned
              prose: The dot she added for emphasis weighs ninety pounds.
      - id: ida-the-man-from-fate-magazine
        title: The Man from Fate Magazine
        place: diner
        themes: [death]
        opening: >-
          A magazine man is setting up a lie detector in the back booth, and Ida has pulled you behind the coats.
          "I never saw it," she says. "Otto had died and nobody came up the road for eleven weeks. Then I said
          saucer, and they brought cake."
        check:
          goal: Get her past the machine
          approaches:
            - label: Have a word with the apparatus
              attribute: perspicacity
              act: device
              prose: You lean on the case and feel about for the spring.
            - label: Teach her to say only what is true
              attribute: grace
              prose: 'You go over it with her: it was dark, she looked up, she hoped.'
          won: The needle lies as flat as Kansas. "I believe there's somebody," Ida says, and it doesn't even
            twitch.
          lost: The needle goes off the paper. The article is called "The Egg Woman's Hoax."
          won_memory: got {them} past the lie detector
          lost_memory: let a magazine call {them} a hoax
          risks:
            - part: evidence
              label: Leave the machine as you found it
              evidence: improved-machine
              prose: It now detects lies across the street, before they are told.
            - part: suspicion
              label: Keep out of the cuff
              prose: The man tries the cuff on you for fun, and the pen draws a spiral.
              memory: made a lie detector draw a spiral
      - id: ida-last-watch
        title: Last Watch
        place: quarry
        opening: >-
          Ida has brought the field glasses to throw in the pit. "Six years I've sat up for a thing I invented,"
          she says. "You've got an honest sort of face. Is there anybody out there or not?"
        check:
          goal: Give her a reason to keep looking
          approaches:
            - label: Tell her a story about a traveler
              attribute: personality
              prose: You tell of someone far from home who would have liked to be met.
            - label: Sit up with her until something shows
              attribute: determination
              prose: You take the other bucket and face the sky.
          won: >-
            Late on, something small and green crosses the Dipper and dips, once. Ida unscrews the thermos and
            pours a third cup.
          lost: Clouds come over. The splash is smaller than you expected.
          won_memory: kept the last watch with {them}
          lost_memory: let {them} throw the field glasses in the quarry
          risks:
            - part: suspicion
              label: Do not look toward home
              prose: She follows your eyes to one faint star, and then studies your face.
              memory: looked at one star like an address
            - part: evidence
              label: Rub out your doodle
              evidence: star-chart
              prose: Your finger has been drawing the sky on a dusty board, from the wrong side.

  - id: odessa-freeman
    name: Odessa Freeman
    called: Mrs. Freeman
    pronouns: she
    job: cook
    disposition: marginalized
    haunt: hardware
    look: a good navy hat and a burn on each wrist, like bracelets
    voice: unhurried and exact; says less than she has noticed; does not laugh to be polite
    want: to open a bakery with her own name on the window
    secret: >-
      has her employer's whole social circle buying her pies by the back door, each thinking she is the only one
    tie: {to: thomas-lindqvist, how: corrects the scripture quotations of}
    lines:
      greeting: Good day. You're standing in front of the oven I'm looking at.
      work: I cook for Mrs. Crouse. She tells people about it.
      want: Gold leaf, eight inches high. FREEMAN. Then a little smaller, PIES.
      gossip: That minister's running on fumes. I leave him a tart now and then.
      fond: I know what it is to be looked at all day and not seen. You come by the house.
      wary: You watch folks to see when to laugh. I did that. But I was six.
      chat:
        - Mm-hm.
        - You can think so. It's free.
        - I've known people to say that and recover.
    details:
      - about: family
        said: A son at Howard. Every one of those pies is a week of his chemistry.
      - about: past
        said: I came up from Arkansas in 'forty-three. It is colder here, and they are politer about it.
      - about: pie, recipe, bake, baking, crust, cook, cooking, ribbon
        said: Cold lard and a light hand. Anybody who has made one could tell you that. Try asking around.
      - about: bakery, shop, window, bank
        said: I have the figures and I have the flour. What I don't have is a man at the bank who can see me.
      - about: bible, church, scripture
        said: I have read it. It saves a good deal of being told.
    farewell:
      fond: >-
        The window says FREEMAN in gold. There is one pie on the list that nobody orders, made the way you liked
        it.
      sour: Mrs. Freeman never tells a soul what she noticed about you. She simply does not care to.
    story:
      - id: odessa-the-range
        title: The Range
        place: hardware
        themes: [bigotry]
        opening: >-
          Mrs. Freeman has the full price of the six-burner Garland in her purse, and the owner has just discovered
          that it is not for sale. "It was for sale to the man ahead of me," she says. "I don't need a speech
          made. I need a witness who won't get tired."
        check:
          goal: See that she gets the range
          approaches:
            - label: Stand there until it is for sale
              attribute: determination
              prose: You fold your hands and let the other customers pile up behind.
            - label: Let him bluster until he hears himself
              attribute: grace
              act: calm
              prose: You ask him, pleasantly, to say the reason once more.
          won: At ten past five he finds the receipt book. She has him write "Mrs." and waits while he does.
          lost: He closes early. She will order from Chicago, pay the freight, and wait until spring.
          won_memory: stood witness until {they} got the range
          lost_memory: gave out before the storekeeper did
          risks:
            - part: suspicion
              label: Shift your feet now and then
              prose: She notices that a fly has walked across your open eye.
              memory: let a fly walk across one eye
            - part: normal
              label: Do not ask what the trouble is
              prose: You ask her, in earnest, which of them is supposed to be the other color.
              memory: could not tell what color anybody was
      - id: odessa-back-door-trade
        title: Back-Door Trade
        place: church
        opening: >-
          Seven ladies have each secretly bought a pie from Mrs. Freeman, and all seven have brought them to the
          same supper as their own. She is looking through the kitchen hatch at seven identical crimps. "That's
          my rent money about to be introduced to itself."
        check:
          goal: Make the pies look unrelated
          approaches:
            - {label: Recrimp them during grace, attribute: mobility, act: lift, prose: You have until the amen.}
            - label: Start a rumor about a magazine recipe
              attribute: personality
              prose: You wonder aloud if everyone saw the same Ladies' Home Journal.
          won: >-
            Seven ladies accept compliments. Mrs. Freeman puts her price up a dime and tells you what she has
            saved, to the penny.
          lost: The ladies look at the pies, and each other, and all cancel by Monday.
          won_memory: kept {their} seven customers apart
          lost_memory: lost {them} seven customers in one supper
          risks:
            - part: evidence
              label: Take no samples
              evidence: bite-marks
              prose: You try just one edge, and leave three rows of tooth marks.
            - part: suspicion
              label: Stay in one place at a time
              prose: From the hatch she sees you at both ends of the table.
              memory: stood at both ends of a table
      - id: odessa-gold-leaf
        title: Gold Leaf
        place: diner
        opening: >-
          Mrs. Freeman has the lease on the old shoe shop, across from the diner, and five dozen pies in the window.
          It is ten o'clock on opening day, and people are walking by very slowly, waiting to see who goes in
          first. She has come over for a coffee she is not drinking.
        check:
          goal: Get the town through her door
          approaches:
            - label: Go and be a line
              attribute: determination
              prose: You cross the street and line up, by yourself, as hard as you can.
            - label: Turn Joe's kitchen fan on Main Street
              attribute: perspicacity
              act: device
              prose: You borrow one hot pie and reverse the motor.
          won: >-
            The mailman cracks first. By noon she is sold out, and she turns the sign around with one finger and
            stands looking at the back of her name.
          lost: She sells six. She says she has been slow-started before, and takes the rest to the county home.
          won_memory: brought the town in on {their} opening day
          lost_memory: could not get the town through {their} door
          risks:
            - part: normal
              label: Buy a pie and leave the tin
              prose: You finish your pie on the sidewalk, and then the tin.
              memory: ate a pie tin
            - part: suspicion
              label: Wait for it to cool
              prose: You take a mouthful straight from the oven, and it goes on boiling visibly in your cheek.
              memory: kept a mouthful of pie on the boil

  - id: frankie-delgado
    name: Frankie Delgado
    called: Frankie
    pronouns: she
    job: mechanic
    disposition: marginalized
    haunt: gas-station
    look: a flight jacket over coveralls and grease to the eyebrows
    voice: fast and laconic; pilot's slang; talks to engines more sweetly than to people
    want: to fly again
    secret: is building an airplane in the back bay out of other people's cars
    tie: {to: royce-hale, how: has a drawerful of tickets from}
    lines:
      greeting: "What's it doing, and when did it start?"
      work: I ferried bombers in the war. Now men explain their fan belts to me.
      want: Twelve hundred hours, and the airlines offered me a tray. I just want to see the top of a cloud.
      gossip: Deputy Hale goes through more flashlight batteries than a coal mine.
      fond: You'd do for a copilot. You don't grab things.
      wary: You look at a car like I'd look at a butter churn.
      chat:
        - Roger.
        - That's your trouble right there.
        - Hand me the three-eighths and say it again.
    details:
      - about: family
        said: Folks are in El Paso. They think I've settled down. Roger that.
      - about: past
        said: Ferried planes in the war. Then they said thanks, and handed me a bus ticket.
      - about: fly, flying, plane, airplane, pilot, sky
        said: Eight thousand feet, sun coming up, nobody's opinion. You look like you'd know.
      - about: car, engine, motor, truck, fix
        said: Leave her overnight. She may come back a few pounds lighter. Runs better that way.
      - about: bay, garage, tarp
        said: Back bay's closed. Rats. Big ones, thirty-foot span.
    farewell:
      fond: Frankie flies the mail in Alaska. On clear nights she waggles her wings at nothing, straight up.
      sour: Frankie says you were a funny noise she never did track down.
    story:
      - id: frankie-the-crop-duster
        title: The Crop Duster
        place: gas-station
        opening: >-
          A crop duster has landed on the highway with a bad magneto, and Frankie has fixed it in ten minutes.
          Now she is standing with one hand on the wing. "It ought to be test-flown," she says. "He says he doesn't
          lend it to girls."
        check:
          goal: Get her ten minutes in the air
          approaches:
            - label: Take the pilot for a long soda
              attribute: personality
              act: flirt
              prose: You ask him how he got so brown, and steer him toward the cooler.
            - {label: Arm-wrestle him for it, attribute: physicality, prose: You put your elbow on the oil drum.}
          won: She goes under the telephone wires and over the water tower, and comes down with bugs in her teeth.
          lost: He takes off without paying. She watches until well after there is anything to see.
          won_memory: got {them} ten minutes in the air
          lost_memory: let the crop duster fly off without {them}
          risks:
            - part: harm-self
              label: Stay out of the propeller's way
              wound: injured
              prose: The propeller kicks over once, and you are in the once.
            - part: suspicion
              label: Show no pity for the airplane
              prose: You ask her where the part is that cancels the weight.
              memory: asked which part of an airplane cancels the weight
      - id: frankie-the-back-bay
        title: The Back Bay
        place: gas-station
        opening: >-
          You have opened the wrong door, and there is an airplane behind it. You recognize the doctor's door
          handles and the minister's bicycle chain. "Nobody needs all their parts," Frankie says. "The banker's
          coming for his Buick at four, and I'm using its fuel pump."
        check:
          goal: Have a Buick that runs by four
          approaches:
            - label: Make a pump out of what is lying around
              attribute: perspicacity
              act: device
              prose: You pick up a percolator and a hot-water bottle.
            - label: Push it, with him in it, as far as home
              attribute: physicality
              prose: You crouch behind the trunk while she tells him it's the new quiet tune-up.
          won: >-
            The banker says it has never run so smoothly. Frankie lets you sit in the cockpit, which is from a
            Ferris wheel.
          lost: She has to put the pump back, and then he wants to know about his ashtrays. It sets her back weeks.
          won_memory: kept {their} airplane a secret
          lost_memory: cost {their} airplane its fuel pump
          risks:
            - part: evidence
              label: Do the Buick no lasting good
              evidence: improved-machine
              prose: You give the hood a pat, and the clock in the dash starts keeping better time than the sun.
            - part: suspicion
              label: Admire it without advising
              prose: You tell her the wing will be fine up to about the speed of sound.
              memory: knew offhand what a wing does at the speed of sound
      - id: frankie-wheels-up
        title: Wheels Up
        place: quarry
        opening: >-
          The airplane is at the end of the quarry road, pointed at the drop. Frankie has done the arithmetic
          twice and it comes out thirty feet short. "A good shove would do it," she says, pulling down her goggles.
          "Or a better idea."
        check:
          goal: Get her airborne
          approaches:
            - label: Give the shove
              attribute: physicality
              act: lift
              prose: You take the tail and start running.
            - label: Find thirty feet in the arithmetic
              attribute: perspicacity
              prose: You wet a finger, wait for the wind off the pit, and throw out the seat cushion.
          won: >-
            It drops out of sight, and then it comes up, with the whole town's spare parts singing. She is gone
            two hours and will not say where.
          lost: >-
            It flies about as far as a hen, into the gravel pile. She climbs out and starts picking up the pieces
            in order.
          won_memory: got {their} airplane off the ground
          lost_memory: put {their} airplane into a gravel pile
          risks:
            - part: harm-self
              label: Stop at the edge
              wound: injured
              prose: You are still running when the road is over.
            - part: suspicion
              label: Stay on the ground yourself
              prose: She glances back and you are alongside, at some height.
              memory: kept pace with an airplane for a moment

  - id: ken-morita
    name: Ken Morita
    called: Ken
    pronouns: he
    job: projectionist
    disposition: marginalized
    haunt: drive-in
    look: a beret, a light meter and rubber cement on his cuffs
    voice: deadpan; frames things with his hands; reviews real life as if it were a picture
    want: to finish his monster movie
    secret: has one reel of the family orchard, lost when they were interned, and has never been able to watch
      it
    tie: {to: odessa-freeman, how: trades free passes for pie with}
    lines:
      greeting: Hold it. Come in again, slower, with the light behind you.
      work: I show the same picture fourteen times a week. By Thursday I'm rooting for the ants.
      want: It's called It Came from Next Door. The monster just wants to be left alone with his lawn.
      gossip: Mrs. Freeman's the only one in town with a plot. Everyone else is an extra.
      fond: "People ask me where I'm really from, too. I say Fresno. You should pick a Fresno."
      wary: It's a good performance. But I can see you acting.
      chat:
        - I'd cut that scene.
        - Nice line. Who wrote it?
        - It drags in the middle, but so does Nebraska.
    details:
      - about: family
        said: We had pears, in California. That picture closed in 'forty-two.
      - about: past
        said: Slow opening, three years in a desert, then this. I'd have cut the desert.
      - about: movie, film, picture, camera, hollywood
        said: Mine's about a thing from space that only wants to be left alone. They tell me it needs a girl.
      - about: monster, alien, martian, saucer
        said: They always get the walk wrong. It should be somebody trying very hard. Like that. Do that again.
      - about: orchard, pear, california, war
        said: I have a reel of it. I hear it's good.
    farewell:
      fond: >-
        It Came from Next Door plays at midnight in college towns for fifty years. Everyone says the monster seems
        so real.
      sour: Ken cuts you out of every frame, and the picture is shorter but makes more sense.
    story:
      - id: ken-it-came-from-next-door
        title: It Came from Next Door
        place: quarry
        opening: >-
          Ken's monster has quit to take a job at the creamery. He has one hour of light, fifty feet of film,
          and a rubber suit with a zipper up the front. He looks you over. "Ever played an alien?"
        check:
          goal: Give him the shot
          approaches:
            - {label: Rampage, attribute: physicality, prose: You pick up a cardboard Buick.}
            - label: Just stand there, a long way from home
              attribute: grace
              prose: You look at the sky and let your arms hang.
          won: Ken lets the film run out and goes on looking through the finder. "Well," he says. "That's the
            picture."
          lost: '"I don''t believe it," Ken says. "Nobody from space would move like that." That was the last
            of the film.'
          won_memory: played the monster in {their} picture
          lost_memory: wasted {their} last fifty feet of film
          risks:
            - part: evidence
              label: Keep the zipper shut
              evidence: photograph
              prose: The suit gapes for six frames, and what is inside is better.
            - part: harm-self
              label: Find the air hole
              wound: stunned
              prose: The suit has no air hole, and even you need some.
      - id: ken-the-unmarked-can
        title: The Unmarked Can
        place: drive-in
        themes: [bigotry, war]
        opening: >-
          After the last show Ken has a small, rusty can on the bench. "Our peach orchard, 1941. Then they sent
          us to the camp, and a neighbor kept it for us, and he's keeping it still. My father's on here. I've
          never run it, and it's starting to rot."
        check:
          goal: Get the reel through the projector once
          approaches:
            - label: Nurse the film through by hand
              attribute: mobility
              act: device
              prose: You feed it past the sprockets a frame at a time.
            - label: Keep him from switching it off
              attribute: determination
              prose: You put your hand over the switch and leave it there.
          won: >-
            On a screen the size of a barn, to an empty lot, a man on a ladder holds out a peach. "He's younger
            than me," Ken says.
          lost: It snaps at the first row of trees. He winds it back into the can and says it was probably overexposed.
          won_memory: "showed {them} {their} father's orchard"
          lost_memory: broke {their} only reel of the orchard
          risks:
            - part: harm-self
              label: Stay clear of the arc lamp
              wound: injured
              prose: The lamp housing brands you with the maker's name.
            - part: suspicion
              label: Do not say how you know the feeling
              prose: You tell him yours had two suns, and hear it too late.
              memory: remembered an orchard with two suns
      - id: ken-world-premiere
        title: World Premiere
        place: drive-in
        opening: >-
          Ken has slipped his own picture on in place of the western, with an orchard spliced in where the monster
          dreams of home. The horns have started, and the owner is climbing the booth ladder. "Six more minutes,"
          Ken says. "They only have to see the end."
        check:
          goal: Keep the picture on the screen
          approaches:
            - label: Meet the owner on the ladder
              attribute: grace
              act: calm
              prose: You sit down on the top rung and ask what is troubling him.
            - {label: Hold the trapdoor shut, attribute: physicality, prose: You stand on it and think heavy thoughts.}
          won: >-
            The horns thin out and stop. When the lights come up nobody starts their engine, and a farmer walks
            over to ask what kind of peaches those were.
          lost: >-
            The screen goes white two minutes short. Ken is docked a month, and the town never learns that the
            monster lived.
          won_memory: kept {their} picture running to the end
          lost_memory: let {their} picture be stopped before the end
          risks:
            - part: evidence
              label: Stay off the main cable
              evidence: power-drain
              prose: You brush the cable, and for a while the Starlite is supplying the county.
            - part: normal
              label: Watch it as a stranger would
              prose: You are heard shouting advice to the monster.
              memory: shouted advice to a movie monster
