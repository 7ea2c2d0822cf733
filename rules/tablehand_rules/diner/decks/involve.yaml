involve:
  - id: involve-dance-lesson
    title: The Box Step
    dispositions: [nervous, bureaucratic, guilty]
    thread: '{Npc} has a wedding to dance at'
    opening: >-
      You come on {npc} behind {prop}, counting to four and treading on a diagram cut from a magazine. "My niece
      gets married on the ninth," {they} says, scarlet. "You don't gossip. Would you stand there and be somebody?"
    check:
      goal: Get {npc} once round the floor
      approaches:
        - label: Learn the step from the diagram and lead
          attribute: mobility
          prose: You read the little footprints once and set off.
        - label: Tell {them} how well {they} looks doing it
          attribute: personality
          act: flirt
          prose: You say something about {their} ankles that you heard in a film.
      won: On the fourth try {npc} stops counting. "Oh," {they} says. "It's meant to be pleasant."
      lost: You both go down with a crash. {Npc} folds the diagram very small and will not look at you.
      won_memory: taught {them} the box step
      lost_memory: dropped {them} in the middle of a box step
      risks:
        - part: suspicion
          label: Keep both feet on the ground
          prose: On the turn you both leave the floor for a bar and a half.
          memory: danced three inches above the floor
        - part: harm-other
          label: Mind {their} toes
          wound: stunned
          prose: You weigh more than you look. {Npc} finds this out.

  - id: involve-wedding-photo
    title: The Ninth
    themes: [romance]
    follows: involve-dance-lesson
    place: church
    opening: >-
      The niece is married, the band is tuning, and {npc} is hiding among the coats. "I can't. They'll all look."
      The photographer is working his way toward you with a fresh flashbulb.
    check:
      goal: Get {npc} out of the coats and onto the floor
      approaches:
        - label: Breathe with {them} until it passes
          attribute: grace
          prose: You count four slow beats and then four more.
        - label: Take {their} arm and march
          attribute: determination
          prose: You take hold and do not offer a vote.
      won: '{Npc} dances once, badly, with the bride, and will talk about it for years.'
      lost: The band plays the last number to a coat rack. {Npc} walks home alone.
      won_memory: got {them} onto the floor at the wedding
      lost_memory: let {them} sit out the wedding among the coats
      risks:
        - part: evidence
          label: Turn away from the flash
          evidence: photograph
          prose: The bulb pops with {tell} in plain view of the lens.
        - part: normal
          label: Leave the centerpiece alone
          prose: You eat a carnation to steady yourself.
          memory: ate the carnations at a wedding

  - id: involve-return-favour
    title: A Covered Dish
    recalls: favour
    place: home
    opening: >-
      {Npc} is on your landing with a tuna casserole, because you {memory} and {they} was raised right. Behind
      you, your other skin is drying over the chair. "Aren't you going to ask me in?"
    check:
      goal: Be a proper host
      approaches:
        - label: Whisk the room clear behind your back
          attribute: mobility
          act: lift
          prose: You keep smiling while things get put away.
        - label: Make a picnic of it on the stairs
          attribute: personality
          prose: You announce that where you come from the stairs are the place of honor.
      won: '{Npc} stays an hour and leaves the dish, which Jessica says means {they} intends to come back.'
      lost: '{Npc} knows when {they} is not wanted, and takes the casserole home again.'
      won_memory: shared {their} casserole and asked for seconds
      lost_memory: turned {them} away at the door with a hot dish
      risks:
        - part: suspicion
          label: Keep {them} from seeing the chair
          prose: '{Npc} gets one good look past your elbow.'
          memory: kept something with sleeves and fingers drying on a chair
        - part: possessions
          label: Keep the crystal out of the dishwater
          thing: crystal
          prose: Your Janus Crystal goes into the sink and comes out fizzing.

  - id: involve-the-parakeet
    title: The Parakeet
    themes: [animals]
    thread: '{Npc} is minding a parakeet that has heard too much'
    opening: >-
      {Npc} is standing by {prop} with an empty cage, making kissing noises. "He's my aunt's," {they} says. "He's
      called Senator. She's back on Sunday, and she has changed her will for less."
    check:
      goal: Get Senator back in the cage
      approaches:
        - {label: Go up after him, attribute: mobility, prose: You take off your hat and use it as a net.}
        - label: Be something a bird would land on
          attribute: grace
          prose: You put out one arm and think about being a tree.
      won: Senator walks into the cage as if it had been his idea. {Npc} drapes a coat over it and breathes.
      lost: He comes down on his own at dusk, minus his tail. {Npc} will have to say he is molting.
      won_memory: "caught {their} aunt's parakeet"
      lost_memory: "cost {their} aunt's parakeet its tail"
      risks:
        - part: evidence
          label: Swear in English, if at all
          evidence: tape-recording
          prose: He bites, and you say a word from home. Somewhere near, a dictating machine is running.
        - part: normal
          label: Do not negotiate
          prose: You offer the bird terms, and wait.
          memory: offered terms to a parakeet

  - id: involve-senator-speaks
    title: Senator Speaks
    follows: involve-the-parakeet
    place: home
    themes: [animals]
    opening: >-
      {Npc} has carried the parakeet up your stairs. "He's been saying this ever since he met you, and my aunt
      is having the minister to tea." Senator clears his throat and gives, in your own language, your name, rank
      and home port.
    check:
      goal: Teach the bird something else by teatime
      approaches:
        - label: Say "pretty boy" until one of you breaks
          attribute: determination
          prose: You draw a chair up to the cage.
        - label: Bend it into English, a syllable at a time
          attribute: perspicacity
          prose: You find that your rank is not far from "pass the rolls."
      won: Senator now asks for the rolls, with a faint accent. {Npc} is back in the will.
      lost: The aunt takes it for Russian, and gives the bird to {npc} to keep. It is a very early riser.
      won_memory: "cured {their} aunt's parakeet of talking foreign"
      lost_memory: left {them} stuck with a parakeet that talks foreign
      risks:
        - part: suspicion
          label: Do not answer him
          prose: He gives the challenge, and you snap to attention and give the countersign.
          memory: saluted a parakeet and answered in its language
        - part: harm-self
          label: Count your fingers afterward
          wound: stunned
          prose: Senator gets hold of a nerve that runs all the way to your knees.

  - id: involve-a-hole-in-the-yard
    title: A Hole in the Yard
    themes: [war]
    thread: '{Npc} is digging a fallout shelter with one spare bunk'
    opening: >-
      The government pamphlet is open at "Your Family Shelter," and the hands holding it, {npc}'s, are all blisters.
      "Nine feet down, it says, and I've done two. I lie awake listening for planes. Would you come and look at
      my hole?"
    check:
      goal: Get the shelter dug
      approaches:
        - label: Dig
          attribute: physicality
          prose: You borrow the shovel, and soon have to throw the dirt quite high.
        - label: Follow a gopher to the soft ground
          attribute: perspicacity
          act: track
          prose: You go over the yard on your knees, from mound to mound.
      won: By dark there is a room down there. {Npc} sits on the floor of it and yawns for the first time in weeks.
      lost: You strike the sewer. {Npc} now has two things to lie awake about.
      won_memory: dug {their} fallout shelter
      lost_memory: struck the sewer in {their} back yard
      risks:
        - part: suspicion
          label: Be vague about what bombs do
          prose: You say nine feet made no difference on the last planet.
          memory: spoke of what bombs did to the last planet
        - part: normal
          label: Stop at nine feet
          prose: You have to be called back up, and come reluctantly.
          memory: would not come out of a hole

  - id: involve-the-spare-bunk
    title: The Spare Bunk
    follows: involve-a-hole-in-the-yard
    themes: [captivity, war]
    opening: >-
      {Npc} takes you home to try the shelter for an hour, and the hatch drops shut with the handle on the outside.
      There are two bunks and ninety cans of beets. "I put your name on that one," {they} says in the dark, beginning
      to breathe fast.
    check:
      goal: Get you both out before the candle goes
      approaches:
        - label: Raise the hatch
          attribute: physicality
          act: lift
          prose: You stand on the beets and put your back under it.
        - label: Make the emergency radio transmit
          attribute: perspicacity
          act: device
          prose: You open it up with the can key.
      won: >-
        The air smells of cut grass. {Npc} lies on the lawn looking at the whole dangerous sky, and says it may
        do for potatoes.
      lost: The paperboy hears you on the second morning. {Npc} cannot look at you, or a beet.
      won_memory: got {them} out of {their} own shelter
      lost_memory: spent two nights shut in with {them} and the beets
      risks:
        - part: suspicion
          label: Use your share of the air
          prose: '{Npc} lies listening, and only one of you is breathing.'
          memory: went an hour underground without breathing
        - part: evidence
          label: Call for help on Earth bands only
          evidence: radio-signal
          prose: Without thinking, you also send the general distress.

  - id: involve-the-loan
    title: The Loan
    thread: "{Npc} has a grandfather's watch to get out of pawn"
    opening: >-
      {Npc} has been working up to something for ten minutes beside {prop}. It turns out to be a grandfather's
      gold watch. "I need forty dollars by Friday and I can't be seen at the pawnshop. Nobody knows you. Would
      you?"
    check:
      goal: Get forty dollars for the watch
      approaches:
        - label: Let the pawnbroker hold your hand with it
          attribute: personality
          act: flirt
          prose: You pass it through the grille and are slow to let go.
        - label: Get it running first
          attribute: perspicacity
          act: device
          prose: You open the back and blow, precisely.
      won: You come back with forty-five. {Npc} keeps the ticket in a shoe.
      lost: The pawnbroker gives you twenty-two and puts it in the window, with the family name facing out.
      won_memory: pawned {their} watch and kept quiet
      lost_memory: got {their} family watch put in the pawnshop window
      risks:
        - part: evidence
          label: Leave the other clocks out of it
          evidence: stopped-clocks
          prose: Every clock in the pawnshop stops to look at you.
        - part: normal
          label: Do not ask what the money is for
          prose: You ask, and then ask what money is for generally.
          memory: asked what money was for

  - id: involve-lot-sixteen
    title: Lot Sixteen
    follows: involve-the-loan
    place: town-hall
    opening: >-
      The pawnbroker's unclaimed goods are going under the hammer, and {npc} is a day late and has thirty-one
      dollars. A dealer from Omaha has been breathing on the grandfather's watch. "Don't let me cry in front of
      the Elks," {they} says.
    check:
      goal: Get the watch back for thirty-one dollars
      approaches:
        - label: Stare the dealer out of the bidding
          attribute: determination
          prose: You turn your chair around to face him.
        - label: Give the dealer something else to look at
          attribute: personality
          act: flirt
          prose: You take the next seat and ask if he comes to many auctions.
      won: '"Sold," at thirty and a half. {Npc} winds it, and holds it to your ear so you can have some too.'
      lost: It goes to Omaha. {Npc} keeps reaching for the pocket.
      won_memory: "won back {their} grandfather's watch"
      lost_memory: "let {their} grandfather's watch go to Omaha"
      risks:
        - part: normal
          label: Hold still during the other lots
          prose: You scratch your ear and buy a stuffed pike.
          memory: bought a stuffed pike by accident
        - part: harm-self
          label: Stay out from under the gavel
          wound: stunned
          prose: You lean in to see the watch just as the gavel comes down.

  - id: involve-a-stray
    title: A Stray
    themes: [animals]
    thread: '{Npc} is hiding a dog that has been sentenced'
    opening: >-
      Something behind {prop} is growling, and {npc} is lying beside it with half a sandwich. "He bit the dogcatcher,
      so there's a warrant. He's only scared. Can you get around the other side?"
    check:
      goal: Get the dog out and away
      approaches:
        - label: Let him see you are scared too
          attribute: grace
          act: calm
          prose: You lie down and show him your throat, or where it would be.
        - {label: Grab him on the way past, attribute: mobility, prose: You crouch at the likelier exit.}
      won: He is yellow, with one ear. {Npc} buttons him inside a coat and walks off looking stout.
      lost: He goes through you both and is gone. {Npc} will be out all night with the other half of the sandwich.
      won_memory: helped {them} hide a condemned dog
      lost_memory: scared off the dog {they} meant to save
      risks:
        - part: harm-self
          label: Do not get bitten
          wound: injured
          prose: He bites you, and spends some time trying to get rid of the taste.
        - part: evidence
          label: Smell like a person
          evidence: spooked-animals
          prose: He gets one good noseful, and leaves a warning there for other dogs.

  - id: involve-the-trial-of-the-yellow-dog
    title: The Trial of the Yellow Dog
    follows: involve-a-stray
    place: town-hall
    themes: [animals]
    opening: >-
      They have found the yellow dog at {npc}'s, and the justice of the peace is hearing the case between two
      parking fines. The dogcatcher has brought his trousers as an exhibit. "You're the character witness," {npc}
      whispers.
    check:
      goal: Get the dog off
      approaches:
        - label: Plead for the stranger with no papers
          attribute: personality
          prose: You ask who among us has been properly licensed.
        - label: Show whose teeth those really were
          attribute: perspicacity
          act: track
          prose: You take up the trousers and follow them to the dogcatcher's own terrier.
      won: The dog is bound over to {npc} for life. He celebrates on the flagpole.
      lost: The dog is banished to a turkey farm, two counties off. {Npc} goes every Sunday, on the bus.
      won_memory: got {their} dog acquitted
      lost_memory: lost the case of {their} yellow dog
      risks:
        - part: suspicion
          label: Do not interpret for the accused
          prose: The dog whines, and you say that he says it was Tuesday. It was.
          memory: interpreted for a dog, correctly
        - part: normal
          label: Take the oath quietly
          prose: Asked for the whole truth, you ask how long they have.
          memory: asked a court how much truth it had time for

  - id: involve-the-quiz-show
    title: The Quiz Show
    thread: '{Npc} is waiting for a call from a radio quiz'
    opening: >-
      {Npc} presses a pack of index cards on you. "Dial for Dollars has drawn my postcard. They could call any
      week, and my subject is The Heavens. I only put it because it sounded nice. Drill me?"
    check:
      goal: Get some astronomy into {them}
      approaches:
        - label: Explain how it all really works
          attribute: perspicacity
          prose: You lay out the solar system along {prop}, in small change.
        - label: Go through the cards until they stick
          attribute: determination
          prose: You begin again at Mercury for the thirtieth time.
      won: '{Npc} gets all nine planets, in order, and looks up as though they might have heard.'
      lost: '{Npc} now knows less than before, and has a headache about Neptune.'
      won_memory: taught {them} the planets
      lost_memory: muddled {them} about the planets
      risks:
        - part: suspicion
          label: Stick to the nine they know about
          prose: You include the tenth, with a remark about the food.
          memory: mentioned the food on the tenth planet
        - part: evidence
          label: Draw no diagrams
          evidence: star-chart
          prose: Your sketch on the back of a card has the sun as a dot near the edge.

  - id: involve-dial-for-dollars
    title: Dial for Dollars
    follows: involve-the-quiz-show
    place: diner
    opening: >-
      The quiz has tracked {npc} to the diner's telephone, and the whole counter has stopped chewing. For five
      hundred dollars: which star is nearest the Earth? {Npc} has gone perfectly blank, and turns to you.
    check:
      goal: Get the answer across without speaking
      approaches:
        - {label: Act it out, attribute: mobility, prose: 'You rise slowly from behind the counter, beaming.'}
        - label: Steady {them} until it comes back
          attribute: grace
          prose: You hold {their} eye and breathe, with the window behind you.
      won: '"The sun!" screams {npc}. Joe gives out free pie, and looks at once as if he regrets it.'
      lost: '"Gary Cooper," says {npc}. The consolation prize is a case of floor wax.'
      won_memory: saw {them} through the five-hundred-dollar question
      lost_memory: let {them} say Gary Cooper on the radio
      risks:
        - part: suspicion
          label: Do not actually shine
          prose: You put a little too much into it, and {npc} has to squint.
          memory: gave off daylight in the diner
        - part: evidence
          label: Keep away from the receiver
          evidence: radio-signal
          prose: Your crystal gets into the line and goes out on the network.

  - id: involve-the-brother
    title: The Brother
    thread: '{Npc} has written to a brother after twelve years'
    opening: >-
      {Npc} has a sheet of notepaper flat on {prop}, with "Dear Carl" on it and a good deal of erasing. "My brother.
      Twelve years, over a cream separator. You're a long way from your people. What would you want to get?"
    check:
      goal: Get the letter written and mailed
      approaches:
        - label: Say what you would want to get
          attribute: grace
          prose: You think of the mail slot at home, and it comes to about six words.
        - label: Cross out everything about the separator
          attribute: determination
          prose: You take charge of the pencil.
      won: >-
        It says "Come for supper. I was a mule." {Npc} drops it in the box and then tries to get an arm in after
        it.
      lost: >-
        It goes off four pages long, three of them about the separator. {Npc} knows it was wrong as the lid clangs.
      won_memory: got {them} to write to Carl
      lost_memory: let {them} send Carl the wrong letter
      risks:
        - part: suspicion
          label: Keep your own family in round numbers
          prose: You mention that you were close to your first two hundred brothers.
          memory: spoke of having two hundred brothers
        - part: normal
          label: Sign off in the usual way
          prose: You suggest closing with "May your eggs be many."
          memory: thought letters ended "May the eggs be many"

  - id: involve-carl
    title: Carl
    follows: involve-the-brother
    place: depot
    opening: >-
      Carl has come. He is at one end of the platform with a cream separator, {npc} is at the other, and the return
      train leaves in a quarter of an hour. Neither has moved, except to look at the weather.
    check:
      goal: Get the two of them within speaking distance
      approaches:
        - label: Carry messages, and improve them
          attribute: personality
          prose: You turn "Tell him he's got fat" into "You look well."
        - label: Move the separator to the middle
          attribute: physicality
          act: lift
          prose: You pick up the cause of it all and set it down halfway.
      won: >-
        They meet over the separator and agree that it never worked. They leave it on the platform and go to supper.
      lost: "Carl takes the train, and the separator. {Npc} says that it's just like him, and has to sit down."
      won_memory: made peace between {them} and Carl
      lost_memory: let Carl get back on the train
      risks:
        - part: harm-self
          label: Do not get between them
          wound: stunned
          prose: Carl swings his hat at {npc}, with a thermos in it, and finds you.
        - part: normal
          label: Leave the hugging to the family
          prose: You embrace Carl, the porter and a post.
          memory: embraced a porter and a post

  - id: involve-the-big-tomato
    title: The Big Tomato
    thread: '{Npc} has a tomato plant and hopes for the fair'
    opening: >-
      {Npc} is carrying a sick tomato plant about in a coffee can, for the air. "Every year {other} beats me at
      the fair," {they} says, "and is so nice about it. You've got a sympathetic look. What's it want?"
    check:
      goal: Save the tomato plant
      approaches:
        - label: Find what has been eating it
          attribute: perspicacity
          act: track
          prose: You follow a very small set of bites down the stem.
        - {label: Sit with it, attribute: grace, prose: You cup the pot in your hands and set it an example.}
      won: A leaf lifts while you both watch. {Npc} names the plant after you.
      lost: The last leaf but one comes off in your hand. {Npc} takes the can back and shields it with an elbow.
      won_memory: nursed {their} tomato plant
      lost_memory: pulled a leaf off {their} dying tomato
      risks:
        - part: evidence
          label: Do not overdo it
          evidence: giant-plants
          prose: Some of your encouragement spills on the ground.
        - part: normal
          label: Do not ask the plant
          prose: You introduce yourself to it, and apologize about ketchup.
          memory: apologized to a tomato about ketchup

  - id: involve-the-weigh-in
    title: The Weigh-In
    follows: involve-the-big-tomato
    place: gas-station
    opening: >-
      Since you touched it, the plant has produced one tomato, the size of a hassock. {Npc} has got it as far
      as the station in a wheelbarrow, and the wheel has come off. Judging closes in twenty minutes, and the tomato
      has begun to creak.
    check:
      goal: Get it to the judges whole
      approaches:
        - {label: Carry it, attribute: physicality, act: lift, prose: You gather it up like a sleeping child.}
        - label: Roll it there in an inner tube
          attribute: mobility
          prose: You run alongside, steering with your fingertips.
      won: It breaks the record and the scale. {Npc} is very nice about it to {other}, for an hour.
      lost: It lets go on Main Street. People will be finding seeds until spring, and {npc} is sent the bill.
      won_memory: got {their} tomato to the fair
      lost_memory: burst {their} prize tomato on Main Street
      risks:
        - part: suspicion
          label: Do not let it recognize you
          prose: As you come near, the tomato leans toward you.
          memory: made a tomato lean
        - part: possessions
          label: Spare your shirt
          thing: a white shirt
          prose: It leaks at the stem, and your shirt will never be white again.

  - id: involve-one-good-turn
    title: One Good Turn
    recalls: favour
    opening: >-
      {Npc} has not forgotten that you {memory}, and has knitted you something. It has come out with three sleeves.
      "I lost count," {they} says miserably. "You needn't wear it." It would, as it happens, fit.
    check:
      goal: Make {them} glad {they} knitted it
      approaches:
        - label: Declare it the fashion back home
          attribute: personality
          prose: You throw the spare sleeve around your neck like an aviator.
        - label: Wear it down Main Street as it is
          attribute: determination
          prose: You pull it on and lift your chin.
      won: '{Npc} walks behind you for a block, to see it in use.'
      lost: '{Npc} takes it back and says it will do for the water heater.'
      won_memory: wore {their} three-sleeved sweater in public
      lost_memory: made {them} ashamed of {their} knitting
      risks:
        - part: suspicion
          label: Leave the third sleeve empty
          prose: It is so comfortable that, for a moment, the third sleeve waves.
          memory: filled all three sleeves of a sweater
        - part: normal
          label: Do not taste the wool
          prose: You try a little of the cuff, and say the sheep was unhappy.
          memory: judged a sheep's mood by tasting a cuff

  - id: involve-proposed-for-membership
    title: Proposed for Membership
    recalls: favour
    place: church
    opening: >-
      {Npc} has been telling everyone how you {memory}, and has put you up for the Good Neighbors Club. The members
      are in a half circle with a box of black and white marbles. "Just say a few words about your childhood,"
      {they} whispers.
    check:
      goal: Get voted in
      approaches:
        - label: Borrow a childhood from the movies
          attribute: personality
          prose: You give them a sled, a dog and a tornado.
        - label: Tell the true one, very generally
          attribute: grace
          prose: You say that it was warm and crowded, and you were loved in shifts.
      won: >-
        The marbles are all white. {Npc} pins a small enamel gate on your lapel, and is prouder than you are expected
        to be.
      lost: One black marble rolls out. {Npc}, as your sponsor, is fined a dollar and moved to the back.
      won_memory: did {them} credit at the Good Neighbors Club
      lost_memory: got blackballed with {them} for a sponsor
      risks:
        - part: normal
          label: Learn the handshake
          prose: You return the secret handshake with interest, and it takes a while to undo.
          memory: got tangled in a secret handshake
        - part: evidence
          label: Miss the group picture
          evidence: photograph
          prose: The club is photographed, and you are the one with {tell}.

  - id: involve-the-reputation
    title: The Reputation
    recalls: favour
    themes: [children]
    opening: >-
      Ever since you {memory}, {npc} believes you can do anything. That is why {they} has brought you a neighbor's
      boy with his head through the back of a chair. "I told his mother not to call the firemen," {they} says.
      "I said I knew somebody."
    check:
      goal: Get the boy out of the chair
      approaches:
        - {label: Spread the rungs, attribute: physicality, prose: You take one in each hand.}
        - label: Work out how he got in
          attribute: perspicacity
          prose: You have him go through it again from the beginning, backward.
      won: He comes out with a pop, ears glowing. "What did I tell you?" says {npc}, to the street in general.
      lost: The firemen come after all, and ask {npc} who the expert was.
      won_memory: got a boy out of a chair on {their} say-so
      lost_memory: made a fool of {them} before the firemen
      risks:
        - part: suspicion
          label: Change only the chair
          prose: For a second you make the boy's head a little smaller.
          memory: made a boy's head briefly smaller
        - part: normal
          label: Put the child first
          prose: You ask the mother which of the two she would rather keep.
          memory: asked a mother to choose between a boy and a chair

  - id: involve-not-speaking
    title: Not Speaking
    recalls: grudge
    opening: >-
      {Npc} has not spoken to you since you {memory}. Now {their} coat is caught in {prop}, and there is no one
      else about. {They} addresses the air. "If anyone were here, I would not ask them."
    check:
      goal: Free the coat and be forgiven
      approaches:
        - label: Work it loose without being asked
          attribute: mobility
          act: lift
          prose: You happen to pass, and your hands happen to be busy.
        - label: Apologize to the air in return
          attribute: personality
          prose: You tell the air that someone has been feeling terrible.
      won: >-
        "You can tell whoever it was," {npc} says, smoothing the coat, "that I'm generally at the diner around
        four."
      lost: The coat tears to the armpit. {Npc} adds it to the account.
      won_memory: made it up with {them} over a caught coat
      lost_memory: tore {their} good coat
      risks:
        - part: harm-other
          label: Warn {them} before it gives
          wound: stunned
          prose: It lets go all at once, and {npc} sits down hard.
        - part: normal
          label: Apologize standing up
          prose: You offer the full apology of your people, which is done on one elbow.
          memory: apologized while balanced on one elbow

  - id: involve-the-bill
    title: The Bill
    recalls: grudge
    opening: >-
      {Npc} hands you a sheet of ruled paper. It is a bill, itemized, for the time you {memory}. "Embarrassment,
      four dollars," {they} reads, over your arm. "Lying awake, two-fifty. I've put the rest down as sundries."
    check:
      goal: Settle the account
      approaches:
        - label: Work it off
          attribute: physicality
          prose: You ask what {they} has that needs carrying, and it is a piano.
        - label: Ask about the sundries
          attribute: grace
          act: calm
          prose: You fold the paper and wait to hear what really hurt.
      won: '{Npc} writes PAID across it, and then, after some thought, "with thanks."'
      lost: '{Npc} adds a line for today, and says there will be interest.'
      won_memory: paid {their} bill in full
      lost_memory: ran up {their} bill still further
      risks:
        - part: normal
          label: Do not present a bill of your own
          prose: You produce a counterclaim for gravity.
          memory: tried to bill somebody for gravity
        - part: suspicion
          label: Do not pay by the custom of home
          prose: You offer a finger, and have it halfway off before {they} stops you.
          memory: offered a finger in settlement of a debt

  - id: involve-a-second-chance
    title: A Second Chance
    recalls: grudge
    place: diner
    opening: >-
      Jessica has seated you with {npc} on purpose, knowing that you {memory}. {They} is eating fast in order
      to leave sooner. Halfway through the pot roast {they} stops, turns plum-colored, and points at {their} throat.
    check:
      goal: Get the pot roast out
      approaches:
        - label: Thump {them} on the back
          attribute: physicality
          prose: You pick a spot and try to remember how sturdy they are.
        - label: Squeeze where the air is kept
          attribute: perspicacity
          prose: You recall the diagram, and put your arms around {them} from behind.
      won: >-
        It hits the pie case. "This doesn't change anything," {npc} croaks, holding your hand in both of {their}
        own.
      lost: Joe does it with one slap. {Npc} remembers chiefly that you were in the way.
      won_memory: saved {them} from a pot roast
      lost_memory: got in the way while {they} choked
      risks:
        - part: harm-other
          label: Spare {their} ribs
          wound: injured
          prose: Something goes click that is not pot roast.
        - part: suspicion
          label: Stay on the outside of {them}
          prose: '{Npc} distinctly feels fingers, on the inside.'
          memory: reached into a person without an opening

  - id: involve-the-latest-thing
    title: The Latest Thing
    recalls: oddity
    opening: >-
      {Npc} saw how you {memory}, concluded that it is what they do in New York, and has tried it at a dinner
      party. "It didn't go over," {they} says. "I must have done it wrong. Show me again, they're giving me another
      chance tonight."
    check:
      goal: Get {them} through tonight with friends left
      approaches:
        - label: Teach {them} to carry it off
          attribute: personality
          prose: You explain that it is all in looking bored afterward.
        - label: Admit that it is not done anywhere
          attribute: determination
          prose: You say that it was only you, and stand there while it sinks in.
      won: '{Npc} is a success, and sends you a slice of the cake in a napkin.'
      lost: '{Npc} does it twice, with a flourish, and is not asked back.'
      won_memory: saved {them} from a second dinner party like the first
      lost_memory: got {them} dropped from the dinner-party list
      risks:
        - part: suspicion
          label: Do not say where you picked it up
          prose: Pressed for the name of the place, you give it, and {their} fillings ring.
          memory: named a home town that made fillings ring
        - part: normal
          label: Demonstrate nothing new
          prose: To illustrate a point, you put your napkin in your mouth for safekeeping.
          memory: kept a napkin in one cheek

  - id: involve-lessons-in-deportment
    title: Lessons in Deportment
    recalls: oddity
    place: diner
    opening: >-
      {Npc} has been worrying about you since you {memory}, and has brought Emily Post and a full place setting.
      "Nobody ever showed you, did they? It's no disgrace. We'll start with soup."
    check:
      goal: Be a pupil {they} can be proud of
      approaches:
        - {label: Master the cutlery, attribute: mobility, prose: You take up the outermost fork like a surgeon.}
        - label: Eat all five courses, whatever they are
          attribute: determination
          prose: You fix your eyes on the aspic and advance.
      won: By the finger bowl {npc} is misty. You are given the book, with your name written in it.
      lost: '{Npc} closes the book gently, like a doctor who has done all {they} can.'
      won_memory: learned table manners from {them}
      lost_memory: defeated {them} and Emily Post
      risks:
        - part: evidence
          label: Give the spoon back as it was
          evidence: bite-marks
          prose: The spoon comes out of your mouth with a scalloped edge.
        - part: suspicion
          label: Chew with the visible jaw
          prose: Your mouth is politely shut, and the chewing is coming from lower down.
          memory: chewed somewhere below the collar

  - id: involve-a-fellow-sufferer
    title: A Fellow Sufferer
    recalls: oddity
    opening: >-
      {Npc} draws you behind {prop}. {They} saw how you {memory}, and it has given {them} courage. "I do things
      too," {they} says. "I have to touch every parking meter, or Mother's ship goes down. She's never been on
      a ship."
    check:
      goal: Get {them} down one block without touching
      approaches:
        - {label: Walk on the meter side, attribute: grace, prose: 'You take {their} arm and set a slow, even
            pace.'}
        - label: Hold both {their} hands the whole way
          attribute: physicality
          prose: You take a firm grip and walk backward.
      won: '{Npc} skips the last three. Mother, when called, is dry and rather short with you both.'
      lost: '{Npc} gets to the corner, runs back, and does them all twice, with people watching.'
      won_memory: walked {them} past the parking meters
      lost_memory: made {them} run back to the parking meters
      risks:
        - part: suspicion
          label: Trade no confidences
          prose: In a rush of fellow feeling, you show {them} {tell}.
          memory: showed off something that was not skin, as a confidence
        - part: normal
          label: Do not catch the habit
          prose: On the way back you touch them all yourself, and thank each one.
          memory: thanked every parking meter on Main Street

  - id: involve-do-it-again
    title: Do It Again
    recalls: deed
    opening: >-
      {Npc} has told a seed salesman from Des Moines how you {memory}, and the salesman has bet five dollars it
      never happened. They have both come to find you. "Go on," says {npc}. "It's my grocery money."
    check:
      goal: Win {their} bet
      approaches:
        - {label: Tell it so well that he pays, attribute: personality, prose: You do all the voices.}
        - label: Do something better, here and now
          attribute: mobility
          prose: You hand the salesman your coat and look over {prop}.
      won: The salesman pays in ones, slowly. {Npc} gives you two of them and keeps the story.
      lost: The salesman pockets the money and says that is small towns for you.
      won_memory: won {them} five dollars off a seed salesman
      lost_memory: lost {them} the grocery money
      risks:
        - part: suspicion
          label: Keep it within reason
          prose: You get carried away, and for a moment so does your shadow.
          memory: parted company with a shadow
        - part: normal
          label: Take no bow
          prose: You acknowledge the applause by lying on your face.
          memory: took a bow lying face down

  - id: involve-for-the-paper
    title: For the Paper
    recalls: deed
    opening: >-
      {Npc} does the Around Town column this month, and has led with how you {memory}. "I only need a line on
      where you're from, and your people, and a picture," {they} says. "It's the first thing I ever wrote that
      was any good."
    check:
      goal: Give {them} a column that leaves you out of it
      approaches:
        - label: Edit yourself down to "a local resident"
          attribute: perspicacity
          prose: You borrow the pencil and praise the verbs as you go.
        - label: Turn the interview around
          attribute: personality
          act: flirt
          prose: You say the person you would like to read about is holding the pad.
      won: It runs on page three, and is about neighborliness. {Npc} buys six copies.
      lost: Without you there is nothing left. The editor runs a chart of hog prices.
      won_memory: helped {them} write a column worth clipping
      lost_memory: gutted {their} one good column
      risks:
        - part: evidence
          label: Be out of the picture
          evidence: photograph
          prose: The Brownie clicks while you are talking, and catches {tell}.
        - part: normal
          label: Have a favorite color
          prose: Asked your favorite color, you name one that people cannot see.
          memory: gave ultraviolet as a favorite color

  - id: involve-finders-keepers
    title: Finders Keepers
    recalls: loss
    opening: >-
      {Npc} heard that you {memory}, and has taken up a collection. It has raised a fondue fork, a left galosh
      and a framed Eisenhower. The donors have gathered by {prop} to watch you be pleased.
    check:
      goal: Be as grateful as {they} hoped
      approaches:
        - label: Make a speech
          attribute: personality
          prose: You take the items in order and find the good in each.
        - label: Let it actually reach you
          attribute: grace
          prose: You hold the galosh and consider that nobody made them do this.
      won: Somebody sniffs. {Npc} goes about all day looking taller.
      lost: The donors feel they have been had, and one takes back the fork. {Npc} had promised them tears.
      won_memory: took {their} collection in the right spirit
      lost_memory: spoiled {their} presentation
      risks:
        - part: suspicion
          label: Be moved without changing color
          prose: Gratitude takes you as it takes all your people, in stripes.
          memory: came out in stripes from gratitude
        - part: normal
          label: Do not put it all on
          prose: You wear as much of it as you can.
          memory: wore a framed Eisenhower

  - id: involve-the-sleepwalker
    title: The Sleepwalker
    place: home
    opening: >-
      It is three in the morning, and {npc} is on the ledge outside your window, in pajamas, fast asleep. "Is
      this the line for the boat?" {they} asks. Your crystal is across the room in a glass of water.
    check:
      goal: Get {them} in off the ledge
      approaches:
        - label: Be the purser
          attribute: grace
          prose: You say softly that the boat is this way, and to watch the step.
        - label: Make a grab
          attribute: mobility
          act: lift
          prose: You measure the distance to the pajama cord.
      won: '{Npc} wakes on your stairs, wrapped in your blanket, and asks you never to mention the boat.'
      lost: '{Npc} goes down by way of the awning and wakes in the street, in front of the milkman.'
      won_memory: got {them} in off a ledge, asleep
      lost_memory: let {them} sleepwalk into the awning
      risks:
        - part: suspicion
          label: Do not let {them} wake too soon
          prose: '{Their} eyes open for one second, on you as you are.'
          memory: looked, at three in the morning, like something from a dream
        - part: evidence
          label: Leave no tracks on the sill
          evidence: footprints
          prose: The soot on the ledge takes your bare feet, all of them.

  - id: involve-nobody-came
    title: Nobody Came
    place: church
    opening: >-
      There are thirty paper hats on the table and {npc} is wearing one. The invitations, it has just emerged,
      are still in {their} other coat. "I only stepped in to see about the chairs," {they} says. The cake has
      a name on it.
    check:
      goal: Make it a birthday
      approaches:
        - label: Hunt down the guests, wherever they are
          attribute: perspicacity
          act: track
          prose: You take the invitations and pick up the first trail at the barbershop.
        - label: Be thirty people's worth of guest
          attribute: personality
          prose: You put on several hats and ask what is played first.
      won: >-
        There is singing, after a fashion. {Npc} blows out the candles and will not say the wish, but looks at
        you.
      lost: >-
        The ice cream runs to the edge of the table and drips. {Npc} thanks you for coming and starts on the chairs.
      won_memory: saved {their} birthday
      lost_memory: watched {their} birthday melt
      risks:
        - part: normal
          label: Leave the candles to {them}
          prose: You put the candles out at once, with your coat, and check for survivors.
          memory: smothered a birthday cake
        - part: suspicion
          label: Give a likely age
          prose: Asked when yours is, you say that it comes around every eighty-four years.
          memory: had a birthday every eighty-four years

  - id: involve-the-ashes
    title: The Ashes
    place: quarry
    themes: [death]
    opening: >-
      {Npc} is at the rim with a Folgers can. "Uncle Dell. He wanted to be scattered where he was happiest, and
      this is where he went to get away from us. I've been here an hour. The wind keeps changing."
    check:
      goal: See Uncle Dell off
      approaches:
        - {label: Call the wind, attribute: perspicacity, prose: 'You watch the ripples, and count, and say "Now."'}
        - label: Carry him out along the crane
          attribute: mobility
          prose: You go out on the boom with the can under your arm.
      won: >-
        Dell goes out over the water in a long, handsome curve. {Npc} says it's the first time he ever left without
        slamming something.
      lost: "The wind changes. {Npc} will be taking a good deal of Uncle Dell to the cleaner's."
      won_memory: saw {their} Uncle Dell off
      lost_memory: got Uncle Dell all over {them}
      risks:
        - part: suspicion
          label: Say only the usual words
          prose: You add the farewell of your people, and the echo comes back before you finish.
          memory: made an echo come back early
        - part: harm-self
          label: Watch your footing
          wound: injured
          prose: A yard of the rim goes with Dell, and you go part way.

  - id: involve-hiccups
    title: Hiccups
    opening: >-
      "Three days," says {npc}, and hiccups. "I've tried sugar. I've tried drinking upside, hic, down. I'm to
      read the minutes tonight. You're the only one in town who hasn't had a go at scaring me."
    check:
      goal: Cure the hiccups
      approaches:
        - label: Jump out at {them}
          attribute: mobility
          prose: You say goodbye, walk off, and come back from above.
        - label: Slow {their} breathing down to yours
          attribute: grace
          prose: You lay a hand on {their} ribs and wait.
      won: You both listen for a full minute. {Npc} whispers thanks, so as not to wake them.
      lost: They come twice as fast now, with a whistle. The minutes take until midnight.
      won_memory: cured {their} hiccups
      lost_memory: doubled {their} hiccups
      risks:
        - part: suspicion
          label: Resist the obvious way
          prose: You let {them} have a quarter second of {tell}.
          memory: pulled a face that was not a face
        - part: harm-other
          label: Do not overdo it
          wound: stunned
          prose: '{Npc} goes straight up and meets something on the way.'

  - id: involve-a-visitor-from-the-city
    title: A Visitor from the City
    place: diner
    themes: [romance]
    opening: >-
      {Npc} slides into your booth, fast. "That's my old flame at the register, with the Cadillac and the tan.
      I may have written that I was engaged. To a foreigner. Would you mind very much holding my hand?"
    check:
      goal: Be a catch
      approaches:
        - label: Adore {them}
          attribute: personality
          act: flirt
          prose: You gaze at {npc} as you would at a working hyperdrive.
        - label: Outlast the old flame's questions
          attribute: determination
          prose: You say "Yes, engaged" to everything, without a flicker.
      won: >-
        The old flame leaves without waiting for change. {Npc} forgets to give your hand back until the coffee
        comes.
      lost: You are asked how you met, and both answer. The Cadillac can be heard laughing for a block.
      won_memory: played {their} intended for an afternoon
      lost_memory: gave {them} away in front of an old flame
      risks:
        - part: suspicion
          label: Have a hand that feels like one
          prose: '{Npc} laces fingers with you and has some left over.'
          memory: had the wrong number of fingers to hold
        - part: normal
          label: Use an ordinary pet name
          prose: You call {them} your little host organism.
          memory: used "host organism" as a pet name

  - id: involve-the-time-capsule
    title: The Time Capsule
    place: high-school
    opening: >-
      They are opening the time capsule on Friday, and {npc} is at the cornerstone tonight with a trowel. "I put
      a poem in it when I was fifteen. It's signed. It rhymes 'yearning' with 'Mr. Kerning.' They're going to
      read everything aloud."
    check:
      goal: Get the poem out and the stone back
      approaches:
        - label: Slide out the cornerstone
          attribute: physicality
          act: lift
          prose: You ask the building to excuse you.
        - label: Find the mouse's way in
          attribute: perspicacity
          act: track
          prose: You follow some very small traffic along the foundation.
      won: '{Npc} reads it by match light, groans, and then puts it away carefully instead of burning it.'
      lost: The poem is read on Friday. Mr. Kerning, who is ninety, asks to have it repeated.
      won_memory: stole {their} poem out of the time capsule
      lost_memory: let {their} poem be read to the whole school
      risks:
        - part: normal
          label: Be no judge of poetry
          prose: You read it, and ask if Mr. Kerning was eaten afterward.
          memory: assumed that a love poem ended in a meal
        - part: suspicion
          label: Need the flashlight
          prose: The flashlight dies, and you carry on reading.
          memory: read in the pitch dark

  - id: involve-twenty-minutes-with-a-baby
    title: Twenty Minutes with a Baby
    themes: [children]
    opening: >-
      {Npc} is minding a neighbor's baby, and has not slept since Tuesday. "Hold this," {they} says, puts it in
      your arms, sits down against {prop}, and is gone. The baby looks straight through the crystal and fills
      its lungs.
    check:
      goal: Let {them} sleep
      approaches:
        - label: Hum what was hummed to you
          attribute: grace
          act: calm
          prose: You find the note that means the hull is sound.
        - {label: Keep it moving, attribute: mobility, prose: 'You walk, dip and turn in a holding pattern.'}
      won: >-
        {Npc} wakes an hour later, a new person. The baby has hold of something of yours that doesn't show, and
        is reluctant to give it back.
      lost: The scream lifts {npc} clean to {their} feet. "Four minutes," {they} says. "I'd have done it for you."
      won_memory: "bought {them} an hour's sleep"
      lost_memory: "could not give {them} five minutes' sleep"
      risks:
        - part: suspicion
          label: Hold the baby the whole time
          prose: '{Npc} opens one eye. You are using both hands to fold a diaper, and the baby is staying up.'
          memory: parked a baby in midair
        - part: possessions
          label: Keep the crystal out of reach
          thing: crystal-lost
          prose: When the baby has gone home, so has your Janus Crystal.

  - id: involve-the-protection-racket
    title: The Protection Racket
    dispositions: [bully]
    themes: [violence]
    opening: >-
      {Npc} backs you up against {prop} and explains that newcomers generally pay a dollar a week. It comes out
      like something rehearsed. Then {their} stomach growls, long and hollow, and you both hear it.
    check:
      goal: Get out of it without shaming {them}
      approaches:
        - label: Refuse the dollar and offer lunch
          attribute: determination
          prose: You say no, and that you hate to eat alone.
        - label: Ask how long things have been tight
          attribute: grace
          act: calm
          prose: You look at {their} shoes rather than {their} face.
      won: >-
        {Npc} eats two blue plates and tells you that you're under {their} protection, free, as an introductory
        offer.
      lost: "Pity is the one thing {npc} can't stand. The rate goes up to two dollars."
      won_memory: fed {them} and never spoke of it
      lost_memory: felt sorry for {them} out loud
      risks:
        - part: harm-self
          label: Slip the shove
          wound: stunned
          prose: '{Npc} shoves you, to keep in practice.'
        - part: suspicion
          label: Give a little when poked
          prose: '{Their} finger goes into your chest up to the second knuckle.'
          memory: took a poke in the chest like a pudding

  - id: involve-the-bigger-fish
    title: The Bigger Fish
    dispositions: [bully, authority]
    opening: >-
      A large old woman has {npc} by the ear, in public, and is calling {them} "Dumpling." It is {their} mother's
      sister, down for the day. {Npc} sees you seeing, and for once has nothing to say.
    check:
      goal: Get {them} out of her clutches
      approaches:
        - label: Consult {them} on an urgent civic matter
          attribute: personality
          prose: You hurry up with your hat off and say that nobody else will do.
        - label: Tell her to let go
          attribute: determination
          prose: You step up to her, and it is like stepping up to a silo.
      won: >-
        The aunt lets go and says she hadn't realized Dumpling was somebody. Round the corner, {npc} rubs the
        ear and nods to you, once.
      lost: She takes your ear too, and walks you both to the bus. Half the town is out.
      won_memory: rescued {them} from an aunt
      lost_memory: heard {them} called Dumpling and made it worse
      risks:
        - part: harm-self
          label: Keep your own ears out of reach
          wound: stunned
          prose: She boxes one of your ears in passing, to save time later.
        - part: normal
          label: Do not adopt the nickname
          prose: You assume it is a title, and use it with a bow.
          memory: used "Dumpling" as a title of respect

  - id: involve-the-welcome-wagon
    title: The Welcome Wagon
    dispositions: [authority, bureaucratic]
    place: home
    opening: >-
      {Npc} is at your door with a basket of coupons and a card to fill in. "We like to see how people are settling,"
      {they} says, looking past you. The bed has never been slept in, and the bathtub clearly has.
    check:
      goal: Seem settled
      approaches:
        - label: Give the tour
          attribute: personality
          prose: You present the hot plate as though it had been in the family.
        - label: Stay one step ahead of {them}
          attribute: mobility
          act: lift
          prose: You rumple, hide and straighten as {they} turns.
      won: >-
        {Npc} ticks "Adjusting nicely," and then sits on the trunk and admits that nobody ever came around to
        see how {they} was settling.
      lost: '{Npc} ticks "Needs follow-up," and leaves a pamphlet about loneliness.'
      won_memory: gave {them} a cup of tea and a hearing
      lost_memory: made {them} tick "Needs follow-up"
      risks:
        - part: suspicion
          label: Keep {them} out of the icebox
          prose: '{Npc} opens the icebox, and your supper asks {them} to shut it.'
          memory: kept a supper that could talk
        - part: evidence
          label: Fill in the card sensibly
          evidence: false-papers
          prose: Under Previous Residence you put a set of coordinates.

  - id: involve-eight-cents-out
    title: Eight Cents Out
    dispositions: [bureaucratic, guilty, authority]
    opening: >-
      {Npc} is treasurer of the Christmas Club, and has the receipts laid out all over {prop}. "Eight cents,"
      {they} says, with red eyes. "Sixteen years without an error. I could put in a dime, but I would know."
    check:
      goal: Find the eight cents
      approaches:
        - {label: Audit the year, attribute: perspicacity, prose: You take in the receipts like a hand of cards.}
        - label: Look for actual coins
          attribute: mobility
          act: track
          prose: You get down and follow the likeliest roll.
      won: >-
        A nickel and three pennies are in the cuff of the cash bag. {Npc} rules a double line, and shakes your
        hand for some time.
      lost: By the time you stop, it is out by eleven dollars. {Npc} drafts a letter of resignation.
      won_memory: found {their} eight cents
      lost_memory: turned {their} eight cents into eleven dollars
      risks:
        - part: normal
          label: Count in tens
          prose: You get a lovely answer, in base fourteen.
          memory: counted in base fourteen
        - part: suspicion
          label: Keep your eyes together
          prose: You read two columns at once, with an eye apiece.
          memory: read two columns with an eye apiece

  - id: involve-the-dented-fender
    title: The Dented Fender
    dispositions: [guilty, nervous]
    place: gas-station
    opening: >-
      {Npc} is behind the station with a hammer and a car. The dent is the exact shape of the town's war memorial.
      "It came out of nowhere," {they} says. "You didn't see me. Since you're not here, could you hold this?"
    check:
      goal: Put things right before anyone connects the two
      approaches:
        - label: Push the dent out from behind
          attribute: physicality
          prose: You reach up under the fender with your thumb.
        - label: March {them} over to own up
          attribute: determination
          prose: You take the hammer away and point at the town hall.
      won: It is over in ten minutes, and the sky does not fall. {Npc} drives off at six miles an hour, waving.
      lost: It is all over town by supper, and in the telling {npc} was doing eighty.
      won_memory: got {them} out of the business with the memorial
      lost_memory: let it get out about {them} and the memorial
      risks:
        - part: normal
          label: Show the proper concern
          prose: You ask whether the memorial has any family.
          memory: asked if a monument had next of kin
        - part: harm-self
          label: Watch the hammer
          wound: stunned
          prose: '{Npc} gestures with the hammer.'

  - id: involve-bongos
    title: Bongos
    dispositions: [marginalized, nervous]
    opening: >-
      The bongos have come from San Francisco, and {npc} has written a poem to go with them. "It's called 'Grain
      Elevator, I Accuse You.' I'm doing it here, in five minutes. I need somebody on the drums who isn't afraid
      of being hated."
    check:
      goal: Back {them} to the last line
      approaches:
        - label: Play the bongos
          attribute: mobility
          prose: You try them with what you hope is the usual number of hands.
        - label: Face down the hecklers
          attribute: determination
          prose: You sit in front and turn slowly toward each snicker.
      won: "There is a silence, and then one old farmer says that's just how he's always felt about it."
      lost: Somebody starts a car to drown it out. {Npc} skips to the end, which was the weak part.
      won_memory: backed {them} through "Grain Elevator, I Accuse You"
      lost_memory: let {their} poem be drowned out
      risks:
        - part: suspicion
          label: Keep to a rhythm that has a number
          prose: You drift into something in nineteen-thirds, and the pigeons form a ring.
          memory: drummed the pigeons into a circle
        - part: normal
          label: Show your appreciation quietly
          prose: You show your appreciation by cracking your neck, at length.
          memory: applauded a poem by neck

  - id: involve-the-spare-key
    title: The Spare Key
    bond: fond
    themes: [medical]
    opening: >-
      {Npc} puts a door key in your hand and folds your fingers over it. "I'm having a little something taken
      out on Monday. It's nothing. But if it's something, there's a box under the bed, and you're to burn it and
      not look." {They} has not let go.
    check:
      goal: Send {them} off unafraid
      approaches:
        - label: Stay until the hand loosens
          attribute: grace
          prose: You find there is nowhere else you need to be.
        - label: Get {them} laughing about the box
          attribute: personality
          prose: You start guessing what is in it, from the top down.
      won: It turns out to be nothing. {Npc} tells you to keep the key anyway.
      lost: It turns out to be nothing, but {npc} went in frightened and alone, and asks for the key back.
      won_memory: held {their} key and {their} hand before the operation
      lost_memory: sent {them} to the hospital frightened
      risks:
        - part: suspicion
          label: Do not take a look yourself
          prose: "You glance through {their} coat and say it's only the size of a pea."
          memory: saw a gallstone through an overcoat
        - part: normal
          label: Accept the key in the ordinary way
          prose: You swallow it, for safety.
          memory: swallowed a door key for safety

  - id: involve-the-family-album
    title: The Family Album
    bond: fond
    place: diner
    opening: >-
      {Npc} has shown you every page of the album, down to a blurred horse. Now {they} shuts it and leans on it.
      "Your turn. You never say a word about home. Haven't you even got a picture?"
    check:
      goal: Give {them} something true
      approaches:
        - label: Describe one evening there
          attribute: grace
          prose: You choose an ordinary one, and leave out the moons.
        - label: Draw it on a napkin
          attribute: mobility
          prose: You sketch the house, turning it so that it seems to have a bottom.
      won: >-
        {Npc} is quiet a while. Then {they} opens the album at an empty page and writes your name under nothing,
        to hold the place.
      lost: >-
        It comes out like a travel folder. {Npc} knows when {they} is being handed something, and ties up the
        album.
      won_memory: told {them} about home
      lost_memory: gave {them} the runaround about home
      risks:
        - part: suspicion
          label: Keep the sky the right color
          prose: You say how green the sunsets were.
          memory: missed the green sunsets of home
        - part: normal
          label: Be polite about {their} relatives
          prose: You turn back to the horse and say that you can see the resemblance.
          memory: took a horse for a relative

  - id: involve-stuck-together
    title: Stuck Together
    bond: sour
    place: drive-in
    opening: >-
      The Starlite's little Ferris wheel has stopped with you at the top, and the other half of the seat is {npc}.
      "Of all people," {they} says. The operator has gone to look for a fuse, and {their} knuckles are white on
      the bar.
    check:
      goal: Get down on better terms than you went up
      approaches:
        - label: Climb down and see to the motor
          attribute: mobility
          act: device
          prose: You step out onto a spoke.
        - label: Let {them} say everything {they} has against you
          attribute: grace
          act: calm
          prose: You ask for the whole list, and it keeps {their} eyes off the ground.
      won: At the bottom {npc} says that you are still peculiar, and buys you a snow cone.
      lost: You are up there through both features. {Npc} thinks of several new things.
      won_memory: got {them} down from the Ferris wheel
      lost_memory: kept {them} company, unwanted, through a double feature
      risks:
        - part: suspicion
          label: Hold on to something
          prose: The seat tips right over, and you stay where you were.
          memory: stayed put when a seat tipped over
        - part: possessions
          label: Keep your pockets shut
          thing: a pocketful of change
          prose: Everything in your pockets rains on a Mercury.

  - id: involve-the-lost-glasses
    title: The Lost Glasses
    opening: >-
      {Npc} is on hands and knees beside {prop}, patting the ground. "Don't step! It's my reading glasses. I've
      had a telegram, and I can't make it out, and nobody ever sent one for a good reason."
    check:
      goal: Get the telegram read
      approaches:
        - label: Find the glasses
          attribute: perspicacity
          act: track
          prose: You retrace {their} morning by the smudges.
        - label: Read it to {them}, whatever it says
          attribute: grace
          prose: You have {them} sit down first, and slit the envelope.
      won: It says ARRIVING TUESDAY BRINGING HAM. {Npc} weeps with relief, and has no idea who it is from.
      lost: >-
        There is a crunch underfoot, and the wind takes the telegram. {Npc} will spend the week telephoning relatives
        to see who is left.
      won_memory: stayed with {them} to open a telegram
      lost_memory: stepped on {their} glasses and lost {their} telegram
      risks:
        - part: normal
          label: Do not read out the STOPs as orders
          prose: At each STOP you stop, for a good while.
          memory: obeyed every STOP in a telegram
        - part: suspicion
          label: Be a blur like everyone else
          prose: Without glasses, {npc} sees everything fuzzy but you.
          memory: stayed in focus when nothing else did

  - id: involve-the-wasp
    title: The Wasp
    themes: [insects]
    opening: >-
      "Don't move," says {npc}, without moving {their} lips. "It went down my collar. The last time I was stung
      I swelled up and they sent for the minister." Something is walking about under the cloth.
    check:
      goal: Get the wasp out
      approaches:
        - {label: Go in after it, attribute: mobility, act: lift, prose: You turn back your cuff.}
        - label: Coax it onto your own hand
          attribute: grace
          prose: You lay a finger at the collar and make it the nicer place.
      won: >-
        The wasp walks out, looks at you with professional interest, and leaves. {Npc} slides slowly down {prop}.
      lost: It stings. {Npc} lives, but is twice the size until Thursday.
      won_memory: took a wasp out of {their} collar
      lost_memory: got {them} stung
      risks:
        - part: harm-self
          label: Do not get stung yourself
          wound: stunned
          prose: It has a friend, who finds you.
        - part: suspicion
          label: Dispose of it some other way
          prose: A second wasp comes by, and your tongue deals with it.
          memory: took a wasp out of the air by tongue

  - id: involve-one-for-the-road
    title: One for the Road
    themes: [alcohol]
    opening: >-
      {Npc} has been to a wedding, and is trying to start {prop} with a car key. "You're my besht friend," {they}
      says. "I don't know who you are. I can't go down Main Street like this, people know me."
    check:
      goal: Get {them} home unseen
      approaches:
        - label: Carry {them} by the alleys
          attribute: physicality
          prose: You take {them} over one shoulder like a rolled rug.
        - label: Walk {them} down Main Street, discussing zoning
          attribute: personality
          prose: You take an elbow and do both halves of the conversation.
      won: >-
        You leave {them} on the davenport, shoes off. An unsigned note comes next day, saying "Whatever I said,
        thank you."
      lost: '{They} breaks loose outside the parsonage and sings all of "Mule Train," with the whips.'
      won_memory: got {them} home from a wedding unseen
      lost_memory: let {them} sing outside the parsonage
      risks:
        - part: suspicion
          label: Do not count on {them} forgetting
          prose: Thinking it safe, you let {tell} show. {They} is not as far gone as that.
          memory: relaxed into something else on the way home
        - part: possessions
          label: Keep {them} off your necktie
          thing: a decent necktie
          prose: '{They} hangs on by your necktie, and is later found to have kept it.'
