townspeople:
  - id: mabel-kowalski
    name: Mabel Kowalski
    called: Mabel
    pronouns: she
    job: switchboard operator
    disposition: guilty
    haunt: diner
    look: a pencil through her hair and a dent where the headset goes
    voice: quick and bright; answers things you have not told her yet, then covers
    want: to see the ocean
    secret: listens in on every call, and once pulled the plug on a proposal
    tie: {to: wendell-pruitt, how: gets a wrong number every evening from}
    lines:
      greeting: Go ahead, please. I mean, hello.
      work: I just put the plugs in the holes. I don't hear a thing.
      want: I connected a call to Oregon once and you could hear it behind the man. The ocean.
      gossip: I couldn't say. But don't buy a wedding present for the Dietzes yet.
      fond: You're the only one in town I have to ask how they are.
      wary: You never get any calls. Everybody gets some.
      chat:
        - I know. I mean, do tell.
        - Hold the line, I want to think about that.
        - That isn't how your neighbor tells it. I'd imagine.
    details:
      - about: family
        said: Five sisters, all on party lines. Yours never call, do they? Not that I'd know.
      - about: past
        said: Eleven years on the board. I've been to San Diego hundreds of times, as far as the ringing.
      - about: ocean, sea, beach, travel
        said: I once kept a line open to Atlantic City for ten minutes, just for what was behind the man.
      - about: phone, telephone, call, switchboard, number
        said: I only connect them. I never hear a thing. How's that rash of Joe's?
      - about: love, date, sweetheart
        said: There's a wrong number I'm rather fond of.
    farewell:
      fond: Mabel calls the diner collect from Oregon, says nothing, and holds the receiver out toward the water.
      sour: Mabel tells what she knows about you to anyone who picks up.
    story:
      - id: mabel-long-distance
        title: Long Distance
        place: town-hall
        opening: >-
          Mabel has a pay phone on a pier in Oregon ringing, on the company's dime, and the district supervisor
          is coming up the exchange stairs. "Somebody always picks up by the twentieth ring," she pleads. "I only
          want to hear it."
        check:
          goal: Buy her one minute of ocean
          approaches:
            - label: Waylay the supervisor
              attribute: personality
              act: flirt
              prose: You meet him on the landing and ask who chooses his ties.
            - label: Reroute the call so it does not show
              attribute: perspicacity
              act: device
              prose: You send it by way of Winnipeg and a bakery.
          won: A fisherman holds the receiver over the rail. Mabel shuts her eyes, and nine lights blink unanswered.
          lost: The supervisor pulls the cord on the nineteenth ring and docks her a week.
          won_memory: got {them} a minute of the Pacific
          lost_memory: "cost {them} a week's pay and the Pacific"
          risks:
            - part: suspicion
              label: Take no turn at the earpiece
              prose: You listen for a second, and tell her what the whales are saying.
              memory: translated a whale over the telephone
            - part: normal
              label: Do not greet the switchboard
              prose: You bow to the switchboard before you bow to her.
              memory: bowed to a switchboard
      - id: mabel-the-cut-call
        title: The Cut Call
        place: diner
        themes: [romance]
        opening: >-
          Mabel has a toll slip from 1951, worn soft. "Ed Lund was proposing to Alma Reese and I pulled the plug.
          I listen, all right? I was jealous. He thought she hung up." Ed Lund is in the end booth, eating alone.
        check:
          goal: Get her as far as Ed's booth
          approaches:
            - label: Accept no more excuses
              attribute: determination
              prose: You move her coffee to his table and wait.
            - label: Hear her confession first, for practice
              attribute: grace
              prose: You listen to all of it without a flicker.
          won: >-
            She says it standing up. Ed puts down his fork and asks, after a time, whether Alma still has the
            same number.
          lost: She gets there and asks for the ketchup. Afterward she can't forgive you for knowing.
          won_memory: "walked {them} over to Ed Lund's booth"
          lost_memory: heard {their} worst secret and made it no lighter
          risks:
            - part: suspicion
              label: Do not repeat what Ed is muttering
              prose: You quote him exactly, from thirty feet, over the jukebox.
              memory: overheard a mutter from thirty feet
            - part: possessions
              label: Hang on to your handkerchief
              thing: a clean handkerchief
              prose: She cries your only handkerchief to ruin.
      - id: mabel-dial-service
        title: Dial Service
        place: depot
        opening: >-
          Dial phones are coming next year, and Mabel has spent her savings on a ticket to Portland. The train
          is in, her suitcase has burst, and two dozen notebooks of other people's calls are blowing down the
          platform.
        check:
          goal: Get the notebooks in the stove and Mabel on the train
          approaches:
            - label: Run each one down by its trail
              attribute: mobility
              act: track
              prose: You follow loose pages down the platform, after six years of gossip.
            - label: Hold the train by its handrail
              attribute: physicality
              prose: You take a grip and ask the conductor about his family.
          won: >-
            The last of it goes up the depot chimney. Mabel boards with nothing but a bathing suit, and comes
            back in a week, peeling and quiet.
          lost: The train goes without her. By evening the whole town is reading, and she has the shades down.
          won_memory: burned {their} notebooks and saw {them} off to the sea
          lost_memory: let {their} notebooks blow all over town
          risks:
            - part: suspicion
              label: Use no more than two arms
              prose: For a moment she sees you holding things in three places.
              memory: held things in three places at once
            - part: harm-self
              label: Keep off the stovepipe
              wound: injured
              prose: You steady yourself on the stovepipe.

  - id: chester-gaines
    name: Chester Gaines
    called: Mr. Gaines
    pronouns: he
    job: bank president
    disposition: guilty
    haunt: gas-station
    look: a beautiful overcoat and a roll of stomach mints
    voice: hearty and damp; changes the subject to your prospects
    want: to get through one audit and then sleep
    secret: has been paying farmers' mortgages out of the country club's building fund
    tie: {to: lavinia-crouse, how: is the baby brother of}
    lines:
      greeting: "There's a face I'd lend to! Has anyone been asking for me?"
      work: "Oh, money comes in, money goes, money's in various places."
      want: The examiner comes once a year. I'd just like to see the day after.
      gossip: My sister has never had flour on her in her life. I say no more. I've said nothing.
      fond: "If you ever need a loan, don't tell me what for. It's so restful."
      wary: You have the look of someone who can add.
      chat:
        - Sound. Very sound. Mint?
        - Who told you that? Oh, nobody. Good.
        - Let's carry that forward to next quarter.
    details:
      - about: family
        said: My sister Lavinia takes a great interest. Ha! But tell me about your prospects.
      - about: past
        said: Father left me the bank and the stomach. Wonderful institutions, both.
      - about: money, bank, loan, account, dollar
        said: Sound as a bell! It's all there, in one sense or another. Mint?
      - about: audit, examiner, club
        said: Routine! Purely routine. Why, did you see a gray car?
      - about: farm, farmer, mortgage, crop
        said: Good people. I never could see taking a man's barn because it didn't rain.
    farewell:
      fond: >-
        Mr. Gaines sleeps nine hours a night. There is an account in your name, and it is the only one he has
        never touched.
      sour: Mr. Gaines lets it be understood that any missing money left with you.
    story:
      - id: chester-the-examiners-car
        title: The Examiner's Car
        place: gas-station
        opening: >-
          The state bank examiner has stopped for gas, a day early. Mr. Gaines is crouched behind the tire rack
          in his beautiful overcoat. "I need one night," he says. "For tidying. Could that man be made to go to
          Millbrook?"
        check:
          goal: Lose the examiner until morning
          approaches:
            - label: Tell him Millbrook is lovely by night
              attribute: personality
              act: flirt
              prose: You lean in at his window and draw the route on his cuff.
            - label: Borrow his distributor cap
              attribute: mobility
              act: device
              prose: You drift past the raised hood.
          won: >-
            The examiner spends the night in a tourist cabin. The bank's lights burn until five, and a ham is
            delivered to your door.
          lost: The examiner arrives early and annoyed, and says he will be back with a colleague.
          won_memory: bought {them} one night from the examiner
          lost_memory: brought the examiner down on {them} early
          risks:
            - part: normal
              label: Point with a finger
              prose: You indicate north with your tongue.
              memory: pointed north by tongue
            - part: evidence
              label: Come away with everything you brought
              evidence: dropped-tool
              prose: Something of yours with three handles drops into the examiner's car.
      - id: chester-the-second-ledger
        title: The Second Ledger
        place: library
        opening: >-
          Mr. Gaines has the wrong ledger open behind an atlas, and knows you have seen. "Fourteen farms," he
          says. "I couldn't foreclose, I went to school with them. So the country club has been paying. They think
          they're getting a swimming pool."
        check:
          goal: Make the columns meet
          approaches:
            - label: Charm a gift out of the club's richest member
              attribute: personality
              act: flirt
              prose: You find her in Biography and ask if she has ever thought of being a plaque.
            - label: Make him face the real total
              attribute: determination
              prose: You take away the mints and turn to the last page.
          won: >-
            It is bad, but it is four thousand dollars less bad than he dreamed. He falls asleep on the atlas,
            on Portugal.
          lost: It is worse, and now there is a witness. He looks at you as if you had done it.
          won_memory: went through the second ledger with {them}
          lost_memory: saw the second ledger and made it worse
          risks:
            - part: suspicion
              label: Pretend to need a pencil
              prose: You give the total while he is still turning the page.
              memory: added a ledger before it was open
            - part: evidence
              label: Make no contribution
              evidence: wrong-money
              prose: You leave a little stack of homemade dimes, meaning well.
      - id: chester-the-swimming-pool
        title: The Swimming Pool
        place: quarry
        opening: >-
          The country club has come out in bathing caps to be shown its new pool, and Mr. Gaines, in despair,
          has led them to the quarry. Fourteen farmers have followed with shovels, wanting to help. "I'm going
          to confess," he says, "or jump."
        check:
          goal: Turn a confession into a swimming hole
          approaches:
            - label: Hold the members still while he tells it
              attribute: grace
              act: calm
              prose: You get between him and the treasurer and lower everybody's voice.
            - label: Start the farmers on a beach
              attribute: physicality
              prose: You take a shovel and move the first ton.
          won: >-
            He tells them everything. There is a terrible silence, and then the treasurer's wife goes in off the
            rock and says it's lovely.
          lost: >-
            He keeps out of jail by selling his house, his Buick and the overcoat. He looks cold, but he has stopped
            buying mints.
          won_memory: turned {their} confession into a beach party
          lost_memory: let {their} confession cost {them} everything
          risks:
            - part: harm-self
              label: Keep back from the edge
              wound: stunned
              prose: The treasurer gestures, and you go twelve feet onto gravel.
            - part: suspicion
              label: Get wet like other people
              prose: A splash hits you and goes around.
              memory: stayed dry under a bucketful of water

  - id: gus-petrakis
    name: Gus Petrakis
    called: Gus
    pronouns: he
    job: quarry watchman
    disposition: guilty
    haunt: quarry
    look: eight fingers and a lunch pail with a saint on it
    voice: few words, with gaps; a Greek accent worn smooth; takes the blame for weather
    want: to carve one good thing out of the stone that is left
    secret: set the charge that flooded the quarry and put ninety men out of work
    tie: {to: chester-gaines, how: 'returns, unopened, the pension checks of'}
    lines:
      greeting: "You shouldn't be here. Sit, have an olive."
      work: I watch the hole. So far nobody takes it.
      want: In my village every man leaves one thing in stone. So far I leave a hole.
      gossip: The Reverend, he prays like a man knocking on his own house.
      fond: You also did something, far away. Is all right. Eat.
      wary: I know what it is to hide a thing. You do it with the whole body.
      chat:
        - Eh. Probably my fault.
        - Stone doesn't care. It's what I like about it.
        - My mother had a saying. It was mostly spitting.
    details:
      - about: family
        said: In Kalamata, a brother. I write that I am doing well.
      - about: past
        said: I came in 'twenty-two. I was powder man. Then I was... watchman.
      - about: stone, carve, carving, statue, rock
        said: There is a lamb in one block. I have the ear out. So far I have not spoiled it.
      - about: quarry, water, flood, dynamite
        said: Ninety men ate from that hole. Now, frogs. I am sorry for it.
      - about: greece, checkers
        said: The light was better. The Reverend lets me win, so I let him.
    farewell:
      fond: >-
        On the back of Gus's stone, low down, is a small figure that the guidebook calls a mistake. It is a very
        good likeness.
      sour: Gus adds you to the things he should have seen coming.
    story:
      - id: gus-the-last-good-block
        title: The Last Good Block
        place: quarry
        opening: >-
          One block of clean white limestone sits on a ledge just above the water, and the ledge is going. Gus
          has looked at it every day for eight years. "There's something in it," he says. "I don't deserve, but
          there is."
        check:
          goal: Bring the block up
          approaches:
            - label: Wake the old crane
              attribute: perspicacity
              act: device
              prose: You climb to the cab and evict some swallows.
            - label: Walk it up the ramp
              attribute: physicality
              act: lift
              prose: You get down behind it and find a corner.
          won: It stands by his shack at sundown. He walks around it twice and lays his ear against it.
          lost: It tips, and goes down through the green for a long time. Gus nods as though he had ordered it.
          won_memory: raised {their} block of limestone
          lost_memory: dropped {their} last good block in the water
          risks:
            - part: harm-self
              label: Keep your fingers out from under
              wound: injured
              prose: It settles an inch, on your hand. Gus holds up his own in sympathy.
            - part: normal
              label: Do not ask the stone
              prose: You knock on the block and ask if anyone is in.
              memory: knocked on a rock and waited
      - id: gus-six-sticks
        title: Six Sticks
        place: quarry
        themes: [death, drowning]
        opening: >-
          The company is sending a diver for the old blasting log, to settle the insurance. Gus is at the edge
          with a rock tied to his belt, meaning to get there first, and he cannot swim. "It says four sticks,
          I used six," he says. "Ninety men. Nobody knows."
        check:
          goal: Keep him dry and get the log
          approaches:
            - {label: Go down for it yourself, attribute: determination, prose: You hand him your hat and walk
                in.}
            - label: Talk the rock off him, then fish
              attribute: grace
              prose: You sit down, ask about the ninety by name, and bait a hook with a magnet.
          won: >-
            The log is in its tin, and legible. On the last page the foreman has written "Use six." Gus reads
            it until dark.
          lost: The diver gets it and takes it to Chicago, unread. Gus unties the rock and goes back to waiting.
          won_memory: brought up the blasting log
          lost_memory: let the blasting log go to Chicago
          risks:
            - part: suspicion
              label: Remember that people need air
              prose: You bend to look under the water and stay there a quarter of an hour.
              memory: kept a face under water for a quarter of an hour
            - part: evidence
              label: Leave the water as you found it
              evidence: glowing-residue
              prose: "Wherever the water touched you, it has a ring like a bathtub's, shining."
      - id: gus-ninety-names
        title: Ninety Names
        place: town-hall
        opening: >-
          Gus has carved a drinking fountain with ninety names around the rim, and brought it to the square by
          night so as not to be thanked. The cart has stuck, the sun is coming up, and the first of the old crew
          is crossing the street.
        check:
          goal: Keep him there to face them
          approaches:
            - label: Set the fountain down across his way out
              attribute: physicality
              prose: You put your shoulder to the cart.
            - label: Call the men over to find their names
              attribute: personality
              prose: You wave your hat and start reading out the A's.
          won: >-
            They stand about with their thumbs on the letters. One of them says the quarry was killing his lungs
            anyhow, and asks why Gus left himself off.
          lost: He is gone down the alley before they get there. The town decides it is a gift from the Elks.
          won_memory: made {them} stay and be thanked
          lost_memory: let the Elks get the credit for {their} fountain
          risks:
            - part: normal
              label: Drink from it properly
              prose: You try the fountain first, with your ear.
              memory: drank from a fountain by ear
            - part: suspicion
              label: Have no name of your own on it
              prose: You run a finger over the rim, and it leaves a groove.
              memory: marked limestone with a fingertip

  - id: vivian-marsh
    name: Vivian Marsh
    called: Vivian
    pronouns: she
    job: beautician
    disposition: guilty
    haunt: laundromat
    look: "a black veil, pinned back so it won't hide the lipstick"
    voice: husky and confiding; sighs on cue; gets her own dates wrong
    want: to open a salon with three pink dryers
    secret: is no widow, for her husband is alive in Toledo and she simply left
    tie: {to: joyce-amundsen, how: 'does the hair, and hears the troubles, of'}
    lines:
      greeting: Sit down, honey. Who did that to your head?
      work: I do hair in my kitchen. It's what Harold would have wanted.
      want: Three dryers, shell pink, in a row. I see them when I close my eyes.
      gossip: "That little Joyce gets more freight than the lumberyard, and it's all addressed to the dog."
      fond: You and me are both self-made, honey. I can always tell.
      wary: That hair doesn't grow. I've been watching it since spring.
      chat:
        - "That's just what Harold said, near the end."
        - "Hold still, you've got an idea sticking up."
        - "Honey, everybody's natural color is a lie."
    details:
      - about: family
        said: Only my poor Harold, taken in 'forty-nine. 'Fifty. It was so sudden.
      - about: past
        said: I came on the bus with one suitcase, honey, and I never looked to see where it was going.
      - about: hair, salon, beauty, dryer, lipstick
        said: Sit down sometime and let me at you. I never saw a wave stay so exactly put.
      - about: harold, widow, toledo
        said: Lost at sea. Lake Erie. I can't talk about it, I'll run.
      - about: love, men, romance
        said: Get your own bank book first, honey. Then see if you still feel it.
    farewell:
      fond: "Vivian's salon has three pink dryers. One is always free, in case you should come in."
      sour: Vivian tells each customer, in confidence, that she knew about you from the roots.
    story:
      - id: vivian-the-model
        title: The Model
        place: church
        opening: >-
          The man from Lustre-Glo will stake one beautician in the county to a salon, and Vivian's model has come
          down with mumps. She is already pinning a towel around your neck. "I only need a head, honey."
        check:
          goal: Win her the demonstration
          approaches:
            - label: Hold your hair still and let her work
              attribute: grace
              prose: You persuade the crystal that it is being curled.
            - label: Sell it on the runway
              attribute: personality
              act: flirt
              prose: You go down between the folding chairs like a ship being launched.
          won: It is called the Atomic Poodle, and it takes first place. Vivian is given a dryer on account.
          lost: Your hair goes back to exactly how it was, in front of the judge, with a click.
          won_memory: modeled the Atomic Poodle for {them}
          lost_memory: undid {their} best permanent in front of the judge
          risks:
            - part: suspicion
              label: Give her scissors something to cut
              prose: A lock she snips off goes out like a match.
              memory: had hair that vanished when it was cut
            - part: possessions
              label: Keep the crystal from the waving machine
              thing: crystal
              prose: The waving machine shorts through your Janus Crystal, which smells of eggs and quits.
      - id: vivian-the-late-harold
        title: The Late Harold
        place: depot
        opening: >-
          A man with a sample case has got off the 11:10, and Vivian has got behind you. "That's Harold," she
          says. "He isn't dead, he's in linoleum. I left him in Toledo, and people here were so nice about it
          when I said he'd passed."
        check:
          goal: Get Harold back on the train
          approaches:
            - label: Tell him of a town with bare floors
              attribute: personality
              prose: You speak of Millbrook, all splinters, crying out.
            - label: Put his sample case aboard without him
              attribute: mobility
              act: lift
              prose: You see to it that the case is moving when he looks around.
          won: He runs for the last car. "He never hit me or anything," Vivian says. "He just never once looked
            up."
          lost: He takes a room for the week. Vivian will have to do her marketing in the veil.
          won_memory: sent Harold on down the line
          lost_memory: let the late Harold check into the hotel
          risks:
            - part: suspicion
              label: Hide her with no more than your width
              prose: To cover her better, you get a little wider.
              memory: grew wider on request
            - part: normal
              label: Do not condole with him
              prose: You tell Harold you were sorry to hear of his death.
              memory: condoled with a man on his own death
      - id: vivian-out-of-mourning
        title: Out of Mourning
        place: church
        opening: >-
          The Ladies' Aid has raised sixty dollars for a window in Harold's memory. Vivian is at the door of the
          meeting in a yellow dress, with three years of casserole dishes in a wagon. "I'm going to tell them,"
          she says. "Don't let me faint. I do it so well."
        check:
          goal: Get her through the truth
          approaches:
            - label: Keep her upright and on the subject
              attribute: determination
              prose: You stand close behind and say "Toledo" whenever she drifts.
            - label: Take the first blast yourself
              attribute: grace
              act: calm
              prose: You step forward as the president rises.
          won: >-
            There is an awful pause. Then a small woman at the back asks how exactly one goes about it, and what
            the fare is.
          lost: She loses her nerve and kills off a sister as well. There will be two windows.
          won_memory: held {them} up while {they} told the truth
          lost_memory: let {them} invent a dead sister
          risks:
            - part: harm-self
              label: Look out for the casserole dishes
              wound: stunned
              prose: The wagon tips, and you are under most of the Pyrex.
            - part: normal
              label: Keep your own secrets out of it
              prose: Carried away, you confess to the meeting that you have never understood doilies.
              memory: confessed in public to not understanding doilies
