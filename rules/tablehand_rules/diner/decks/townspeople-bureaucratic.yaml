townspeople:
  - id: orville-stamm
    name: Orville Stamm
    called: Mr. Stamm
    pronouns: he
    job: stationmaster
    disposition: bureaucratic
    haunt: depot
    look: sleeve garters and a watch that he consults before answering
    voice: gives times to the minute; cites the railroad's rule book by number
    want: to see the Silver Comet stop here just once
    secret: has never ridden a train, because they make him sick with fright
    tie: {to: adelaide-finch, how: carries groceries every Thursday for}
    lines:
      greeting: You are four minutes later than yesterday.
      work: Eleven trains a day. I salute nine and sell tickets for two.
      want: >-
        The Silver Comet goes through at 4:52. I have seen the same waiter for twelve years. I'd like to say hello.
      gossip: The postmistress has been weighing letters that have no stamps. I merely observe it.
      fond: I have begun setting my watch by you.
      wary: You did not arrive by rail or by bus. I have checked.
      chat:
        - That would come under Rule 14.
        - I can give you until 3:09 on this subject.
        - Noted. It may go out with the evening freight.
    details:
      - about: family
        said: A niece. Otherwise the railroad's records show me as single, and the records are not to be questioned.
      - about: past
        said: I started on the ninth of June, 1924, at 6:02. I have not been farther than the water tank.
      - about: train, comet, railroad, timetable, depot
        said: The Silver Comet passes at 4:17, doing eighty. For nine seconds you can see the tablecloths.
      - about: travel, trip, ticket, ride
        said: I have a pass good for any line in America. I am keeping it nice.
      - about: time, watch, clock
        said: Rule 2. It is the time that this watch says, and the sun may do as it likes.
    farewell:
      fond: Mr. Stamm keeps a ticket under the glass with your name on it. The destination is left open.
      sour: Mr. Stamm enters you in the station log as "Unscheduled."
    story:
      - id: orville-form-19
        title: Form 19
        place: depot
        opening: >-
          Mr. Stamm has applied thirty-one times to have the Silver Comet stop here, and the division superintendent
          is on the wire now, about to say no. "My hand has cramped," he says, staring at it. "He allows two minutes."
        check:
          goal: Get the superintendent to consider it
          approaches:
            - label: Take over the telegraph key
              attribute: perspicacity
              act: device
              prose: You pick up Morse from the chart on the wall.
            - label: Refuse to clear the line until he listens
              attribute: determination
              prose: You hold the circuit open while Omaha sputters.
          won: The sounder clicks WILL REVIEW. Mr. Stamm has it framed by noon.
          lost: The sounder clicks NO AND STOP ASKING. He files it under N.
          won_memory: got a WILL REVIEW out of Omaha
          lost_memory: got {them} told to stop asking
          risks:
            - part: evidence
              label: Keep it on the wire
              evidence: radio-signal
              prose: Part of the message jumps the wire, in your own language.
            - part: normal
              label: Stay off the freight scale
              prose: You lean on the scale, and argue with the result.
              memory: called the freight scale a liar
      - id: orville-forty-feet
        title: Forty Feet
        place: depot
        opening: >-
          A parked caboose has begun to roll, with Mr. Stamm aboard checking the lamps. He is flat on its floor,
          doing two miles an hour. "I have never been on one," he calls. "Not moving. Kindly tell no one, and
          kindly help."
        check:
          goal: Get him off before the grade
          approaches:
            - {label: Catch the coupler and dig in, attribute: physicality, prose: You take hold of nineteen tons.}
            - label: Get to the brake wheel
              attribute: mobility
              act: lift
              prose: You go after the wheel on the rear platform.
          won: It stops after forty feet. "There was a breeze," he says wonderingly, from the floor.
          lost: It coasts to the grain elevator, where the whole day shift helps to unbend his fingers.
          won_memory: stopped a caboose with {them} in it
          lost_memory: let {them} roll all the way to the grain elevator
          risks:
            - part: harm-self
              label: Keep your foot off the rail
              wound: injured
              prose: A wheel goes over the end of your foot at a walking pace.
            - part: suspicion
              label: Make it look like hard work
              prose: He looks back and sees you have not troubled to breathe.
              memory: chased a caboose without drawing breath
      - id: orville-the-4-52
        title: The 4:52
        place: depot
        opening: >-
          The Silver Comet has stopped, for a hot bearing, for six minutes. The waiter is holding the door and
          offering a ride to the next town. Mr. Stamm has one foot on the step and cannot move the other.
        check:
          goal: Get him aboard
          approaches:
            - label: Count down the timetable with him
              attribute: grace
              prose: You start at Chicago and take it station by station.
            - label: Tell him the train needs inspecting
              attribute: personality
              prose: You remark that those lamps look irregular.
          won: He goes by at the dining-car window, green as a pea, saluting his own station.
          lost: The door folds shut at 4:58. He writes down the time, and then just stands there.
          won_memory: put {them} aboard the Silver Comet
          lost_memory: let the Silver Comet leave without {them}
          risks:
            - part: evidence
              label: Do not stretch the six minutes
              evidence: stopped-clocks
              prose: You want more time so badly that every clock in the waiting room obliges.
            - part: possessions
              label: Step clear with all you came with
              thing: a good umbrella
              prose: Your umbrella leaves for Denver.

  - id: prudence-ott
    name: Miss Prudence Ott
    called: Miss Ott
    pronouns: she
    job: librarian
    disposition: bureaucratic
    haunt: library
    look: a date stamp on a ribbon and ink on one eyebrow
    voice: whispers everywhere; files remarks by Dewey number; lapses into purple adjectives
    want: to get back a book that has been overdue since 1938
    secret: writes lurid space serials as Rex Corrigan
    tie: {to: ken-morita, how: waives the fines of}
    lines:
      greeting: Lower, please.
      work: Eight thousand volumes, and they ask for the one with the doctor on the cover.
      want: Birds of the Prairie States. Due June 3, 1938. There is a gap on the shelf, and I feel it in my jaw.
      gossip: Mr. Morita has renewed a book on rubber molding fourteen times.
      fond: You may take out five at once. Tell no one.
      wary: You read the encyclopedia in order, and you laughed at Astronomy.
      chat:
        - That would be in the 130s, with the other delusions.
        - Have you a source?
        - How ghastly. How eldritch. I mean, how nice.
    details:
      - about: family
        said: Mother, in Large Print. And a cat, a lithe and pitiless cat. Six thirty-six point eight.
      - about: past
        said: I have never been anywhere. One needn't, to describe the throbbing jungles of Venus. I imagine.
      - about: book, read, reading, library, novel
        said: Try the five-twenties. Avoid a person named Corrigan. Though some find him vivid. Did you?
      - about: overdue, fine
        said: Lost Horizon, due March the fourth, 1938. I have not given up on it.
      - about: star, space, planet, rocket
        said: Those cold, seething, amethyst gulfs. I mean, second aisle, on the left.
    farewell:
      fond: >-
        Rex Corrigan's best book is about a visitor who is only trying to get through the week. It is dedicated
        to your library card number.
      sour: The next Rex Corrigan has a slime in it with your way of speaking.
    story:
      - id: prudence-birds-of-the-prairie-states
        title: Birds of the Prairie States
        place: quarry
        opening: >-
          Miss Ott has traced the overdue book to a hermit's shack, which has since slid partway into the quarry.
          She has brought a clothesline and the date stamp. "The fine," she whispers, "is a hundred and twenty-four
          dollars."
        check:
          goal: Recover the book
          approaches:
            - {label: Go down the clothesline, attribute: mobility, prose: You back over the edge while she pays
                out.}
            - label: Work out where it washed to
              attribute: perspicacity
              act: track
              prose: You follow a trail of loose color plates along the ledge.
          won: "It is in a coffee can, with a wren's nest on top. She waits for the wren to leave, and stamps\
            \ it."
          lost: The shack slides the rest of the way. She makes out a card that says "Lost," and it takes her
            two tries.
          won_memory: recovered Birds of the Prairie States
          lost_memory: sank Birds of the Prairie States
          risks:
            - part: harm-self
              label: Test the ledge first
              wound: injured
              prose: The ledge was only resting there.
            - part: suspicion
              label: Stand the right way up
              prose: For a few steps you forget which way is down here.
              memory: walked a few steps along a cliff face
      - id: prudence-slave-queens-of-neptune
        title: Slave Queens of Neptune
        place: library
        opening: >-
          A manuscript has slid out of the atlas case, and Miss Ott has put her foot on it too late. "I am Rex
          Corrigan," she breathes. "It is due tonight and my editor says the alien is not believable. You have
          read it now. Is it?"
        check:
          goal: Fix her alien by the evening mail
          approaches:
            - label: Correct the biology
              attribute: perspicacity
              prose: "You begin with why nobody would want Earth's women, or its water."
            - label: Tell her what he would miss
              attribute: personality
              prose: You suggest that he keeps thinking he smells home.
          won: She types the new chapter standing up, and has to stop once to clean her glasses.
          lost: She takes all your advice. The editor wires that it is now the least convincing alien he has ever
            seen.
          won_memory: made {their} alien believable
          lost_memory: got {their} serial rejected
          risks:
            - part: suspicion
              label: Say "he," not "we"
              prose: You say "we" twice, and she is a professional.
              memory: said "we" about the creature from Neptune
            - part: evidence
              label: Make your notes in English
              evidence: alien-writing
              prose: Your remarks in the margin run in a spiral.
      - id: prudence-the-decency-list
        title: The Decency List
        place: library
        opening: >-
          The trustees have ordered every Rex Corrigan pulled from the shelves, and the order is correctly made
          out. Miss Ott has loaded the cart herself. "There is no procedure for refusing," she whispers. "I have
          looked all night."
        check:
          goal: Keep her books on the shelf
          approaches:
            - label: Find her a procedure
              attribute: perspicacity
              prose: You go into the bylaws of 1904 and do not come up for an hour.
            - label: Check out every one, and carry them off
              attribute: physicality
              act: lift
              prose: You present your card and hold out your arms.
          won: >-
            The trustees find nothing they can lawfully touch. Giddy, Miss Ott autographs one for the chairman's
            wife, out loud.
          lost: They go to the paper drive. She keeps one cover, and uses it to mark her place in better books.
          won_memory: saved Rex Corrigan from the trustees
          lost_memory: "let {their} life's work go to the paper drive"
          risks:
            - part: normal
              label: Whisper
              prose: You whisper in the way you were taught, on the in-breath, like a kettle.
              memory: whispered like a teakettle
            - part: possessions
              label: Hold on to your card
              thing: a library card
              prose: A trustee confiscates your library card as an accessory.

  - id: clement-birdsall
    name: Clement Birdsall
    called: Mr. Birdsall
    pronouns: he
    job: town clerk
    disposition: bureaucratic
    haunt: town-hall
    look: a green eyeshade and a rubber thimble he forgets to take off
    voice: dry and triplicate; says "for the record"; never uses one word where a form exists
    want: to get the population up to 2,000, which brings a traffic light
    secret: invented a resident named Lyle Fenn in 1950, and has grown fond of him
    tie: {to: wilma-tuttle, how: disputes a boundary hedge with}
    lines:
      greeting: Take a number. There is only the one, so bring it back.
      work: You are born, you get a dog, you die. I have a form for each.
      want: At two thousand souls the state provides a traffic light. We stand at 1,998.
      gossip: For the record, Mrs. Tuttle buys a great many stamps for a woman with no relations.
      fond: I have put you down in ink.
      wary: Your previous address does not appear to be in a county.
      chat:
        - That would be the other window. I am also the other window.
        - Is that a complaint or a remark? The fee is different.
        - I shall enter it under Miscellaneous.
    details:
      - about: family
        said: For the record, none. I have a lodger, and I take an interest in a Mr. Fenn.
      - about: past
        said: Birth certificate 1,114. I have since had the satisfaction of refiling it.
      - about: population, census, traffic
        said: One thousand nine hundred and ninety-one. Are you expecting, or do you know anyone who is?
      - about: form, permit, license, paper, record, tax
        said: You'll want the buff one. To get the buff one you'll want the green one.
      - about: fenn, lyle, hedge
        said: That matter is in order. I would go so far as to say it has never given any trouble.
    farewell:
      fond: The town gets its traffic light. Mr. Birdsall goes on counting you, whatever the state says.
      sour: Mr. Birdsall rules a line through you, using a ruler.
    story:
      - id: clement-number-1-999
        title: Number 1,999
        place: town-hall
        opening: >-
          Mr. Birdsall has discovered that you were never counted, and has come out from behind the counter. The
          long form is already in the typewriter. "You would make 1,999," he says, with a tremor. "Mother's maiden
          name?"
        check:
          goal: Get through the long form
          approaches:
            - label: Answer all eighty questions
              attribute: determination
              prose: You pick a story at question one and stay aboard.
            - {label: Get him to suggest the answers, attribute: personality, prose: You ask what most people
                put.}
          won: He stamps it, blots it, and walks out to the town sign with a small can of paint.
          lost: >-
            The form contradicts itself in four places and must be voided. He has never had to use that stamp
            before.
          won_memory: became {their} 1,999th resident
          lost_memory: made {them} use the VOID stamp
          risks:
            - part: evidence
              label: Get the carbon back
              evidence: false-papers
              prose: The carbon survives, on which you gave your number of parents as "about five."
            - part: normal
              label: Sign with a name, once
              prose: You sign, and then lick the signature to make it binding.
              memory: licked a signature
      - id: clement-lyle-fenn
        title: Lyle Fenn
        place: town-hall
        opening: >-
          A state auditor wishes to meet Lyle Fenn of Route 2. "There isn't one," Mr. Birdsall says behind the
          door. "I needed the numbers. But I have given him a bad knee and a spaniel, and I cannot have him struck
          off. I've brought a hat."
        check:
          goal: Satisfy the auditor that Lyle exists
          approaches:
            - {label: Be Lyle for ten minutes, attribute: personality, prose: You put on the hat and favor the
                knee.}
            - label: Have Lyle always just leave
              attribute: mobility
              prose: You keep a door swinging and a pipe warm, one room ahead.
          won: The auditor ticks the box. "He was just as I pictured him," says Mr. Birdsall, wiping his eyeshade.
          lost: The auditor gives him until spring to produce Mr. Fenn or a certificate of death.
          won_memory: kept Lyle Fenn alive
          lost_memory: put Lyle Fenn under suspicion
          risks:
            - part: suspicion
              label: Leave it to the hat
              prose: Your crystal, trying to help, gives you the very face he had imagined.
              memory: wore the face of a man who was made up
            - part: possessions
              label: Do not strain the crystal
              thing: crystal
              prose: Two false identities at once are too many. Your Janus Crystal cracks.
      - id: clement-the-late-mr-fenn
        title: The Late Mr. Fenn
        place: church
        themes: [death]
        opening: >-
          Twins have been born on Route 2, and Mr. Birdsall can afford to be honest. He has booked the hall for
          Lyle Fenn's funeral, expecting nobody, and sixty people have come. "They say they knew him," he whispers.
          "Somebody has to speak."
        check:
          goal: Give Lyle a proper send-off
          approaches:
            - label: Speak on being a stranger here
              attribute: grace
              prose: You say it is no small thing to be counted.
            - label: Swear you were his best friend
              attribute: determination
              prose: You grip the lectern and dare anyone to say otherwise.
          won: >-
            There is not a dry eye. Afterward everyone walks down to see the new traffic light, and Mr. Birdsall
            waits for it to say he may cross.
          lost: "You get the spaniel's name wrong, and the mourners begin comparing notes. He is reprimanded in\
            \ writing."
          won_memory: spoke at Lyle Fenn's funeral
          lost_memory: spoiled Lyle Fenn's funeral
          risks:
            - part: normal
              label: Mourn the local way
              prose: You finish by congratulating the coffin.
              memory: congratulated a coffin
            - part: suspicion
              label: If you weep, weep downward
              prose: A tear gets away from you and goes up.
              memory: shed a tear that fell upward

  - id: wilma-tuttle
    name: Wilma Tuttle
    called: Mrs. Tuttle
    pronouns: she
    job: postmistress
    disposition: bureaucratic
    haunt: depot
    look: half-moon glasses and a ball of string in each pocket
    voice: weighs her words and gives the postage; quotes regulations fondly
    want: to deliver a letter that has been in her dead-letter drawer since 1944
    secret: answers the undeliverable mail herself, in the names of those it was sent to
    tie: {to: ida-munk, how: holds the flying-saucer newsletters for}
    lines:
      greeting: Nothing for you. There's never anything for you.
      work: "Three cents, anywhere in the country. I don't know what else people want from a government."
      want: It's addressed to "Red, the girl at the dance." I have ruled out a dozen Reds.
      gossip: >-
        Mr. Birdsall collects the mail for a Lyle Fenn. I have never seen a man get so many seed catalogs and
        no bills.
      fond: "If you ever want to write home, I'll find the rate."
      wary: No forwarding address, and no backwarding one either.
      chat:
        - That's over the ounce.
        - Anything liquid, fragile or perishable in that remark?
        - I'd send that back unopened.
    details:
      - about: family
        said: None living. But I keep up a large correspondence, at three cents the ounce.
      - about: past
        said: I took over the window from Papa in '33. Same pen.
      - about: mail, letter, post, stamp, package, parcel
        said: Everything gets somewhere in the end. I have one from 1944 that is only resting.
      - about: war, soldier
        said: I carried the telegrams up myself. It isn't in the regulations, but it ought to be.
      - about: hedge, garden
        said: It is four inches onto federal property, and he knows it.
    farewell:
      fond: >-
        Every Christmas Mrs. Tuttle stamps a card to you and puts it in the outgoing sack. It has never come back.
      sour: Mrs. Tuttle marks you ADDRESSEE UNKNOWN, and bears down.
    story:
      - id: wilma-red-the-girl-at-the-dance
        title: Red, the Girl at the Dance
        place: church
        themes: [romance, war]
        opening: >-
          Mrs. Tuttle has carried a soldier's letter since 1944, addressed to "Red, the girl at the dance." Every
          woman who was there is at today's rummage sale, and all of them have gone grey or blonde. "Regulations
          forbid my opening it," she says.
        check:
          goal: Find Red
          approaches:
            - label: Match the trace of perfume on the flap
              attribute: perspicacity
              act: track
              prose: He sealed it with something of hers, and you go along the tables after it.
            - label: Ask each of them to dance
              attribute: personality
              act: flirt
              prose: You hum something from the war and hold out a hand.
          won: It is the Lutheran organist. She reads it behind the coats, and comes out and pays the two cents
            due.
          lost: Three women claim it and there are words. The letter goes back in the drawer with a corner torn.
          won_memory: found the girl at the dance
          lost_memory: started a fight over {their} dead letter
          risks:
            - part: suspicion
              label: Do not read it through the envelope
              prose: You say "Oh, that's nice" about the second page.
              memory: read a letter through its envelope
            - part: normal
              label: Buy something sensible
              prose: You buy a single ice skate, and put it on.
              memory: wore one ice skate at the rummage sale
      - id: wilma-your-loving-son
        title: Your Loving Son
        place: depot
        opening: >-
          Mrs. Tuttle has her right arm in a sling and a bad conscience. "Old Mrs. Haas writes her boy every week,
          and he moved without a word in 1949. So I answer. It's a felony. It is also due today, and I can't hold
          a pen."
        check:
          goal: Write this week's letter from Walter
          approaches:
            - label: Copy the handwriting exactly
              attribute: mobility
              prose: You study her old drafts and loosen your wrist.
            - label: Type it, and mean it
              attribute: grace
              prose: You write what you would send home, if anything went there.
          won: Mrs. Haas reads it on the post office steps and says that Walter is getting to be a nicer man.
          lost: Mrs. Haas asks if Walter has been ill. She is thinking of taking the bus out to see.
          won_memory: wrote a letter from Walter
          lost_memory: made Mrs. Haas worry about Walter
          risks:
            - part: evidence
              label: Stay off the ink pad
              evidence: odd-prints
              prose: You leave a thumb on the envelope, smooth as an egg.
            - part: suspicion
              label: Lick the stamp like anyone else
              prose: You lick the stamp from where you are standing.
              memory: licked a stamp from a yard away
      - id: wilma-the-inspector
        title: The Inspector
        place: depot
        opening: >-
          A postal inspector has found two hundred carbons in Mrs. Tuttle's drawer, signed by sons, sweethearts
          and Santa Claus. She has her coat on and her wrists together. "He is quite right," she says. "I would
          report me."
        check:
          goal: Keep her behind her window
          approaches:
            - label: Trace one letter to the person it comforted
              attribute: perspicacity
              act: track
              prose: You follow her violet ink across town, with the inspector in tow.
            - label: Make him read every one
              attribute: determination
              prose: You hand them over singly and watch him do it.
          won: >-
            The inspector finds that undeliverable mail may be "otherwise disposed of." He asks, not looking up,
            if she would do one from his father.
          lost: She is suspended for ninety days. All over the county, sons stop writing.
          won_memory: got {them} past the postal inspector
          lost_memory: stood by while {they} lost the window
          risks:
            - part: normal
              label: Stay out of the mail sack
              prose: Asked to wait somewhere, you choose a mail sack.
              memory: waited in a mail sack
            - part: evidence
              label: Give the inspector no statement
              evidence: false-papers
              prose: Your witness statement gives your distance from the post office in years.
