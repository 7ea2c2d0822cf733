agendas:
  - id: agenda-bomb
    title: Stop the Sunday Bomb
    text: >-
      Somewhere near this town, humans are building a bomb that will set fire to the air. You were sent to see that it
      never works, and to hurt nobody.
    themes: [war]
    keywords: [bomb, peace, peacekeeper, war, weapon, weapons, atomic, nuclear, stop, prevent, save, sabotage, disarm,
      warn, humanity, earth, protect, destroy, mission, doomsday]
    milestones:
      - title: Find the factory
        openings:
          - id: bomb-hot-overalls
            title: Hot Overalls
            place: laundromat
            memory: traced the bomb by its workers' wash
            opening: >-
              Somebody's overalls are making your teeth itch from across the room. Whoever wears them works within a
              yard of the thing. They are in one of eight machines, and {npc} is between you and the row, sorting
              whites.
            mild:
              goal: Wait and see who claims them
              approaches:
                - label: Watch over a magazine
                  attribute: grace
                  prose: You hold a Collier's the right way up for an hour.
                - label: Stay through the itch
                  attribute: determination
                  prose: You sit on your hands beside the dryers.
              won: A tired man with a company badge, which has a smiling sun on it.
              lost: You step out for air, and they are gone.
              risks:
                - part: possessions
                  label: Keep your own wash clear of them
                  prose: Your undershirt will be unsafe for nine thousand years.
                  thing: an undershirt
            moderate:
              goal: Go through the pockets
              approaches:
                - label: Have them out between rinse and spin
                  attribute: mobility
                  act: lift
                  prose: You wait for the lid to unlock.
                - label: Go down the row by the itch
                  attribute: perspicacity
                  act: track
                  prose: You stroll along until your fillings sing.
              won: A pay stub, a gate pass and a child's tooth.
              lost: You are caught with both arms in a stranger's machine.
              risks:
                - part: suspicion
                  label: Keep from clicking
                  prose: "Your throat goes off like a Geiger counter, faster as you pass {npc}."
                  memory: clicked faster and faster near a washing machine
                - part: evidence
                  label: Wipe your hands
                  prose: What comes off on you comes off on the door.
                  evidence: glowing-residue
            great:
              goal: Draw the poison out of them, and taste where it came from
              approaches:
                - label: Take it all
                  attribute: determination
                  prose: You lay both palms on the wet cloth and breathe in.
                - label: Wring them with your bare hands
                  attribute: physicality
                  prose: You twist them over your open mouth.
              won: It tastes of Route 9. The man will live to be eighty now, besides.
              lost: It is too much at once, and tells you nothing but "soon."
              risks:
                - part: suspicion
                  label: Wait until you are outside to shine
                  prose: "{Npc} can sort the whites by you."
                  memory: lit up like a jukebox over a pair of overalls
                - part: harm-self
                  label: Spit it out after
                  wound: injured
                  prose: It settles in your joints.

          - id: bomb-tuesday-freight
            title: The Tuesday Freight
            place: depot
            memory: followed the bomb's supplies to their door
            themes: [guns]
            opening: >-
              Every Tuesday a car marked BIRDSEED comes in with six armed men sitting on it. By Wednesday it is empty.
              {Npc} is on the platform, and says there must be some big birds somewhere.
            mild:
              goal: Read the freight book
              approaches:
                - label: Help unload, and check it against the book
                  attribute: physicality
                  prose: You pick up a small box that takes four men, and glance at the tag.
                - label: Keep the freight agent company
                  attribute: personality
                  act: flirt
                  prose: You bring two cups, and sit on the book.
              won: Beryllium, heavy water and four hundred box lunches, all to one spur.
              lost: The page for Tuesday is always missing.
              risks:
                - part: possessions
                  label: Buy no ticket
                  prose: To explain yourself you have to buy a round trip to Moline.
                  thing: the fare to Moline
            moderate:
              goal: Follow the trucks
              approaches:
                - label: Keep to the deepest ruts
                  attribute: mobility
                  act: track
                  prose: You go along the ditch at a crouch.
                - label: Walk behind in the dust all night
                  attribute: determination
                  prose: You tie a napkin over your face and set out.
              won: The ruts end at a gate with a plaster sun over it.
              lost: They go round the county twice, for people like you.
              risks:
                - part: suspicion
                  label: Stay off the wires
                  prose: "You set off along the top of the telegraph line. Below, {npc}'s mouth comes open."
                  memory: ran along the telegraph wires
                - part: evidence
                  label: Keep out of the mud
                  prose: The ditch takes a fine cast.
                  evidence: footprints
            great:
              goal: Go in as birdseed
              approaches:
                - label: Get into a drum
                  attribute: mobility
                  prose: You pick one marked THIS END UP, and comply.
                - label: Slow your hearts for the inspection
                  attribute: grace
                  prose: You lie down among the sacks and become inventory.
              won: You are unloaded inside the fence, have a good look, and leave with the empties.
              lost: You are sent back as damaged.
              risks:
                - part: suspicion
                  label: Get the lid on sooner
                  prose: "The last of you is still pouring in when {npc} strolls by."
                  memory: fitted into a ten-gallon drum
                - part: harm-self
                  label: Ask what else is in the drum
                  wound: injured
                  prose: It is not birdseed.
        reached: >-
          It is the Sunny Day Sprinkler Company, out on Route 9. It employs three hundred people and has never made a
          sprinkler.
      - title: Get inside
        openings:
          - id: bomb-lunch-wagon
            title: The Lunch Wagon
            place: diner
            memory: got a pass to the plant
            opening: >-
              The plant's cafeteria has poisoned the night shift, and the manager is at the counter asking Joe about
              sandwiches. Whoever delivers them will need a clearance. {Npc} has been named as your reference, and is
              just finding out.
            mild:
              goal: Fill in the security form
              approaches:
                - label: Keep your lies consistent
                  attribute: perspicacity
                  prose: You make a chart of them first.
                - label: List every address for fifteen years
                  attribute: determination
                  prose: You print small, and ask for extra sheets.
              won: You have never been a member of anything on Earth. They are delighted.
              lost: It comes back with a query against "Mother."
              risks:
                - part: possessions
                  label: Keep the photographs
                  prose: All four go to Washington. They were your only good ones.
                  thing: a strip of passport photos
            moderate:
              goal: "Get {npc} to vouch for you"
              approaches:
                - label: "Remind {them} of your good points"
                  attribute: personality
                  prose: You mention, while pouring, the times you remembered no onions.
                - label: Stand by, looking harmless
                  attribute: grace
                  prose: You hold a dish towel and look at the floor.
              won: "{Npc} says you are as American as anybody, and seems surprised to mean it."
              lost: "{Npc} says you are very clean, and then cannot think of anything else."
              risks:
                - part: suspicion
                  label: Give them ten fingerprints
                  prose: "You offer a second set in case those are no good. {Npc} saw you change them."
                  memory: offered a choice of fingerprints
                - part: evidence
                  label: Blot the card
                  prose: The one you spoil goes in the man's pocket.
                  evidence: odd-prints
            great:
              goal: Take the lie detector
              approaches:
                - label: Believe it all
                  attribute: grace
                  prose: For twenty minutes you were born in Dayton.
                - label: Come to an understanding with the machine
                  attribute: perspicacity
                  act: device
                  prose: You put a fingertip on its chassis while they strap you in.
              won: It has never met anyone so honest. You are cleared for every room.
              lost: Asked your name, the pens draw a seahorse.
              risks:
                - part: suspicion
                  label: Have one pulse
                  prose: "The operator moves the cuff three times, and {npc} sees him find one everywhere."
                  memory: had a pulse in the wrong places
                - part: harm-self
                  label: Keep the current going one way
                  wound: injured
                  prose: The machine and you short each other out.

          - id: bomb-company-picnic
            title: The Company Picnic
            place: quarry
            memory: got close to the bomb's inventor
            themes: [drowning]
            opening: >-
              Sunny Day is holding its picnic at the swimming hole. The thin man sitting alone in a necktie is Dr.
              Halloran, who thought of it. He has drawn you for the three-legged race, unless you swap with {npc}.
            mild:
              goal: Read what he doodles on his plate
              approaches:
                - label: Follow the mustard
                  attribute: perspicacity
                  prose: You pass behind him with the relish, slowly.
                - label: Get it before the trash does
                  attribute: mobility
                  act: lift
                  prose: You offer to clear.
              won: It is the floor plan, with a small figure in one corner, screaming.
              lost: It is a duck.
              risks:
                - part: possessions
                  label: Keep your own plate
                  prose: Ants carry off your lunch and the napkin with your notes.
                  thing: a napkin full of notes
            moderate:
              goal: Get him talking
              approaches:
                - label: Sit by him and skip stones
                  attribute: grace
                  prose: You pick out a flat one, and hand him the next.
                - label: Loosen his tie
                  attribute: personality
                  act: flirt
                  prose: You tell him that nobody wears one to a picnic.
              won: He has not slept since March. He says you must come and see it, as if it were a sick child.
              lost: He says that he is in sprinklers.
              risks:
                - part: suspicion
                  label: Do not finish his equation
                  prose: "You supply the last term, and {npc} sees him go white."
                  memory: finished a physicist's sentence in numbers
                - part: normal
                  label: Eat the watermelon from the inside
                  prose: You begin with the rind and work in.
                  memory: ate a watermelon whole, rind first
            great:
              goal: Go in after him when he dozes off the ledge
              approaches:
                - label: Bring him up by the collar
                  attribute: physicality
                  prose: You go in with your shoes on.
                - label: Reach him before the water does
                  attribute: mobility
                  prose: You are moving before he has finished tipping.
              won: >-
                He coughs, and says it is the first nap he has had. Then he gives you his keys to hold, and never asks
                for them.
              lost: The lifeguard gets there first, and the company sends him away for a rest.
              risks:
                - part: suspicion
                  label: Get wet
                  prose: "You come out perfectly dry, and {npc} hands you a towel anyway."
                  memory: came out of the quarry bone dry
                - part: harm-self
                  label: Miss the ledge below
                  wound: injured
                  prose: You find it with your back.
        reached: >-
          You have a badge with a smiling sun on it, and you have seen the thing. It is the size of a Buick, and nearly
          done.
      - title: Spoil the works
        openings:
          - id: bomb-thousandth-of-an-inch
            title: A Thousandth of an Inch
            place: hardware
            memory: put the bomb's measurements out
            opening: >-
              Every gauge at the plant is checked against one steel block, and it is here, in the back, having its case
              mended. A hair off that block would be a hair off everything. {Npc} is waiting to have a key cut.
            mild:
              goal: Leave it on the radiator
              approaches:
                - label: Drag the radiator nearer
                  attribute: physicality
                  prose: It is bolted down, but not very.
                - label: Stand chatting in front of it
                  attribute: grace
                  prose: You ask the owner what he thinks of the Cubs.
              won: It goes back a shade long, and nothing at Sunny Day will ever quite fit.
              lost: The owner moves it to make room for his lunch.
              risks:
                - part: possessions
                  label: Keep your mittens
                  prose: They are on the radiator too, and then they are charcoal.
                  thing: a pair of mittens
            moderate:
              goal: Take a hair off it
              approaches:
                - label: One pass on the key grinder
                  attribute: mobility
                  prose: "You wait for the noise of {npc}'s key to cover it."
                - label: Reset the store's micrometer
                  attribute: perspicacity
                  act: device
                  prose: You ask to see the good one, and breathe on the screw.
              won: Nobody could see the difference, and it will cost them a year.
              lost: You take off a corner, and they order a new one.
              risks:
                - part: suspicion
                  label: Use the grinder
                  prose: "You do it with your tongue, and the sparks land on {npc}'s shoe."
                  memory: filed steel with a lick
                - part: evidence
                  label: Hold it lightly
                  prose: It goes back with a thumb in it.
                  evidence: bent-steel
            great:
              goal: Change the inch
              approaches:
                - label: Lean on space until it gives
                  attribute: determination
                  prose: You put your palms a yard apart and press.
                - label: Squeeze the block and all that agrees with it
                  attribute: physicality
                  prose: You close your fist, and keep closing.
              won: Throughout the township the inch is now slightly smaller. Everyone feels tall.
              lost: It springs back, and every window in the store is loose.
              risks:
                - part: suspicion
                  label: Keep the room straight
                  prose: "The aisle bends round you like a spoon in water, with {npc} in it."
                  memory: bent the hardware store
                - part: harm-self
                  label: Get your hand out of the difference
                  wound: injured
                  prose: It closes on you.

          - id: bomb-computers
            title: The Computers
            place: high-school
            memory: got an error into the bomb's arithmetic
            opening: >-
              The bomb's sums are done at night in the typing room, by twenty women with adding machines who think it is
              about water pressure. One wrong digit would do. {Npc} has come to walk one of them home and is early.
            mild:
              goal: Drop a seven in the wastebasket copy
              approaches:
                - label: Pick the digit that matters
                  attribute: perspicacity
                  prose: You read the night's work upside down, looking for the keystone.
                - label: Change it as you empty the basket
                  attribute: mobility
                  prose: You come through with the janitor's cart and a pencil.
              won: It is carried forward six thousand times.
              lost: Mrs. Ruiz catches it by eye, without slowing down.
              risks:
                - part: possessions
                  label: Keep your eraser
                  prose: Somebody borrows it.
                  thing: a typewriter eraser
            moderate:
              goal: Tell the head girl what it is for
              approaches:
                - label: Say it quietly and let her check
                  attribute: grace
                  prose: You write one line on her pad and stand back.
                - label: Ask about her children first
                  attribute: personality
                  prose: You pick up the photograph on her desk.
              won: She runs the figure twice. From then on the best computer in the state makes one mistake a night.
              lost: She says that is Communist talk, and moves her chair.
              risks:
                - part: suspicion
                  label: Do it on paper
                  prose: "You give her a nineteen-place answer from across the room, and {npc} sees her check it."
                  memory: did a night's arithmetic at a glance
                - part: evidence
                  label: Use their numerals
                  prose: Your scratch work is left in a machine.
                  evidence: alien-writing
            great:
              goal: Convert all twenty machines to base nine
              approaches:
                - label: Do it in the coffee break
                  attribute: perspicacity
                  act: device
                  prose: You go down the rows with a nail file.
                - label: Pull one tooth from every wheel at once
                  attribute: mobility
                  act: lift
                  prose: You stand in the doorway and feel for twenty small gears.
              won: They all agree with each other, beautifully, and are all wrong.
              lost: They start up by themselves and will not stop.
              risks:
                - part: suspicion
                  label: Keep your hands in sight
                  prose: "{Npc} looks in and sees twenty machines typing, and you conducting."
                  memory: conducted a roomful of adding machines
                - part: harm-self
                  label: Mind the carriages
                  wound: injured
                  prose: Twenty carriages return together, and you are at the end of the row.
        reached: The first test goes "pfft." You are still enjoying this when you get a good look at the blueprint.
      - title: Turn the town
        openings:
          - id: bomb-three-hundred-paychecks
            title: Three Hundred Paychecks
            place: town-hall
            memory: showed the town a living without the bomb
            opening: >-
              Nobody will refuse anything while it pays the mortgage. The Chamber of Commerce meets at noon, and you
              could give it something else to make. {Npc} has a brother on the line and wants to know what you have
              against him.
            mild:
              goal: Cost out real sprinklers
              approaches:
                - label: Hammer one out of a bomb casing
                  attribute: physicality
                  prose: You make it on the anvil of the town hall steps.
                - label: Call on every feed store for orders
                  attribute: determination
                  prose: You wear out a pair of shoes.
              won: It turns out that the country is about to have a great many lawns.
              lost: The figures show that doom has the better margin.
              risks:
                - part: possessions
                  label: Keep your sample
                  prose: It goes off in the mayor's office and is impounded.
                  thing: a model sprinkler
            moderate:
              goal: Sell them on a toy from home
              approaches:
                - label: Get the feed dealer to try it
                  attribute: personality
                  act: flirt
                  prose: You hand him a ring of plastic hose and tell him to wiggle.
                - label: Keep the hoop going round your waist
                  attribute: mobility
                  prose: You get up on the table and begin.
              won: Grown men are out on the lawn, gyrating. Somebody phones a lawyer about patents.
              lost: They say no child would want it.
              risks:
                - part: suspicion
                  label: Let it obey gravity
                  prose: "You step out of the hoop and it stays there. {Npc} walks all round it."
                  memory: left a hoop spinning in midair
                - part: evidence
                  label: Take the prototype back
                  prose: It is passed round and not returned.
                  evidence: alloy
            great:
              goal: Strike oil under the ball field
              approaches:
                - label: Drive the pipe by hand
                  attribute: physicality
                  prose: You stand a length of pipe on end and make a fist.
                - label: Smell out the spot
                  attribute: perspicacity
                  act: track
                  prose: You walk the infield with your nostrils wide.
              won: It comes in at second base. Nobody needs Sunny Day now.
              lost: It is the sewer.
              risks:
                - part: suspicion
                  label: Use a rig
                  prose: "You go into the ground like a screw. {Npc} comes and looks down the hole."
                  memory: bored into the ball field head first
                - part: harm-self
                  label: Stand back when it blows
                  wound: injured
                  prose: You are on top of it for the first sixty feet.

          - id: bomb-selected-short-subjects
            title: Selected Short Subjects
            place: drive-in
            memory: showed the town what the bomb would do
            themes: [war]
            opening: >-
              You have forty seconds of film of the last world that built one. The whole plant comes here on Fridays,
              with its children in pajamas. {Npc} is helping in the booth tonight.
            mild:
              goal: Leave stills under the wipers
              approaches:
                - label: Do every car during the kiss
                  attribute: mobility
                  prose: You have four minutes and two hundred windshields.
                - label: Pick the one picture they can bear
                  attribute: perspicacity
                  prose: You go through the frames with a glass, and put most aside.
              won: It is only a swing set, with a shadow on it. Nobody starts their motor for a while.
              lost: They take it for a coming attraction.
              risks:
                - part: possessions
                  label: Keep the original
                  prose: Your only picture of that world goes off on a windshield.
                  thing: a picture of a dead world
            moderate:
              goal: Splice it into the newsreel
              approaches:
                - label: Match it to their sprockets
                  attribute: perspicacity
                  act: device
                  prose: You punch the holes with a fork.
                - label: "Tell {npc} it is from the Red Cross"
                  attribute: personality
                  prose: You hand over the can with a straight face.
              won: The horns stop, one at a time. A man in the third row gets out and is sick.
              lost: It runs upside down and gets a laugh.
              risks:
                - part: suspicion
                  label: Do not watch it again
                  prose: "You had friends there. {Npc} sees what your face does."
                  memory: grieved until the face slid
                - part: evidence
                  label: Get the reel back
                  prose: It stays in the booth, labeled in your own hand.
                  evidence: alien-writing
            great:
              goal: Let them feel it
              approaches:
                - label: Carry it to them gently
                  attribute: grace
                  prose: You open the memory a crack, like an oven.
                - label: Hold every mind to it for one second
                  attribute: determination
                  prose: You take hold of the whole lot, and do not let them look away.
              won: Six hundred people reach for whoever is next to them. On Monday, ninety call in sick.
              lost: They all get a headache and blame the hot dogs.
              risks:
                - part: suspicion
                  label: "Leave {npc} out of it"
                  prose: "{Npc} is nearest, and gets who it is coming from."
                  memory: put the end of a world into people's heads
                - part: harm-self
                  label: Do not feel it six hundred times
                  wound: injured
                  prose: It all comes back to you, with interest.
        reached: >-
          There is muttering at the plant gate, and a sign on somebody's lawn. They have begun to ask what it is they
          make.
      - title: Put the right hand on the switch
        openings:
          - id: bomb-lucky-ticket
            title: The Lucky Ticket
            place: church
            memory: got a hand in the drawing for the switch
            opening: >-
              The honor of starting "the new sprinkler" is being raffled at the church bazaar. If the general's nephew
              wins, that is the end of the world. The stubs are in a pickle jar, and {npc} is selling the last few.
            mild:
              goal: Buy tickets for decent people
              approaches:
                - label: Get their names without saying why
                  attribute: personality
                  prose: You ask around about who once returned a wallet.
                - label: Win them at the test-your-strength
                  attribute: physicality
                  prose: You ring the bell until the man begs you to stop.
              won: By closing, the jar is two-thirds kindness.
              lost: The nephew's mother buys a whole roll.
              risks:
                - part: possessions
                  label: Keep back bus fare
                  prose: It takes everything in the coffee can.
                  thing: a coffee can of savings
            moderate:
              goal: Weed the jar
              approaches:
                - label: Walk the bad stubs up the side
                  attribute: mobility
                  act: lift
                  prose: You stare at the jar like someone who loves pickles.
                - label: Offer to give it a good stir
                  attribute: grace
                  prose: You roll up your sleeve with a public-spirited air.
              won: The nephew, the colonel and the man who kicks dogs are all in your sleeve.
              lost: The lid is taped, and now the jar is being watched.
              risks:
                - part: suspicion
                  label: Keep your arm outside the glass
                  prose: "{Npc} sees your fingers among the stubs, and the lid still on."
                  memory: reached into a jar without opening it
                - part: normal
                  label: Take an interest in the second prize
                  prose: You say it hardly matters who gets the quilt, considering.
                  memory: said there might not be a Monday
            great:
              goal: Bend the odds themselves
              approaches:
                - label: Insist on it, to the universe
                  attribute: determination
                  prose: You shut your eyes and decline all other outcomes.
                - label: Run the crystal as a luck pump
                  attribute: perspicacity
                  act: device
                  prose: You turn the dial to a setting that voids the warranty.
              won: Every coin in the hall lands on edge. Whoever is drawn now, it will be the best there is.
              lost: You use up the luck on the cakewalk.
              risks:
                - part: suspicion
                  label: Keep it to the jar
                  prose: "It rains indoors, on nobody but you, while {npc} looks on."
                  memory: stood in a private shower of rain indoors
                - part: harm-self
                  label: Pay it back slowly
                  wound: injured
                  prose: The bad luck comes all at once, as a piano.

          - id: bomb-general
            title: The General
            place: gas-station
            memory: kept the general away from the switch
            opening: >-
              General Stroud is on his way to the test, and if anyone hesitates he will throw the switch himself. His
              staff car has stopped for gas. He is standing by the pumps with a lit cigar, telling {npc} about Anzio.
            mild:
              goal: Send his driver the long way
              approaches:
                - label: Drag a tree across the right road
                  attribute: physicality
                  prose: You slip out ahead and choose an elm.
                - label: Say the bridge is out
                  attribute: personality
                  prose: You lean in at the window, full of concern.
              won: They will reach the state line about Sunday noon.
              lost: The driver was born here.
              risks:
                - part: possessions
                  label: Keep your road map
                  prose: The general requisitions it.
                  thing: a Sinclair road map
            moderate:
              goal: See that the car goes no farther
              approaches:
                - label: Have a word with the distributor
                  attribute: perspicacity
                  act: device
                  prose: You offer to check the oil.
                - label: Get the sugar in while he talks
                  attribute: mobility
                  act: lift
                  prose: You have six lumps from the diner.
              won: It dies a mile out, in a place with no telephone and a talkative farmer.
              lost: He commandeers the wrecker.
              risks:
                - part: suspicion
                  label: Open the hood first
                  prose: "You are through it to the elbow when {npc} stops listening to Anzio."
                  memory: reached through the hood of a staff car
                - part: evidence
                  label: Bring your tool away
                  prose: The motor pool will find it.
                  evidence: dropped-tool
            great:
              goal: Tell him to his face what it will do
              approaches:
                - label: Outrank him
                  attribute: determination
                  prose: You step up, and use the voice you keep for admirals.
                - label: Let him shout, then ask about his grandson
                  attribute: grace
                  act: calm
                  prose: You stand in the smoke and wait.
              won: He puts the cigar out. He will be there, he says, but his hands will be in his pockets.
              lost: He says that is a chance the free world must take.
              risks:
                - part: suspicion
                  label: Keep your eyes human
                  prose: "You let him see how old they are, and {npc} is just behind him."
                  memory: looked at a general with eyes a thousand years old
                - part: harm-self
                  label: Watch the aide
                  wound: injured
                  prose: The aide has been hoping all year to hit someone.
        reached: >-
          The test is on Sunday at dawn. By company custom a townsperson will be drawn by lot to throw the switch, and
          the lot has fallen on someone you know.
    reversal:
      id: bomb-handwriting
      title: The Handwriting
      place: library
      memory: found out who gave humans the bomb
      opening: >-
        The blueprint was copied from a book, and here is the book, with the working in the margin. You know the hand.
        It is your own chief's: the Peace Service plants these on young worlds, and any that builds one is put down as
        dangerous. Spoiling it is not enough. They must be seen to refuse. {Npc} asks if you are feeling all right.
      mild:
        goal: Read the rest of the margin
        approaches:
          - label: Find the rules of the test
            attribute: perspicacity
            prose: You turn the book sideways and follow the arrows.
          - label: Keep reading, though it is about you
            attribute: determination
            prose: The word beside your name is "suitable."
        won: One native with the power to fire it must choose not to, on the day. You were sent to make it look fair.
        lost: The last page has been torn out by somebody who needed to wrap gum.
        risks:
          - part: possessions
            label: Keep your Service ring
            prose: You take it off, and it rolls under the stacks.
            thing: a Peace Service ring
      moderate:
        goal: Find out how many worlds there have been
        approaches:
          - label: Follow the book back through its borrowers
            attribute: grace
            act: track
            prose: You open it at the oldest stain.
          - label: Get the interlibrary slips
            attribute: personality
            prose: You tell the desk that you are writing a history.
        won: Thirty-one, and none passed. But you see where each went wrong.
        lost: The trail goes back to a date stamp from before the library was built.
        risks:
          - part: suspicion
            label: Keep your anger cold
            prose: "The shelf behind you frosts over, and {npc} touches it."
            memory: froze a shelf of books by reading
          - part: evidence
            label: Put it back as it was
            prose: Your hand stays on the cover in white.
            evidence: summer-frost
      great:
        goal: Call your chief, through the book
        approaches:
          - label: Demand a fair test
            attribute: determination
            prose: You press your thumb on her initials and give your rank.
          - label: Let her think you approve
            attribute: personality
            prose: You open by admiring the footnotes.
        won: She agrees, amused, to abide by the result. You have it in writing.
        lost: She says you have been down there too long, and moves the date up.
        risks:
          - part: suspicion
            label: Keep her on the page
            prose: "A face comes up out of the book, and looks past you at {npc}."
            memory: shouted at a face in a book
          - part: harm-self
            label: Shut it before she does
            wound: injured
            prose: She closes it from her side, on your fingers.
    finale:
      id: bomb-finale
      title: Sunday at Dawn
      place: quarry
      themes: [war, violence, captivity]
      opening: >-
        The bomb is on its tower in the pit, and the hand on the switch is {npc}'s. If {they} refuses, in front of the
        Army, Earth passes for good and {they} goes to Leavenworth for twenty years. You could kill the thing yourself
        instead, which only puts the test off for a generation. {Npc} finds you in the crowd, and raises {their}
        eyebrows: should I?
      agenda:
        goal: "Get {npc} to refuse"
        approaches:
          - label: "Shake your head, and hold {their} eye"
            attribute: grace
            prose: You move your head an inch to the left, and an inch to the right.
          - label: Call out what it is
            attribute: personality
            prose: You cup your hands, and use short words.
        won: >-
          {Npc} puts both hands behind {their} back and says, "No, thank you." Far overhead something is written down.
          The MPs start walking.
        lost: >-
          {Npc} refuses, but late, with the Army already lunging, and holds the switch open with {their} body. It
          counts. It is some time before they stop hitting.
        risks:
          - part: harm-self
            label: Stay out of the MPs' way
            wound: injured
            prose: A rifle butt finds you as the crowd breaks.
          - part: suspicion
            label: Look like one of the crowd
            prose: "As they take {them}, {npc} looks back and sees {tell}."
            memory: stood in the crowd at the test with the wrong face on
      person:
        goal: Nod, and smother the bomb yourself
        approaches:
          - label: Get up the tower and wrap yourself round it
            attribute: physicality
            prose: You nod, and are on the ladder before anyone has turned round.
          - label: Draw its heart out from here
            attribute: perspicacity
            act: device
            prose: You nod, and inside your pocket your hand closes on something far away.
        won: >-
          {Npc} throws the switch, and nothing happens at all. There is some embarrassed clapping. You have a small sun
          inside you, going out.
        lost: >-
          It lights, and you swallow it, forty feet tall and plain as day before the whole town. The air does not catch.
          {Npc} is still holding the switch.
        risks:
          - part: harm-self
            label: Keep it down
            wound: injured
            prose: It burns a place in you that will always be warm.
          - part: suspicion
            label: Keep the light in
            prose: "{Npc} sees it shining out between your fingers and your teeth."
            memory: swallowed the dawn
    epilogues:
      leave: >-
        Earth is entered in the register as a civilized world, the first of thirty-two, and you go home to see the test
        abolished. It takes twenty years. You count them as someone else is counting them, in Kansas, on a wall.
      price: >-
        Earth passes. The plant closes, the town halves, and the one who saved it all walks with two sticks and is spat
        at in the street. The Service cashiers you. You take a room across from the prison hospital, and are there on
        visiting days, whether or not you are seen.
      stay_hidden: >-
        The Army writes it off as a dud, and Sunny Day goes into sprinklers. The test will come again in thirty years.
        You have got yourself onto the school board, and are taking a close interest in how the children are taught to
        say no.
      stay_known: >-
        Three hundred people find out what they had built, and who ate it. None of them will tell the Army a thing. They
        bring you bicarbonate, and when the next blueprint turns up in the library, the librarian carries it out to the
        incinerator with tongs.
      captured: >-
        They want you to tell them how to make it work. You explain, patiently, every day, why it should not, and the
        stenographers have to be changed often, because they keep quitting to join things.
