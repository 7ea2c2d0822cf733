townspeople:
  - id: joyce-amundsen
    name: Joyce Amundsen
    called: Joyce
    pronouns: she
    job: housewife
    disposition: nervous
    haunt: laundromat
    look: a headscarf, a bitten thumbnail and a purse full of box tops
    voice: apologizes first; trails off; falls into rhyme by accident
    want: to learn to drive
    secret: wins jingle contests under the name of her dog and hides the prizes
    tie: {to: marge-dunleavy, how: is the kid sister of}
    lines:
      greeting: Oh! Sorry. Was I in your way? I could be somewhere else.
      work: I just keep house. It keeps trying to get away.
      want: "I'd like to drive. Not to anywhere. Well, past the water tower."
      gossip: "Marge still washes one shirt by hand, Mondays. I shouldn't have said."
      fond: I don't rehearse before I talk to you. Hardly.
      wary: I didn't see anything. I often don't.
      chat:
        - "That's nice. Or is it awful? Sorry."
        - "I'd have to ask Don. I know what he'd say, so I won't."
        - "Well, live and learn, and let it burn. Oh dear, that's the roast."
    details:
      - about: family
        said: Sorry, there's Don, and the twins, and the dog, who gets rather a lot of mail...
      - about: past
        said: Oh, I've always been here. I meant to go, I don't know, and then there was the snow...
      - about: drive, driving, car, license
        said: I sit in it sometimes, in the garage. I've got as far as Denver, in my head.
      - about: dog, contest, jingle, prize, poem, rhyme
        said: I wouldn't know a thing about that. It's the dog who won the hat. Oh, dear.
      - about: house, home, kitchen, housework
        said: It's very nice. It's all done by ten, and then it's done again...
    farewell:
      fond: Joyce drives to all forty-eight states, and sends the diner a couplet from each.
      sour: Joyce writes a jingle for roach powder, and those who knew you feel they recognize someone.
    story:
      - id: joyce-the-clutch
        title: The Clutch
        place: drive-in
        opening: >-
          Joyce has got her husband's Nash as far as the empty lot, by pushing. She sits at the wheel with the
          manual open on her knees. "He's back at five. You look like you've driven all sorts of things."
        check:
          goal: Get her once around the lot
          approaches:
            - label: Work out the gears and call them
              attribute: perspicacity
              act: device
              prose: You have docked freighters, and this has only three pedals.
            - label: Sit very still and be unafraid
              attribute: grace
              prose: You fold your hands and admire the oncoming posts.
          won: She does a whole lap in second gear, screaming softly, and asks if there is time for another.
          lost: The Nash eats a speaker post. She will have to say it was hail.
          won_memory: sat beside {them} for {their} first lap
          lost_memory: helped {them} wreck the fender of the Nash
          risks:
            - part: harm-self
              label: Brace for the brake
              wound: stunned
              prose: She finds the brake all at once, and you find the dashboard.
            - part: suspicion
              label: Keep facing front
              prose: You check behind without turning your shoulders.
              memory: looked out the back window without turning around
      - id: joyce-a-prize-for-mr-biscuit
        title: A Prize for Mr. Biscuit
        place: depot
        themes: [animals]
        opening: >-
          A man from Sudso Flakes is on the platform with a deep freeze and a photographer, paging Mr. Biscuit
          Amundsen. Joyce has the beagle under her coat. "It's my ninth prize," she whispers. "The rest are in
          the attic. Don thinks I nap."
        check:
          goal: Get the freezer and keep her secret
          approaches:
            - label: Be Mr. Biscuit
              attribute: personality
              prose: You step forward and say that the rhymes just come to you.
            - label: Make off with the crate while he pages
              attribute: physicality
              act: lift
              prose: You take the freezer around the back of the baggage room.
          won: >-
            The freezer goes up to the attic with the rest. Joyce recites you the winning couplet, and it is really
            very good.
          lost: The beagle answers to his name. The entry is void, and the freezer goes to a woman in Tulsa.
          won_memory: saved {their} prize freezer
          lost_memory: lost {them} a deep freeze
          risks:
            - part: evidence
              label: Dodge the photographer
              evidence: photograph
              prose: The Sudso man gets one for the newsletter, with {tell} in it.
            - part: normal
              label: Do not greet the dog first
              prose: You congratulate the beagle formally, and wait for his reply.
              memory: waited for a beagle to answer
      - id: joyce-twenty-five-words-or-less
        title: Twenty-Five Words or Less
        place: gas-station
        opening: >-
          Joyce has won a Studebaker, in her own name, and it is standing at the pumps with a bow on it. Her husband
          has his hand out for the keys. She has them in her fist and is looking at you.
        check:
          goal: See that she keeps the keys
          approaches:
            - label: Stand in front of the driver's door
              attribute: determination
              prose: You take up a position and become a fixture.
            - label: Draw Don off to admire the engine
              attribute: personality
              act: flirt
              prose: You tell Don he looks like a man who understands a manifold.
          won: >-
            "Get in, Don," says Joyce, "or walk." She signals, though nobody is coming, and drives past the water
            tower.
          lost: Don drives it home. She rides in back, holding the bow.
          won_memory: stood by while {they} kept the keys
          lost_memory: let Don take the keys to {their} Studebaker
          risks:
            - part: suspicion
              label: Keep your hand off the hood
              prose: The engine starts when you touch it, with the keys six feet away.
              memory: started a Studebaker by patting it
            - part: normal
              label: Congratulate the right party
              prose: You shake hands with the Studebaker, by the mirror.
              memory: shook hands with a Studebaker

  - id: wendell-pruitt
    name: Wendell Pruitt
    called: Wendell
    pronouns: he
    job: hardware clerk
    disposition: nervous
    haunt: hardware
    look: a bow tie that bobs when he swallows
    voice: starts sentences three times; talks customers out of things
    want: to sell one television set
    secret: dials a wrong number every night to hear the operator say so
    tie: {to: buck-tolliver, how: is still called Butterfingers by}
    lines:
      greeting: "Can I, may I, were you wanting anything? It's all right if not."
      work: "I'm in sales. Well, near them."
      want: If I sell one television by the first, I get to keep the stool.
      gossip: "Coach Tolliver won't go in the room with the 1931 team picture. Not that I'm, I don't follow him."
      fond: I told Mother about you. She said, "A friend?" and sat down.
      wary: The television goes funny when you come in. It's probably me.
      chat:
        - Gosh. Or, well, no. Gosh.
        - We could order that. It wouldn't come.
        - I was just going to say that, in a day or two.
    details:
      - about: family
        said: There's, well, I have, it's just me and an aunt. She's not really my aunt.
      - about: past
        said: I was, I went, I dropped a pass here in 1946. People have been very good about remembering.
      - about: television, tv, set, philco, radio
        said: It's a, they're a, you probably don't need one. They get awfully warm.
      - about: hardware, tool, nail, hammer, wire
        said: Aisle two. But have you, you could, I'd try borrowing one first.
      - about: love, girl, telephone, phone, operator
        said: No! Who? I just, the dial sticks. Every night about eight.
    farewell:
      fond: >-
        Wendell comes to own the store. He tells each new clerk about a customer who believed in him, and gets
        it out on the first try.
      sour: Wendell hides in the stockroom whenever anyone of your height comes in.
    story:
      - id: wendell-the-twenty-one-inch-philco
        title: The Twenty-One-Inch Philco
        place: hardware
        opening: >-
          A farmer with harvest money is standing in front of the Philco, which is showing snow. Wendell has just
          told him that radio is really very good. He looks at you over the man's shoulder like someone going
          under ice.
        check:
          goal: Get Wendell his sale
          approaches:
            - label: Find the set a picture
              attribute: perspicacity
              act: device
              prose: You take hold of the rabbit ears and feel about for Omaha.
            - label: Be a rival customer
              attribute: personality
              prose: You take out your wallet and ask if it comes in any larger.
          won: The farmer counts out the bills. Wendell writes the receipt, and asks if he might keep that too.
          lost: The farmer buys a bucket. The owner comes and takes away Wendell's stool.
          won_memory: helped {them} sell a television
          lost_memory: cost {them} the sale and the stool
          risks:
            - part: suspicion
              label: Stand back from the screen
              prose: For a second the set shows a game show from home, and you call out the answer.
              memory: knew the answer on a channel that does not exist
            - part: harm-self
              label: Stay clear of the picture tube
              wound: stunned
              prose: The back of the set bites you with fifteen thousand volts.
      - id: wendell-wrong-number
        title: Wrong Number
        place: gas-station
        themes: [romance]
        opening: >-
          Wendell is in the phone booth with the door jammed and the receiver against his chest. "I get a wrong
          number every night," he says through the glass. "On purpose. It's the operator, it's how she says it.
          Tonight she said, 'What is it, Wendell?' She's waiting."
        check:
          goal: Get a sentence out of him
          approaches:
            - label: Feed him lines through the glass
              attribute: personality
              act: flirt
              prose: You breathe on the pane and start with her voice.
            - label: Get him breathing first
              attribute: grace
              prose: You raise and lower your hand until his tie stops bobbing.
          won: '"I like how you say ''sorry,''" says Wendell. There is a long hum on the line, and then she says
            it again.'
          lost: He asks for the correct time, thanks her, and slides down out of sight.
          won_memory: got {them} to speak to the operator
          lost_memory: watched {them} ask for the correct time
          risks:
            - part: normal
              label: Suggest only local compliments
              prose: You propose that he praise her egg-bearing width.
              memory: recommended praising a woman's width
            - part: evidence
              label: Open the booth gently
              evidence: bent-steel
              prose: The booth door comes away with your fingers printed in the frame.
      - id: wendell-two-for-the-late-show
        title: Two for the Late Show
        place: drive-in
        themes: [romance]
        opening: >-
          Wendell has a date, a borrowed Hudson and a corsage, and he is in the trunk. "I only got in to check
          the spare," says his voice. "Then it seemed so peaceful. She's gone for popcorn. Tell her I was called
          away to Korea."
        check:
          goal: Have him in the front seat when she gets back
          approaches:
            - label: Take him out and put him there
              attribute: physicality
              act: lift
              prose: You spring the lid and gather him up.
            - label: Refuse to carry the message
              attribute: determination
              prose: You sit on the bumper and count aloud from sixty.
          won: >-
            He is behind the wheel, with a tire mark on his cheek, when the door opens. By the second reel there
            is only one head in the window.
          lost: She watches the whole picture alone, and drives him home without knowing it.
          won_memory: got {them} out of the trunk in time
          lost_memory: left {them} in the trunk all evening
          risks:
            - part: harm-other
              label: Mind his head on the lid
              wound: stunned
              prose: Wendell and the trunk lid meet halfway.
            - part: suspicion
              label: Stay out of the headlights
              prose: A car swings in, and its lamps go right through your coat to what is underneath.
              memory: showed up hollow in a pair of headlights

  - id: emil-novak
    name: Emil Novak
    called: Mr. Novak
    pronouns: he
    job: science teacher
    disposition: nervous
    haunt: library
    look: chalk on both elbows and a seat facing the door
    voice: careful and qualified; forgets to be afraid when explaining something
    want: to discover a comet
    secret: signed a petition in 1937 and is waiting for someone to find it
    tie: {to: clement-birdsall, how: rents a back bedroom from}
    lines:
      greeting: Ah. It's only you. I mean that warmly.
      work: General science. I keep it as general as I can.
      want: They name it after you, you know. It would be pleasant to be on a list of that kind.
      gossip: I have no information about anyone. But my landlord talks to somebody named Lyle.
      fond: With you I hardly ever look behind me.
      wary: "Who did you say had sent you? No, you didn't. That's what I thought."
      chat:
        - That is one hypothesis. I have no views.
        - I wouldn't put that in writing.
        - "Now, that's interesting, because if you take an orange, and this is the sun... no. Forgive me."
    details:
      - about: family
        said: None on this side, to the best of my knowledge. I would rather that weren't written down.
      - about: past
        said: I was at a university, briefly. One signed things, in those days. Hypothetically.
      - about: comet, star, telescope, planet, space, moon, sky
        said: There is a smudge in Cassiopeia that wasn't there in June! Forgive me. It was coming this way, and then it parked.
      - about: science, atom, physics, chemistry, school
        said: It's all mostly empty space, you know, even the school board. I find that a comfort.
      - about: communist, russian, politics, petition
        said: I have no views. I have never had any. Who is asking?
    farewell:
      fond: >-
        Comet Novak comes around every seventy years. He wanted to put your name on it too, but could not spell
        it.
      sour: Mr. Novak is asked for a name, at last, and has one to give.
    story:
      - id: emil-a-smudge-in-perseus
        title: A Smudge in Perseus
        place: quarry
        opening: >-
          Mr. Novak has found a smudge through his homemade telescope, and has an hour to fix its position before
          the clouds come. The mount has just sheared its bolt. "It may be a thumbprint," he says. "It has always
          been a thumbprint."
        check:
          goal: Get him his measurement
          approaches:
            - label: Hold the telescope dead still
              attribute: grace
              prose: You become, for most of an hour, a tripod.
            - label: Rig a new drive from his alarm clock
              attribute: perspicacity
              act: device
              prose: You take the clock apart on your knee.
          won: >-
            It has moved. He writes out the telegram to Harvard, and then sits holding it, because it asks for
            his name.
          lost: The clouds close. A dentist in Japan reports it on Thursday.
          won_memory: held the sky still for {them}
          lost_memory: let a dentist get {their} comet
          risks:
            - part: suspicion
              label: Let him be the one who knows
              prose: You mention that the back of it is prettier.
              memory: described the far side of a comet
            - part: evidence
              label: Do not improve his chart
              evidence: star-chart
              prose: You pencil in a few stars he has missed, which cannot be seen from here.
      - id: emil-page-six
        title: Page Six
        place: library
        opening: >-
          A man from the Legion is going through the bound newspapers year by year, and has reached 1936. Mr.
          Novak is behind the globe. "March of '37, page six," he whispers. "Milk for Spanish orphans. I signed.
          There was a girl holding the pen."
        check:
          goal: See that page six goes unread
          approaches:
            - label: Get 1937 off the cart
              attribute: mobility
              act: lift
              prose: "You pass behind the man's chair, close to the volumes."
            - label: Ask the Legion man about his medals
              attribute: personality
              act: flirt
              prose: You sit on the edge of 1937 and swing one foot.
          won: >-
            The man goes from 1936 to 1938 and thinks it a quiet decade. Mr. Novak asks to see the page once,
            and touches the name above his.
          lost: The man copies something into a notebook and asks how Novak is spelled.
          won_memory: kept page six from the Legion
          lost_memory: let the Legion find {their} name
          risks:
            - part: normal
              label: Read like a native
              prose: You hold a newspaper sideways, and say "Hm."
              memory: read a newspaper sideways
            - part: possessions
              label: Lend the man nothing
              thing: a fountain pen
              prose: He borrows your fountain pen for his list, and it goes into his pocket.
      - id: emil-the-oath
        title: The Oath
        place: high-school
        opening: >-
          Every teacher must name anyone they have known to be disloyal, by three o'clock. Mr. Novak has one name,
          the girl with the pen, who has children now in Dayton. "I am not brave," he says. "I have tested it
          repeatedly."
        check:
          goal: Help him hand the form in blank
          approaches:
            - label: Walk in beside him
              attribute: determination
              prose: You match his step down the whole length of the hall.
            - label: Take the committee's temper down first
              attribute: grace
              act: calm
              prose: You go in ahead and ask the loudest one about his boy.
          won: >-
            He lays it on the table and explains, with an orange, how small they all are from Saturn. They keep
            him on, chiefly because no one else can do chemistry.
          lost: He leaves it blank, and faints. They put him down as uncooperative and give him the driving class.
          won_memory: stood by {them} before the loyalty committee
          lost_memory: let {them} face the committee and fall over
          risks:
            - part: suspicion
              label: Take the oath without incident
              prose: Asked to raise your right hand, you have to think, and it changes sides.
              memory: changed a left hand into a right
            - part: normal
              label: Know the Pledge
              prose: You pledge allegiance to the plant stand.
              memory: pledged allegiance to a plant stand

  - id: patsy-doyle
    name: Patsy Doyle
    called: Patsy
    pronouns: she
    job: ticket seller at the Starlite
    disposition: nervous
    haunt: drive-in
    look: bangs grown long enough to hide behind
    voice: barely audible; ends statements as questions; hums without knowing
    want: to sing in front of people who can see her
    secret: is the Masked Yodeler on the Saturday barn dance broadcast
    tie: {to: frankie-delgado, how: gets a lift to work from}
    lines:
      greeting: One? I mean, hi?
      work: "I sit in the booth? It's nice. It's got sides."
      want: "I'd like to sing sometime. With the lights on, and my own head?"
      gossip: Frankie buys an awful lot of airplane dope for a person who fixes cars?
      fond: I can look right at you. Did you notice?
      wary: You sort of buzz? Around B-flat?
      chat:
        - I guess so?
        - Oh. I thought that was just me.
        - Could you say it again, but not at me?
    details:
      - about: family
        said: Just Mama? She thinks I babysit on Saturdays?
      - about: past
        said: I was born here? I was in your line at the grocery twice?
      - about: sing, singing, song, music, yodel, yodeler, radio
        said: I don't, really? Was I humming? I hear that masked girl's all right, if nobody's looking at her?
      - about: movie, picture, ticket, film
        said: I only get the sound from the booth? I think I like them better that way?
      - about: saturday, dance
        said: I'm busy Saturdays? With nothing?
    farewell:
      fond: >-
        Patsy makes a record, with her whole face on the sleeve. The B side has no words and is in a scale nobody
        can place.
      sour: Patsy pulls the booth shade down when your name comes up.
    story:
      - id: patsy-the-sound-goes-out
        title: The Sound Goes Out
        place: drive-in
        opening: >-
          The sound has failed in the middle of a musical, and two hundred cars are honking. Patsy is beside the
          announcer's microphone, singing the missing song under her breath, perfectly. "I couldn't," she says,
          before you have said anything.
        check:
          goal: Get her voice out to the cars
          approaches:
            - label: Patch the microphone to the speakers
              attribute: perspicacity
              act: device
              prose: You twist two wires together and nod to her.
            - label: Start singing, so badly that she has to
              attribute: personality
              prose: You take the first verse as a list of facts.
          won: >-
            The horns stop one by one. At the end the whole lot flashes its headlights, and Patsy gets under the
            counter, glowing.
          lost: What goes out is one enormous hiccup. The manager refunds everybody, from her wages.
          won_memory: got {them} to sing for two hundred cars
          lost_memory: broadcast {their} hiccup to the whole lot
          risks:
            - part: suspicion
              label: Sing no more than one note at a time
              prose: You come in on the chorus, in three parts.
              memory: sang three-part harmony alone
            - part: evidence
              label: Keep it inside the fence
              evidence: radio-signal
              prose: The song, and your breathing, go out on every frequency in the county.
      - id: patsy-the-masked-yodeler
        title: The Masked Yodeler
        place: laundromat
        themes: [animals]
        opening: >-
          A dog has run out of the laundromat with a spangled mask, and Patsy has gone white. "That's mine?" she
          says. "I'm her, on the radio? I go on in an hour and I can't do it with my face."
        check:
          goal: Get the mask back by air time
          approaches:
            - label: Follow the sequins
              attribute: perspicacity
              act: track
              prose: They lead off down the alley, one to the yard.
            - {label: Outrun the dog, attribute: mobility, prose: You and the dog take the first hedge together.}
          won: >-
            It is damp, but whole. That night the Masked Yodeler dedicates a number to "somebody who's good with
            dogs?"
          lost: >-
            The station plays an organ record for fifteen minutes, and the sponsor starts looking at a ventriloquist.
          won_memory: got {their} mask back from a dog
          lost_memory: lost {their} mask to a dog
          risks:
            - part: evidence
              label: Do not speak to the dog
              evidence: spooked-animals
              prose: You say one word to the dog, and it tells all the others.
            - part: harm-self
              label: Duck the clothesline
              wound: stunned
              prose: A clothesline takes you under the chin.
      - id: patsy-amateur-night
        title: Amateur Night
        place: high-school
        opening: >-
          Patsy has signed up under her own name and left the mask at home. Now she is wound into the stage curtain,
          and the boy with the spoons is finishing. "Could you be somewhere I can look?" says the curtain.
        check:
          goal: See her through the song
          approaches:
            - label: Be one calm face in the third row
              attribute: grace
              prose: You sit where the light falls and do not waver.
            - {label: 'Haul the curtain up, and her out of it', attribute: physicality, prose: You lay hold of
                the rope.}
          won: >-
            She starts in a whisper and finishes by shaking dust off the rafters. "That was me," she tells the
            audience, and it is not a question.
          lost: She gets out one line, to her shoes. The spoons win.
          won_memory: saw {them} through amateur night
          lost_memory: let {them} lose to the spoons
          risks:
            - part: suspicion
              label: Keep your face on during the high note
              prose: The high note hits your crystal, and she alone is looking your way.
              memory: flickered on a high note
            - part: normal
              label: Applaud with your hands
              prose: You applaud in the manner of home, by lying down.
              memory: applauded by lying in the aisle
