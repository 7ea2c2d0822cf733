agendas:
  - id: agenda-egg
    title: Find the lost egg
    text: >-
      You were nursemaid to the last egg of a royal house, and you dropped it somewhere over this county. You mean to
      find it, hatch it and bring it home.
    themes: [children]
    keywords: [egg, child, baby, heir, family, lost, find, missing, protect, guard, bodyguard, royal, prince, princess,
      nurse, sibling, sister, brother, daughter, son, hatch, offspring]
    milestones:
      - title: Learn where it fell
        openings:
          - id: egg-egg-man
            title: The Egg Man
            place: diner
            memory: picked up the trail of the egg
            opening: >-
              The man who delivers Joe's eggs says he has seen a bigger one, and then remembers that he promised not to
              say. His truck is at the curb with the motor running. {Npc} is waiting on two over easy.
            mild:
              goal: Go through his receipts while he has his coffee
              approaches:
                - label: Be quick with the clipboard
                  attribute: mobility
                  prose: You take out the trash, by way of his cab.
                - label: Find the page that smells of it
                  attribute: perspicacity
                  act: track
                  prose: You fan the carbons under your nose.
              won: '"One (1) egg, blue, 40 lbs., no charge," and the name of a farm.'
              lost: He keeps his accounts in his head, and the clipboard for show.
              risks:
                - part: possessions
                  label: Keep the order off the floor
                  prose: A flat of eggs goes down, and comes out of your pay.
                  thing: the price of six dozen eggs
            moderate:
              goal: Get him to break his promise
              approaches:
                - label: Say you love a man who knows poultry
                  attribute: personality
                  act: flirt
                  prose: You pour his coffee from rather close.
                - label: Hold on to his receipt until he does
                  attribute: determination
                  prose: You keep your thumb on it and look at him.
              won: '"It hummed," he whispers. "My hens all faced it." He draws you a map.'
              lost: He finds another diner to deliver to first.
              risks:
                - part: suspicion
                  label: Bear the sound of cracking
                  prose: "Joe breaks two on the griddle, and {npc} sees you cover ears in several places."
                  memory: screamed when an egg was cracked
                - part: normal
                  label: Do not ask if it seemed happy
                  prose: You ask.
                  memory: asked whether an egg had seemed happy
            great:
              goal: Ride his route on the roof, calling
              approaches:
                - label: Hang on round the whole township
                  attribute: physicality
                  prose: You get a grip on the luggage rail as he pulls out.
                - label: Listen for where it has lain
                  attribute: grace
                  act: track
                  prose: You lie along the roof with your ear turned to the fields.
              won: At the ninth farm a haystack still rings with it.
              lost: Every hen in the township answers, and you can hear nothing else.
              risks:
                - part: suspicion
                  label: Get aboard out of sight
                  prose: "{Npc} looks up from the plate as you go by the window, spread flat and keening."
                  memory: rode off on an egg truck, hooting like a loon
                - part: harm-self
                  label: Duck for the underpass
                  wound: injured
                  prose: Clearance is nine feet, and the truck is eight feet ten.

          - id: egg-believe-it-or-not
            title: Believe It or Not
            place: library
            memory: found the egg in the newspapers
            opening: >-
              A thing like that would have made the county paper. The back numbers are on poles, the photographer's
              negatives are in the cellar, and {npc} has had the only issue you want for an hour.
            mild:
              goal: Read round it
              approaches:
                - label: Piece it together from the letters page
                  attribute: perspicacity
                  prose: You take the weeks before and after, and triangulate.
                - label: Go through the farm notes for the year
                  attribute: determination
                  prose: You wade in at the spring hog prices.
              won: '"Mr. Sayles''s curiosity" is mentioned three times, the last with a price.'
              lost: You follow a promising lead to a large squash.
              risks:
                - part: possessions
                  label: Keep your reading glasses
                  prose: They had no lenses, but you were fond of them.
                  thing: a pair of empty spectacles
            moderate:
              goal: "Get the paper away from {npc}"
              approaches:
                - label: Offer the funnies in trade
                  attribute: personality
                  prose: You hold out Dick Tracy, and chuckle at it.
                - label: Slide out the one page
                  attribute: mobility
                  act: lift
                  prose: "You wait for {them} to lick a thumb."
              won: There it is, on page six, with a farmer's foot on it for scale.
              lost: "{Npc} has clipped a coupon from the other side."
              risks:
                - part: suspicion
                  label: See the picture calmly
                  prose: "You croon at the page, and the glass lampshades join in. {Npc} looks round."
                  memory: crooned to a newspaper until the lamps sang
                - part: evidence
                  label: Keep your tears off the file
                  prose: They soak through to 1949, and shine.
                  evidence: glowing-residue
            great:
              goal: Go into the negative
              approaches:
                - label: Sink into the moment it was taken
                  attribute: grace
                  prose: You hold it up to the red bulb and let your edges go.
                - label: Run the enlarger backward
                  attribute: perspicacity
                  act: device
                  prose: You stand where the paper should be and pull the chain.
              won: You stand for a breath in that barnyard, and hear who offers to buy it.
              lost: You get the wrong frame, and attend a Rotary lunch.
              risks:
                - part: suspicion
                  label: Come back the right way round
                  prose: "You climb the cellar stairs with black teeth and white pupils, into {npc}."
                  memory: came upstairs as a photographic negative
                - part: harm-self
                  label: Keep out of the fixer
                  wound: injured
                  prose: You knock the tray over yourself, and are partly fixed.
        reached: >-
          The story comes out in pieces. It landed in a haystack, unbroken, and has since been through several hands.
      - title: Get it back
        openings:
          - id: egg-wonder-of-the-ages
            title: The Wonder of the Ages
            place: gas-station
            memory: got the egg out of a roadside museum
            opening: >-
              SEE THE DINOSAUR EGG, 10¢. It is in a shed behind the pumps, between a two-headed calf and Dillinger's
              hat, and people have been writing their names on it. {Npc} has just paid {their} dime.
            mild:
              goal: Put it on layaway
              approaches:
                - label: Haggle until dark
                  attribute: determination
                  prose: You offer a dollar and sit down.
                - label: Prove it is bad for business
                  attribute: perspicacity
                  prose: You show him how many people come out looking sad.
              won: He takes six dollars down and lets you have it weekends.
              lost: He had not known it was worth anything, and puts the price up.
              risks:
                - part: possessions
                  label: Keep something back
                  prose: He takes your radio as earnest money.
                  thing: a table radio
            moderate:
              goal: Leave a painted watermelon in its place
              approaches:
                - label: Switch them behind the calf
                  attribute: mobility
                  act: lift
                  prose: You come in stout, and mean to go out stout.
                - label: Have the owner hold the door for you
                  attribute: personality
                  prose: You say that the Smithsonian has sent you to have it cleaned.
              won: The melon does better business than the egg ever did.
              lost: The paint is not dry, and he follows the drips.
              risks:
                - part: suspicion
                  label: Keep it from knowing your step
                  prose: 'It rolls to the edge of its straw to meet you, and {npc} sees you say "Hush."'
                  memory: called a fossil by a pet name, and it came
                - part: evidence
                  label: Take the old straw too
                  prose: A flake of shell stays behind, lighter than air.
                  evidence: alloy
            great:
              goal: Take the shed
              approaches:
                - label: Put it on your back
                  attribute: physicality
                  prose: You crawl underneath and find the middle.
                - label: Hitch it to the wrecker
                  attribute: perspicacity
                  act: device
                  prose: You run the hook round the whole thing and get in the cab.
              won: You sort it out at the quarry and return the calf by mail.
              lost: The floor stays where it was, with the exhibits on it and the owner staring.
              risks:
                - part: suspicion
                  label: Let the customer out first
                  prose: "{Npc} is still inside, and looks out the window at your legs."
                  memory: walked off with a building
                - part: harm-self
                  label: Mind the dog
                  wound: injured
                  prose: The dog came with the shed.

          - id: egg-marked-geology
            title: Marked Geology
            place: depot
            memory: saved the egg from being shipped away
            opening: >-
              Word has reached a professor in Chicago, who has had the egg seized for science and means to saw it in
              half. It is on the platform in a crate marked GEOLOGY. The train is signaled, and {npc} is leaning on the
              crate to tie a shoe.
            mild:
              goal: Change the label
              approaches:
                - label: Shift it to the pile for local delivery
                  attribute: physicality
                  prose: You pick it up as though you worked here.
                - label: Swap tags with the next crate
                  attribute: mobility
                  act: lift
                  prose: You bend down to look at something.
              won: It is delivered to the diner, and Chicago gets a cream separator.
              lost: The agent spots it, and locks the crate in the office for the next train.
              risks:
                - part: possessions
                  label: Keep your own parcel straight
                  prose: Your laundry goes to the University of Chicago.
                  thing: a bundle of laundry
            moderate:
              goal: Have it condemned as spoiled
              approaches:
                - label: Come as the health inspector
                  attribute: personality
                  prose: You arrive with a clothespin on your nose.
                - label: Put an ear to it and say "Oh dear"
                  attribute: grace
                  prose: You listen for some time, and step well back.
              won: The agent begs you to take it away.
              lost: He says the railroad has carried worse, and names some.
              risks:
                - part: suspicion
                  label: Keep it quiet
                  prose: "It knocks. You knock back, in the same pattern, under {npc}'s foot."
                  memory: traded knocks with a crate of rocks
                - part: evidence
                  label: Sign for it with a name
                  prose: You put your full title, Keeper of the Shell.
                  evidence: false-papers
            great:
              goal: Catch it as it is thrown aboard
              approaches:
                - label: Get between the man and the car
                  attribute: mobility
                  prose: You start your run as he starts his swing.
                - label: Take the man as well
                  attribute: physicality
                  prose: You open your arms to whatever is coming.
              won: Forty pounds, in the arms, as if you had never let go.
              lost: It sails over your fingers. You have to pull the cord and start again at the next town.
              risks:
                - part: suspicion
                  label: Use two arms
                  prose: "You use all of them. {Npc} straightens up in time to count."
                  memory: caught a crate in more arms than two
                - part: harm-self
                  label: Keep off the rails
                  wound: injured
                  prose: The train has not quite stopped.
        reached: >-
          It is in your room at last, in a dresser drawer, wrapped in Joe's bathrobe. It is stone cold, but it ticks.
      - title: Keep it warm
        openings:
          - id: egg-hundred-and-forty-degrees
            title: A Hundred and Forty Degrees
            place: laundromat
            memory: kept the egg at hatching heat
            opening: >-
              It must be kept hot and turned often, and there is a machine for that. You have it in a pillowcase. {Npc}
              is waiting for the same dryer and remarks that you have been here since Tuesday.
            mild:
              goal: Feed the dryer all night
              approaches:
                - label: Stay awake with the dimes
                  attribute: determination
                  prose: You line them up along the top of the machine.
                - label: Hold the door so it tumbles gently
                  attribute: grace
                  prose: You sit with one finger on the latch, easing each turn.
              won: By morning it is ticking like a taxi.
              lost: You nod off, and someone takes it out and folds it.
              risks:
                - part: possessions
                  label: Make the dimes last
                  prose: The machine has had everything.
                  thing: a sock full of dimes
            moderate:
              goal: Get a better heat out of the machine
              approaches:
                - label: Take out the safety
                  attribute: perspicacity
                  act: device
                  prose: You reach behind and remove a small, important part.
                - label: Get everyone to lend you their hot towels
                  attribute: personality
                  prose: You go down the row with a story about a sick aunt.
              won: It glows through the pillowcase like a ham in a window.
              lost: The fuse goes, and you carry it home inside your shirt.
              risks:
                - part: suspicion
                  label: Do not sing to the laundry
                  prose: "{Npc} hears the whole cradle song, and hears the dryer take the chorus."
                  memory: sang a duet with a dryer
                - part: evidence
                  label: Pay in different dimes
                  prose: You ran out on Wednesday and have been making them.
                  evidence: wrong-money
            great:
              goal: Sit on it yourself, at full heat
              approaches:
                - label: Stoke your body like a boiler
                  attribute: physicality
                  prose: You eat a scuttle of coal and climb into the basket.
                - label: Hold the fever until dawn
                  attribute: determination
                  prose: You wrap yourself round it and set your teeth.
              won: You feel it wake up and lean against you.
              lost: You boil over at three and have to start again.
              risks:
                - part: suspicion
                  label: Keep from steaming
                  prose: "{Npc} dries a pair of socks on you, and then thinks about it."
                  memory: gave off heat like a stove
                - part: harm-self
                  label: Stop short of scorching
                  wound: injured
                  prose: Something inside you that should be wet is now dry.

          - id: egg-royal-jelly
            title: The Royal Jelly
            place: hardware
            memory: mixed the food that a royal egg needs
            opening: >-
              The shell must be painted daily with a jelly made by priests. The nearest you can get is linseed oil, bone
              meal and something in the locked case with the dynamite. {Npc} looks into your basket and asks what you
              are refinishing.
            mild:
              goal: Make do with what is on the open shelves
              approaches:
                - label: Grind the bone meal finer by hand
                  attribute: physicality
                  prose: You mix it in a paint can, with a yardstick.
                - label: Stir for six hours
                  attribute: determination
                  prose: You rub it between your palms until it is like smoke.
              won: The egg takes it in with a small smacking sound.
              lost: It now has a durable walnut finish.
              risks:
                - part: possessions
                  label: Keep the brush
                  prose: The egg absorbs it.
                  thing: a good bristle brush
            moderate:
              goal: Get the case unlocked
              approaches:
                - label: Tell the owner that only a big strong man understands dynamite
                  attribute: personality
                  act: flirt
                  prose: You ask if he is not frightened, with all that power.
                - label: Tease the key off its nail
                  attribute: mobility
                  act: lift
                  prose: The key begins to work its way up the nail.
              won: Two ounces is enough. The shell flushes like a cheek.
              lost: The owner wants to know what for, and in writing.
              risks:
                - part: suspicion
                  label: Do not taste for seasoning
                  prose: "You try the nitro on your wrist, and then your tongue. {Npc} gets behind the stoves."
                  memory: tasted blasting oil for seasoning
                - part: evidence
                  label: Carry it level
                  prose: You slop some on the weeds by the door.
                  evidence: giant-plants
            great:
              goal: Make the real thing, as the priests do
              approaches:
                - label: Secrete it, prayerfully
                  attribute: grace
                  prose: You face the east and think of bees.
                - label: Run the mix through your own second stomach
                  attribute: physicality
                  prose: You swallow the ingredients in liturgical order.
              won: You had not known you had it in you. The egg sings.
              lost: It takes a lifetime of training, and now you see why.
              risks:
                - part: suspicion
                  label: Find somewhere private
                  prose: "{Npc} comes round the end of Paints at the worst moment."
                  memory: filled a paint can from a gland
                - part: harm-self
                  label: Keep some for yourself
                  wound: injured
                  prose: You give too much, and your knees go.
        reached: >-
          On the ninth night it turns over by itself, and a crack runs round it like a smile. You go down for hot water,
          and are gone four minutes.
      - title: Raise a monarch
        openings:
          - id: egg-show-your-work
            title: Show Your Work
            place: high-school
            memory: got the heir an education
            themes: [children]
            opening: >-
              The heir has to learn to rule, and insists on doing it at school with the others. The office wants
              records, and the placement test is today. {Npc} is in the corridor, and the heir has run to take {their}
              hand.
            mild:
              goal: Teach statecraft at home, after homework
              approaches:
                - label: Get through the Nine Dynasties
                  attribute: determination
                  prose: You clear the supper things and unroll the chart.
                - label: Do the voices
                  attribute: personality
                  prose: You make the Usurper talk like Jimmy Durante.
              won: It can now name its enemies, and do long division.
              lost: It retains only the beheadings.
              risks:
                - part: possessions
                  label: Keep the Book of Kings
                  prose: It is traded at recess for a Stan Musial.
                  thing: the Book of Kings
            moderate:
              goal: Get it enrolled as your niece or nephew
              approaches:
                - label: Charm the secretary
                  attribute: personality
                  act: flirt
                  prose: You admire her brooch and sigh about being on your own.
                - label: Produce a transcript from Guam
                  attribute: perspicacity
                  prose: You have been up all night aging it with tea.
              won: It is put in the third grade and elected to everything.
              lost: They want a birth certificate, and it offers to show them the shell.
              risks:
                - part: suspicion
                  label: Keep it from introducing you
                  prose: '"This is my nurse," it tells {npc}. "It''s four hundred." You correct the figure.'
                  memory: admitted to being three hundred and ninety
                - part: evidence
                  label: Check its drawing before it is pinned up
                  prose: '"My House" has the constellations right.'
                  evidence: star-chart
            great:
              goal: Stop its first royal tantrum
              approaches:
                - label: Kneel and talk it down
                  attribute: grace
                  act: calm
                  prose: You get down among the flying erasers and speak low.
                - label: Wrap yourself round it
                  attribute: physicality
                  prose: You go in with your arms out.
              won: The lockers come down off the ceiling. It says sorry, which no one in its line has ever done.
              lost: It has to blow itself out, and takes the trophy case with it.
              risks:
                - part: suspicion
                  label: Shield it with something human
                  prose: "You spread out to cover it, and {npc} sees how far you spread."
                  memory: opened like an umbrella over a child
                - part: harm-self
                  label: Keep your head down
                  wound: injured
                  prose: It is a very gifted child.

          - id: egg-wicked-uncle
            title: The Wicked Uncle
            place: drive-in
            memory: kept the heir from the Regent's assassin
            themes: [children, violence]
            opening: >-
              The Regent has heard that the egg was found. Something of his is working along the rows at the kiddie
              matinee, dressed as a clown, giving each child a long look. The heir is on the swings with {npc}.
            mild:
              goal: Hide the heir in plain sight
              approaches:
                - label: Buy forty identical cowboy hats
                  attribute: perspicacity
                  prose: You hand them out at the gate.
                - label: Keep it one row ahead
                  attribute: mobility
                  prose: You play a game called Under the Next Car.
              won: The clown looks at forty cowboys, and his head begins to smoke. He leaves.
              lost: The heir waves to him. You get it home, but he knows the face now.
              risks:
                - part: possessions
                  label: Keep the car fare
                  prose: Hats, popcorn and silence all cost money.
                  thing: the rest of the month's rent
            moderate:
              goal: Find his ship and send it home without him
              approaches:
                - label: Follow the big shoes backward
                  attribute: perspicacity
                  act: track
                  prose: They lead through the fence and into the corn.
                - label: Tell the manager what he said to you
                  attribute: personality
                  prose: You go to the office with your hand on your heart.
              won: He is last seen running after something in the sky, honking.
              lost: He slips off among the cars, and will try again.
              risks:
                - part: suspicion
                  label: Keep your hackles down
                  prose: "{Npc} sees you see him."
                  memory: hissed at a clown through a second throat
                - part: evidence
                  label: Pick up what he drops
                  prose: It is not a seltzer bottle.
                  evidence: dropped-tool
            great:
              goal: Get between them
              approaches:
                - label: Take him apart behind the screen
                  attribute: physicality
                  prose: You ask him to come and see something.
                - label: Stand in the shot
                  attribute: determination
                  prose: You walk out in front of the swings and spread your coat.
              won: >-
                There is nothing left but a ruff. The heir has seen what a subject will do for it, and grows up a
                little.
              lost: He gets away. The heir is unhurt and will not sleep alone again.
              risks:
                - part: suspicion
                  label: Make it look like part of the show
                  prose: "The children cheer. {Npc} knows there is no such act."
                  memory: tore a clown in half and found it hollow
                - part: harm-self
                  label: Watch the flower
                  wound: injured
                  prose: It does not squirt water.
        reached: >-
          It grows a year a week. It can pass for a child of eight, it answers to Skipper, and it knows what it is and
          does not care for it.
      - title: Prove the claim
        openings:
          - id: egg-crown-jewel
            title: The Crown Jewel
            place: church
            memory: recovered the heir's birthright
            opening: >-
              No heir can be crowned without the stone that was set in the shell. The farmer's wife gave it to the
              church, and it is now the eye of the lamb in the new window. {Npc} is arranging flowers underneath.
            mild:
              goal: Offer to clean the window
              approaches:
                - label: Pop it out of the lead
                  attribute: mobility
                  act: lift
                  prose: You go up the ladder with a rag, whistling.
                - label: Hang from the sill and thumb it out
                  attribute: physicality
                  prose: You go up the wall and hook on by three fingers.
              won: The lamb now has a slight squint, and you have the Star of the Nine Worlds.
              lost: You get the wrong eye.
              risks:
                - part: possessions
                  label: Keep your bucket
                  prose: It is borrowed for the gladioli.
                  thing: a galvanized bucket
            moderate:
              goal: Ask the donor for it back
              approaches:
                - label: Tell her nearly everything
                  attribute: personality
                  prose: You take her aside and start with the haystack.
                - label: Let her meet the child
                  attribute: grace
                  prose: You send Skipper over with a cookie.
              won: She says she always felt it was looking for somebody.
              lost: She says that what is given to the Lord stays given.
              risks:
                - part: suspicion
                  label: Stay out of its light
                  prose: "The sun comes through it and shows {npc} exactly what you are, in color."
                  memory: cast a monstrous shadow in stained-glass light
                - part: normal
                  label: Do not prostrate yourself
                  prose: You go flat before the lamb, from training.
                  memory: lay face down before a window
            great:
              goal: Have the heir call it
              approaches:
                - label: Teach it the note
                  attribute: grace
                  prose: You hum it once, and nod.
                - label: Hold it up to the glass
                  attribute: physicality
                  prose: You put the heir on your shoulders and stand on the piano.
              won: The stone comes across the hall like a bee and settles on its forehead.
              lost: The note is a little flat, and every other piece of the window comes instead.
              risks:
                - part: suspicion
                  label: Skip the homage
                  prose: 'You cry "Long may it reign" in the old tongue, and {npc} drops a vase.'
                  memory: hailed a third-grader in a voice like a gong
                - part: harm-self
                  label: Cover your eyes
                  wound: injured
                  prose: There is a good deal of glass about.

          - id: egg-examiners
            title: The Examiners
            place: quarry
            memory: got the heir past the royal examiners
            opening: >-
              Three Dowagers have come to see if it is genuine, and are waiting in the powder shed in a bad temper. The
              heir has a Band-Aid on its knee and has brought {npc} along, to show {them} a frog.
            mild:
              goal: Drill it on the way there
              approaches:
                - label: Go over the responses once more
                  attribute: determination
                  prose: You walk behind, saying "And who begat him?"
                - label: Promise it a malted
                  attribute: personality
                  prose: You specify chocolate, with the can left on the table.
              won: It gets them all, and only says "okay" twice.
              lost: Asked to name its ancestors, it says Davy Crockett.
              risks:
                - part: possessions
                  label: Keep its good clothes clean
                  prose: The frog is in a pond.
                  thing: a child's Sunday suit
            moderate:
              goal: Argue that Earth has been good for it
              approaches:
                - label: Cite the Shepherd King
                  attribute: perspicacity
                  prose: You remind them who was raised by goats.
                - label: Let them rage, then pour the tea
                  attribute: grace
                  act: calm
                  prose: You stand with your head bowed and the pot ready.
              won: The eldest is given the frog to hold, and is understood to approve.
              lost: They find it common, and will have to be asked again.
              risks:
                - part: suspicion
                  label: "Keep {npc} away from the shed"
                  prose: "{Npc} looks in, and you have to make introductions."
                  memory: curtsied to three things in a shed
                - part: evidence
                  label: See the ladies off tidily
                  prose: They leave a patch of their own climate.
                  evidence: summer-frost
            great:
              goal: Take the ordeal in its place
              approaches:
                - label: Hold the cold star
                  attribute: determination
                  prose: They take it out of its box, and you put out your hands.
                - label: Carry the three of them round the pit
                  attribute: physicality
                  prose: They climb on, with their luggage.
              won: They have never seen a nurse do that, and conclude that it must be the real heir.
              lost: You drop it. They remark that you have a history of dropping things.
              risks:
                - part: suspicion
                  label: Burn quietly
                  prose: >-
                    Your disguise goes up like tissue and takes a moment to grow back. {Npc} has covered the child's
                    eyes, but not {their} own.
                  memory: burned with a blue flame and did not fall
                - part: harm-self
                  label: Let go when they say
                  wound: injured
                  prose: They are slow to say.
        reached: >-
          The Court is satisfied, and the nine worlds have stopped fighting to wait. The royal barge is on its way.
    reversal:
      id: egg-first-thing-it-saw
      title: The First Thing It Saw
      place: home
      memory: faced the fact that the heir loves someone else
      opening: >-
        The shell is in halves and the door is open. On the landing stands {npc}, who only came up to borrow a stamp,
        holding something like a wet kitten made of opals. It loves the first creature it sees, and through that one,
        all its kind. The heir to nine worlds thinks it is a human being.
      mild:
        goal: Get it back into the drawer
        approaches:
          - label: Trade it for a warm towel
            attribute: mobility
            prose: You come up on its blind side with the towel.
          - label: Say it is a Mexican hairless
            attribute: personality
            prose: You say that you are minding it for a friend.
        won: "It goes, under protest, and lies there practicing {npc}'s cough. It is well, and you can work with that."
        lost: It screams until dawn for its mother, and does not mean you.
        risks:
          - part: possessions
            label: Save the shell
            prose: The royal shell, which should be kept forever, is trodden on.
            thing: the royal eggshell
      moderate:
        goal: Make it look at you
        approaches:
          - label: Be very still and very near
            attribute: grace
            act: calm
            prose: You kneel on the landing and stop breathing.
          - label: Say all its names until it turns
            attribute: determination
            prose: You begin with He-Who-Is-Awaited.
        won: It regards you kindly, as one might a nurse. It will let you serve.
        lost: 'It hides its face in {npc}''s collar and says "Shoo."'
        risks:
          - part: suspicion
            label: Keep your own face out of it
            prose: You try it with the crystal off, forgetting who is holding it.
            memory: made faces at a kitten, one of them real
          - part: evidence
            label: Sweep the landing
            prose: The caul is left on the stairs.
            evidence: shed-skin
      great:
        goal: Try to undo the bond
        approaches:
          - label: Use the crystal to blank its first minute
            attribute: perspicacity
            act: device
            prose: You set the dial to its finest and hold it over the small wet head.
          - label: Pull the thread out by hand
            attribute: physicality
            prose: You find where it is fastened, and wind it round your fist.
        won: It cannot be undone, but you get a loop of it round yourself. Now it has a people and a nurse.
        lost: The thread only tightens. Across town, every mother looks up.
        risks:
          - part: suspicion
            label: Keep the thread invisible
            prose: "{Npc} sees it, gold, running out of {their} own chest and through your fingers."
            memory: drew a gold thread out of a living chest
          - part: harm-self
            label: Respect the royal sting
            wound: injured
            prose: It is born with one, for just this.
    finale:
      id: egg-finale
      title: The Barge
      place: quarry
      themes: [children]
      opening: >-
        The barge is down, all lamps and banners, and nine worlds will have peace if the heir is on it. But the child
        has settled its whole heart on {npc}, who has built it a bunk and been happy for the first time in years. It
        will not go unless the thread is cut, and that leaves a hole in both. They are asleep together in the car.
      agenda:
        goal: Cut the thread and carry the heir aboard
        approaches:
          - label: Do it so softly that neither wakes
            attribute: grace
            prose: You open the car door an inch at a time.
          - label: Do it quickly
            attribute: determination
            prose: You take out the little gold scissors.
        won: "The child sighs, and is a monarch. In the car, {npc}'s arm closes on nothing and stays that way."
        lost: "They both wake. It is done anyway, with the child's fists in your face and {npc} running after the ramp."
        risks:
          - part: harm-self
            label: Hold the cut ends
            wound: injured
            prose: The thread whips back through your hands.
          - part: suspicion
            label: "Be gone before {npc} looks"
            prose: "{Npc} sees you against the lamps, in your own shape, with the child."
            memory: carried a sleeping child into the light
      person:
        goal: Tell the Court that the egg was a dud
        approaches:
          - label: Lie to the Lord Chamberlain
            attribute: personality
            prose: You go up the ramp with some bits of shell in a handkerchief.
          - label: Take the blame, and the curse
            attribute: determination
            prose: You kneel, and say that you dropped it twice.
        won: The banners are furled, and the barge goes up dark. In the car somebody mumbles for a drink of water.
        lost: >-
          The Chamberlain strips you of your rank and your face, with a thunderclap that brings out the town. But he
          goes, and the child stays.
        risks:
          - part: suspicion
            label: "Let {npc} sleep through it"
            prose: "{Npc} is watching over the dashboard, one hand on the child's ear."
            memory: stood and lied to a golden ship
          - part: harm-self
            label: Bear the Chamberlain's staff
            wound: injured
            prose: He breaks it over you, as the form requires.
    epilogues:
      leave: >-
        It is a wise reign and a long one, and nobody has ever seen the monarch smile. You are Keeper of the Bedchamber.
        Once, very late, it asks you why it should want so badly to be called Skipper, and you say that you cannot
        imagine.
      price: >-
        There is peace on nine worlds. The monarch's first decree is your banishment, and its second is a telescope of
        unheard-of size. You are put off on a rock halfway between, where you can see them both looking.
      stay_hidden: >-
        The nine worlds make do with a republic, after some bad years that you try not to count. Skipper makes the
        varsity and goes into dentistry. You come to dinner on Sundays, and are thought to be some kind of aunt.
      stay_known: >-
        The town takes the view that the child is from here, having been hatched here, and that you are with the child.
        News of the war comes in on the diner's radio some nights. People turn it down for you, and somebody moves over.
      captured: >-
        They ask you every day what you were looking for, and every day you say that you dropped something. You were a
        poor nurse in some ways, but they never get another word.
