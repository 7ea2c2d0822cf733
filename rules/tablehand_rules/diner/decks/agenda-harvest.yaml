agendas:
  - id: agenda-harvest
    title: Feed a starving world
    text: >-
      Nothing has grown at home for seven years. You were sent to find a food that will, and this county throws away
      more than your city eats.
    keywords: [food, feed, famine, starving, hunger, hungry, eat, meat, crop, crops, corn, farm, seed, seeds, harvest,
      cook, recipe, cure, plague, resources, steal, water, dying, planet]
    milestones:
      - title: Find the right food
        openings:
          - id: harvest-one-of-everything
            title: One of Everything
            place: diner
            memory: tested the whole menu for a crop
            opening: >-
              There are sixty-one items on Joe's menu, and one of them may save your species. It is a slow afternoon.
              {Npc} has the next stool and has noticed that you are ordering alphabetically.
            mild:
              goal: Test the scrapings in the back
              approaches:
                - label: Assay each in a jelly glass
                  attribute: perspicacity
                  prose: You line up the glasses behind the bread box.
                - label: Work through the whole pail
                  attribute: determination
                  prose: You roll up your sleeves and start from the top.
              won: The fritters make the needle jump. You trace it to the yellow bits.
              lost: The most promising sample turns out to be the sponge.
              risks:
                - part: possessions
                  label: Keep your test kit out of the sink
                  prose: It goes through with the silverware.
                  thing: a pocket assay kit
            moderate:
              goal: "Get {npc} to say what a person could live on"
              approaches:
                - label: Ask about the Depression
                  attribute: personality
                  prose: You say that you hear times were hard.
                - label: "Let {them} come to it over coffee"
                  attribute: grace
                  prose: You fill the cup and lean on the counter.
              won: '"Mush," {npc} says. "Three winters. I can''t look at it, but here I am."'
              lost: "{Npc} says a person could live on shrimp cocktail, given the chance."
              risks:
                - part: suspicion
                  label: Put the samples in your mouth
                  prose: "A pork chop goes into your side, for later. It is the side {npc} is on."
                  memory: posted a pork chop into a pouch in the ribs
                - part: normal
                  label: Leave something on the plate
                  prose: You weep over a parsley that somebody sent back.
                  memory: wept over a discarded sprig of parsley
            great:
              goal: Eat all sixty-one and see which helps
              approaches:
                - label: Make room
                  attribute: physicality
                  prose: You let out your belt and unhook a rib.
                - label: Go on past Liver
                  attribute: determination
                  prose: You tuck in a napkin and ask for Apple Brown Betty.
              won: At Succotash, an organ that shut down when you were young starts up again.
              lost: You get as far as Meat Loaf and can no longer tell anything from anything.
              risks:
                - part: suspicion
                  label: Swell discreetly
                  prose: "Your stool sinks, and {npc} watches your buttons go round to the side."
                  memory: ate sixty-one dinners at a sitting
                - part: harm-self
                  label: Skip the rhubarb
                  wound: injured
                  prose: Rhubarb, it turns out, is a deadly poison.

          - id: harvest-county-fair-entries
            title: The County Fair Entries
            place: church
            memory: picked the best crop in the county
            opening: >-
              The best of everything the county grows is laid out on trestles, waiting for the judge, who has been taken
              ill. Nobody may touch. {Npc} is guarding the vegetables, and has an entry of {their} own.
            mild:
              goal: Size up the entries
              approaches:
                - label: Heft every entry
                  attribute: physicality
                  prose: You go down the table, weighing each in your palm.
                - label: Listen to the losers talk
                  attribute: grace
                  prose: You stand near the ones with white ribbons.
              won: Everyone is proud of the tomatoes, but they all pay their bills with the corn.
              lost: You are badly misled by a prize gourd.
              risks:
                - part: possessions
                  label: Keep your notebook off the jam
                  prose: It is awarded a yellow ribbon and kept for display.
                  thing: a seed notebook
            moderate:
              goal: Stand in for the judge
              approaches:
                - label: Say you are from the state college
                  attribute: personality
                  prose: You come in frowning, and say "Hm" at a turnip.
                - label: Pick up his clipboard and begin
                  attribute: determination
                  prose: You click his pen.
              won: You get a bite of everything and a pocketful of the winner.
              lost: You give first prize to the sawdust.
              risks:
                - part: suspicion
                  label: Judge from the outside
                  prose: "You ask a pumpkin how it was raised, and {npc} sees it lean toward you."
                  memory: got a pumpkin to lean closer
                - part: evidence
                  label: Take smaller bites
                  prose: Your bite is left in the champion beet.
                  evidence: bite-marks
            great:
              goal: Give them all a day of home's weather and see what lives
              approaches:
                - label: Set the crystal for drought
                  attribute: perspicacity
                  act: device
                  prose: You close the windows and turn the dial to Home.
                - label: Breathe it over them yourself
                  attribute: determination
                  prose: You have kept one lungful of it, all this time.
              won: The hall is all dust and rinds, and one ear of corn, looking fine.
              lost: Nothing lives, including the ribbons.
              risks:
                - part: suspicion
                  label: Keep the sky out of it
                  prose: "For a moment there is a huge red sun in the rafters, and {npc} sees you look homesick."
                  memory: brought a red sun into the church hall
                - part: harm-self
                  label: Remember that you left for a reason
                  wound: injured
                  prose: You had forgotten what it does to the lungs.
        reached: >-
          After many trials, some of them on yourself, it is corn. It keeps, it travels, and it can be made to explode
          for festivals.
      - title: Get the seed
        openings:
          - id: harvest-hybrid-77
            title: Hybrid 77
            place: hardware
            memory: got hold of the best seed corn
            opening: >-
              The seed company's new hybrid will grow on a doorstep, and is sold only to farmers of good standing. The
              sacks are stacked behind the counter, and the parent stock is in a cage. {Npc} is in for a dime's worth of
              radish.
            mild:
              goal: Sweep up the spillage
              approaches:
                - label: Get it before the sparrows
                  attribute: mobility
                  prose: You are at the loading dock when the truck backs in.
                - label: Come in and sweep every day
                  attribute: determination
                  prose: You bring your own dustpan.
              won: It adds up. The owner thinks you are simple, and saves it for you.
              lost: It is mostly mouse bait, as you learn from a mouse.
              risks:
                - part: possessions
                  label: Bring your own broom home
                  prose: It is sold.
                  thing: the diner's broom
            moderate:
              goal: Pass as a farmer
              approaches:
                - label: Complain about the weather
                  attribute: personality
                  prose: You say it is too wet, and that it will be too dry.
                - label: Lean on the counter and say nothing for an hour
                  attribute: grace
                  prose: You put a match in your mouth and an elbow on the glass.
              won: He asks how many acres, and you say "Some." He gets the hand truck.
              lost: He looks at your neck, which is not red, and at your hands.
              risks:
                - part: suspicion
                  label: Keep it from sprouting
                  prose: "The handful you are shown comes up green between your fingers, under {npc}'s nose."
                  memory: sprouted seed corn by holding it
                - part: evidence
                  label: Tie the sack
                  prose: It dribbles along the alley, where you have been walking.
                  evidence: giant-plants
            great:
              goal: Get the parent stock out of the cage
              approaches:
                - label: Spread the bars
                  attribute: physicality
                  prose: You take one in each hand, as if opening curtains.
                - label: Bring it through the mesh a kernel at a time
                  attribute: mobility
                  act: lift
                  prose: You stand near it with your cuff open.
              won: You have the mother and father of all the corn in the Midwest.
              lost: The cage is wired to a bell at the company's lawyer's.
              risks:
                - part: suspicion
                  label: Carry it like something heavy
                  prose: "{Npc} holds the door while you go out with six sacks on one finger."
                  memory: carried six sacks on one finger
                - part: harm-self
                  label: Ask what the pink dust is
                  wound: injured
                  prose: It is mercury, and you have had a lot.

          - id: harvest-elevator
            title: The Elevator
            place: depot
            memory: laid in corn by the bushel
            opening: >-
              The government has so much corn that it pays to keep it in the elevator until it spoils. You have stood
              and looked at that for some time. A hopper car is loading now, and {npc} is watching the pigeons.
            mild:
              goal: Apply for some as surplus
              approaches:
                - label: Find the program for foreign relief
                  attribute: perspicacity
                  prose: You read the farm bill, which no one has ever done.
                - label: Go from window to window
                  attribute: determination
                  prose: You take a number, and then another.
              won: Nobody checks where "Overseas" is.
              lost: You are sent a pamphlet, and paid not to grow any.
              risks:
                - part: possessions
                  label: Keep the filing fee
                  prose: It is not refundable.
                  thing: a money order
            moderate:
              goal: Have the weighman look the other way
              approaches:
                - label: Bring him lunch, and stay
                  attribute: personality
                  act: flirt
                  prose: You have packed for two.
                - label: Teach the scale to round down
                  attribute: perspicacity
                  act: device
                  prose: You lean on the beam and have a word.
              won: A little off every load goes into your wagon, and the books balance.
              lost: He is the one honest weighman in the state.
              risks:
                - part: suspicion
                  label: Keep your cheeks the usual size
                  prose: "{Npc} says hello, and you cannot, having a bushel in each."
                  memory: stored a bushel of corn in each cheek
                - part: evidence
                  label: Put the scale back
                  prose: It now weighs things before they arrive.
                  evidence: improved-machine
            great:
              goal: Go into the bin for the living grain at the bottom
              approaches:
                - label: Swim down
                  attribute: physicality
                  prose: You take off your shoes and dive.
                - label: Follow the smell of the live ones
                  attribute: determination
                  act: track
                  prose: You breathe in at the hatch, and go where it says.
              won: You come out of the chute with the pick of three counties.
              lost: It closes over you like water, and you are lucky to be loaded onto the train.
              risks:
                - part: suspicion
                  label: Come out by the door
                  prose: "You pour from the spout with the rest and reassemble, and {npc} forgets the pigeons."
                  memory: came out of a grain spout in pieces
                - part: harm-self
                  label: Make no sparks
                  wound: injured
                  prose: The dust goes off like a cannon.
        reached: >-
          You have twelve bushels of the best seed corn in the world, in the bathtub. You have been washing at the gas
          station.
      - title: Grow it in home's dirt
        openings:
          - id: harvest-window-box
            title: The Window Box
            place: home
            memory: raised a trial crop in dirt from home
            opening: >-
              You brought one sack of your own world's soil, gray as a pavement. It is in coffee cans along the sill,
              under a lamp that imitates your sun. {Npc} has seen the red light from the street and come up to ask about
              it.
            mild:
              goal: Tend them by the almanac
              approaches:
                - label: Water a drop at a time
                  attribute: grace
                  prose: You use an eyedropper and a watch.
                - label: Vary one thing in each can
                  attribute: perspicacity
                  prose: You number the cans and start a ledger.
              won: Five green threads, and you know what each has had.
              lost: You love them too much, and they drown.
              risks:
                - part: possessions
                  label: Keep the cans on the sill
                  prose: One goes down into the street, with a pound of your native land.
                  thing: a can of soil from home
            moderate:
              goal: "Get {npc}'s advice"
              approaches:
                - label: Say they are African violets
                  attribute: personality
                  prose: You say that you have no luck with them.
                - label: Take the criticism
                  attribute: determination
                  prose: You stand aside and say, "Be frank."
              won: >-
                {Npc} pokes a finger in and says, "This dirt's dead." It is the first useful thing anyone has told you.
              lost: "{Npc} recommends eggshells, at length."
              risks:
                - part: suspicion
                  label: Turn off the sun first
                  prose: "It is the size of a grapefruit and not attached to anything. {Npc} ducks under it."
                  memory: kept a small sun over the window sill
                - part: evidence
                  label: Run it off the battery
                  prose: The diner's meter has been going backward since Tuesday.
                  evidence: power-drain
            great:
              goal: Run a whole summer in one night
              approaches:
                - label: Speed up the window sill
                  attribute: perspicacity
                  act: device
                  prose: You run a wire round the sash and set it for August.
                - label: Give them your own years
                  attribute: determination
                  prose: You put a finger in each can and let it draw.
              won: By dawn you have seen it all, seed to stalk, and have the figures.
              lost: You overshoot, and get coal.
              risks:
                - part: suspicion
                  label: Stay out of the fast part
                  prose: "{Npc} watches your hand grow old and come back."
                  memory: aged one hand ninety years and back
                - part: harm-self
                  label: Get your arm out by autumn
                  wound: injured
                  prose: Your arm has a hard winter.

          - id: harvest-future-farmers
            title: Future Farmers
            place: high-school
            memory: had home's dirt put under a microscope
            opening: >-
              The agriculture class has a greenhouse, a microscope and thirty pupils who need a project. You have a jar
              of home. The teacher is out with a cow, and {npc} has been left in charge.
            mild:
              goal: Slip your pots in among theirs
              approaches:
                - label: Do it between bells
                  attribute: mobility
                  prose: You have three minutes and a dozen pots.
                - label: Haul their manure in exchange
                  attribute: physicality
                  prose: You take the wheelbarrow that nobody wants.
              won: They get the best of care, and a chart.
              lost: They are thrown out, as obviously hopeless.
              risks:
                - part: possessions
                  label: Get the jar back
                  prose: It is used for tadpoles.
                  thing: a jar from home
            moderate:
              goal: Set it as a class problem
              approaches:
                - label: Offer pie to whoever solves it
                  attribute: personality
                  prose: You put the jar on the desk and the pie beside it.
                - label: Let the slow boy finish his thought
                  attribute: grace
                  prose: You shush the quick ones.
              won: '"There''s nothing living in it," says the slow boy. "Ours is all bugs."'
              lost: They decide that it is cement.
              risks:
                - part: suspicion
                  label: Use the microscope
                  prose: "You just look closely, and {npc} sees your eye come out to do it."
                  memory: ran one eye out like a telescope
                - part: evidence
                  label: Collect the slides
                  prose: One is sent to the state college. It has a mineral in it that weighs nothing.
                  evidence: alloy
            great:
              goal: Shrink down and see for yourself
              approaches:
                - label: Go in among the grains
                  attribute: mobility
                  prose: You stand on the rim of the pot and dwindle.
                - label: Stay small until you understand
                  attribute: determination
                  prose: You go down until the dust is boulders, and sit.
              won: "It is like walking through your own city: all the rooms, and nobody in them."
              lost: You spend the period running from a mite.
              risks:
                - part: suspicion
                  label: Come back to size in the closet
                  prose: "You come up out of a flowerpot, next to {npc}."
                  memory: grew out of a flowerpot
                - part: harm-self
                  label: Be out before watering
                  wound: injured
                  prose: A sophomore comes round with the can.
        reached: >-
          The trial is over, and the result is the same in every pot. In home's dirt it comes up, looks round and dies,
          except in the one you dropped in the yard.
      - title: Build the ark
        openings:
          - id: harvest-milk-truck
            title: The Milk Truck
            place: gas-station
            memory: got a vessel for the living soil
            opening: >-
              The dairy's old tanker is out back on blocks, stainless inside and sound as a bell. The owner is saving it
              to make into a swimming pool. {Npc} learned to drive in it and is sentimental.
            mild:
              goal: Work it off
              approaches:
                - label: Change tires every Sunday
                  attribute: physicality
                  prose: You do without the iron, to save time.
                - label: Do his books back to 1946
                  attribute: determination
                  prose: He brings them out in a bushel basket.
              won: He signs it over and throws in the blocks.
              lost: He lets you have the hubcaps.
              risks:
                - part: possessions
                  label: Keep your knuckles and your cuffs
                  prose: Your other shirt is now a rag, and he keeps it.
                  thing: a flannel shirt
            moderate:
              goal: Talk him out of the pool
              approaches:
                - label: Speak of drowned neighbors and lawsuits
                  attribute: personality
                  prose: You ask, sadly, whether he is insured.
                - label: Show him what the water would weigh
                  attribute: perspicacity
                  prose: You chalk the figure on the side.
              won: He is glad to be rid of the death trap.
              lost: You make it sound so nice that he starts digging.
              risks:
                - part: suspicion
                  label: Check for leaks with soap
                  prose: "You put your lips to the valve and it bulges. {Npc} hears the seams sing."
                  memory: blew into a milk tanker until it bulged
                - part: evidence
                  label: Test the lift motor elsewhere
                  prose: You only run it for a second, but the gravel shows it.
                  evidence: scorch-ring
            great:
              goal: Fit it for space tonight and fly it out
              approaches:
                - label: Put a star drive where the pump was
                  attribute: perspicacity
                  act: device
                  prose: You work by the light of the Coke machine.
                - label: Throw it, and get in at the top
                  attribute: physicality
                  prose: You take it by the rear axle and swing twice.
              won: It settles behind the quarry, with FRESH DAILY glowing on its side.
              lost: It gets as far as the roof of the Lutheran church.
              risks:
                - part: suspicion
                  label: Keep below the trees
                  prose: "{Npc} sees a milk truck cross the moon, and who is driving."
                  memory: drove a milk truck across the moon
                - part: harm-self
                  label: Shut the door
                  wound: injured
                  prose: You lean out to check your height.

          - id: harvest-night-crawlers
            title: Night Crawlers
            place: drive-in
            memory: gathered a crew of earthworms
            themes: [insects]
            opening: >-
              The ground will not travel without its worms, about a hundred thousand. They come up here after rain, to
              the sound of the pictures. It has rained, the feature is a loud one, and {npc} is out with a can after the
              same thing.
            mild:
              goal: Pick them by hand
              approaches:
                - label: Be quicker than they are
                  attribute: mobility
                  prose: You go down the rows on tiptoe, snatching.
                - label: Stoop until the last reel
                  attribute: determination
                  prose: You bend over at the newsreel and stay that way.
              won: You fill the diner's pickle barrel, and label it.
              lost: You get two hundred, and a crick.
              risks:
                - part: possessions
                  label: Keep the barrel
                  prose: Someone backs over it.
                  thing: a pickle barrel
            moderate:
              goal: "Get {npc} to show you the trick"
              approaches:
                - label: "Admire {their} can"
                  attribute: personality
                  prose: You say that you have never seen such lively ones.
                - label: Find where they are thickest
                  attribute: perspicacity
                  act: track
                  prose: You walk about until the ground tickles.
              won: You drive a stake and rub it with a brick, and the ground boils.
              lost: "{Npc} guards the secret, and sends you to the gravel."
              risks:
                - part: suspicion
                  label: Do not ask them
                  prose: "You lie down and put it to them, and {npc} sees them form a line."
                  memory: got earthworms to stand in line
                - part: normal
                  label: Leave the bait for the fish
                  prose: You try one, to be sure it is fresh.
                  memory: sampled a night crawler
            great:
              goal: Call them all at once
              approaches:
                - label: Drum it with your heels
                  attribute: physicality
                  prose: You take off your shoes and do rain.
                - label: Play it through two hundred speakers
                  attribute: grace
                  prose: You hum low into the booth's spare microphone.
              won: They come like a brown tide, and climb in, and the last one shuts the lid.
              lost: They come, but to the snack bar.
              risks:
                - part: suspicion
                  label: Stand clear of the heap
                  prose: "{Npc}'s flashlight finds a pillar of worms, which says good evening."
                  memory: wore a hundred thousand worms
                - part: harm-self
                  label: Keep off the hollow part
                  wound: injured
                  prose: With the worms out of it, row nine caves in.
        reached: >-
          You have a tank that will keep ten tons of living ground warm all the way home. It used to be a milk truck.
      - title: Find the heart
        openings:
          - id: harvest-plat-book
            title: The Plat Book
            place: town-hall
            memory: mapped the living ground
            opening: >-
              The heart will lie under the best soil in the county, and the assessor has been taxing people by their
              soil since 1870. His maps are in the long drawers. {Npc} has come in about a fence line and has the one
              you need.
            mild:
              goal: Work from the tax rolls
              approaches:
                - label: Trace who never had a bad year
                  attribute: perspicacity
                  act: track
                  prose: You put a pin in every farm that paid on time in 1934.
                - label: Copy out eighty years
                  attribute: determination
                  prose: You ask for the first volume and a hard chair.
              won: The good years make rings, like a target.
              lost: The best soil appears to belong to whoever the assessor disliked.
              risks:
                - part: possessions
                  label: Keep your colored pencils
                  prose: They are county property now.
                  thing: a box of colored pencils
            moderate:
              goal: "Share the map with {npc}"
              approaches:
                - label: "Take {their} side about the fence"
                  attribute: personality
                  prose: You say that anybody can see where it ought to run.
                - label: Settle the neighbor, who has just come in
                  attribute: grace
                  act: calm
                  prose: You get between them and ask about each other's mothers.
              won: With the fence out of the way, you can see where all the creeks are pointing.
              lost: The map is torn in half, along the disputed line.
              risks:
                - part: suspicion
                  label: Let the map lie flat
                  prose: "Under your hand the hills come up, and beat. {Npc} has a finger on one."
                  memory: made a map rise and throb
                - part: evidence
                  label: Rub out your working
                  prose: You leave the course for home in the margin.
                  evidence: star-chart
            great:
              goal: Take the county's pulse from the cellar
              approaches:
                - label: Drive the flagpole down to it
                  attribute: physicality
                  prose: You borrow it from the lawn, and lift a flagstone.
                - label: Lie in the dirt until you beat together
                  attribute: grace
                  prose: You stretch out behind the furnace and slow down.
              won: You could walk to it blindfold.
              lost: It skips, and every well in town runs muddy for a day.
              risks:
                - part: suspicion
                  label: Keep the building still
                  prose: "The town hall thumps like a chest, and {npc} comes down to find you conducting it."
                  memory: gave the town hall a heartbeat
                - part: harm-self
                  label: Let go between beats
                  wound: injured
                  prose: One beat goes through you.

          - id: harvest-dowser
            title: The Dowser
            place: laundromat
            memory: followed the living ground to its source
            opening: >-
              Blind Mrs. Kettle could find water in a brick, and knows where the ground is best, and has told nobody in
              ninety years. She does her sheets on Fridays. {Npc} drives her, and is not to be got rid of.
            mild:
              goal: Look at the mud on everyone's wash
              approaches:
                - label: Sort the town by its cuffs
                  attribute: perspicacity
                  act: track
                  prose: You go along the hampers like a wine buyer.
                - label: Get a pinch from every basket
                  attribute: mobility
                  prose: You drop a sock by each, and stoop.
              won: >-
                One pair of gardening knees is so rich that it has sprouted. There is no name tape, but there is a
                street.
              lost: It has all been presoaked.
              risks:
                - part: possessions
                  label: Keep your samples dry
                  prose: Somebody kindly puts your envelopes through the wash.
                  thing: a set of soil samples
            moderate:
              goal: Ask her outright
              approaches:
                - label: Tell her who is hungry
                  attribute: grace
                  prose: You sit down and give her the number.
                - label: Fold her sheets and call her ma'am
                  attribute: personality
                  prose: You take the other two corners.
              won: She feels your face, the real one, and tells you which way to walk. "You'll wish I hadn't," she says.
              lost: She says that the last one who asked was from an oil company.
              risks:
                - part: suspicion
                  label: Keep her from describing you
                  prose: '"My, what a lot of eyes," she says, and {npc} sees you not deny it.'
                  memory: let a blind woman count too many eyes
                - part: normal
                  label: Take her fee seriously
                  prose: She asks for silver across her palm, and you give her a filling.
                  memory: paid a dowser with a tooth
            great:
              goal: Borrow her rod and let it run
              approaches:
                - label: Hang on
                  attribute: physicality
                  prose: You take a fork in each fist and say "Go on."
                - label: Keep your feet under you
                  attribute: mobility
                  prose: It dips, and you are running.
              won: It tows you across town and points, quivering, over a fence. You do not look yet at whose.
              lost: It snaps, and she has had it since McKinley.
              risks:
                - part: suspicion
                  label: Touch the ground now and then
                  prose: "You go out the door level, like a pennant, and {npc} has to duck."
                  memory: flew out of the laundromat behind a stick
                - part: harm-self
                  label: Let go before the wall
                  wound: injured
                  prose: The rod goes under the feed mill, and you do not.
        reached: >-
          Every line you have drawn crosses at one back garden. You have been there. You have been given tomatoes from
          it.
    reversal:
      id: harvest-pot-in-the-yard
      title: The Pot in the Yard
      place: quarry
      memory: learned what really makes the corn grow
      opening: >-
        It was never the seed. It is the ground: something is alive in it, one huge slow creature under the whole
        county, and here in the quarry wall you can see its edge. Home had one too, until your people dug it up for
        fuel. A cutting will not take unless it comes from the heart. {Npc}, out for a walk, asks what you are staring
        at.
      mild:
        goal: Take its measure
        approaches:
          - label: Count the layers
            attribute: perspicacity
            prose: You climb the face with a teaspoon, numbering.
          - label: Lay your cheek on it
            attribute: grace
            prose: You press yourself to the cool clay and wait.
        won: It is as old as the glaciers, and it would survive the cut. The place where you cut would not.
        lost: It feels you prying and draws back into the bank.
        risks:
          - part: possessions
            label: Keep your trowel
            prose: The bank closes on it, without malice.
            thing: a garden trowel
      moderate:
        goal: "Ask {npc} what the old farmers say"
        approaches:
          - label: "Get {them} onto grandparents"
            attribute: personality
            prose: "You ask who taught {them} to plant by the moon."
          - label: Keep on past "just a story"
            attribute: determination
            prose: You say, "Yes, but what was the story?"
        won: They called it the Good, and left it the corner of every field. They said it had a heart somewhere in town.
        lost: "{Npc} says it is all done with nitrogen now."
        risks:
          - part: suspicion
            label: Keep your roots in
            prose: "You have put a few down without thinking, and {npc} sees you pull them up."
            memory: took root for a minute
          - part: evidence
            label: Step lightly after touching it
            prose: The weeds come up waist high in your tracks.
            evidence: giant-plants
      great:
        goal: Go into the bank and speak to it
        approaches:
          - label: Tell it what your people did
            attribute: determination
            prose: You put your face in the dirt and confess.
          - label: Think as slowly as it does
            attribute: grace
            prose: You let an hour go by between one thought and the next.
        won: It is sorry about its cousin. It will not stop you, and it will not tell you that it does not hurt.
        lost: It has heard about your people, and spits you out.
        risks:
          - part: suspicion
            label: "Wait for {npc} to walk on"
            prose: "The clay takes you in like pudding. When you come out, {npc} is holding your hat."
            memory: sank into a clay bank and came back
          - part: harm-self
            label: Come out before it turns over
            wound: injured
            prose: It shifts in its sleep, with you in it.
    finale:
      id: harvest-finale
      title: The Back Garden
      place: home
      opening: >-
        The heart is under {npc}'s garden, where four generations have put their peelings and their dogs. Take it, and a
        world eats; that quarter acre goes gray forever, and whoever belongs to it will fail with it, slowly. The tanker
        is idling in the alley. On your stairs is {npc}, with a paper sack, saying that the beans are in.
      agenda:
        goal: Go and take the heart tonight
        approaches:
          - label: Dig it out whole
            attribute: physicality
            prose: You take the beans, and say good night, and wait until two.
          - label: Ease it up without breaking a root
            attribute: mobility
            act: lift
            prose: "You thank {them}, and at two you are kneeling between the rows, coaxing."
        won: >-
          It comes up warm, like a loaf. Behind you the bean rows are already the color of ash, and a light goes on in
          the house, and someone coughs.
        lost: >-
          It fights, and tears, and the gray runs out past the fence and down the street. You get enough. {Npc} is
          standing in it, in slippers.
        risks:
          - part: harm-self
            label: Lift with care
            wound: injured
            prose: Ten tons rolls once, toward you.
          - part: suspicion
            label: "Be gone before {npc} comes out"
            prose: "{Npc} sees who it is, and what, and still has the sack."
            memory: dug the heart out of a garden by night
      person:
        goal: "Leave it, and send what {npc} can spare"
        approaches:
          - label: "Ask {them} for the compost heap, and how it is done"
            attribute: personality
            prose: You go down and switch off the tanker, and come back with a question.
          - label: Write out how to grow a heart from scraps
            attribute: perspicacity
            prose: You put the beans in the sink and get out a pad.
        won: >-
          The tanker goes up with peelings, worms and six pages of advice. It will take sixty years instead of one.
          {Npc} shows you how to string the beans.
        lost: >-
          {Npc} will not give a shovelful without the truth, and tells the neighbors, who come with wheelbarrows to
          stare and to help. It will take sixty years.
        risks:
          - part: suspicion
            label: Say it is for a cousin
            prose: "{Npc} asks how far off this cousin is, and watches you look up."
            memory: begged a heap of compost for a whole world
          - part: evidence
            label: Send the tanker off quietly
            prose: It leaves its mark in the alley.
            evidence: scorch-ring
    epilogues:
      leave: >-
        In three years home is green to the poles, and children who have never seen food are complaining about it. There
        is a statue of you, holding an ear of corn. You eat very little. Everything that grows there tastes of one back
        yard.
      price: >-
        The torn heart takes, crookedly, and feeds about half of those who were waiting. On Earth the gray stops at the
        county line. The government calls it a blight and buys out the town, all but one, who will not leave, and keeps
        on planting.
      stay_hidden: >-
        The reports from home are short: a worm has been seen; a weed; fewer of us this year. You read them on the back
        step. You have an allotment of your own now, and each fall another milk truck goes missing from the dairy.
      stay_known: >-
        It becomes a thing the town does, like the blood drive. Every kitchen keeps a second pail, marked with a star.
        In the fortieth year a parcel comes down in the ball field, and in it is one small, gray, terrible tomato.
      captured: >-
        They feed you three times a day, on a tray, and cannot understand why you hide it. Under the mattress, in a
        pinch of dirt from your cuff, something has put out a leaf.
