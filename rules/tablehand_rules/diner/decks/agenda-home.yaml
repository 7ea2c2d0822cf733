agendas:
  - id: agenda-home
    title: Get off this rock
    text: Your ship is at the bottom of the old quarry with a hole in it. You mean to raise it, mend it and go home.
    keywords: [home, ship, escape, leave, repair, fix, crash, crashed, stranded, return, rocket, saucer, craft, rescue,
      fly]
    milestones:
      - title: Find the ship
        openings:
          - id: home-green-water
            title: Green Water
            place: quarry
            memory: took soundings of the old quarry
            themes: [drowning]
            opening: >-
              You came down somewhere in this water, in the dark, screaming. Today it is flat as a plate, and {npc} has
              picked the only good ledge to eat an egg sandwich on.
            mild:
              goal: Work out the splash from the shore
              approaches:
                - label: Follow the broken treetops
                  attribute: perspicacity
                  act: track
                  prose: You pace the rim with your head tipped back.
                - label: Listen for the engine ticking
                  attribute: grace
                  prose: You lie on the warm rock and stop your own noises one by one.
              won: The snapped pines point at the north wall like a row of ushers.
              lost: You spend the day locating a 1936 Plymouth.
              risks:
                - part: possessions
                  label: Keep hold of your plumb line
                  prose: The line runs out, and takes your watch down with it.
                  thing: a dollar pocket watch
            moderate:
              goal: Row out and drag for her
              approaches:
                - label: Follow the oil slick
                  attribute: mobility
                  act: track
                  prose: You row from one rainbow patch to the next.
                - label: Haul a grapnel till it bites
                  attribute: physicality
                  prose: You throw the hook and haul, forty times.
              won: The hook rings on something that rings back, in your own key.
              lost: The rowboat goes down by the stern. It was rented.
              risks:
                - part: suspicion
                  label: Do not answer the hull
                  prose: "The wreck chirps, you chirp back, and {npc} stops chewing."
                  memory: chirped at the quarry and got an answer
                - part: evidence
                  label: Leave the floating bits sunk
                  prose: A flake of hull bobs up and sails for shore.
                  evidence: alloy
            great:
              goal: Walk down and look
              approaches:
                - label: Do without air
                  attribute: determination
                  prose: You fill your pockets with stones and stroll in.
                - label: Dive from the crane
                  attribute: mobility
                  prose: You go off the end of the jib like a dropped knife.
              won: You lay your palm on the hatch, and it warms to you.
              lost: The silt closes over everything. You surface holding a stranger's boot.
              risks:
                - part: suspicion
                  label: Come up in a human time
                  prose: "{Npc} has finished lunch and begun on a prayer when you surface."
                  memory: stayed under water for nineteen minutes
                - part: harm-self
                  label: Miss the sunken cable
                  wound: injured
                  prose: A frayed cable opens your leg from knee to ankle.

          - id: home-show-and-tell
            title: Show and Tell
            place: high-school
            memory: recovered the ship's homing key
            opening: >-
              Your ship's homing key is in the science fair, labeled METEORITE (?), with a third-place ribbon. It always
              points toward the hull. {Npc} is minding the exhibits until five.
            mild:
              goal: Note which way it points
              approaches:
                - label: Sight along it to the county map
                  attribute: perspicacity
                  prose: You crouch, shut one eye, and lay a ruler on the map.
                - label: Ask the janitor for it after the fair
                  attribute: personality
                  act: flirt
                  prose: You take a warm interest in his floor polisher.
              won: It points north by northwest, and at five it is thrown out with the volcanoes. You are waiting.
              lost: Somebody has glued it down facing Kansas.
              risks:
                - part: possessions
                  label: Keep your map
                  prose: Your county map is taken for an exhibit and wins second.
                  thing: a marked county map
            moderate:
              goal: Swap it for a lump of slag
              approaches:
                - label: Switch them under the glass
                  attribute: mobility
                  act: lift
                  prose: You wait until the volcano next door erupts.
                - label: Pose as the state judge
                  attribute: personality
                  prose: You put on a ribbon and a frown.
              won: The slag looks more like a meteorite than the key ever did.
              lost: The case is locked, and your name goes on the principal's blotter.
              risks:
                - part: suspicion
                  label: Keep it from knowing you
                  prose: "The key rolls over and begs. {Npc} is right there."
                  memory: made a meteorite sit up and beg
                - part: normal
                  label: Judge the other entries kindly
                  prose: You tell the model solar system it is missing two.
                  memory: marked the solar system incomplete
            great:
              goal: Call it to you across the gym
              approaches:
                - label: Sing its name
                  attribute: grace
                  prose: You give the three rising notes, under cover of a cough.
                - label: Stand in its way and catch
                  attribute: physicality
                  prose: You plant your feet under the far basket and pat your chest.
              won: It comes through three dioramas and into your hand.
              lost: It gets as far as the basketball hoop and stays there, howling.
              risks:
                - part: suspicion
                  label: Look as surprised as anyone
                  prose: "Everyone else ducks. {Npc} sees you hold out a hand."
                  memory: whistled a rock across a gymnasium
                - part: harm-self
                  label: Catch it with the hand
                  wound: injured
                  prose: It arrives at ninety miles an hour, in the ribs.
        reached: "One way and another, you know where she lies: sixty feet down, upside down, with one light still on."
      - title: Raise her
        openings:
          - id: home-four-hundred-inner-tubes
            title: Four Hundred Inner Tubes
            place: gas-station
            memory: laid in enough rubber to float a ship
            opening: >-
              Eight tons will float on four hundred inner tubes. There is a heap of them behind the station, a tanker of
              compressed air out front, and {npc} waiting on an oil change.
            mild:
              goal: Patch the ones they threw away
              approaches:
                - label: Patch all night
                  attribute: determination
                  prose: You sit down by the heap with a pot of cement.
                - label: Squeeze each one until it tells
                  attribute: physicality
                  prose: You take them in your arms, one after another.
              won: By dawn you have a mountain of rubber that mostly holds its breath.
              lost: The heap sighs flat behind you as fast as you mend it.
              risks:
                - part: possessions
                  label: Keep the cement off your clothes
                  prose: Your jacket is now part of a truck tire.
                  thing: a plaid jacket
            moderate:
              goal: Get the new stock on credit
              approaches:
                - label: Lean on the tire salesman's fender
                  attribute: personality
                  act: flirt
                  prose: You ask what it is like, being in rubber.
                - label: Order four hundred as if anyone might
                  attribute: grace
                  prose: You mention the figure while looking at your nails.
              won: He writes "church picnic" on the order and throws in a calendar.
              lost: He telephones the company, which cuts off the whole station.
              risks:
                - part: suspicion
                  label: Use the pump like everyone else
                  prose: "You fill a tractor tube in one breath, in front of {npc}."
                  memory: blew up a tractor tube in one breath
                - part: evidence
                  label: Pay the deposit in honest coin
                  prose: The deposit is all in dimes, and you copied them from one.
                  evidence: wrong-money
            great:
              goal: Make off with the tanker, tubes and all
              approaches:
                - label: Learn to drive it now
                  attribute: perspicacity
                  act: device
                  prose: There are three pedals, and you form a theory about each.
                - label: Push it out of earshot
                  attribute: physicality
                  prose: You let off the brake and put your shoulder to the tank.
              won: It rolls up the quarry road with tubes on every knob.
              lost: It ends in the ditch, hissing at passers-by.
              risks:
                - part: suspicion
                  label: Keep your hands on the wheel
                  prose: "The cab goes by {npc} with you on the roof, steering."
                  memory: steered a truck from its roof
                - part: harm-self
                  label: Stand clear of the valve
                  wound: injured
                  prose: The hose gets loose and beats you like a rug.

          - id: home-old-crane
            title: The Old Crane
            place: quarry
            memory: got a line on the wreck and hauled
            opening: >-
              The quarry crane last lifted anything under Hoover. Tonight there is no moon, the wreck is shifting toward
              the deep end, and {npc} is parked up on the rim for reasons of {their} own.
            mild:
              goal: Rig a block and tackle in the pines
              approaches:
                - label: Put your weight on the rope
                  attribute: physicality
                  prose: You pass the rope round a pine and lean back until you are level.
                - label: Gain an inch an hour
                  attribute: determination
                  prose: You haul, tie off, breathe, and haul.
              won: The wreck stops sliding and begins, very slowly, to think better of it.
              lost: The pine comes out by the roots and joins the ship.
              risks:
                - part: possessions
                  label: Save your gloves
                  prose: The rope takes your gloves through the last pulley.
                  thing: a pair of work gloves
            moderate:
              goal: Get the crane running
              approaches:
                - label: Coax the donkey engine
                  attribute: perspicacity
                  act: device
                  prose: You clean out twenty years of wasps and try the valve.
                - label: Climb the jib and free the cable
                  attribute: mobility
                  prose: You go up the rusty lattice in the dark.
              won: It coughs out a bird's nest and takes the strain.
              lost: The boiler splits, with a noise they hear in town.
              risks:
                - part: harm-self
                  label: Mind the crank
                  wound: stunned
                  prose: The crank kicks you in what passes for the chin.
                - part: evidence
                  label: Go easy on the lever
                  prose: Your grip stays in the lever, finger by finger.
                  evidence: bent-steel
            great:
              goal: Bring her up yourself
              approaches:
                - label: Take the cable over your shoulder
                  attribute: physicality
                  prose: You dig in your heels and walk away from the water.
                - label: Rock her loose from the mud
                  attribute: mobility
                  act: lift
                  prose: You feel for the wreck's rhythm and push when she pushes.
              won: She comes up streaming, with a catfish in the airlock.
              lost: She gets a fin into the air and slides back deeper.
              risks:
                - part: suspicion
                  label: Stay out of the headlights
                  prose: "{Npc} switches on the headlights to see what the noise is."
                  memory: stood in the quarry pulling on something the size of a house
                - part: harm-self
                  label: Let go in time
                  wound: injured
                  prose: The cable parts and finds you on its way by.
        reached: >-
          By the end of the week she is in the powder shed under a tarpaulin, dripping, and smaller than you remembered.
      - title: Mend the drive
        openings:
          - id: home-easy-terms
            title: Easy Terms
            place: hardware
            memory: found a heart for the drive
            opening: >-
              The drive needs a flux governor, and the nearest thing on Earth is inside the new Mixmaster. There is one
              in the window. {Npc} has been visiting it every day for a month.
            mild:
              goal: Build one from the odds-and-ends bin
              approaches:
                - label: Improvise with doorbell parts
                  attribute: perspicacity
                  act: device
                  prose: You lay out a buzzer, two fuses and an egg timer.
                - label: Sort every bin in the cellar
                  attribute: determination
                  prose: You start at Washers, Assorted.
              won: It governs flux, and also goes ding-dong.
              lost: It runs for a second and becomes a single hot lump.
              risks:
                - part: possessions
                  label: Keep your own screwdriver
                  prose: Your screwdriver gets put into stock and sold.
                  thing: a good screwdriver
            moderate:
              goal: Win it in the store's jingle contest
              approaches:
                - label: Rhyme "batter" with feeling
                  attribute: personality
                  prose: You write it from the heart, or one of them.
                - label: Calculate what judges like
                  attribute: perspicacity
                  prose: You analyze the last ten winners for mentions of Mother.
              won: Your twenty-five words or less bring a tear to the district manager.
              lost: You come second and receive a spatula.
              risks:
                - part: suspicion
                  label: Leave the demonstration alone
                  prose: "You try speed ten. The cake batter goes into orbit round {npc}."
                  memory: put cake batter into orbit
                - part: normal
                  label: Ask the usual questions
                  prose: You ask how it performs in a vacuum.
                  memory: asked whether a mixer would work in a vacuum
            great:
              goal: Gut the window model while it runs
              approaches:
                - label: Reach between the beaters
                  attribute: mobility
                  prose: You get the rhythm of the blades and go in on the offbeat.
                - label: Pose as part of the display
                  attribute: grace
                  prose: You put on the cardboard family's smile and step in among them.
              won: You leave with the governor. The mixer runs on out of habit.
              lost: The window display comes down, cardboard housewife and all.
              risks:
                - part: suspicion
                  label: Use only ten fingers
                  prose: "{Npc} is at the glass as usual, and counts fourteen."
                  memory: took a mixer apart with fourteen fingers
                - part: harm-self
                  label: Keep out of the beaters
                  wound: injured
                  prose: You are folded in, gently, up to the wrist.

          - id: home-thirty-nine-feet-of-silver
            title: Thirty-Nine Feet of Silver
            place: church
            memory: got silver for the drive coils
            opening: >-
              The coils must be wound with silver. The Ladies' Aid has laid out every spoon in the congregation for the
              annual polishing, and {npc} has handed you a rag.
            mild:
              goal: Save the tarnish and refine it
              approaches:
                - label: Polish all six hundred
                  attribute: determination
                  prose: You start on the teaspoons.
                - label: Wring out every rag
                  attribute: physicality
                  prose: You carry the black rags off to the sink and twist.
              won: The rags give up a bead of silver, and the ladies give you a sandwich.
              lost: You get a black saucepan and a smell.
              risks:
                - part: possessions
                  label: Keep your handkerchief
                  prose: Your handkerchief goes into the rag bag for good.
                  thing: a monogrammed handkerchief
            moderate:
              goal: Talk them out of the odd spoons
              approaches:
                - label: Plead for a distant mission
                  attribute: personality
                  prose: You speak of a poor soul a long way from home.
                - label: Walk the strays off the table
                  attribute: mobility
                  act: lift
                  prose: The spoons without partners begin edging toward your apron.
              won: Thirty spoons go to the relief of a very foreign traveler.
              lost: Mrs. Thorne counts the spoons aloud, twice, looking at you.
              risks:
                - part: suspicion
                  label: Assay it discreetly
                  prose: "You bite one and swallow. {Npc} is handed the rest of it to dry."
                  memory: bit the bowl off a spoon
                - part: evidence
                  label: Draw the wire somewhere else
                  prose: A curl of your trial wire stays on the table, not quite touching it.
                  evidence: alloy
            great:
              goal: Strip the steeple's lightning rod
              approaches:
                - label: Go up the outside
                  attribute: mobility
                  prose: You take your shoes off and start up the shingles.
                - label: Pull the cable down from below
                  attribute: physicality
                  prose: You wrap the ground wire twice round your fist.
              won: Old Deacon Haskell really did have it silvered. It comes away in one piece.
              lost: It is tin. You learn this as the bell starts ringing.
              risks:
                - part: suspicion
                  label: Keep off the skyline
                  prose: "{Npc} steps out to shake a cloth and looks up."
                  memory: went down the steeple head first
                - part: harm-self
                  label: Beat the weather
                  wound: injured
                  prose: The rod does its job one last time.
        reached: >-
          The drive turns over. It is one part starship to three parts Sears, Roebuck, and it wakes the ship's log.
      - title: Fuel her
        openings:
          - id: home-glow-in-the-dark
            title: Glow in the Dark
            place: depot
            memory: collected radium for the tanks
            opening: >-
              She burns radium. A crate of luminous alarm clocks is on the platform, bound for Omaha at 4:10, and {npc}
              is sitting on it.
            mild:
              goal: Scrape the broken clocks in Lost Property
              approaches:
                - label: Take it numeral by numeral
                  attribute: grace
                  prose: You settle down with a razor blade and a pill bottle.
                - label: Offer to tidy the porter's shelf
                  attribute: personality
                  act: flirt
                  prose: You tell him that a man in his position should not have to dust.
              won: Twenty years of forgotten travel clocks fill a thimble.
              lost: The railroad sold the lot on Monday.
              risks:
                - part: possessions
                  label: Keep your umbrella out of it
                  prose: Your umbrella is tagged and shelved, and you cannot prove a thing.
                  thing: a black umbrella
            moderate:
              goal: Have the crate sent to you instead
              approaches:
                - label: Rewrite the waybill
                  attribute: perspicacity
                  prose: Omaha, with two strokes of a pen, can be made into a diner.
                - label: Distract the baggage man
                  attribute: personality
                  act: flirt
                  prose: You ask if he lifts all those trunks himself.
              won: Omaha will oversleep. You have a gross of Big Bens.
              lost: The crate leaves early, and the railroad's detective keeps the waybill.
              risks:
                - part: suspicion
                  label: Do not lick your lips
                  prose: "Your stomach lights up through your shirt, level with {npc}'s eyes."
                  memory: glowed green through a shirt
                - part: evidence
                  label: Let the clocks be
                  prose: "Every clock in the depot stops at 4:09."
                  evidence: stopped-clocks
            great:
              goal: Take it off the moving train
              approaches:
                - label: Run it down
                  attribute: mobility
                  prose: You give it a fair start, and go.
                - label: Hook it from the water tower
                  attribute: physicality
                  prose: You hang by your knees from the spout as the cars come under.
              won: You land in the cinders with the crate ringing in your arms.
              lost: You get the lid. The rest goes to Nebraska.
              risks:
                - part: suspicion
                  label: Run slower than the train
                  prose: "{Npc} watches you overtake the 4:10."
                  memory: outran the Omaha train
                - part: harm-self
                  label: Look out for the mail hook
                  wound: injured
                  prose: The mail hook collects you.

          - id: home-second-feature
            title: The Second Feature
            place: drive-in
            memory: charged the ship's cells
            opening: >-
              Fuel is no use without a spark, and the projector's carbon arc is the hottest thing in the county. You
              have the ship's cells in a picnic hamper. {Npc}, one row over, has seen this picture already and is bored.
            mild:
              goal: Sip from the speaker posts
              approaches:
                - label: Go down the rows with a clip lead
                  attribute: mobility
                  prose: You go along bent double, from post to post.
                - label: Sit through both features twice
                  attribute: determination
                  prose: You clip on, and face three hours of cattle.
              won: The cells fill on the voice of Randolph Scott.
              lost: The cells take in nothing but dialogue.
              risks:
                - part: possessions
                  label: Bring the blanket back
                  prose: Your blanket leaves on somebody's bumper.
                  thing: an army blanket
            moderate:
              goal: Take over the booth for a reel
              approaches:
                - label: Send the relief man off to his girl
                  attribute: personality
                  prose: You tell him that you saw her by the swings, looking lonely.
                - label: Tap the arc between changeovers
                  attribute: perspicacity
                  act: device
                  prose: You watch for the dot in the corner of the picture.
              won: The picture dims for one love scene, and nobody is looking.
              lost: The film melts, and two hundred horns name you.
              risks:
                - part: suspicion
                  label: Stay out of the beam
                  prose: "Your true shadow crosses the screen, as high as a barn. {Npc} sees whose it is."
                  memory: threw the wrong shadow on a movie screen
                - part: harm-self
                  label: Hold the right wire
                  wound: stunned
                  prose: You taste pennies and lose a minute.
            great:
              goal: Drink the main transformer
              approaches:
                - label: Be the cable
                  attribute: determination
                  prose: You take the line in one hand and the hamper in the other.
                - label: Tear the lid off and plunge them in
                  attribute: physicality
                  prose: The bolts go off like corks.
              won: The county goes dark to the river, and the hamper purrs.
              lost: The fuse blows first. The cells are emptier than when you came.
              risks:
                - part: suspicion
                  label: Keep your skeleton to yourself
                  prose: "You light up from within, and {npc} gets a look at the framework."
                  memory: lit up and showed the wrong bones
                - part: harm-self
                  label: Stay off the wet grass
                  wound: injured
                  prose: You come to in the next row, smoking.
        reached: >-
          The needle lifts off the pin. There is enough for one try. You have the whole of it now: the captain sold a
          colony's air, and you are the only witness.
      - title: Plot the way
        openings:
          - id: home-plates-from-lick
            title: Plates from Lick
            place: library
            memory: found the home star on an Earth chart
            opening: >-
              The captain wiped your charts. The library has a sky atlas in the locked case, between the anatomy and the
              Balzac, and {npc} has the table beside it.
            mild:
              goal: Make do with the almanac
              approaches:
                - label: Work back from the planting tables
                  attribute: perspicacity
                  prose: You begin from the right day to plant turnips.
                - label: Check every star in turn
                  attribute: determination
                  prose: You put your finger on the first dot.
              won: There it is, under Good Days to Wean.
              lost: Your course comes out at the middle of the sun, and the month is wasted.
              risks:
                - part: possessions
                  label: Keep your borrower's card
                  prose: You have written on the almanac. They take your card.
                  thing: a library card
            moderate:
              goal: Get the case unlocked
              approaches:
                - label: Ask the cataloguer about the Balzac
                  attribute: personality
                  act: flirt
                  prose: You ask in a low voice whether it is as bad as they say.
                - label: Turn the key from the wrong side
                  attribute: mobility
                  act: lift
                  prose: You stand with your back to the case, looking studious.
              won: "Plate 212, bottom left: a speck you would know anywhere."
              lost: The atlas is sent to the state capital for its own protection.
              risks:
                - part: suspicion
                  label: Look at it dry-eyed
                  prose: "You kiss a speck and call it Mother. At the next table, {npc} loses {their} place."
                  memory: kissed a photograph of a star
                - part: evidence
                  label: Take your tracing along
                  prose: Your tracing, drawn from the other side, stays in the book.
                  evidence: star-chart
            great:
              goal: Take a sighting from the dome
              approaches:
                - label: Open your real eyes
                  attribute: grace
                  prose: You climb out on the roof and let all the lids go back.
                - label: Hang from the finial with a sextant
                  attribute: mobility
                  prose: You hook a foot round the weathervane.
              won: The whole road home stands out, turn by turn.
              lost: Cloud comes over, and the skylight gives way under your notes.
              risks:
                - part: suspicion
                  label: Put your eyes back afterward
                  prose: "You come down with them still out, and meet {npc}."
                  memory: came downstairs with eyes on stalks
                - part: harm-self
                  label: Keep off the loose slate
                  wound: injured
                  prose: You reach Periodicals by the short way.

          - id: home-ground-observer-corps
            title: The Ground Observer Corps
            place: town-hall
            memory: arranged a gap in the skywatch
            opening: >-
              Volunteers watch the sky from the town hall roof, with a telephone straight to the jets. Saturday's roster
              is still open. {Npc} has the pencil.
            mild:
              goal: Learn when the watchers doze
              approaches:
                - label: Sit up with them and knit
                  attribute: grace
                  prose: You bring your wool up to the roof three nights running.
                - label: Study the logbook's handwriting
                  attribute: perspicacity
                  prose: You ask to see the log, as an admirer.
              won: Every entry between two and three slopes off the page.
              lost: They have just been given a coffee urn by the Elks.
              risks:
                - part: possessions
                  label: Hang on to your thermos
                  prose: The Corps regards your thermos as a donation.
                  thing: a tartan thermos
            moderate:
              goal: Get Saturday's watch yourself
              approaches:
                - label: Make a speech about vigilance
                  attribute: personality
                  prose: You say that they could be among us even now.
                - label: Ace the silhouette test
                  attribute: perspicacity
                  prose: You are shown thirty black shapes, a second apiece.
              won: You are issued an armband and the entire sky.
              lost: You are put down for Tuesdays, under supervision.
              risks:
                - part: suspicion
                  label: Miss a few
                  prose: "You call out a plane ten minutes before it appears. {Npc} times it."
                  memory: heard an airplane two counties off
                - part: normal
                  label: Keep a straight face at the saucer card
                  prose: You laugh at the flying saucer until you have to sit.
                  memory: laughed until sick at the saucer chart
            great:
              goal: Give the radar at the air base a blind spot
              approaches:
                - label: Talk to it down the hot line
                  attribute: perspicacity
                  act: device
                  prose: You pick up the red telephone and ask for the machine.
                - label: Hold the line open and scream
                  attribute: determination
                  prose: You fill your lungs and find the radar's own pitch.
              won: The base's screens now show the quarry as a nice empty field, forever.
              lost: Two jets come over low, and the watch is doubled.
              risks:
                - part: suspicion
                  label: Use the mouthpiece
                  prose: "{Npc} finds you with the telephone cord in your ear, well in."
                  memory: plugged a telephone cord into one ear
                - part: harm-self
                  label: Hang up before it answers
                  wound: injured
                  prose: The radar replies, at full power.
        reached: >-
          The course is laid in. The sky will be right for four minutes on Saturday night, and then not for sixty years.
    reversal:
      id: home-log
      title: The Log
      place: quarry
      memory: heard who really brought the ship down
      opening: >-
        The log speaks in your captain's voice. Nobody shot you down: the hole was cut before you launched, and home has
        already held the funeral. There is a second reel, sealed, with the reason on it, and {npc} is coming up the path
        calling your name.
      mild:
        goal: Piece the reason together from the flight plan
        approaches:
          - label: Check the fuel they gave you
            attribute: perspicacity
            prose: You work out how far that much fuel was ever meant to go.
          - label: Hear the first reel again, calmly
            attribute: grace
            prose: You sit on your hands and play it over.
        won: You had seen the captain's accounts. If you ever get home, it will be as a witness.
        lost: You get as far as the eulogy. It is short, and they have your name wrong.
        risks:
          - part: possessions
            label: Put down what you are holding
            prose: Your picture of the crew is in small pieces.
            thing: a picture of the old crew
      moderate:
        goal: Pick the seal
        approaches:
          - label: Try the captain's birthday
            attribute: perspicacity
            act: device
            prose: He always did use the same six numbers.
          - label: Lift the reel out sideways
            attribute: mobility
            prose: You ease the spool past the wax without touching it.
        won: The captain sold the colony's air, and you had noticed. The colonists still do not know.
        lost: The reel burns, all but the words "nobody will miss."
        risks:
          - part: suspicion
            label: Grieve quietly
            prose: "{Npc} hears the noise your people make, and knows grief when {they} hears it."
            memory: wept in three voices at once
          - part: evidence
            label: Keep it off the air
            prose: The captain's voice goes out on the farm band.
            evidence: radio-signal
      great:
        goal: Call the captain and ask
        approaches:
          - label: Demand it
            attribute: determination
            prose: You open the channel and say "Why," and nothing else.
          - label: Play the grateful ghost
            attribute: personality
            prose: You thank him for the lovely service.
        won: The captain confesses to stealing a colony's air, then sees that you are recording.
        lost: The captain says "Still?" and cuts the line.
        risks:
          - part: suspicion
            label: Shut the shed door
            prose: "{Npc} looks in on a blue head six feet high."
            memory: argued with a floating head
          - part: harm-self
            label: Duck the scuttling charge
            wound: injured
            prose: The console was wired for this. It goes off in your lap.
    finale:
      id: home-finale
      title: Four Minutes
      place: quarry
      themes: [drowning]
      opening: >-
        The drive is lit and the sky is right. Then the wall of the pit lets go with the shaking, and there in your
        landing lights is {npc}, who came to bring you a sandwich for the trip, pinned to the waist with the water
        rising. You can hear men on the road, a long way off. They might be in time.
      agenda:
        goal: Take off
        approaches:
          - label: Fly her out by the numbers
            attribute: perspicacity
            act: device
            prose: You close the hatch and start on the checklist.
          - label: Keep your eyes on the star
            attribute: determination
            prose: You do not look at the lower window again.
        won: The quarry drops away. You can see the flashlights running, and then only the county.
        lost: She claws up sideways, shedding pieces, and the backwash sends a wave across the pit.
        risks:
          - part: harm-self
            label: Strap in
            wound: injured
            prose: The sky hits you in the back like a truck.
          - part: evidence
            label: Leave nothing on the pad
            prose: The rock where she stood runs like syrup.
            evidence: fused-glass
      person:
        goal: "Shut down and dig {npc} out"
        approaches:
          - label: Lift the slab
            attribute: physicality
            prose: You pull the key, and go down into the water, and get your back under the rock.
          - label: Pick the stones off in the right order
            attribute: mobility
            act: lift
            prose: You cut the drive. In the dark, the top stone shifts.
        won: "{Npc} comes free, coughing, and overhead the four minutes end. {They} has kept the sandwich dry."
        lost: "It takes every limb you have. {Npc} is breathing, and half the fire company has seen what did it."
        risks:
          - part: suspicion
            label: Keep your face on
            prose: "Your hands are busy, and {npc} is looking straight up at {tell}."
            memory: dug through a rockfall with the wrong face on
          - part: harm-self
            label: Get clear yourself
            wound: injured
            prose: The last stone is the one with your name on it.
    epilogues:
      leave: >-
        You walk into your own memorial with the log under your arm, and the captain does not finish the speech. They
        give you a medal and a room with the right number of corners. It is some years before you stop waking at five to
        fill the sugar shakers.
      price: >-
        You get home on one engine, too burned to fly again, and testify lying down. The captain is fined. Earth's radio
        takes forty years to reach you, and you listen to all of it for one name, in the accident reports or out of
        them.
      stay_hidden: >-
        The ship goes back under the green water, and the sky closes for sixty years. You mail the log toward home at
        the speed of light and take the breakfast shift. On clear nights you do not always remember to look up.
      stay_known: >-
        It gets round town what you are, and what you gave up, and the fire company reports a gas leak. The ship becomes
        the bandstand. Children bring you their arithmetic, and every year on that Saturday somebody leaves a sandwich
        on your step.
      captured: >-
        They keep the ship in one hangar and you in the next. Through the wall you can hear them trying to start her,
        year after year, flooding her every time.
