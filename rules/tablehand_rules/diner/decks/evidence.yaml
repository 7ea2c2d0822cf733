evidence:
  - id: scorch-ring
    anywhere: true
    name: a perfectly round scorch mark
    payoffs:
      - id: scorch-ring-compass
        title: True to a Thousandth
        opening: >-
          {Npc} has traced your scorch mark onto butcher paper and gone round it with a school compass. "Nothing
          burns that round," {they} says, and spreads the paper out beside {prop}. "You were there. What does?"
        news: The county agent measures the scorch mark twice, then mails the figures to an address in Washington.
        check:
          goal: Give the circle a dull explanation
          approaches:
            - label: Blame a hot oil-drum lid
              attribute: perspicacity
              prose: You explain about drum lids, with figures.
            - {label: Yawn at it, attribute: grace, prose: You give the paper the look Joe gives a salesman.}
          won: '"A lid," {npc} says, disappointed, and folds the paper small.'
          lost: '{Npc} has already tried every lid in town, and now wonders why you would lie.'
          risks:
            - part: normal
              label: Do not correct the geometry
              prose: You mention that it is really an ellipse.
              memory: corrected a circle by eye to four decimal places
            - part: evidence
              label: Keep your fingers off the paper
              evidence: odd-prints
              prose: Your thumb leaves a print with no whorls in it.
      - id: scorch-ring-ten-cents-a-look
        title: Ten Cents a Look
        opening: >-
          {Npc} has roped off your scorch mark and is charging a dime. Business is slow, and {they} has come to
          you with a paintbrush. "It needs a sign. You always look as if you knew something. What would you say
          landed?"
        news: Someone ropes off the scorch mark and charges a dime. One customer pays with a government voucher.
        check:
          goal: Make the attraction a flop
          approaches:
            - label: Suggest a name nobody would pay for
              attribute: personality
              prose: You propose THE SITE OF A SMALL FIRE.
            - label: Take up the burnt patch when the rope is down
              attribute: physicality
              prose: You offer to help with the landscaping, thoroughly.
          won: The takings come to twenty cents. {Npc} coils up the rope and goes back to thinking about chinchillas.
          lost: '{Npc} notices how much you want it forgotten, and doubles the price.'
          risks:
            - part: suspicion
              label: Do not say it is too small for a landing
              prose: You remark that you couldn't park a lifeboat on that.
              memory: knew how much room a saucer needs
            - part: normal
              label: Stay outside the rope
              prose: You are found standing in the exact center, with your eyes shut.
              memory: stood in the middle of a scorch mark, sighing

  - id: odd-prints
    anywhere: true
    name: a fingerprint with no whorls
    payoffs:
      - id: odd-prints-the-junior-g-man-kit
        title: The Junior G-Man Kit
        opening: >-
          A nephew's detective set has got into {npc}'s hands, and has turned up a print as smooth as a lozenge.
          Now {they} is going around with the ink pad, doing everybody. "Just for fun," {they} says. "You're the
          last."
        news: >-
          A fingerprint with nothing on it is mailed to the FBI as a joke. The FBI replies by return, and asks
          who else has seen it.
        check:
          goal: Give {them} an ordinary print
          approaches:
            - label: Hold a pattern on your fingertip
              attribute: determination
              prose: You concentrate on one square inch of yourself until it puckers.
            - {label: Use somebody else's thumb, attribute: mobility, prose: You bump a passerby at the right
                moment.}
          won: '{Npc} studies it through the toy glass and pronounces you a loop, like most people.'
          lost: Yours comes out as a neat black egg. {Npc} lays it beside the other and stops smiling.
          risks:
            - part: normal
              label: Wipe the ink off afterward
              prose: You lick the ink off, and then do the pad.
              memory: licked an ink pad clean
            - part: suspicion
              label: Give the same print twice
              prose: '{They} takes a second for luck, and it is a picture of a sailboat.'
              memory: had a fingerprint that changed
      - id: odd-prints-the-old-safecracker
        title: The Old Safecracker
        opening: >-
          "I showed that blank fingerprint to my uncle, who did time. He says it's done with acid, and only by
          the best," {npc} says, watching your hands. "He'd like to meet whoever it is. He has a bank in mind."
        news: >-
          An old safecracker identifies a blank fingerprint as the work of a master, and tells his parole officer
          so.
        check:
          goal: Be nobody's idea of a master criminal
          approaches:
            - label: Fumble everything you touch
              attribute: mobility
              prose: You drop your hat, and in picking it up, drop it.
            - label: Be too dull to suspect
              attribute: determination
              prose: You talk about your gutters, and keep on after {they} has begged.
          won: "{Npc} goes off to tell the uncle that it's a dead end, and that he should stick to his birdhouses."
          lost: '"That''s just how he said you''d act," says {npc}, with respect.'
          risks:
            - part: suspicion
              label: Do not catch what {they} tosses
              prose: '{Npc} lobs a key behind your back, and something of yours catches it.'
              memory: caught a key without turning or using a hand
            - part: normal
              label: Do not overplay it
              prose: You announce that you have never robbed a bank, not even a small one.
              memory: denied robbing banks without being asked

  - id: footprints
    anywhere: true
    name: a line of footprints that fit no foot
    payoffs:
      - id: footprints-plaster-of-paris
        title: Plaster of Paris
        opening: >-
          {Npc} unwraps a plaster cast and sets it on the ground next to your shoe. It looks like a garden rake
          that has been to a party. "They go along for fifty yards," {they} says, "and then they turn into Florsheims."
        news: >-
          A plaster footprint goes to the state college. The zoologist who receives it is given a new job, in
          Nevada.
        check:
          goal: Pin the tracks on some animal
          approaches:
            - label: Lead {them} along a better trail
              attribute: perspicacity
              act: track
              prose: You point out a bent stem, and keep pointing until you reach a farm.
            - label: Recall a circus that came through
              attribute: personality
              prose: You remember an ostrich, and a man on stilts who loved it.
          won: '{Npc} settles for a large bird, and uses the cast as a doorstop.'
          lost: '{Npc} asks what kind of bird buys shoes, and makes a note of your size.'
          risks:
            - part: evidence
              label: Do not try it on
              evidence: shed-skin
              prose: You slip a foot into the cast for just a second, and leave a bit of heel.
            - part: normal
              label: Take no offense
              prose: '{They} calls it hideous, and you say that some would call it dainty.'
              memory: stuck up for a monster's feet
      - id: footprints-the-posse
        title: The Posse
        themes: [guns, animals]
        opening: >-
          Six men with shotguns and a borrowed bloodhound are following your footprints, and {npc} is carrying
          the sandwiches. "Come along," {they} says. "We can use another pair of eyes. Funny, they seem to head
          toward the diner."
        news: A posse follows some tracks all night and shoots a weather vane. The story makes the wire services.
        check:
          goal: Lead the hunt astray
          approaches:
            - label: Slip ahead and lay a new trail
              attribute: mobility
              prose: You excuse yourself behind a hedge and take off your shoes.
            - label: Talk them into going home
              attribute: grace
              act: calm
              prose: You mention wives, supper, and how dark it is getting.
          won: The posse winds up at the county line, eats the sandwiches, and agrees that it has been driven
            off.
          lost: "The hound sits down in front of you and will not be moved. {Npc} is the only one who doesn't\
            \ laugh."
          risks:
            - part: harm-self
              label: Stay out of the line of fire
              wound: injured
              prose: Somebody shoots at a bush while you are behind it.
            - part: suspicion
              label: Leave shoe prints while {they} is looking
              prose: '{Npc} looks back at the mud you have just crossed.'
              memory: left the wrong tracks in fresh mud

  - id: photograph
    name: a snapshot with something wrong in it
    payoffs:
      - id: photograph-back-from-the-drugstore
        title: Back from the Drugstore
        opening: >-
          The snapshots are back from the drugstore, and {npc} keeps returning to one. You are at the edge of
          it, and so is {tell}. "The druggist says it isn't the film," {they} says. "He's making me an enlargement."
        news: >-
          The druggist keeps a copy of one snapshot, as he does of all the interesting ones. A man in a grey hat
          buys it for fifty dollars.
        check:
          goal: Make it a fault in the camera
          approaches:
            - label: Get the camera to do it to someone else
              attribute: perspicacity
              act: device
              prose: You ask to see the Brownie, and loosen the lens a hair.
            - label: Follow the negative to the druggist's back room
              attribute: mobility
              act: track
              prose: You go by the smell of hypo, and in by the coal chute.
          won: By the weekend {npc} has nothing to show but a smudge, and writes a stiff letter to Kodak.
          lost: The enlargement comes back eleven by fourteen. {Npc} holds it up next to your head.
          risks:
            - part: normal
              label: Do not ask for a copy
              prose: You say it is the first good one of you, and ask for a wallet size.
              memory: wanted a wallet print of a spoiled snapshot
            - part: suspicion
              label: Do not match the picture
              prose: Looking at it makes you homesick, and for a moment the likeness is perfect.
              memory: looked just like the thing in the snapshot
      - id: photograph-honorable-mention
        title: Honorable Mention
        place: library
        opening: >-
          The Camera Club has hung its annual show, and {npc} has a ribbon for "Study in Shadow." People think
          it is trick work. {They} stands beside you in front of it. "I didn't do any trick," {they} says quietly.
          "Isn't that your coat?"
        news: >-
          A prize snapshot is reprinted in a national magazine, under the heading "How Did He Do It?" Somebody
          in Washington wonders too.
        check:
          goal: Get {them} to take credit for a trick
          approaches:
            - label: Call {them} a genius
              attribute: personality
              act: flirt
              prose: You say that you never knew {they} had such depths, and stand closer.
            - label: Explain how {they} must have done it
              attribute: perspicacity
              prose: You describe a double exposure involving a salad.
          won: By closing time {npc} is telling people about {their} technique.
          lost: '{Npc} takes the ribbon off the frame and hands it back to the judge, looking at you.'
          risks:
            - part: suspicion
              label: Do not stand right beside it
              prose: A child looks from the picture to you and says "Same one," and {npc} hears.
              memory: stood beside a monster's picture in the same pose
            - part: possessions
              label: Keep the coat
              thing: a tweed overcoat
              prose: To be safe you stuff the coat down the book return, for good.

  - id: strange-blood
    name: a stain of blood that is not red
    payoffs:
      - id: strange-blood-out-spot
        title: Out, Spot
        place: laundromat
        themes: [gore]
        opening: >-
          Three boilings have done nothing for {npc}'s good handkerchief, which wiped up something of yours. The
          stain has moved to a different corner. "It's blood, I know blood," {they} says. "But whose is that color?
          And how did you hurt yourself?"
        news: A stained handkerchief is sent to a soap company with a complaint. The company's chemist calls the
          Army.
        check:
          goal: Get rid of the stain and the question
          approaches:
            - label: Mix something that will lift it
              attribute: perspicacity
              prose: You combine bluing, vinegar and a little spit.
            - label: Scrub until there is no handkerchief
              attribute: physicality
              prose: You take it to the washboard.
          won: There is nothing left to look at. {Npc} supposes it was ink after all.
          lost: The stain crosses the cloth toward you, like a dog that has seen its owner.
          risks:
            - part: normal
              label: Do not take it personally
              prose: '{They} calls it a nasty color, and you sulk.'
              memory: sulked when a stain was insulted
            - part: suspicion
              label: Hide the place it came from
              prose: Your cuff rides up on a scab like a piece of stained glass.
              memory: had a scab like stained glass
      - id: strange-blood-the-bloodmobile
        title: The Bloodmobile
        place: church
        themes: [gore, medical]
        opening: >-
          A spot of something found in town has been typed by the Red Cross, as a lark, and broke the machine.
          Now {npc} is signing up donors and checking off names. "We're hoping to find a match," {they} says.
          "There's a cot free."
        news: >-
          The Red Cross reports a new blood type in the county. The report is stamped, and then the stamp is classified.
        check:
          goal: Get checked off without giving a drop
          approaches:
            - label: Ask if {they} would hold your hand, and stall
              attribute: personality
              act: flirt
              prose: You go faint so becomingly that the truck has to leave.
            - label: Come away with someone else's pint
              attribute: mobility
              act: lift
              prose: You lie down next to a large farmer and rearrange some tubing.
          won: '{Npc} checks you off and gives you a pin shaped like a drop.'
          lost: Yours is the one name left on the list, and {npc} draws a box around it.
          risks:
            - part: normal
              label: Do not admire the stock
              prose: You hold a bottle up to the light and ask if it comes in other flavors.
              memory: asked about flavors at a blood drive
            - part: harm-self
              label: Dodge the nurse
              wound: stunned
              prose: A nurse gets a needle into you in passing, and it lets some air out.

  - id: shed-skin
    anywhere: true
    name: a scrap of something shed
    payoffs:
      - id: shed-skin-something-for-the-quilt
        title: Something for the Quilt
        opening: >-
          "Feel that," says {npc}, and hands you a scrap of yourself. {They} takes it for a new miracle fabric.
          "It won't burn and it won't crease, and it's warm on one side," {they} says. "I want six yards. Somebody
          said you'd know where it's from."
        news: >-
          A scrap of something is sent to Du Pont with a request for six yards. Du Pont sends two men and a lead
          box.
        check:
          goal: Get the scrap back
          approaches:
            - label: Say it is a discontinued line
              attribute: personality
              prose: You offer to write to the mill, if you can send the sample.
            - {label: Swap it for oilcloth, attribute: mobility, prose: You ask to feel the quality.}
          won: The scrap goes into your pocket, where it snuggles. {Npc} settles for rayon.
          lost: '{Npc} holds it against your wrist to judge the color, and it is a very good match.'
          risks:
            - part: suspicion
              label: Do not flinch when {they} pins it
              prose: '{They} sticks a pin in the scrap, and you say "Ow."'
              memory: felt a pin stuck in a scrap of cloth
            - part: normal
              label: Do not be flattered
              prose: '{They} praises the texture, and you thank {them}.'
              memory: took a compliment meant for a fabric
      - id: shed-skin-show-and-tell
        title: Show and Tell
        place: high-school
        opening: >-
          It is in a jar in the science room, labeled SNAKE?, and {npc} has been looking at it for some time.
          "I unrolled it," {they} says. "What kind of snake has an elbow? And a vaccination mark, drawn on?"
        news: A jar from the high school wins a prize at the state science fair, and is not returned with the
          others.
        check:
          goal: Make it a snake again
          approaches:
            - {label: Name the species, attribute: perspicacity, prose: You supply some Latin and a habitat.}
            - label: Insist that it is a rubber glove
              attribute: determination
              prose: You say so, and go on saying so.
          won: '{Npc} is worn down, and the jar goes to the back, behind the tapeworm.'
          lost: '{Npc} asks you, as a favor, to roll up your sleeve. The bell saves you, but only from that.'
          risks:
            - part: suspicion
              label: Do not scratch
              prose: The sight of it sets you itching, and a bit more comes loose.
              memory: peeled like a birch
            - part: harm-self
              label: Keep your nose out of the jar
              wound: stunned
              prose: You get a lungful from the jar, and the room goes around.

  - id: alloy
    anywhere: true
    name: a sliver of metal that weighs nothing
    payoffs:
      - id: alloy-the-lure
        title: The Lure
        opening: >-
          The trouble with {npc}'s new fishing lure, made from a bright sliver {they} found, is that it will not
          go in the water. {They} lets go of it to show you, and it stays there. "Now, I'm no scientist," {they}
          says.
        news: A sliver of metal gets away from its finder and is tracked by radar as far as Kansas.
        check:
          goal: Bring the sliver down to earth
          approaches:
            - label: Pluck it and palm it
              attribute: mobility
              act: lift
              prose: You wave a hand through the air, as if feeling for threads.
            - label: Deny that it is floating
              attribute: determination
              prose: You look straight at it and ask what {they} means.
          won: It ends up in your shoe, where it makes you walk a little lightly. {Npc} goes back to worms.
          lost: '{Npc} ties it to a buttonhole like a small balloon, and goes off to ask other people about you.'
          risks:
            - part: suspicion
              label: Do not let it come when called
              prose: You click your tongue, and it noses over to you.
              memory: called a piece of metal like a cat
            - part: harm-self
              label: Mind the hook
              wound: injured
              prose: It still has the hook on.
      - id: alloy-the-assay
        title: The Assay
        place: depot
        opening: >-
          {Npc} has put a sliver of metal on the freight scale, and the needle has gone the other way. A parcel
          is already addressed to the Bureau of Mines. "If it's uranium there's a ten-thousand-dollar bonus,"
          {they} says. "You were around there. Want to go halves?"
        news: >-
          The Bureau of Mines receives a parcel on which the post office owes postage. It forwards it to another
          bureau.
        check:
          goal: Keep the parcel off the train
          approaches:
            - label: Show that the scale is broken
              attribute: perspicacity
              act: device
              prose: You crouch by the counterweight and arrange for it to be.
            - label: Bury it under the wrong freight
              attribute: physicality
              act: lift
              prose: You help with the loading, energetically.
          won: The train leaves without it, and {npc} decides that prospecting is for suckers.
          lost: "{Npc} hands it up to the baggageman personally, and asks why you of all people don't want to\
            \ be rich."
          risks:
            - part: suspicion
              label: Stay off the scale yourself
              prose: You step back onto the platform of the scale, and it reads four pounds.
              memory: weighed four pounds
            - part: possessions
              label: Keep your gloves
              thing: a pair of work gloves
              prose: Your gloves get nailed into a crate for Spokane.

  - id: alien-writing
    name: a note in no earthly alphabet
    payoffs:
      - id: alien-writing-the-cryptogram
        title: The Cryptogram
        opening: >-
          {Npc} does the puzzle in the paper every day, and has been at your note for a week. "This squiggle's
          E," {they} says, hollow-eyed. "And this one keeps turning up. I think it's a name. I think it's yours."
        news: >-
          A note in an unknown alphabet is sent to the newspaper's puzzle editor, who used to do something else
          during the war.
        check:
          goal: Steer {them} to a harmless solution
          approaches:
            - label: Make it come out as a recipe
              attribute: perspicacity
              prose: You suggest that the spiral is "tablespoon."
            - label: Swear it is only doodling
              attribute: determination
              prose: You look at your own mother's name and say it is a drawing of a spring.
          won: '{Npc} is let down, but sleeps that night.'
          lost: '"You turned it right way up," says {npc}. "I never told you which way was up."'
          risks:
            - part: suspicion
              label: Do not move your lips
              prose: You read it over, and the sound makes {their} nose bleed a little.
              memory: read a page of squiggles aloud
            - part: normal
              label: Leave the spelling alone
              prose: You correct one of the squiggles.
              memory: corrected the spelling of a squiggle
      - id: alien-writing-the-banner
        title: The Banner
        place: church
        opening: >-
          {Npc} found a page of such pretty patterns that the sewing circle has worked it around the new banner,
          a foot high. It is your note, and it is not polite about Earth. "We hang it Sunday," {they} says. "You've
          gone a funny color."
        news: >-
          A banner with an unusual border is carried in a parade. A man on the curb photographs it, a yard at
          a time.
        check:
          goal: Get the border changed
          approaches:
            - {label: Unpick the worst of it, attribute: mobility, prose: You offer to snip a few loose threads.}
            - label: Say that the Baptists have the same one
              attribute: personality
              prose: You let it slip, and look sorry.
          won: The banner goes up with a border that means, at most, "damp."
          lost: It goes up as it is. {Npc} has seen you read it from left to right and wince at the end.
          risks:
            - part: normal
              label: Do not laugh
              prose: They have dropped a stitch that makes it much ruder, and you have to be given water.
              memory: had hysterics at an embroidered border
            - part: suspicion
              label: Do not read it out
              prose: You murmur the first word, and the coffee curdles.
              memory: curdled coffee by reading a border aloud

  - id: tape-recording
    name: a recording of your real voice
    payoffs:
      - id: tape-recording-play-it-again
        title: Play It Again
        opening: >-
          The lid comes off a Webcor recorder, and {npc} presses the key. Out of it comes your own voice, like
          a cello being fed to a drain. "That's all there is," {they} says. "But listen. Right at the end it coughs,
          and it's your cough."
        news: >-
          A spool of tape is played on a late-night radio show as a novelty. The station is off the air by morning.
        check:
          goal: Spoil the tape
          approaches:
            - label: Press the wrong two buttons
              attribute: perspicacity
              act: device
              prose: You ask what this one does.
            - label: Listen like a stranger
              attribute: grace
              prose: You tilt your head and wonder if it might be the plumbing.
          won: '{Npc} plays it once more, hears nothing worth keeping, and records Perry Como over it.'
          lost: '{Npc} waits, with a finger on the switch, until you cough.'
          risks:
            - part: suspicion
              label: Do not join in
              prose: It gets to the chorus, and you know the words.
              memory: sang along with a noise like a drain
            - part: normal
              label: Do not ask to hear it again
              prose: You ask for it twice more, and wonder if you really sound like that.
              memory: asked if a noise sounded fat
      - id: tape-recording-the-hit-parade
        title: The Hit Parade
        place: diner
        opening: >-
          Somebody has put your real voice on a record, with drums, and the teenagers have played it six times
          running. {Npc} is reading the label. "It says 'Unknown.' There's a man coming from Chicago to find the
          singer. You're tapping your foot ahead of the beat."
        news: >-
          A record called "The Thing from the Drain" reaches number forty in Omaha. The government buys every
          copy.
        check:
          goal: Kill the hit
          approaches:
            - label: Have the grown-ups like it
              attribute: personality
              prose: You get two aunts and a deacon to say that it's catchy.
            - label: Have a word with the jukebox
              attribute: perspicacity
              act: device
              prose: You reach around the back, as if for a dropped nickel.
          won: By Friday nobody under twenty would be caught dead with it, and {npc} loses interest.
          lost: It plays a seventh time. {Npc} watches your throat throughout.
          risks:
            - part: suspicion
              label: Do not finish the verse
              prose: The record cuts off, and the last line comes from you.
              memory: finished a song that no throat could sing
            - part: harm-self
              label: Stay off the dance floor
              wound: stunned
              prose: A jitterbug's saddle shoe gets you behind the ear.

  - id: stopped-clocks
    anywhere: true
    name: a roomful of clocks stopped at the same minute
    payoffs:
      - id: stopped-clocks-seventeen-past
        title: Seventeen Past
        opening: >-
          Every clock that stopped is a pin in {npc}'s street map, and the pins make a circle. "All at seventeen
          past," {they} says. "So I asked myself who was standing in the middle. What time do you make it?"
        news: >-
          The jeweler reports a run of stopped clocks to his trade paper. The Naval Observatory writes to ask
          for the exact minute.
        check:
          goal: Give the clocks another reason
          approaches:
            - label: Maintain that you were somewhere else
              attribute: determination
              prose: You name the laundromat and will not be budged from it.
            - label: Remember someone else who was there
              attribute: personality
              prose: You recall a man with a magnet, and warm to him as you go.
          won: '{Npc} rubs out the circle, and is late for something.'
          lost: '{Npc} holds {their} wristwatch out toward you, slowly, and listens to it slow down.'
          risks:
            - part: normal
              label: Tell the time as people do
              prose: You give it to the thousandth of a second, without looking.
              memory: gave the time to a thousandth of a second
            - part: suspicion
              label: Stay in step with the second hand
              prose: For a moment you answer {their} questions just before {they} asks them.
              memory: answered questions before they were asked
      - id: stopped-clocks-the-jewelers-bench
        title: The Jeweler's Bench
        place: hardware
        opening: >-
          Two dozen stopped clocks have been brought in for repair, and {npc} is waiting for one of them. As you
          come through the door they all start. As you step back, they stop. "Do that again," {they} says.
        news: >-
          Two dozen clocks are returned to the factory as haunted. The factory has a defense contract, and knows
          whom to tell.
        check:
          goal: Get the clocks going for good
          approaches:
            - label: Go down the row and free each one
              attribute: mobility
              act: device
              prose: You give every case a small, exact knock.
            - label: Quiet whatever they are hearing in you
              attribute: grace
              prose: You stand on the sill and slow yourself to sixty a minute.
          won: They tick on, wherever you stand. {Npc} puts it down to the draft from the door.
          lost: You go out, and behind you there is a silence with {npc} in it.
          risks:
            - part: harm-self
              label: Be clear of the cuckoo
              wound: stunned
              prose: They all strike at once, and a cuckoo gets you in the eye.
            - part: suspicion
              label: Do not strike the hour
              prose: On the hour, you chime.
              memory: chimed the hour

  - id: radio-signal
    name: a signal that got onto every radio in town
    payoffs:
      - id: radio-signal-the-loop-antenna
        title: The Loop Antenna
        opening: >-
          {Npc} comes around {prop} in earphones, holding a hoop of wire out in front. "It broke in on the ball
          game, bases loaded," {they} says, too loudly. "I've been tracking it ever since. It's strongest at about
          your second button."
        news: The FCC sends a truck with a hoop on top. It goes around and around the diner, like a dog lying
          down.
        check:
          goal: Send the needle somewhere else
          approaches:
            - label: Offer to tune the set
              attribute: perspicacity
              act: device
              prose: You give one knob a quarter turn toward the water tower.
            - {label: Hold the signal in, attribute: determination, prose: You clench everything that broadcasts.}
          won: The hoop swings away, and {npc} follows it off into a bean field.
          lost: '{Npc} walks all the way around you, and the hoop turns like a sunflower.'
          risks:
            - part: suspicion
              label: Keep your thoughts off the air
              prose: What you think of this comes through the earphones, in English.
              memory: came in clearly on a pair of earphones
            - part: normal
              label: Do not ask about the game
              prose: To change the subject, you ask who loaded the bases, and with what.
              memory: asked what the bases were loaded with
      - id: radio-signal-the-reply
        title: The Reply
        opening: >-
          Ever since your signal came over the radio, {npc} has been sitting up nights with the dial between stations.
          "It sounded so lonesome," {they} says. "I've written an answer and I'm going to have the station read
          it. Tell me if it's all right."
        news: >-
          The local station broadcasts a listener's kind reply to the mystery signal. It is taken down in shorthand,
          a long way off.
        check:
          goal: Keep the answer off the air
          approaches:
            - label: Say that whoever it was has surely heard
              attribute: grace
              prose: You read it through, fold it, and keep your voice level.
            - label: Ask to have the letter for yourself
              attribute: personality
              act: flirt
              prose: You say it is too good to waste on the radio.
          won: '{Npc} lets you keep the letter. It says there is a spare room.'
          lost: >-
            {Npc} watches you read, and says, "It was you I was writing to, wasn't it?" and then laughs, but not
            much.
          risks:
            - part: suspicion
              label: Stay dry-eyed, or at least the right color
              prose: Every radio within earshot sighs.
              memory: made the radios sigh
            - part: normal
              label: Do not answer it point by point
              prose: You say that Tuesday would suit, and that it eats anything.
              memory: accepted an invitation meant for a radio signal

  - id: power-drain
    name: an electric meter that ran backward
    payoffs:
      - id: power-drain-a-check-from-the-power-company
        title: A Check from the Power Company
        opening: >-
          Word is that the light company owes somebody nineteen dollars, and {npc} remembers who was near the
          meter. {They} is holding an extension cord. "I'm not asking how," {they} says. "I only thought you might
          come and stand by mine."
        news: >-
          The power company finds that the town produced more electricity last month than it used. It is required
          to report this.
        check:
          goal: Be no use whatever to a meter
          approaches:
            - label: Hold the cord and do nothing
              attribute: determination
              prose: You take the end, and think of wood.
            - label: Show that the meter was in upside down
              attribute: perspicacity
              act: device
              prose: You borrow a screwdriver and make it true.
          won: The little wheel plods on in the usual direction. {Npc} sighs and goes home to turn off some lights.
          lost: Somewhere behind {npc}, a dead bulb comes on.
          risks:
            - part: harm-self
              label: Keep a finger off the prongs
              wound: stunned
              prose: For once the current goes the ordinary way, into you.
            - part: suspicion
              label: Keep your hair down
              prose: Sparks walk up the part in your hair, single file.
              memory: had sparks walking along the scalp
      - id: power-drain-the-man-up-the-pole
        title: The Man up the Pole
        place: home
        opening: >-
          The light company has traced its trouble to this block, and {npc} has come up with the lineman, to be
          helpful. They have tried every room but yours. Under the bed, your charger is purring.
        news: >-
          A lineman follows a backward current as far as the diner's block, then is told by his office to forget
          it and leave the map.
        check:
          goal: Get them out of the room none the wiser
          approaches:
            - label: Unplug it behind their backs
              attribute: mobility
              act: lift
              prose: You sit on the bed and feel about with one heel.
            - label: Confess to an electric blanket
              attribute: personality
              prose: You hang your head and speak of cold feet.
          won: The lineman blames squirrels. {Npc} apologizes for the intrusion and admires the sailboat.
          lost: The lineman finds nothing, but {npc} has noticed that your lamp is lit and has no cord.
          risks:
            - part: possessions
              label: Take the crystal off the charger gently
              thing: crystal
              prose: The plug comes out mid-charge, and your Janus Crystal goes the color of weak tea.
            - part: normal
              label: Offer ordinary refreshments
              prose: You pass around a dish of fuses.
              memory: served fuses to company

  - id: fused-glass
    name: a puddle of melted glass
    payoffs:
      - id: fused-glass-the-ashtray
        title: The Ashtray
        opening: >-
          Your puddle of glass made {npc} a fine ashtray, until a cousin who was at Los Alamos saw it and left
          the house. "He says there's only one way to make that," {they} says. "He says to ask who was there."
        news: >-
          A lump of green glass sets off a Geiger counter at a rock-collectors' meeting. Two of the collectors
          are not collectors.
        check:
          goal: Find a smaller way to make glass
          approaches:
            - label: Go and soothe the cousin
              attribute: grace
              act: calm
              prose: You find him in his car with the windows up, and talk about lightning.
            - label: Drop it, hard, by accident
              attribute: physicality
              prose: You ask to hold it, and are startled by a noise.
          won: '{Npc} decides the cousin always was high-strung, and goes back to using a saucer.'
          lost: '{Npc} wraps it in a towel and says the cousin would like your name, just to have.'
          risks:
            - part: suspicion
              label: Keep your hands cool
              prose: Where you touched it, there is a fresh drip.
              memory: softened glass by touching it
            - part: harm-self
              label: Hold it by the middle
              wound: injured
              prose: It has an edge like a razor, and finds your palm.
      - id: fused-glass-the-thing-in-the-glass
        title: The Thing in the Glass
        opening: >-
          {Npc} holds a slab of melted glass up to the light. It caught a reflection as it cooled, and has kept
          it: somebody's shoulder, and {tell}. "If I tilt it I can almost get the face," {they} says, tilting.
        news: >-
          A piece of glass with a picture inside it is shown at the county fair, between the two-headed calf and
          a man taking notes.
        check:
          goal: Keep {them} from finding the angle
          approaches:
            - label: Stay in the light
              attribute: mobility
              prose: You keep happening to be between {them} and the sun.
            - label: See something else in it
              attribute: personality
              prose: You cry out that it is the image of Arthur Godfrey.
          won: Once the moment has passed, {npc} cannot find anything in it but bubbles.
          lost: '{Npc} gets the angle, for a second, and then looks at you over the top.'
          risks:
            - part: suspicion
              label: Cast an ordinary reflection now
              prose: Your new reflection lines up with the old one exactly.
              memory: fitted the reflection in a lump of glass
            - part: normal
              label: Do not primp
              prose: You use it to check your good side.
              memory: primped in a lump of melted glass

  - id: bent-steel
    name: a piece of steel with a handgrip pressed into it
    payoffs:
      - id: bent-steel-the-strongman-contest
        title: The Strongman Contest
        opening: >-
          {Npc} is going about with a piece of steel that has a hand squeezed into it, trying it on people like
          the glass slipper. "The county tug-of-war is Saturday," {they} says. "Whoever did this is our anchor.
          Give me your right."
        news: >-
          A piece of steel with a handprint in it is sent back to the mill as defective. The mill tests it, and
          it isn't.
        check:
          goal: Fail to fit
          approaches:
            - label: Let your hand go slack and small
              attribute: grace
              prose: You think of it as a glove with nobody in it.
            - label: Squeeze the print into another shape
              attribute: physicality
              prose: You take hold as if to try, and bear down.
          won: "It is nowhere near. {Npc} moves on to the blacksmith's widow."
          lost: Your fingers drop into the grooves with a click.
          risks:
            - part: suspicion
              label: Pretend it is heavy
              prose: You hold it out between two fingers while {they} finds {their} glasses.
              memory: held twenty pounds of steel like a cigarette
            - part: harm-self
              label: Do not drop it
              wound: stunned
              prose: It gets away from you both, and lands on your foot.
      - id: bent-steel-the-claims-adjuster
        title: The Claims Adjuster
        opening: >-
          The insurance company will not pay for a piece of steel with fingers in it unless somebody saw it happen,
          and {npc} has been left holding the form. "You were nearest," {they} says. "It's either Vandalism or
          Act of God. Which are you?"
        news: >-
          An insurance company declines a claim for steel "squeezed by hand," and shares the file with a department
          that collects them.
        check:
          goal: Get it put down as wear and tear
          approaches:
            - label: Say "It was like that already" until {they} tires
              attribute: determination
              prose: You settle in for the afternoon.
            - label: Straighten it while {they} hunts for a pen
              attribute: physicality
              prose: You turn your back and give it a quick pull.
          won: '{Npc} ticks a dull box and has you initial it.'
          lost: '{Npc} writes "See witness," and underlines it.'
          risks:
            - part: normal
              label: Tick neither box
              prose: You think it over and say that Act of God is closer.
              memory: claimed to be more or less an Act of God
            - part: suspicion
              label: Go lightly with the pen
              prose: You hand back the pen with a waist in it.
              memory: squeezed a waist into a fountain pen

  - id: glowing-residue
    anywhere: true
    name: a smear that glows after dark
    payoffs:
      - id: glowing-residue-the-miracle
        title: The Miracle
        themes: [religion]
        opening: >-
          People have started leaving candles by your smear, which after dark looks a little like a saint. {Npc}
          has been keeping the vigil, and has noticed something. "It gets brighter when you walk by," {they} says.
          "Why would that be?"
        news: >-
          A bishop is asked to rule on a glowing smear. He is accompanied by a monsignor with a crew cut and a
          Geiger counter.
        check:
          goal: Put the miracle out
          approaches:
            - label: Scrub it off between vigils
              attribute: physicality
              prose: You go at it with a wire brush and Bon Ami.
            - label: Stand beside it and refuse to shine
              attribute: determination
              prose: You turn yourself down as low as you go.
          won: The candles are taken home. {Npc} is a little sorry, having given up swearing for it.
          lost: You step closer to make your point, and it blazes up like a marquee.
          risks:
            - part: suspicion
              label: Get none on you
              prose: A speck lands on your wrist and sinks in, glad to be home.
              memory: soaked up a spot of light
            - part: normal
              label: Accept no offerings
              prose: Someone has left a coffee cake, and you feel it is technically yours.
              memory: ate an offering left at a shrine
      - id: glowing-residue-nite-glo
        title: Nite-Glo
        opening: >-
          Nine cold-cream jars of your smear have been sold as a beauty aid, by {npc}. The customers can now be
          seen from the highway. "They want to know when it wears off," {they} says, "and something told me to
          ask you."
        news: Nine local women are visible from the air. An airline pilot files a report.
        check:
          goal: Put the customers out without seeming to know how
          approaches:
            - label: Settle the customers, and mention buttermilk
              attribute: grace
              act: calm
              prose: You receive them one at a time, with the shades drawn.
            - label: Swap the jars for plain cold cream
              attribute: mobility
              prose: You make nine calls in an hour, by way of nine bathroom windows.
          won: The town is dark again by Thursday. {Npc} refunds the money and asks no more.
          lost: They go on glowing, and {npc} remembers that you said "about a year" before you said you had no
            idea.
          risks:
            - part: suspicion
              label: Do not call it by name
              prose: You call it by the nursery word for it.
              memory: had a baby word for a glowing slime
            - part: harm-self
              label: Stay out of reach of the customers
              wound: stunned
              prose: One of the nine has an umbrella and wants to hit somebody.

  - id: wrong-money
    name: a handful of dimes that are all the same dime
    payoffs:
      - id: wrong-money-the-same-scratch
        title: The Same Scratch
        opening: >-
          {Npc} lays eight dimes in a row on {prop}. Each is a 1946 with a nick in Roosevelt's ear and the same
          speck of gum. "I collect a little," {they} says. "Would you mind showing me what's in your pocket?"
        news: >-
          The bank sends eight identical dimes to the Treasury. The Treasury cannot tell which is the real one,
          and is upset.
        check:
          goal: Come out of it an honest customer
          approaches:
            - label: Change what is in your pocket
              attribute: mobility
              act: lift
              prose: You jingle for a while, and borrow from {their} coat.
            - label: Be a fellow victim
              attribute: personality
              prose: You cry out that you have been getting them too.
          won: '{Npc} blames a gang from Kansas City, and gives you a real dime for your trouble.'
          lost: You turn out a ninth dime. {Npc} adds it to the row without a word.
          risks:
            - part: normal
              label: Know what a dime is worth
              prose: You offer to buy them back for a dollar each, or a house.
              memory: offered a house for eight dimes
            - part: suspicion
              label: Keep them from merging
              prose: Under your hand, two of the dimes run together like drops of water.
              memory: made two dimes into one
      - id: wrong-money-the-collection-plate
        title: The Collection Plate
        place: church
        themes: [religion]
        opening: >-
          {Npc} has been counting the collection and has shut the door. "Somebody's been very generous, with one
          dime," {they} says. "I sit behind you. I don't want to make trouble, but the orphans can't spend these."
        news: >-
          A church deposits three dollars in a single dime. The Secret Service attends the next service, and does
          not sing.
        check:
          goal: Make it good and have it forgotten
          approaches:
            - label: Earn the difference on the spot
              attribute: physicality
              prose: You stack two hundred chairs and look around for more.
            - label: Own up to a foreign misunderstanding
              attribute: grace
              prose: You say that where you come from, it is the thought that is legal tender.
          won: '{Npc} drops the dimes down the furnace grate and enters them as buttons.'
          lost: '{Npc} keeps one, in an envelope, with the date and your name.'
          risks:
            - part: suspicion
              label: Do not explain the process
              prose: You assure {them} that the original was not harmed.
              memory: spoke of breeding dimes
            - part: possessions
              label: Keep your real money
              thing: a week's tips
              prose: It ends with your honest tips going in the plate as well.

  - id: false-papers
    name: a form filled in with impossible answers
    payoffs:
      - id: false-papers-a-few-small-points
        title: A Few Small Points
        opening: >-
          A form of yours has come into {npc}'s hands, and {they} has marked it in red. "I expect they're slips
          of the pen," {they} says. "But you seem to have been born twice, and under Sex you've put 'not until
          spring.'"
        news: >-
          A form with remarkable answers is pinned up in a state office for laughs. One visitor does not laugh,
          and asks to borrow it.
        check:
          goal: Amend the form
          approaches:
            - label: Supply answers that agree with each other
              attribute: perspicacity
              prose: You construct a person from the top line down.
            - label: Pass it off as a joke on the government
              attribute: personality
              prose: You nudge {them} and ask who reads these things.
          won: '{Npc} tears up the old one and says everybody has trouble with Section C.'
          lost: '{Npc} clips the new answers to the old, for comparison.'
          risks:
            - part: normal
              label: Know your own birthday
              prose: Asked your birthday, you ask which ones are still available.
              memory: asked which birthdays were still available
            - part: suspicion
              label: Use the one handwriting
              prose: Your corrections come out in perfect ten-point type.
              memory: wrote by hand in ten-point type
      - id: false-papers-greetings
        title: Greetings
        place: town-hall
        themes: [war]
        opening: >-
          Your form has gone through channels, and you have been both drafted and awarded a Civil War pension.
          {Npc} was handed the two letters by mistake, and has read them. "The board meets in five minutes," {they}
          says. "Which are you going to be?"
        news: >-
          A machine in Washington reads a card from this county and has to be switched off. The men who mend it
          keep the card.
        check:
          goal: Get both letters canceled
          approaches:
            - label: Wait at every window until someone gives in
              attribute: determination
              prose: You take a number and set like cement.
            - label: Make each office the other's problem
              attribute: perspicacity
              prose: You point out that a veteran of Shiloh has done enough.
          won: You are declared a clerical error. {Npc} says it happened to an uncle, and he was never happier.
          lost: The board tables it. {Npc} has done the subtraction, and asks what Lincoln was like.
          risks:
            - part: suspicion
              label: Skip the eye chart
              prose: "Passing the eye chart, you read out the printer's name, and what is on the back."
              memory: read the back of an eye chart
            - part: normal
              label: Salute nobody
              prose: You salute the water cooler, to be safe.
              memory: saluted a water cooler

  - id: giant-plants
    name: a patch of weeds grown tall overnight
    payoffs:
      - id: giant-plants-jacks-ragweed
        title: Jack's Ragweed
        opening: >-
          The weeds are over the telephone wires, and {npc}, who has hay fever, has brought an axe. "They cabe
          up in one dight," {they} says, streaming. "Right where you were stadding. Look, they're all leading
          toward you."
        news: >-
          The county agent sends a nine-foot dandelion to the Department of Agriculture, which passes it down
          the hall.
        check:
          goal: Get the weeds down
          approaches:
            - {label: Take the axe, attribute: physicality, prose: You pick out the trunk of the chief dandelion.}
            - label: Ask them, privately, to stop
              attribute: grace
              prose: You lay a hand on a stalk and think about November.
          won: >-
            They come down with a long green sigh. {Npc} breathes through {their} nose and is ready to forget
            everything.
          lost: They are taller when you finish. One has put a tendril around your shoulders, and {npc} has seen
            it.
          risks:
            - part: harm-self
              label: Stand clear when they fall
              wound: stunned
              prose: A burr the size of a cabbage drops on you.
            - part: suspicion
              label: Do not let them bloom at you
              prose: Every bud turns your way and opens.
              memory: made weeds bloom by standing there
      - id: giant-plants-the-secret-formula
        title: The Secret Formula
        opening: >-
          A fertilizer company has written to {npc}, who carries the letter about with a jar of dirt from under
          the giant weeds. "They'll pay a thousand dollars if I can say what was spilled," {they} says. "Think
          back. What had you been eating?"
        news: >-
          A fertilizer company buys a truckload of dirt from the town. The truck has government plates under the
          mud.
        check:
          goal: Give {them} a formula that leads nowhere
          approaches:
            - label: '"Discover" where the stuff came from'
              attribute: perspicacity
              act: track
              prose: You follow a wet streak, with growing excitement, to the creamery drain.
            - label: Switch the jar
              attribute: mobility
              prose: You hold it for {them} while {they} finds the letter.
          won: The sample grows one ordinary radish. {Npc} eats it, philosophically.
          lost: '{Npc} decides the missing ingredient is you, and asks if you would come and perspire on some
            corn.'
          risks:
            - part: normal
              label: Do not taste the dirt
              prose: You try a pinch, and say it needs a day or two.
              memory: tasted dirt like a cook
            - part: suspicion
              label: Keep away from the pencil
              prose: '{Their} pencil, which you have been holding, puts out a leaf.'
              memory: made a pencil sprout

  - id: spooked-animals
    anywhere: true
    name: a spot that no dog will cross
    payoffs:
      - id: spooked-animals-the-milk-horse
        title: The Milk Horse
        themes: [animals]
        opening: >-
          The dairy's old horse will not pass a certain spot, and the whole route is two hours late. {Npc} has
          been experimenting with a borrowed spaniel. "It's the same with him," {they} says. "There, and the diner
          stairs, and now he's doing it at you."
        news: >-
          Every dog in town now goes around by Second Street. A stranger is seen following them with a map and
          a pencil.
        check:
          goal: Make your peace with the animals
          approaches:
            - label: Get down and be sniffed
              attribute: grace
              act: calm
              prose: You offer the spaniel the back of your hand and your sincere regrets.
            - label: Find something else for them to be afraid of
              attribute: perspicacity
              act: track
              prose: You cast about until you turn up a skunk's front door.
          won: The spaniel wags, doubtfully. {Npc} apologizes to you on behalf of all animals.
          lost: The spaniel climbs {npc} like a ladder. "He likes everybody," {they} says. "He liked a burglar."
          risks:
            - part: harm-self
              label: Keep your hand away from the teeth
              wound: injured
              prose: The spaniel gives his opinion.
            - part: suspicion
              label: Do not growl back
              prose: A sound comes out of you that sets off every dog for a mile.
              memory: growled below the range of a tuba
      - id: spooked-animals-the-cats
        title: The Cats
        themes: [animals]
        opening: >-
          No dog will cross the place, so the cats have moved in, thirty or so, sitting in rows. {Npc} has been
          watching them. "They all face one way," {they} says, "and it changes. I followed it today, and it's
          wherever you are."
        news: >-
          A photograph of thirty cats sitting in rows appears in Life. Someone lays a ruler along the way they
          are facing.
        check:
          goal: Break up the congregation
          approaches:
            - {label: Scatter them, attribute: mobility, prose: 'You run through the middle, flapping your coat.'}
            - label: Admit to carrying sardines
              attribute: personality
              prose: You confess to a weakness, and pat your pocket.
          won: The cats remember other appointments. {Npc} feels silly, and says so.
          lost: The cats rise together, follow you to the corner, and sit down again. So does {npc}.
          risks:
            - part: normal
              label: Do not address them
              prose: You thank them all for coming.
              memory: thanked thirty cats for coming
            - part: possessions
              label: Save your socks
              thing: a pair of argyle socks
              prose: They pay their respects to your ankles, with claws.

  - id: improved-machine
    name: a machine that now works far too well
    payoffs:
      - id: improved-machine-the-waiting-list
        title: The Waiting List
        opening: >-
          Word has got around about the machine you touched, and {npc} has brought you a toaster. Behind {them},
          at a tactful distance, are people with a mangle, a radio and a grandfather in a wheelchair. "Just do
          whatever you did," {they} says.
        news: A local machine is written up in Popular Mechanics. The issue is recalled, and so is the machine.
        check:
          goal: Lose your reputation
          approaches:
            - label: Make the toaster a little worse
              attribute: perspicacity
              act: device
              prose: You open it and introduce a flaw, which hurts.
            - {label: Fix it with a rock, attribute: physicality, prose: You say this is how you did the other
                one.}
          won: It burns one side and ignores the other. The line melts away, and {npc} says it must have been
            a fluke.
          lost: It now makes toast without bread. {Npc} eats a slice, slowly, looking at you.
          risks:
            - part: harm-self
              label: Unplug it first
              wound: stunned
              prose: It was plugged in.
            - part: suspicion
              label: Leave the wheelchair alone
              prose: You only brush it in passing, and the grandfather is last seen doing thirty.
              memory: made a wheelchair do thirty
      - id: improved-machine-patent-pending
        title: Patent Pending
        opening: >-
          Deep inside the machine that works too well, {npc} has found a piece that is not attached to anything
          and cannot be picked up. "I've drawn it for the Patent Office," {they} says. "I put us both down. What
          do we call it?"
        news: The Patent Office rejects a drawing from this town on the ground that it is already secret.
        check:
          goal: Stop the application
          approaches:
            - {label: Put a mistake in the drawing, attribute: perspicacity, prose: You suggest one more arrow.}
            - label: Refuse to sign, and give no reason
              attribute: determination
              prose: You put your hands in your pockets and leave them there.
          won: The envelope never goes. {Npc} puts the machine back together, and has the usual three screws left
            over.
          lost: '{Npc} mails it with your name printed in, and "shy" after it in brackets.'
          risks:
            - part: suspicion
              label: Do not pick up the piece
              prose: You absently pick up the piece that cannot be picked up.
              memory: picked up a thing that had no outside
            - part: normal
              label: Suggest a sensible name
              prose: You propose calling it Gerald.
              memory: wanted to name an invention Gerald

  - id: dropped-tool
    anywhere: true
    name: a tool made for a different kind of hand
    payoffs:
      - id: dropped-tool-whats-my-line
        title: "What's My Line?"
        opening: >-
          {Npc} has been carrying a gadget of yours around for days, asking everyone to guess. It has three grips
          and no front. "Best so far is a thing for coring geese," {they} says, with a thumb very near the stud
          that must not be pressed.
        news: An odd utensil is sent in to a television panel show. The program is interrupted, and does not resume.
        check:
          goal: Get it away from {them}
          approaches:
            - label: Take it before the thumb comes down
              attribute: mobility
              act: lift
              prose: You reach as if to point something out.
            - label: Claim it as your grandmother's noodle press
              attribute: personality
              prose: You greet it with a cry, and offer a recipe.
          won: It goes up your sleeve, and {npc} is glad to have the thing settled.
          lost: '{Npc} holds it out of reach. "You knew which end," {they} says. "Nobody''s known which end."'
          risks:
            - part: suspicion
              label: Do not hold it properly
              prose: For an instant you have it by all three grips.
              memory: held three handles with one hand
            - part: evidence
              label: Keep it from going off
              evidence: scorch-ring
              prose: It coughs once, and there is a neat black circle where it was pointing.
      - id: dropped-tool-white-elephant
        title: White Elephant
        place: church
        opening: >-
          The gadget you dropped is on the rummage table, marked fifteen cents, and has begun to tick. {Npc} donated
          it and is keeping an eye on who shows interest. "It started that when you came in," {they} says. A deacon
          is reaching for his change.
        news: >-
          An unidentified gadget sells for fifteen cents to a man nobody knows, who asks for a receipt in triplicate.
        check:
          goal: Buy it without seeming to want it
          approaches:
            - {label: Browse toward it, attribute: grace, prose: 'You consider a lamp, a girdle and a set of Dickens.'}
            - label: Outbid the deacon
              attribute: determination
              prose: You say twenty cents, in a voice that ends auctions.
          won: You get it thrown in with a waffle iron. {Npc} concludes that you like junk.
          lost: The deacon gets it, and it howls for you all the way to his car. {Npc} draws the obvious line.
          risks:
            - part: normal
              label: Do not comfort it
              prose: You pat it and tell it that you came as soon as you could.
              memory: comforted a piece of rummage
            - part: possessions
              label: Spend no more than you must
              thing: a week's tips
              prose: "Before it is over you have also bought the Dickens, with a week's tips."

  - id: star-chart
    name: a map of the stars as seen from somewhere else
    payoffs:
      - id: star-chart-not-our-sky
        title: Not Our Sky
        opening: >-
          Your chart does not agree with the almanac, the encyclopedia or the sky, and {npc} has tried all three.
          "It's all the right stars," {they} says, "only it's how they'd look from over here." {Their} finger
          is on your home. "Who'd draw it from over here?"
        news: >-
          A hand-drawn star map reaches an observatory, where a graduate student works out the point of view and
          is sworn to silence.
        check:
          goal: Make it a mistake
          approaches:
            - label: Take {their} mind off the map
              attribute: personality
              act: flirt
              prose: You say that you would rather be shown the real ones, some evening.
            - label: Look at the spot and feel nothing
              attribute: grace
              prose: You say that it might be a dress pattern.
          won: '{Npc} turns it around a few times, loses the place, and uses it to line a drawer.'
          lost: '"You haven''t looked at any other part of it," says {npc}.'
          risks:
            - part: suspicion
              label: Do not move {their} finger
              prose: You shift {their} finger a quarter inch, off your neighbors.
              memory: knew which star was the wrong one
            - part: normal
              label: Let {them} fold it
              prose: You ask {them} not to put the crease just there.
              memory: begged that a certain dot not be creased
      - id: star-chart-x-marks-the-spot
        title: X Marks the Spot
        place: quarry
        opening: >-
          {Npc} has decided that your star chart is a treasure map, with the big dot for the quarry, and has been
          digging since dawn. By bad luck {they} is about a foot from where Joe buried your escape pod. "Grab
          a shovel," {they} says. "Thirds."
        news: >-
          Treasure hunters with a strange map dig up half an acre. Their holes are filled in overnight by somebody
          very tidy.
        check:
          goal: Move the dig
          approaches:
            - label: Read the map better
              attribute: perspicacity
              act: track
              prose: You pace off forty steps to somewhere harmless.
            - {label: 'Dig faster, and bend the hole', attribute: physicality, prose: You jump in and bear left.}
          won: '{Npc} strikes a Model T axle and goes home fairly satisfied.'
          lost: >-
            The shovel rings on something that says "Ouch" in your language. You get it covered, but {npc} saw
            you hurry.
          risks:
            - part: harm-self
              label: Keep the sides from caving
              wound: injured
              prose: The side of the hole comes in on your leg.
            - part: evidence
              label: Chip nothing off
              evidence: alloy
              prose: The spade nicks something, and a bright sliver floats away.

  - id: bite-marks
    name: a set of tooth marks no dentist would believe
    payoffs:
      - id: bite-marks-the-dentists-opinion
        title: The Dentist's Opinion
        opening: >-
          Something clacks at your ear. It is a plaster cast of your tooth marks, and {npc} is working it like
          a puppet. "The dentist counted a hundred and twelve and went to lie down," {they} says. "I'm asking
          everybody to bite this apple. It's a nice apple."
        news: >-
          A dentist presents a cast at the state convention. He is heard in silence, and met afterward in the
          lobby.
        check:
          goal: Leave a human bite
          approaches:
            - label: Use only the front row
              attribute: mobility
              prose: You take the apple delicately and retract what you can.
            - label: Offer {them} the first bite
              attribute: personality
              act: flirt
              prose: You hold it out, and mention that this is how Eden started.
          won: '{Npc} is satisfied, and a little embarrassed, and lets you keep the apple.'
          lost: "{Npc} asks for the apple back, and there isn't any."
          risks:
            - part: normal
              label: Do not smile too wide
              prose: To show there are no hard feelings, you smile until {they} asks you to stop.
              memory: smiled for much too long
            - part: suspicion
              label: Swallow out of sight
              prose: Something goes down your throat, thinks again, and goes sideways.
              memory: swallowed sideways
      - id: bite-marks-the-beast-of-the-county
        title: The Beast of the County
        themes: [animals]
        opening: >-
          {Npc} is setting a bear trap beside {prop}, on account of the tooth marks. "I've figured out what it
          likes," {they} says, and baits it with a grilled cheese, cut corner to corner, with the pickle on the
          side. It is just how you order it.
        news: >-
          The county posts a bounty on whatever made the tooth marks. The first inquiry comes on federal stationery.
        check:
          goal: Show no interest in the sandwich
          approaches:
            - label: Stand there and not want it
              attribute: determination
              prose: You look at the horizon while the cheese runs.
            - label: Spring the trap by "helping"
              attribute: perspicacity
              act: device
              prose: You offer to check the tension.
          won: "The trap ends up catching nothing but {npc}'s hat, and {they} gives up the chase."
          lost: >-
            When {npc} turns around, the trap is still set and the sandwich is gone. There is a pickle on your
            lapel.
          risks:
            - part: harm-self
              label: Keep clear of the jaws
              wound: injured
              prose: The trap gets a piece of you.
            - part: suspicion
              label: Do not drool
              prose: A drop falls from your lip and smokes on the ground.
              memory: drooled something that smoked

  - id: summer-frost
    anywhere: true
    name: a patch of frost that will not melt
    payoffs:
      - id: summer-frost-the-cold-spot
        title: The Cold Spot
        opening: >-
          Your patch of frost is where {npc} keeps {their} pop now, so {they} has had time to study it. "It's
          the shape of somebody," {they} says. "Somebody about your build, who stands like that. Would you step
          over here and be compared?"
        news: >-
          The Weather Bureau sends a man to look at a patch of frost. He is replaced the next day by a different
          kind of man.
        check:
          goal: Thaw it, or at least fail to match
          approaches:
            - label: Draw the cold back in
              attribute: determination
              prose: You put a hand on it casually and swallow.
            - label: Dig it up by the roots
              attribute: physicality
              prose: You borrow a pick and say you never liked the look of it.
          won: It shrinks to a damp spot. {Npc} is left with warm pop and no theory.
          lost: The frost reaches out an inch, all around, to meet you.
          risks:
            - part: suspicion
              label: Keep your breath from snowing
              prose: You sigh, and it flurries.
              memory: sighed a small snowfall
            - part: harm-self
              label: Do not slip
              wound: stunned
              prose: Your feet go out from under you, on your own ice.
      - id: summer-frost-stuck-fast
        title: Stuck Fast
        themes: [children]
        opening: >-
          A boy has licked your patch of frost on a dare and is attached to it. {Npc} has tried a kettle, and
          the kettle froze. "He says he saw who made it," {they} says, "only I can't understand him till he's
          loose."
        news: >-
          A boy is freed from a patch of frost by the fire department, and tells his story to a nice man with
          a lollipop and a notebook.
        check:
          goal: Free the boy and keep him quiet
          approaches:
            - label: Warm it from within, and wink
              attribute: grace
              prose: You kneel, put your palm by his nose, and let the cold come home.
            - label: Make it worth his while first
              attribute: personality
              prose: You crouch and mention how rich a quiet boy might get.
          won: He comes loose, looks at you, and says that he forgets. {Npc} blames the ice company.
          lost: "He comes loose pointing. {Npc} tells him it's rude, but follows the finger."
          risks:
            - part: suspicion
              label: Do not frost over yourself
              prose: Ferns of ice climb to your elbow while {npc} holds the kettle.
              memory: frosted over to the elbow
            - part: possessions
              label: Come away with full pockets
              thing: a four-bladed pocketknife
              prose: The boy goes off with your pocketknife, one way or another.
