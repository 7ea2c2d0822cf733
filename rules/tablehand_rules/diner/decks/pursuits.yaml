pursuits:
  - id: pursuit-1-authority-word-in-private
    level: 1
    disposition: authority
    title: A Word in Private
    theory: a secret drinker who can still be saved
    themes: [alcohol]
    opening: >-
      {Npc} steers you aside by the elbow and presses a pamphlet into your hand. "My own father was the same. When I
      heard myself telling it, how you {seen}, I knew. How long since your last one?"
    check:
      goal: "Convince {npc} you need no saving"
      approaches:
        - label: Walk a straight line, heel to toe
          attribute: mobility
          prose: You find a crack in the floor and set out along it.
        - label: Confess, and be cured on the spot
          attribute: personality
          prose: You hang your head and describe a bottle.
      won: "{Npc} shakes your hand with both of {their} own and considers the case closed."
      lost: '"Denial," says {npc} tenderly, and puts you down for home visits.'
      risks:
        - part: suspicion
          label: Have ordinary breath
          prose: "{Npc} leans in for a sniff and gets ozone."
          memory: had breath like a thunderstorm
        - part: normal
          label: Name a real drink
          prose: Asked for your poison, you say Prestone.
          memory: admitted to a weakness for antifreeze

  - id: pursuit-1-authority-your-people
    level: 1
    disposition: authority
    title: Your People
    theory: a runaway from a decent home
    opening: >-
      "Somebody is lying awake over you." {Npc} has brought a stamped envelope and a pen. "I said so the day you {seen}.
      You are going to write to your mother, now, and I am going to mail it."
    check:
      goal: "Satisfy {npc} about your family"
      approaches:
        - label: Be an orphan, bravely
          attribute: personality
          prose: You look into the distance and mention a train wreck.
        - label: Write to a box that Joe rents in Toledo
          attribute: perspicacity
          prose: You compose four lines about the weather.
      won: "{Npc} blows {their} nose and says you are to come for Thanksgiving."
      lost: '{Npc} asks your mother''s first name, and you say "Which?" There will be inquiries.'
      risks:
        - part: evidence
          label: Write from left to right
          prose: "Thinking of her, you slip into the spiral. {Npc} keeps the sheet."
          evidence: alien-writing
        - part: normal
          label: Be vague about brothers and sisters
          prose: You say about six hundred, before the birds came.
          memory: claimed six hundred brothers and sisters

  - id: pursuit-1-authority-shell-shock
    level: 1
    disposition: authority
    title: Shell Shock
    theory: somebody who had a bad war
    themes: [war]
    opening: >-
      {Npc} lowers {their} voice. "You needn't hide it from me. You {seen}, and I saw plenty like that in '45. The
      Legion looks after its own. What outfit were you with?"
    check:
      goal: Close the subject of your war
      approaches:
        - label: Say that you would rather not speak of it
          attribute: grace
          prose: You let a silence go by, with weather in it.
        - label: Name a unit too dull to check
          attribute: perspicacity
          prose: You offer a mobile laundry in the Aleutians.
      won: "{Npc} grips your shoulder and never mentions it again."
      lost: "{Npc} knows a man who was there, and will ask him on Friday."
      risks:
        - part: suspicion
          label: Keep still when a truck backfires
          prose: Out in the road one does. You go straight up, and take a while to come down.
          memory: jumped twelve feet at a backfire
        - part: normal
          label: Pick the right war
          prose: You ask which side had the elephants.
          memory: asked which side had the elephants

  - id: pursuit-1-authority-suitable-match
    level: 1
    disposition: authority
    title: A Suitable Match
    theory: a lonely soul, going peculiar for want of a spouse
    themes: [romance]
    opening: >-
      "People who live alone get notions. You {seen}; I say no more." {Npc} produces a snapshot of a cousin from Peoria,
      who has a steady job and most of a chin. "Saturday at seven. Unless there is some reason you can't marry?"
    check:
      goal: Get out of Saturday without giving a reason
      approaches:
        - label: Be faithful to a lost love
          attribute: determination
          prose: You lay a hand on your chest and decline.
        - label: Hint that your heart is nearer by
          attribute: personality
          act: flirt
          prose: "You hold the snapshot, and look at {npc} over it."
      won: "The cousin goes back in the wallet. {Npc} has an explanation for you now, and is fond of it."
      lost: '"There is something the matter," {npc} says, "and I shall find out what."'
      risks:
        - part: suspicion
          label: Blush in red
          prose: You go a deep, even blue.
          memory: blushed blue
        - part: normal
          label: Ask the usual things about the cousin
          prose: You ask how many eggs can be expected.
          memory: asked how many eggs a cousin would lay

  - id: pursuit-1-bully-series
    level: 1
    disposition: bully
    title: Who Won the Series?
    theory: a Red, and not a well-trained one
    opening: >-
      {Npc} plants a hand on {prop} so that you cannot get by. "I keep thinking how you {seen}," {they} says, loud
      enough for company. "They teach you that in Moscow? Go on, comrade. Who won the Series?"
    check:
      goal: "Pass {npc}'s loyalty test"
      approaches:
        - label: Recite the box scores you memorized
          attribute: perspicacity
          prose: You begin with the first inning of the first game.
        - label: Lower your voice and ask what is really wrong
          attribute: grace
          act: calm
          prose: You let the question hang and ask a gentler one.
      won: '{Npc} looks round for a laugh, gets none, and takes the hand away. "Just kidding around."'
      lost: '"That''s what I figured," says {npc}, delighted, and lets you pass by about an inch.'
      risks:
        - part: suspicion
          label: Remember to blink
          prose: "Somewhere in there you forget to blink, and {npc} counts."
          memory: went two full minutes without blinking
        - part: harm-self
          label: Dodge the friendly slap on the back
          wound: stunned
          prose: The parting slap lands on something that is not a shoulder blade.

  - id: pursuit-1-bully-put-it-there
    level: 1
    disposition: bully
    title: Put It There
    theory: a sissy from some fancy school back East
    opening: >-
      "I've got you figured. You {seen} because nobody ever knocked it out of you." {Npc} spits on a palm and holds it
      out, and has been known to break fingers with it. "Shake."
    check:
      goal: Come out of the handshake as nobody special
      approaches:
        - label: Squeeze back exactly as hard
          attribute: physicality
          prose: "You match {them} pound for pound."
        - label: Yelp, and admire the grip
          attribute: personality
          prose: "You go up on your toes and ask how {they} does it."
      won: "{Npc} lets go, ranks you somewhere in the middle, and loses interest."
      lost: "{Npc} gives it everything, and can tell that you have not really felt it. That will need thinking about."
      risks:
        - part: suspicion
          label: Have bones in it
          prose: "Your hand squeezes out between {their} fingers like dough."
          memory: had a hand with no bones in it
        - part: harm-other
          label: Give the hand back in working order
          wound: stunned
          prose: There is a small noise, like celery.

  - id: pursuit-1-bully-wanted-poster
    level: 1
    disposition: bully
    title: The Wanted Poster
    theory: a jailbird, and good for free lunches
    opening: >-
      {Npc} has taken a poster from the post office and penciled your hair on it. "Arnold 'Fishface' Dill, mail fraud.
      It came to me right after you {seen}. I figure it's worth a blue plate a day to you."
    check:
      goal: Get out from under the poster
      approaches:
        - label: Point out that Dill is sixty and has one leg
          attribute: perspicacity
          prose: You read the small print aloud.
        - label: "Tell {them} to go ahead and phone"
          attribute: determination
          prose: You hold out a dime for the call.
      won: "{Npc} rubs out the hair and says it was a good likeness anyhow."
      lost: '"So not Dill," says {npc}. "But somebody." {They} goes back for the rest of the posters.'
      risks:
        - part: suspicion
          label: Look less like it as you go
          prose: The crystal tries to be helpful, and for a second you are Arnold Dill.
          memory: took on the face from a wanted poster
        - part: possessions
          label: Keep your wallet
          prose: "{Npc} takes the first week in advance."
          thing: a cardboard wallet

  - id: pursuit-1-bully-say-squirrel
    level: 1
    disposition: bully
    title: Say Squirrel
    theory: some kind of foreigner, passing
    themes: [bigotry]
    opening: >-
      "My uncle caught a German with this one." {Npc} has collected two loafers to watch. "You {seen}, and nobody from
      around here does that. Say 'squirrel.' Say 'thirty-three thirsty squirrels.'"
    check:
      goal: Spoil the show
      approaches:
        - label: Take it slowly, one squirrel at a time
          attribute: grace
          prose: You arrange your borrowed tongue.
        - label: Say it softly, to one of the loafers
          attribute: personality
          act: flirt
          prose: You make it sound like an invitation.
      won: "The loafers try it themselves and cannot, and {npc} is left without an audience."
      lost: "It comes out with a click in the middle. {Npc} does it back at you all the way down the street."
      risks:
        - part: suspicion
          label: Keep to a pitch that people hear
          prose: A real squirrel arrives, and waits for instructions.
          memory: called a squirrel by accident
        - part: harm-self
          label: Keep your feet when shoved
          wound: stunned
          prose: One of the loafers has knelt down behind you.

  - id: pursuit-1-bureaucratic-previous-address
    level: 1
    disposition: bureaucratic
    title: Previous Address
    theory: somebody living under another person's name
    opening: >-
      "It's only a discrepancy." {Npc} uncaps a pen. "On the one hand, you {seen}. On the other, you gave your last
      address as Anytown, U.S.A., and my letter has come back."
    check:
      goal: Supply an address that will hold
      approaches:
        - label: Name a town that is now under a reservoir
          attribute: perspicacity
          prose: You pick one the Army Engineers drowned in 1938.
        - label: Insist on Anytown
          attribute: determination
          prose: You say the post office has always had it in for Anytown.
      won: "{Npc} rules a line through the query and initials the line."
      lost: '{Npc} writes "states" in front of everything you have said, and orders more stamps.'
      risks:
        - part: evidence
          label: Sign in English
          prose: Your signature goes round twice and ends in a small diagram.
          evidence: alien-writing
        - part: suspicion
          label: Give the distance in miles
          prose: Asked how far that is, you answer in years.
          memory: gave the distance home in years

  - id: pursuit-1-bureaucratic-withholding
    level: 1
    disposition: bureaucratic
    title: Withholding
    theory: a tax dodger with a cash business somewhere
    opening: >-
      {Npc} has a shoebox with your name on it. "You {seen}, which suggests outside interests. You earn nineteen dollars
      a week and have spent, since March, eleven cents. What do you live on?"
    check:
      goal: Account for your keep
      approaches:
        - label: Draw up a budget on the spot
          attribute: perspicacity
          prose: You invent a weakness for magazines.
        - label: Maintain that you are thrifty
          attribute: determination
          prose: You say "I don't care for things" until it sounds like a religion.
      won: "It balances. {Npc} puts the lid on the shoebox with real regret."
      lost: "There is a gap where food should be. {Npc} circles it and gets a bigger box."
      risks:
        - part: evidence
          label: Turn out your pockets safely
          prose: Your change goes into an envelope as a sample.
          evidence: wrong-money
        - part: suspicion
          label: Do the sums slowly
          prose: You give the total while the box is still shut.
          memory: added up a shoebox without opening it

  - id: pursuit-1-bureaucratic-operating-without-a-license
    level: 1
    disposition: bureaucratic
    title: Operating Without a License
    theory: an unlicensed entertainer
    opening: >-
      "On the date in question you {seen}. That is a performance, under Ordinance 31, like a bear." {Npc} has the
      citation half written. "It's two dollars, or you can show me that it was an accident."
    check:
      goal: Make it an accident
      approaches:
        - label: Trip over something, convincingly
          attribute: mobility
          prose: "You measure your length beside {prop}."
        - label: Break something, as if you always did
          attribute: physicality
          prose: "You lean on {prop}, and a piece comes off."
      won: '{Npc} voids the ticket and writes "clumsy" on your card.'
      lost: "{Npc} issues you a license. It must be renewed weekly, in person, with a demonstration."
      risks:
        - part: suspicion
          label: Obey gravity throughout
          prose: You drop your hat and forget to let it fall.
          memory: left a hat hanging in the air
        - part: harm-self
          label: Mind the clipboard
          wound: stunned
          prose: "{Npc} turns to go, and the corner catches you in a nerve center."

  - id: pursuit-1-bureaucratic-no-scar
    level: 1
    disposition: bureaucratic
    title: No Scar
    theory: somebody who slipped through Ellis Island unexamined
    themes: [medical]
    opening: >-
      "Everybody has a vaccination mark, and nobody has seen yours." {Npc} consults a card. "I wouldn't press it, only
      you {seen}, and that's on the list of symptoms. Left sleeve, please."
    check:
      goal: Show an acceptable arm
      approaches:
        - label: Raise a scar by concentration
          attribute: grace
          prose: You think hard about a small round pucker.
        - label: "Get the card stamped while {they} looks for it"
          attribute: mobility
          act: lift
          prose: You roll the sleeve very slowly, and attend to the stamp.
      won: "{Npc} ticks the box, and you are immune to smallpox as far as the county is concerned."
      lost: "{Npc} finds no scar, and no pores, and makes you an appointment."
      risks:
        - part: suspicion
          label: Have the sleeve come away from the arm
          prose: The shirt is part of the projection, and bleeds a little.
          memory: had a sleeve that was part of the arm
        - part: evidence
          label: Leave nothing on the swab
          prose: The cotton comes away with a scale on it.
          evidence: shed-skin

  - id: pursuit-1-guilty-who-sent-you
    level: 1
    disposition: guilty
    title: Who Sent You?
    theory: a private detective, hired by somebody who knows
    opening: >-
      "Cute, the way you {seen}. Rattle the subject, is that it?" {Npc} slides a fat envelope along {prop} without
      looking at it. "Whatever they're paying you. Now tell me what you've got."
    check:
      goal: "Persuade {npc} you are on nobody's trail"
      approaches:
        - label: Leave the envelope lying and talk about pie
          attribute: grace
          prose: You go through the week's pies in order.
        - label: Be too big a fool to hire
          attribute: personality
          prose: You ask brightly whether it is somebody's birthday.
      won: The envelope goes back inside the coat. "Forget it. It was for the March of Dimes."
      lost: '"So it''s not money," {npc} says, going gray, and starts taking a different way home.'
      risks:
        - part: suspicion
          label: Do not know what is inside
          prose: You mention that it is a dollar short, without opening it.
          memory: counted money through a sealed envelope
        - part: possessions
          label: Keep your pockets to yourself
          prose: "{Npc} brushes against you in leaving, and your notebook goes too."
          thing: a notebook of human customs

  - id: pursuit-1-guilty-one-of-us
    level: 1
    disposition: guilty
    title: One of Us
    theory: a fellow crook, working the same town
    opening: >-
      "I know a front when I see one. You {seen}, and not a soul looked at your other hand." {Npc} speaks from the side
      of the mouth. "I was here first. What's your game, and does it touch mine?"
    check:
      goal: "Convince {npc} you are no competition"
      approaches:
        - label: Fumble a simple lift
          attribute: mobility
          prose: "You try for {their} handkerchief and get a button."
        - label: "Be honest until {they} gets bored"
          attribute: determination
          prose: You describe your day, truthfully, as far as the pots.
      won: '"God help us, a citizen," says {npc}, and gives you back your comb.'
      lost: '"You''re good," {npc} says. "You''re the best I ever saw." {They} means to find out at what.'
      risks:
        - part: possessions
          label: Keep what is in your pockets
          prose: It is only professional curiosity, but your door key is gone.
          thing: a door key
        - part: suspicion
          label: Have nothing up your sleeve
          prose: "{Npc} pats you down and something in there pats back."
          memory: had something up one sleeve that shook hands

  - id: pursuit-1-guilty-likeness
    level: 1
    disposition: guilty
    title: The Likeness
    theory: a relative of the one who was wronged, come to collect
    opening: >-
      "You've got the Dorsey chin. I didn't see it until you {seen}." {Npc} has not been sleeping. "I paid that family
      back, nearly. Which one are you, the baby? What did she tell you?"
    check:
      goal: Be no relation
      approaches:
        - label: Find out who the Dorseys were, and be from elsewhere
          attribute: perspicacity
          prose: You ask two careful questions and pick the other coast.
        - label: Let the chin drift a little
          attribute: grace
          prose: You ease the field back a quarter inch.
      won: '{Npc} looks again and cannot think what {they} saw. "Forget I said Dorsey."'
      lost: '"She''d have told you to say that," says {npc}, and goes off to look up a grave.'
      risks:
        - part: suspicion
          label: "Keep your face still while {they} studies it"
          prose: Your chin goes through three or four possibilities.
          memory: changed chins in the middle of a sentence
        - part: normal
          label: Know where your face came from
          prose: You say that you got it out of a seed catalog.
          memory: claimed to have got a face from a catalog

  - id: pursuit-1-guilty-marked-bill
    level: 1
    disposition: guilty
    title: The Marked Bill
    theory: a stool pigeon for the state police
    opening: >-
      A five-dollar bill is lying by {prop}, and {npc} is elaborately not watching it. "Funny how you {seen}," {they}
      remarks. "A cop would do that. A cop would turn that five in, too. I wonder what a regular person would do."
    check:
      goal: Be as crooked as a regular person
      approaches:
        - label: Make the bill disappear
          attribute: mobility
          act: lift
          prose: You look at the sky, and see to it.
        - label: Offer to split it
          attribute: personality
          prose: You put your foot on it and suggest halves.
      won: "{Npc} relaxes all over. It is a comfort to {them} that you are no good."
      lost: "You do it like someone who has read about it. {Npc} starts looking for your wire."
      risks:
        - part: suspicion
          label: Bend down for it
          prose: The bill gets up and comes to you, walking on its corners.
          memory: whistled up a five-dollar bill
        - part: evidence
          label: Make honest change
          prose: "You give {them} half, in dimes of your own making."
          evidence: wrong-money

  - id: pursuit-1-marginalized-with-it
    level: 1
    disposition: marginalized
    title: With It
    theory: carnival folk, lying low
    opening: >-
      "Don't worry, I won't blow it for you." {Npc} looks happier than you have ever seen {them}. "You {seen}, and I
      thought, that's a ten-in-one act or I never ran away from home. Whose show were you with? Do a bit."
    check:
      goal: Be a disappointment
      approaches:
        - label: Juggle three things, badly
          attribute: mobility
          prose: You aim for the standard of a gifted uncle.
        - label: Strain at bending a nail, and fail
          attribute: physicality
          prose: You go red in the face over a tenpenny nail.
      won: '"Oh. An amateur." {Npc} is nice about it, and drifts off.'
      lost: '"Nobody''s that bad by accident," says {npc}, and sits down to write to a man in Sarasota.'
      risks:
        - part: suspicion
          label: Bend only at the joints
          prose: Your bow at the end goes the wrong way.
          memory: took a bow backward from the knees
        - part: normal
          label: Know what a mark is
          prose: You say you have met several Marks and liked them.
          memory: claimed to be fond of marks

  - id: pursuit-1-marginalized-holding
    level: 1
    disposition: marginalized
    title: Holding
    theory: a hophead with a very good connection
    opening: >-
      "I'm not judging. I saw how you {seen}, and I thought, that is the farthest out I have seen anybody since Kansas
      City." {Npc} leans on {prop}. "What is it, and who do I see?"
    check:
      goal: Have nothing to offer
      approaches:
        - label: Put it down to Joe's coffee
          attribute: personality
          prose: You recommend the ninth cup.
        - label: Come out strongly for clean living
          attribute: determination
          prose: You testify to cold baths and early nights.
      won: "{Npc} looks at you with pity, and goes to try the coffee anyway."
      lost: '"Sure," says {npc}, winking. "I''ll just stick around till you need some more."'
      risks:
        - part: suspicion
          label: Keep your pupils round
          prose: "{Npc} checks them, and they check back, separately."
          memory: had pupils that changed places
        - part: possessions
          label: Keep your pills
          prose: "{Npc} helps {them}self to your gravity tablets."
          thing: a tin of gravity tablets

  - id: pursuit-1-marginalized-fellow-traveler
    level: 1
    disposition: marginalized
    title: Fellow Traveler
    theory: a comrade, sent by the Party at last
    opening: >-
      {Npc} has been the only radical in the county since 1936. "You {seen}, right in front of the bourgeoisie. I knew
      they hadn't forgotten me." {They} grips your hand. "The geese fly east. Well? What are my orders?"
    check:
      goal: "Let {npc} down"
      approaches:
        - label: "Tell {them} kindly that nobody sent you"
          attribute: grace
          act: calm
          prose: You say it once, and stay while it sinks in.
        - label: Get the doctrine hopelessly wrong
          attribute: perspicacity
          prose: You speak up for the workers' right to a king.
      won: '{Npc} nods for some time. "No. Well. They''re busy."'
      lost: '"Deep cover," {npc} breathes. "I understand." From now on {they} will be ten steps behind you.'
      risks:
        - part: suspicion
          label: Do not describe how it is done at home
          prose: You mention the hive, and your voice goes plural.
          memory: spoke as several people at once
        - part: evidence
          label: Keep out of the commemorative snapshot
          prose: "{Npc} has a box camera, for the archives of the revolution."
          evidence: photograph

  - id: pursuit-1-marginalized-incognito
    level: 1
    disposition: marginalized
    title: Incognito
    theory: a movie star, hiding from the studio
    opening: >-
      "That's not your face. It's lovely work, but it doesn't move right, and then you {seen}." {Npc} has a stack of
      Photoplays and no one to tell. "Don't say who. Just let me look behind your ear for the join."
    check:
      goal: Be nobody famous
      approaches:
        - label: Keep your ears out of reach
          attribute: mobility
          prose: "You turn as {they} circles, like a plate on a stick."
        - label: Act, atrociously
          attribute: personality
          prose: "You give {them} the balcony scene, with gestures."
      won: '"No," {npc} admits, "nobody would pay to see that," and gathers up the magazines.'
      lost: "{Npc} has narrowed it down to two, and one of them is supposed to be dead."
      risks:
        - part: suspicion
          label: Have no join
          prose: "There is one. {Npc} gets a fingernail under it."
          memory: had an edge behind one ear
        - part: evidence
          label: Give no autograph
          prose: "{Npc} gets your thumb onto an ink pad before you know it."
          evidence: odd-prints

  - id: pursuit-1-nervous-is-it-catching
    level: 1
    disposition: nervous
    title: Is It Catching?
    theory: a carrier of something tropical
    themes: [medical]
    opening: >-
      {Npc} addresses you through a handkerchief, from the far side of {prop}. "It's just that you {seen}, and I looked
      it up, and now I've got a rash. Would you mind putting this under your tongue?" The thermometer is taped to a
      yardstick.
    check:
      goal: Pass for healthy
      approaches:
        - label: Think your way to 98.6
          attribute: grace
          prose: You close your eyes and bank your fires.
        - label: Nudge the mercury along
          attribute: mobility
          act: lift
          prose: You give the little silver thread some help.
      won: '"Normal," {npc} breathes, and the rash begins to fade at once.'
      lost: "{Npc} reads it, reads it again, and goes home to boil everything."
      risks:
        - part: suspicion
          label: Say "ah" just once
          prose: Your "ah" comes out as a chord.
          memory: said "ah" in harmony
        - part: evidence
          label: Give it back whole
          prose: The thermometer comes out as a bead of glass.
          evidence: fused-glass

  - id: pursuit-1-nervous-man-from-head-office
    level: 1
    disposition: nervous
    title: The Man from Head Office
    theory: an inspector, sent to find fault in secret
    opening: >-
      {Npc} has been holding doors for you all week, and now blocks your way with a cake. "I know they send people. When
      you {seen}, that was a test, wasn't it? Did I pass? What have you put?"
    check:
      goal: "Convince {npc} that you are nobody"
      approaches:
        - label: "Show {them} a dishwasher's arms"
          attribute: physicality
          prose: You present your forearms and describe the roasting pans.
        - label: "Bring {them} down gently"
          attribute: grace
          act: calm
          prose: "You take the cake, so that {they} can breathe."
      won: "{Npc} sags with relief and asks if {they} might have the cake back."
      lost: '"That''s just what they''re told to say," says {npc}, and starts on a pie.'
      risks:
        - part: suspicion
          label: Keep your notes to yourself
          prose: Your pocket recorder picks this moment to ask you to speak up.
          memory: had a pocket that talked
        - part: normal
          label: Eat the cake as expected
          prose: You begin with the doily.
          memory: ate a doily and praised it

  - id: pursuit-1-nervous-escaped-lunatic
    level: 1
    disposition: nervous
    title: The Escaped Lunatic
    theory: the one the radio said had got out of the state hospital
    opening: >-
      {Npc} is speaking very slowly and smiling very wide. "Isn't it a nice day. I was just thinking how you {seen}, and
      how nice that was. Why don't you stay right there?" One hand is feeling behind {prop} for something heavy.
    check:
      goal: Seem sane
      approaches:
        - label: Be duller than any madman
          attribute: grace
          act: calm
          prose: You talk about the price of lard.
        - label: Prove you were at work when he got out
          attribute: perspicacity
          prose: You produce the timecard, and go through it by quarter hours.
      won: "{Npc} remembers that the radio said a redhead, six foot five, and wants to die."
      lost: "{Npc} agrees warmly with all you say, backing away, and runs at the corner."
      risks:
        - part: harm-self
          label: Watch the hand
          wound: stunned
          prose: It has found something, and uses it with its eyes shut.
        - part: suspicion
          label: Smile the normal width
          prose: You return the smile, and overshoot.
          memory: smiled as far as the ears and kept going

  - id: pursuit-1-nervous-guilt-by-association
    level: 1
    disposition: nervous
    title: Guilt by Association
    theory: a subversive, who will get everyone on a list
    opening: >-
      "I lent you a pencil once. I need it back." {Npc} is not moving {their} lips. "You {seen}, and they'll ask who
      knew you, and it has my name on it. Please. And could you sign this saying we've never met?"
    check:
      goal: "Make {npc} feel safe knowing you"
      approaches:
        - label: Find the wretched pencil
          attribute: perspicacity
          act: track
          prose: You cast your mind, and your nose, back to Tuesday.
        - label: Be loudly patriotic
          attribute: personality
          prose: You get onto the subject of Mamie Eisenhower.
      won: "{Npc} goes so far as to nod to you, in public, slightly."
      lost: "{Npc} goes home and starts a diary of your movements, to show the committee."
      risks:
        - part: evidence
          label: Sign like a citizen
          prose: Your signature crawls a little way down the page and settles.
          evidence: alien-writing
        - part: suspicion
          label: Keep the pencil out of your ear
          prose: It turns out to be in there, all seven inches.
          memory: drew a whole pencil out of one ear

  - id: pursuit-2-authority-good-book
    level: 2
    disposition: authority
    title: The Good Book
    theory: a spirit, of one kind or the other
    themes: [religion]
    opening: >-
      {Npc} has brought the family Bible, the one with the clasps. "I have tried to find a Christian explanation for how
      you {seen}. There are two, and one has wings. Put your hand here and tell me you were born of woman."
    check:
      goal: Get through the oath
      approaches:
        - label: Swear to something narrowly true
          attribute: perspicacity
          prose: You swear that your mother would be hurt by the question.
        - label: Lie with your hand flat
          attribute: determination
          prose: "You look {them} in the eye and claim Dayton."
      won: "Nothing smokes. {Npc} does up the clasps, ashamed of having hoped."
      lost: 'Your voice skids on "born." {Npc} marks the place, at Ezekiel.'
      risks:
        - part: suspicion
          label: Have no halo
          prose: The crystal picks this moment to ring your head with light.
          memory: shone round the head while under oath
        - part: evidence
          label: Leave the cover as you found it
          prose: Your fingertips stay in the gilt, smooth as eggs.
          evidence: odd-prints

  - id: pursuit-2-authority-specialist
    level: 2
    disposition: authority
    title: The Specialist
    theory: a case unknown to medicine
    themes: [medical]
    opening: >-
      "I have described you to an old classmate, at my own expense." {Npc} stands aside for a small bearded man with a
      bag. "I wrote him how you {seen}, and he says it cannot be done. He has come ninety miles, and you will let him
      listen to your chest."
    check:
      goal: Send the specialist home bored
      approaches:
        - label: Run one heart and idle the rest
          attribute: grace
          prose: You pick the one nearest the left.
        - label: Raise his pulse instead
          attribute: personality
          act: flirt
          prose: You warm the stethoscope for him.
      won: "He prescribes less coffee, and is short with {npc} about the ninety miles."
      lost: "He listens, moves it, listens, and asks to sit down. {Npc} pays him to say nothing yet."
      risks:
        - part: suspicion
          label: Keep your knee from answering
          prose: He taps the left knee and the right elbow flies up.
          memory: had reflexes wired to the wrong limbs
        - part: evidence
          label: Keep your blood
          prose: He has a drop on a slide before you feel it.
          evidence: strange-blood

  - id: pursuit-2-authority-sunday-dinner
    level: 2
    disposition: authority
    title: Sunday Dinner
    theory: no child of Adam, whatever its manners
    opening: >-
      {Npc} has spread a cloth by {prop} and laid a full place, with three forks. "Breeding tells. I have thought a good
      deal about how you {seen}, and I want to watch you eat a soft-boiled egg."
    check:
      goal: Eat the egg as if raised to it
      approaches:
        - label: Take the top off in one stroke
          attribute: mobility
          prose: You address it with the small spoon.
        - label: "Copy {them}, half a second behind"
          attribute: perspicacity
          prose: "You invite {them} to begin."
      won: "{Npc} can find nothing to correct, and has to conclude that you are from Boston."
      lost: "It is all perfectly done, and {npc} has never seen anything less human in {their} life."
      risks:
        - part: suspicion
          label: Keep your jaw hinged
          prose: The egg goes in whole, and the cup.
          memory: swallowed an egg with its cup
        - part: evidence
          label: Go easy on the spoon
          prose: The spoon comes back with three rows of dents.
          evidence: bite-marks

  - id: pursuit-2-authority-on-your-honor
    level: 2
    disposition: authority
    title: On Your Honor
    theory: something new, which deserves one chance to own up
    opening: >-
      "I have never had to punish anyone who told me the truth." {Npc} has sent everyone else away. "I know that you {seen}. I don't
      believe you are a spy or a drunk. I am going to count to ten, and then you will tell me what you are."
    check:
      goal: Get past ten
      approaches:
        - label: "Meet {their} eye and say nothing"
          attribute: determination
          prose: You let the numbers go by like freight cars.
        - label: Confess to being Canadian
          attribute: personality
          prose: At nine, you break down.
      won: "{Npc} has never reached ten before, and does not know what comes next. You are told to run along."
      lost: '"I see," says {npc}. "I''m not angry." It is far worse, and it is not over.'
      risks:
        - part: suspicion
          label: Do not shrink
          prose: Under that look you lose four inches, really.
          memory: got smaller while being scolded
        - part: evidence
          label: Let time pass normally
          prose: You so dread the next number that the clocks oblige.
          evidence: stopped-clocks

  - id: pursuit-2-bully-hatpin
    level: 2
    disposition: bully
    title: The Hatpin
    theory: something that only looks like meat
    themes: [violence]
    opening: >-
      "I asked a fellow who was in Korea, and Reds don't do that. Nobody does. And yet you {seen}." {Npc} draws six inches of
      hatpin out of a sleeve. "Let's see what color you are inside."
    check:
      goal: Keep your insides private
      approaches:
        - label: Be elsewhere for each jab
          attribute: mobility
          prose: You give ground, a few inches at a time.
        - label: Hold out your hand and wait
          attribute: grace
          act: calm
          prose: "You offer the palm and ask if this is who {they} wants to be."
      won: "The pin ends up in {npc}'s own thumb, and the inquiry is adjourned."
      lost: "It goes in a long way without meeting anything. {Npc} stops grinning."
      risks:
        - part: evidence
          label: Do not drip
          prose: "Three drops land by {prop}, the color of a swimming pool."
          evidence: strange-blood
        - part: harm-self
          label: Keep it away from the nerve
          wound: stunned
          prose: Your left side goes to sleep and dreams.

  - id: pursuit-2-bully-sic-em
    level: 2
    disposition: bully
    title: Sic 'Em
    theory: no kind of person, and a dog will know it
    themes: [animals]
    opening: >-
      {Npc} has borrowed the junkyard's dog and is letting out chain a link at a time. "People can be fooled. I was,
      till you {seen}. But Senator here only bites people. Let's see if he bites you."
    check:
      goal: Get treated like a person by the dog
      approaches:
        - label: Offer him your hand and your respect
          attribute: grace
          act: calm
          prose: You crouch, and think human thoughts.
        - label: Run, as a person would
          attribute: mobility
          prose: "You make for the top of {prop}."
      won: "Senator takes the seat out of your clothes in the ordinary way. {Npc} is bitterly let down."
      lost: "Senator lies on his back and will not look at you. {Npc} looks from him to you and shortens the chain."
      risks:
        - part: harm-self
          label: Keep him off the real leg
          wound: injured
          prose: He gets through to something, and is sick afterward.
        - part: evidence
          label: Leave no scent
          prose: No dog will ever pass that spot again.
          evidence: spooked-animals

  - id: pursuit-2-bully-bottoms-up
    level: 2
    disposition: bully
    title: Bottoms Up
    theory: something that only pretends to swallow
    themes: [alcohol]
    opening: >-
      {Npc} sets two jars of white corn liquor on {prop}. "No Russian ever {seen}. I checked. But anything born on this
      earth falls down after a pint of this. You first."
    check:
      goal: Get drunk like an Earthling
      approaches:
        - label: Drink it, and let it work
          attribute: physicality
          prose: You switch off your third liver.
        - label: Lose it a mouthful at a time, and stagger
          attribute: mobility
          act: lift
          prose: You see that most of it ends up in the other jar.
      won: "You are both found singing. {Npc} remembers nothing but that you are all right."
      lost: "It has the effect of a glass of milk. {Npc}, from the ground, takes careful note."
      risks:
        - part: suspicion
          label: Do not light
          prose: You hiccup, and there is a foot of blue flame.
          memory: hiccuped a blue flame
        - part: harm-self
          label: Keep it away from your brain
          wound: stunned
          prose: It reaches the one in your hip, and that leg goes home without you.

  - id: pursuit-2-bully-make-me
    level: 2
    disposition: bully
    title: Make Me
    theory: a thing that is holding itself in
    opening: >-
      {Npc} flicks your ear. Then again. "There's something in there. It looked out when you {seen}." Flick. "I'm going
      to keep this up until it comes out and says hello."
    check:
      goal: Keep it in
      approaches:
        - label: Stand there and be flicked
          attribute: determination
          prose: You count the moons of home, in order.
        - label: "Ask who used to do this to {them}"
          attribute: grace
          act: calm
          prose: "You catch {their} eye between flicks."
      won: "{Npc}'s finger gets sore, and the whole thing starts to look childish even to {them}."
      lost: 'A growl gets out, from well below the range of a chest your size. "Hello," says {npc}.'
      risks:
        - part: suspicion
          label: Keep the ear on
          prose: "The ear goes out like a bad bulb, and there is {tell}."
          memory: lost an ear and grew it back
        - part: evidence
          label: Hold on to something that will not mark
          prose: You have been gripping a pipe, and it remembers.
          evidence: bent-steel

  - id: pursuit-2-bureaucratic-animal-vegetable-or-mineral
    level: 2
    disposition: bureaucratic
    title: Animal, Vegetable or Mineral
    theory: a thing for which there is no box
    opening: >-
      "I have eliminated Citizen, Alien Resident and Livestock." {Npc} has the three forms, each spoiled. "None provides
      for a party who {seen}. I'll need your weight, and I have brought my own scale."
    check:
      goal: Come out a sensible weight
      approaches:
        - label: Take some of the load off secretly
          attribute: mobility
          act: lift
          prose: You step on as if it might be asleep.
        - label: Find fault with the scale
          attribute: perspicacity
          act: device
          prose: You turn it over and have a word with the spring.
      won: "One hundred and fifty exactly. {Npc} is soothed by the roundness of it."
      lost: 'The dial says nine pounds, then six hundred. {Npc} records both and heads a new column "Other."'
      risks:
        - part: suspicion
          label: Stay the same height throughout
          prose: "{Npc} measures you twice and gets two answers."
          memory: grew two inches between measurements
        - part: evidence
          label: Leave the scale no better than it was
          prose: The scale now gives weight, age and a fair guess at cause of death.
          evidence: improved-machine

  - id: pursuit-2-bureaucratic-control-group
    level: 2
    disposition: bureaucratic
    title: The Control Group
    theory: a statistical impossibility
    opening: >-
      "I asked two hundred residents to do as you did when you {seen}. The figure is nil." {Npc} turns to a fresh page.
      "Just a few more. What is your earliest memory? What does Tuesday feel like? Which is worse, a wasp or a cousin?"
    check:
      goal: Come out average
      approaches:
        - label: Work out what most people would say
          attribute: perspicacity
          prose: You aim for the middle of every column.
        - label: Answer without thinking
          attribute: grace
          prose: You open your mouth and let the diner talk.
      won: "You are the most typical person in the county. {Npc} has to throw out the whole study."
      lost: "You say that Tuesday is salty. {Npc} has a column ready for that."
      risks:
        - part: evidence
          label: Keep off the dictation machine
          prose: "It is running in the briefcase, and has better ears than {npc}."
          evidence: tape-recording
        - part: suspicion
          label: See a butterfly in the inkblot
          prose: You greet it by name, and it stirs.
          memory: made an inkblot wave

  - id: pursuit-2-bureaucratic-likeness-required
    level: 2
    disposition: bureaucratic
    title: Likeness Required
    theory: an object that does not photograph
    opening: >-
      {Npc} lays out three identity photographs. They show a wall, a wall, and a wall with a glow. "The camera has been
      serviced. Taken with the report that you {seen}, it points to the subject. We'll try once more."
    check:
      goal: Come out in the picture
      approaches:
        - label: Set the shutter to suit your crystal
          attribute: perspicacity
          act: device
          prose: You suggest a fiftieth at f/8.
        - label: Be visible by main force
          attribute: physicality
          prose: You bear down on the idea of a face.
      won: "It is a terrible picture, like everyone's. {Npc} pastes it in and closes the matter."
      lost: "This one shows the wall, and {npc} from behind. {They} starts a separate folder."
      risks:
        - part: evidence
          label: Get the spoiled plate
          prose: One exposure catches what is really there, and goes to the drugstore with the rest.
          evidence: photograph
        - part: harm-self
          label: Shut your inner eyelids
          wound: stunned
          prose: The flash goes straight through to the back of your mind.

  - id: pursuit-2-bureaucratic-meter-reading
    level: 2
    disposition: bureaucratic
    title: The Meter Reading
    theory: a source of electric current, and unmetered
    opening: >-
      {Npc} is carrying a light bulb, in no socket, and it is getting brighter as {they} comes toward you. "I first
      noticed it the day you {seen}. People don't do this. I need to know whether you are an appliance or a utility."
    check:
      goal: Put the bulb out
      approaches:
        - label: Go quiet inside
          attribute: grace
          prose: You let your field sink to a pilot light.
        - label: "Lead {them} to some other source"
          attribute: perspicacity
          act: track
          prose: You follow the hum to the nearest buried cable.
      won: "The bulb fades. {Npc} writes to the power company, and you are out of it."
      lost: "You could read by it. {Npc} does, and copies down the time."
      risks:
        - part: evidence
          label: Keep from feeding the mains
          prose: The charge has to go somewhere, and picks the nearest meter.
          evidence: power-drain
        - part: harm-other
          label: "Get it out of {their} hand in time"
          wound: stunned
          prose: The bulb bursts.

  - id: pursuit-2-guilty-visitation
    level: 2
    disposition: guilty
    title: The Visitation
    theory: a judgment, sent in person
    themes: [death]
    opening: >-
      "I know what you are. You {seen} so that I'd know." {Npc} holds out a dead man's wristwatch, shaking. "He was gone
      when I got there. You can tell him that, where you come from. Can't you?"
    check:
      goal: Decline to be a ghost
      approaches:
        - label: Prove how solid you are
          attribute: physicality
          prose: "You thump your chest and invite {them} to try it."
        - label: Hear it out like any neighbor
          attribute: grace
          act: calm
          prose: You stand there and are merely sorry.
      won: '"You''re just somebody from the diner," {npc} says, appalled, and pockets the watch.'
      lost: "{Npc} nods at everything you say as though it came with an echo, and leaves a candle burning for you."
      risks:
        - part: evidence
          label: Leave the watch going
          prose: It stops at your touch, and so does every clock in earshot.
          evidence: stopped-clocks
        - part: suspicion
          label: Be warm to the touch
          prose: "{Npc} grips your wrist and snatches the hand back."
          memory: had skin as cold as a pump handle

  - id: pursuit-2-guilty-terms
    level: 2
    disposition: guilty
    title: Terms
    theory: the Devil, come about the arrangement
    themes: [religion]
    opening: >-
      "I said I'd give anything, that night, and I got away with it. Then you turn up, and you {seen}." {Npc} has
      brought a pin and a sheet of good paper. "I'm not welshing. I only want to know how long I've got."
    check:
      goal: Be the wrong party
      approaches:
        - label: "Laugh until {they} has to join in"
          attribute: personality
          prose: You ask whether the Devil would work for Joe's wages.
        - label: Refuse the soul flat
          attribute: determination
          prose: You say that you would not have it as a gift.
      won: "{Npc} puts away the pin, a free soul and slightly insulted."
      lost: '"Not yet, then," says {npc}. "I understand." {They} will be watching for the sign.'
      risks:
        - part: suspicion
          label: Smell of nothing
          prose: You had eggs, and your kind makes brimstone of them.
          memory: gave off a whiff of brimstone
        - part: evidence
          label: Stand on something that will not scorch
          prose: Embarrassment makes you run hot, in a ring.
          evidence: scorch-ring

  - id: pursuit-2-guilty-think-of-a-number
    level: 2
    disposition: guilty
    title: Think of a Number
    theory: a mind reader, who has read the worst
    opening: >-
      {Npc} is reciting the state capitals under {their} breath. "Ever since you {seen}, I've known you can hear it.
      Pierre, Nashville, Austin. I'm going to think it at you now, once, and watch your face."
    check:
      goal: Show no sign of hearing
      approaches:
        - label: Keep your face like a plate
          attribute: grace
          prose: You think about rinsing.
        - label: Guess, and guess wildly wrong
          attribute: perspicacity
          prose: You ask if it is about a surprise party.
      won: "{Npc} thinks it with all {their} might, and you offer {them} a mint. The capitals stop."
      lost: You cannot hear a thing, but you look so sorry that it makes no difference.
      risks:
        - part: suspicion
          label: Keep your feelers in
          prose: Being thought at tickles, and something in your hair stands up and turns.
          memory: aimed something from under the hair
        - part: harm-self
          label: Stand out of the direct line
          wound: stunned
          prose: It turns out you can hear it, a little. It is like being hit with a wet sack.

  - id: pursuit-2-guilty-turnabout
    level: 2
    disposition: guilty
    title: Turnabout
    theory: something with more to hide than anyone
    opening: >-
      {Npc} is tossing a small object from hand to hand, and it is out of your trunk. "I go through people's things. It
      settles me. I did yours after you {seen}, and I've never been so unsettled. What does this do?" {Their} thumb is
      on the stud.
    check:
      goal: Get it back unexplained
      approaches:
        - label: Take it out of the air between hands
          attribute: mobility
          act: lift
          prose: You wait for the top of the arc.
        - label: Say it is for a private complaint
          attribute: personality
          prose: You lower your voice and say where it goes.
      won: "{Npc} is suddenly not holding it, and wipes {their} hand on {their} coat."
      lost: '{Npc} presses the stud, and is shown the back of {their} own head. "That''s not Japanese," {they} says.'
      risks:
        - part: evidence
          label: Get both halves
          prose: "A part of it rolls away under {prop}."
          evidence: dropped-tool
        - part: suspicion
          label: Do not call it
          prose: It hears your voice and whimpers to be picked up.
          memory: owned a tool that whimpered

  - id: pursuit-2-marginalized-page-forty-one
    level: 2
    disposition: marginalized
    title: Page Forty-One
    theory: a Venusian, or possibly from inside the Earth
    opening: >-
      {Npc} has six years of Fate magazine in a wagon, with slips in them. "You {seen}, so you're not a Lemurian. Hold
      this compass. If it spins I owe a man in Oregon five dollars."
    check:
      goal: Flunk the test
      approaches:
        - label: Hold your field in
          attribute: physicality
          prose: You clench something you have not clenched since school.
        - label: Claim to be all of them at once
          attribute: personality
          prose: You confess eagerly to Venus, Atlantis and Mu.
      won: '{Npc} sighs. "Another crank." The wagon squeaks away.'
      lost: "The needle points at you, and goes on pointing as {npc} carries it round you in a ring."
      risks:
        - part: suspicion
          label: Let the magazine be wrong
          prose: You say that Venus is nothing like that, with feeling.
          memory: complained about the weather on Venus
        - part: possessions
          label: Keep the magnet off your crystal
          prose: There is a horseshoe magnet too. Your crystal goes "tink."
          thing: crystal

  - id: pursuit-2-marginalized-spirit-board
    level: 2
    disposition: marginalized
    title: The Spirit Board
    theory: somebody from the Other Side, over on a visit
    opening: >-
      {Npc} sets a Ouija board on {prop}. "I've been faking this for twenty years. Then you {seen}, and that night it
      spelled your name by itself, with some letters I had to pencil in. Fingers on, dear."
    check:
      goal: Keep the board quiet
      approaches:
        - label: Hold the pointer still
          attribute: physicality
          prose: You put one finger on it with the weight of a safe.
        - label: Steer it to something silly
          attribute: mobility
          act: lift
          prose: You help it toward BUY WAR BONDS.
      won: "Nothing comes through worth having. {Npc} is rather relieved to be a fraud again."
      lost: "It is your mother. She wants to know why you never call, and {npc} takes it all down."
      risks:
        - part: suspicion
          label: Do not answer aloud
          prose: You say "Not now" in a voice that comes from the ground.
          memory: spoke from under the floor
        - part: evidence
          label: Keep the chill off
          prose: Long distance always leaves a frost.
          evidence: summer-frost

  - id: pursuit-2-marginalized-ask-the-bees
    level: 2
    disposition: marginalized
    title: Ask the Bees
    theory: nothing that the bees have ever met
    themes: [insects]
    opening: >-
      {Npc} has brought a hive on a wheelbarrow. "I don't go by people, I go by them. I told them how you {seen}, and
      they want a look at you. Stand still. They'll dance it for me after."
    check:
      goal: Get a dull report from the bees
      approaches:
        - label: Be a fence post
          attribute: grace
          prose: You let them walk where they like.
        - label: Dance them a correction
          attribute: mobility
          prose: You do a small figure eight, with a waggle.
      won: "The bees report a large wet mammal, of no interest. {Npc} takes their word."
      lost: 'They form up in the air in the shape of your home system. "Well, now," says {npc}.'
      risks:
        - part: harm-self
          label: Keep them out of the field
          wound: injured
          prose: One gets inside the disguise, and cannot get out, and says so.
        - part: suspicion
          label: Do not be made queen
          prose: They start bringing you things.
          memory: got bowed to by a hive of bees

  - id: pursuit-2-marginalized-hobo-sign
    level: 2
    disposition: marginalized
    title: The Hobo Sign
    theory: a traveler from farther off than the rails go
    opening: >-
      {Npc} chalks a mark on {prop}: a circle, with an arrow straight up. "I've been everywhere there is, and nobody
      there ever {seen}. So I made a new sign. Put yours next to it. Everybody's got one."
    check:
      goal: Be from somewhere on the map
      approaches:
        - label: Talk freight yards like a native
          attribute: perspicacity
          prose: You give your opinion of the bulls at Ogden.
        - label: Leave the chalk lying
          attribute: determination
          prose: You say that you are done with traveling.
      won: '{Npc} rubs out the arrow with a cuff. "Just a home guard after all."'
      lost: '{Npc} listens to how you say "far," and draws the arrow longer.'
      risks:
        - part: evidence
          label: Keep your hands from doodling
          prose: While you talk, your hand has drawn the way home.
          evidence: star-chart
        - part: suspicion
          label: Do not look where the arrow points
          prose: You look, and a star looks back, in broad day.
          memory: got winked at by a star at noon

  - id: pursuit-2-nervous-tell-me-im-seeing-things
    level: 2
    disposition: nervous
    title: Tell Me I'm Seeing Things
    theory: real, unless the nerves have finally gone
    opening: >-
      {Npc} has not slept, and has a packed bag. "Either you {seen}, or I'm going where they sent Aunt Vi. I don't mind
      which. I only need to know before the bus."
    check:
      goal: "Give {npc} a third possibility"
      approaches:
        - label: Say that everybody sees things
          attribute: personality
          prose: You confide a few things you have seen yourself.
        - label: Blame the gas heater
          attribute: perspicacity
          prose: You ask about headaches and whether the flame burns yellow.
      won: "{Npc} laughs shakily and goes home to unpack and open a window."
      lost: '"You''re being kind," {npc} whispers. "You wouldn''t be kind if I were only crazy."'
      risks:
        - part: suspicion
          label: "Hold steady while {they} stares"
          prose: "Under that red-eyed stare, out comes {tell}."
          memory: flickered while swearing it was all imagination
        - part: harm-other
          label: "Catch {them} if {they} drops"
          wound: stunned
          prose: "{Npc} faints, and meets {prop} on the way."

  - id: pursuit-2-nervous-tripwire
    level: 2
    disposition: nervous
    title: The Tripwire
    theory: whatever it is that walks at night
    opening: >-
      Your foot catches a thread, and a string of tin cans come down. {Npc} rises from behind {prop} in a colander, with
      a flour sifter. "I'm sorry! It's only that you {seen}! I just need one footprint and then I'll know!"
    check:
      goal: Leave an ordinary footprint, or none
      approaches:
        - label: Get out between the drifts of flour
          attribute: mobility
          prose: You pick your spots like a cat on a shelf.
        - label: Put a foot down and make it a size nine
          attribute: determination
          prose: You concentrate on toes, five of them, in order.
      won: "There is nothing in the flour but what a shoe would leave. {Npc} begins picking up cans."
      lost: "{Npc} looks at the flour, and takes the colander off, as it is clearly no use."
      risks:
        - part: evidence
          label: Watch the other foot
          prose: The one you were not thinking about has left a beauty.
          evidence: footprints
        - part: suspicion
          label: Do not let it settle on you
          prose: The flour outlines a good deal that is not there.
          memory: showed a tail under a dusting of flour

  - id: pursuit-2-nervous-pod
    level: 2
    disposition: nervous
    title: The Pod
    theory: a copy, which has done away with the original
    opening: >-
      {Npc} has seen a picture at the Starlite and has not been right since. "That wasn't the real you, the day you
      {seen}. What did you do with the body? If you're really you, what did I say the first time we met?"
    check:
      goal: Prove you are who you always were
      approaches:
        - label: Recall it word for word
          attribute: perspicacity
          prose: You go back through your notes.
        - label: Have forgotten, warmly, like a friend
          attribute: personality
          prose: You laugh and say it was something about the weather.
      won: '"It is you," {npc} sobs, and you get a wet collar.'
      lost: >-
        It is too good, like something learned for a part. {Npc} says "Thank you" very quietly, and checks the cellar
        that night.
      risks:
        - part: suspicion
          label: Sweat a little
          prose: "{Npc} pinches you, and the dent stays."
          memory: kept the dent of a pinch for an hour
        - part: evidence
          label: Have nothing growing nearby
          prose: Your nerves get into the nearest weeds, which put out pods.
          evidence: giant-plants

  - id: pursuit-2-nervous-asking-for-a-friend
    level: 2
    disposition: nervous
    title: Asking for a Friend
    theory: a vampire, or something in that line
    opening: >-
      {Npc} smells powerfully of garlic and is pretending to fix {their} hair with a pocket mirror, angled at you. "A
      friend of mine saw how you {seen}, and this friend wondered if you're ever up in the daytime. Could you move a
      little to the left?"
    check:
      goal: Pass the mirror test
      approaches:
        - label: Trim the crystal for reflections
          attribute: perspicacity
          act: device
          prose: You find the little wheel with your thumb.
        - label: Stay just off the edge of the glass
          attribute: mobility
          prose: You sway, naturally, as one does.
      won: "{Npc} sees nothing worse than a dishwasher, and goes to tell the friend."
      lost: "There is something in the mirror, at least. {Npc} would have preferred nothing."
      risks:
        - part: suspicion
          label: Keep your teeth even
          prose: The garlic makes you yawn, and there is a second row.
          memory: yawned and showed a second row of teeth
        - part: possessions
          label: Keep the crystal dry
          prose: "{Npc} panics and throws a jar of water from the font."
          thing: crystal

  - id: pursuit-3-authority-intentions
    level: 3
    disposition: authority
    title: Intentions
    theory: a foreign power that has not presented its credentials
    opening: >-
      "I accept that you are not from this world. You {seen}; very well." {Npc} has put on good clothes for this.
      "Somebody must speak for the town. How many of you are there, and who is feeding you?"
    check:
      goal: Keep Joe and Jessica out of it
      approaches:
        - label: Give your name and nothing else
          attribute: determination
          prose: You give it until it wears smooth.
        - label: "Bury {them} in protocol"
          attribute: perspicacity
          prose: You explain that talks must open with an exchange of ceremonial hats.
      won: "{Npc} withdraws to consider the town's position, having learned nothing."
      lost: 'You say "we." {Npc} turns slowly and considers the diner''s matchbook.'
      risks:
        - part: suspicion
          label: Leave the salute out
          prose: Being addressed so formally, your crest comes up by itself.
          memory: returned a greeting with a part that humans lack
        - part: normal
          label: Take it lightly
          prose: You ask whether the town is surrendering.
          memory: asked whether the town wished to surrender

  - id: pursuit-3-authority-improvement
    level: 3
    disposition: authority
    title: Improvement
    theory: a heathen of the upper air, who can be brought along
    opening: >-
      {Npc} has drawn up a course of study. "It is not your fault that you {seen}. You have had no advantages. Before we
      begin I must know the worst: what do your people hold sacred, and what do they do with their old?"
    check:
      goal: "Give {npc} nothing to reform"
      approaches:
        - label: Describe your world as Ohio, with more moons
          attribute: perspicacity
          prose: You dwell on the zoning.
        - label: Turn each question back, gently
          attribute: grace
          prose: You ask what is done with the old here.
      won: "{Npc} is left with the feeling that it is {they} who might be brought along, and puts the course away."
      lost: "You let slip what you love most. {Npc} writes it down, under Things to Be Given Up."
      risks:
        - part: suspicion
          label: "Do not show {them} the rite"
          prose: You only sketch the gesture, but the light changes.
          memory: said grace and dimmed the sun
        - part: possessions
          label: Keep your household god
          prose: "{Npc} confiscates it, kindly, until you are older."
          thing: a small household god

  - id: pursuit-3-bully-shopping-bag
    level: 3
    disposition: bully
    title: The Shopping Bag
    theory: a monster, and every monster has a weakness
    themes: [violence]
    opening: >-
      {Npc} unpacks a shopping bag beside {prop}: salt, garlic, a dog whistle, a can of Flit. "So you {seen}.
      Everything's scared of something. I've got all afternoon." The fourth item really would hurt.
    check:
      goal: Keep your weakness to yourself
      approaches:
        - label: Take the Flit without a flicker
          attribute: physicality
          prose: You breathe in and think of glaciers.
        - label: Scream at the garlic
          attribute: personality
          prose: You give the garlic the performance of your life.
      won: "{Npc} goes off well satisfied, with entirely the wrong idea."
      lost: "Your eyes go to the can just once. {Npc} follows them, and buys a case."
      risks:
        - part: harm-self
          label: Keep it out of your gills
          wound: injured
          prose: A good long squirt gets in under the field and blisters.
        - part: suspicion
          label: Do not hear the whistle
          prose: '{Npc} blows the silent whistle, and you say "What?"'
          memory: answered a dog whistle

  - id: pursuit-3-bully-fetch
    level: 3
    disposition: bully
    title: Fetch
    theory: a strong, strange thing that can be broken to harness
    opening: >-
      "I know what you are, near enough. I was there when you {seen}. What I don't know is what you're good for." {Npc} drops a
      horseshoe, a dead battery and a locked cashbox by {prop}. "Do something to each of those, or I start yelling."
    check:
      goal: Be good for nothing
      approaches:
        - label: Try eagerly, and fail at all three
          attribute: personality
          prose: You spit on your hands and get the horseshoe stuck on your wrist.
        - label: "Let {them} yell"
          attribute: determination
          prose: "You fold your arms and offer to count {them} in."
      won: '"Of all the things to come down," {npc} says, "I get the runt."'
      lost: "The cashbox pops open out of sheer nervousness. {Npc} starts a list of jobs for you."
      risks:
        - part: evidence
          label: Put the horseshoe down as you found it
          prose: You have been kneading it without noticing.
          evidence: bent-steel
        - part: harm-self
          label: Mind the battery
          wound: stunned
          prose: "It was not quite dead, and {npc} knew it."

  - id: pursuit-3-bureaucratic-time-and-motion
    level: 3
    disposition: bureaucratic
    title: Time and Motion
    theory: a specimen with regular habits
    opening: >-
      {Npc} unrolls two weeks of you on graph paper. The red dot is the day you {seen}. "You touch that pocket every
      ninety minutes, and afterward you look more like yourself. It's due in forty seconds. I'll wait."
    check:
      goal: Keep the crystal off the chart
      approaches:
        - label: Let the time go by
          attribute: determination
          prose: You leave the crystal unwound and feel your edges soften.
        - label: Wind it without touching it
          attribute: mobility
          act: lift
          prose: You arrange a cough and a very small movement.
      won: "The forty seconds pass. {Npc} looks at two weeks' work and reaches for the eraser."
      lost: 'Your hand goes to the pocket. "Thank you," says {npc}, and inks it in.'
      risks:
        - part: suspicion
          label: Hold your shape meanwhile
          prose: "At second thirty-eight there is {tell}, and {npc} notes the time."
          memory: came apart a little, exactly on schedule
        - part: possessions
          label: Do not overwind it
          prose: In the relief afterward you give it one turn too many.
          thing: crystal

  - id: pursuit-3-bureaucratic-schedule-of-contents
    level: 3
    disposition: bureaucratic
    title: Schedule of Contents
    theory: an import, never inspected
    opening: >-
      "You entered the country from above, so it's Customs." {Npc} has laid a sheet on the ground and numbered some
      tags. "I have it on record that you {seen}. Everything you brought goes on the sheet, with its purpose and whether
      it can be used against you."
    check:
      goal: Declare nothing that matters
      approaches:
        - label: Keep the real things moving from pocket to pocket
          attribute: mobility
          act: lift
          prose: You stay one pocket ahead.
        - label: Claim it all as samples of no commercial value
          attribute: perspicacity
          prose: You cite the schedule for traveling salesmen.
      won: "The inventory comes to a comb and a theory. {Npc} charges you four cents."
      lost: "Item nine is the one thing that could kill you. {Npc} asks how it is spelled."
      risks:
        - part: possessions
          label: Keep the crystal off the sheet
          prose: It is tagged, receipted and carried away for appraisal.
          thing: crystal-lost
        - part: suspicion
          label: Declare only what is outside you
          prose: Asked if that is everything, you honestly open your chest.
          memory: opened a hatch in the chest for inspection

  - id: pursuit-3-guilty-professional-interest
    level: 3
    disposition: guilty
    title: Professional Interest
    theory: the best liar in the county, and worth studying
    opening: >-
      "You {seen}, and you still get served at the bank." {Npc} says it with real respect. "It's a gadget, isn't it? A
      whole new face. Show me how it works. I might need to be somebody else by spring."
    check:
      goal: Keep the crystal's secret
      approaches:
        - label: "Show {them} a decoy"
          attribute: perspicacity
          act: device
          prose: You demonstrate a bicycle lamp with great solemnity.
        - label: Say that it does not help
          attribute: determination
          prose: "You tell {them} what it is like in here."
      won: "{Npc} decides that a bus ticket would be simpler."
      lost: "{Npc} watches your hands instead of your mouth, and learns where you keep it and which way it turns."
      risks:
        - part: possessions
          label: Count your pockets afterward
          prose: "{Npc} parts from you with a hug. It is an expert hug."
          thing: crystal-lost
        - part: suspicion
          label: Keep to one face
          prose: "The field hiccups, and for a moment you are {npc}."
          memory: put on somebody else's face for a moment

  - id: pursuit-3-guilty-insurance
    level: 3
    disposition: guilty
    title: Insurance
    theory: a creature whose secret is worth holding
    opening: >-
      "Here's how I sleep nights: I have something on everybody." {Npc} opens a small black book to a page with your
      name. It says that you {seen}. "That's only what you are. I want what you did. Nobody comes this far unless they
      did something."
    check:
      goal: Keep the page empty
      approaches:
        - label: Confess to something you never did
          attribute: personality
          prose: You describe a swindle involving a moon.
        - label: "Ask to see {their} own page"
          attribute: determination
          prose: You hold out your hand for the book.
      won: "{Npc} shuts the book on nothing {they} can use, and looks at you as a colleague."
      lost: You say "It wasn't like that," and the pencil starts to move.
      risks:
        - part: suspicion
          label: Keep shame off your skin
          prose: It comes up in stripes, as it does with your people.
          memory: broke out in stripes of shame
        - part: evidence
          label: Stay back from the briefcase
          prose: There is a wire recorder in it, getting the undertones.
          evidence: tape-recording

  - id: pursuit-3-marginalized-sit-for-me
    level: 3
    disposition: marginalized
    title: Sit for Me
    theory: the only other real person in town
    opening: >-
      {Npc} has a square of Masonite and six cans of house paint. "I've done you from memory, the day you {seen}, but
      it's all outside. Tell me what you miss. I'll get the rest from your face."
    check:
      goal: "Give {npc} nothing true to paint"
      approaches:
        - label: Sit like a bowl of fruit
          attribute: grace
          prose: You empty your mind and face the light.
        - label: Be homesick for Indiana
          attribute: personality
          prose: You speak movingly of Terre Haute.
      won: "It comes out looking like somebody who sells insurance. {Npc} paints a barn over it."
      lost: "You only mention the moons. When {npc} turns the board round, it is your mother."
      risks:
        - part: evidence
          label: Leave the sky blank
          prose: You reach over and fix the stars in the background.
          evidence: star-chart
        - part: suspicion
          label: Do not cry
          prose: What runs down your face runs back up again.
          memory: shed tears that ran upward

  - id: pursuit-3-marginalized-take-me-with-you
    level: 3
    disposition: marginalized
    title: Take Me With You
    theory: a way off this planet
    opening: >-
      {Npc} has a cardboard suitcase and has given away {their} cat. "Nobody here ever {seen}, and nobody here ever
      liked me. I don't take up much room. What do you breathe there? I've been practicing."
    check:
      goal: "Keep {npc}'s feet on the ground"
      approaches:
        - label: "Tell {them} it is just as lonely there"
          attribute: grace
          prose: You sit down on the suitcase.
        - label: Go and find that cat
          attribute: perspicacity
          act: track
          prose: "You pick a hair off {their} coat and set out."
      won: "{Npc} unpacks by evening. The cat is back, and neither of them refers to it."
      lost: >-
        You say "You'd hate the winters," and have to go on. By dark {they} knows the way, the fare and your home
        address.
      risks:
        - part: suspicion
          label: Do not demonstrate the air
          prose: "You breathe a little out, and one side of {prop} turns violet."
          memory: breathed out a violet fog
        - part: harm-other
          label: "Stop {them} practicing"
          wound: stunned
          prose: "{Npc} shows you how long {they} can go without oxygen, and goes over like a plank."

  - id: pursuit-3-nervous-do-you-eat-us
    level: 3
    disposition: nervous
    title: Do You Eat Us?
    theory: a visitor who has not said what it eats
    opening: >-
      The questions are on an index card, gone soft with handling. "Since you {seen}," {npc} reads, "I have wondered,
      one, can you hear what I think. Two, was it you in my attic. Three." {They} cannot get three out, and is holding a
      pound of hamburger toward you.
    check:
      goal: "Send {npc} home with nothing to add to the card"
      approaches:
        - label: Lower the hamburger gently
          attribute: grace
          act: calm
          prose: You take the parcel as you would a pistol.
        - label: Find out what is really in the attic
          attribute: perspicacity
          act: track
          prose: "You examine the gray hairs on {their} sleeve."
      won: "The talk comes round to raccoons, and stays there. {Npc} forgets the card on {prop}."
      lost: "You answer three before {they} has asked it. {Npc} puts a tick beside one."
      risks:
        - part: suspicion
          label: Do not water at the mouth
          prose: It is good hamburger, and more than one mouth thinks so.
          memory: drooled from under the collar
        - part: normal
          label: Skip the reassuring detail
          prose: You say that people would be far too salty.
          memory: remarked that people would be too salty

  - id: pursuit-3-nervous-date
    level: 3
    disposition: nervous
    title: The Date
    theory: a scout for something that is coming
    opening: >-
      {Npc} has dug a shelter and stocked it, and has brought a calendar. "I won't tell. I've been good ever since you
      {seen}. Only I have to know when the rest are coming, because of the canned milk. Just point."
    check:
      goal: "Leave {npc} with no date"
      approaches:
        - label: Say that nobody is coming, until it is believed
          attribute: grace
          act: calm
          prose: You close the calendar and keep your hand on it.
        - label: Explain how long the trip takes
          attribute: perspicacity
          prose: You do it with a pea and a long walk.
      won: "{Npc} thinks {they} might use the shelter for mushrooms."
      lost: Your eye rests for an instant on a picture of a covered bridge. It is October's.
      risks:
        - part: suspicion
          label: Do not glance upward
          prose: You check the sky, with an eye that comes out the top.
          memory: checked the sky without raising the head
        - part: normal
          label: Sound less lonely about it
          prose: You say that nobody is ever coming, and have to be patted.
          memory: broke down over a feed-store calendar

  - id: pursuit-4-authority-new-business
    level: 4
    disposition: authority
    title: New Business
    theory: a matter that the community must be told about
    place: town-hall
    opening: >-
      You are item six, after the storm sewers. {Npc} has a prepared statement on how you {seen}, and is only waiting
      for {other} to arrive and make a quorum.
    wonder: >-
      {Npc} means to move that you be given the key to the town, as its first visitor from another world. The citation
      tells how you {seen}. It wants only {other} for a quorum.
    check:
      goal: Keep item six from being heard
      approaches:
        - label: Speak on the storm sewers until midnight
          attribute: determination
          prose: You rise with some thoughts on culverts.
        - label: Find it out of order
          attribute: perspicacity
          prose: You call for the bylaws of 1887.
      won: The meeting is adjourned with item six tabled, where things go to die.
      lost: "It is read into the minutes, and {other} asks for a carbon."
      risks:
        - part: suspicion
          label: Pause for breath
          prose: "You do not inhale once, and {npc} is watching for it."
          memory: addressed a meeting without breathing in
        - part: evidence
          label: Stay back from the clerk's machine
          prose: The wire recorder gets the voice under your voice.
          evidence: tape-recording

  - id: pursuit-4-authority-duty-to-warn
    level: 4
    disposition: authority
    title: A Duty to Warn
    theory: a danger that a responsible person cannot keep private
    place: library
    opening: >-
      "I don't go behind backs. I am on my way to tell {other} how you {seen}, and you may walk with me and correct any
      errors." {Npc} buttons {their} gloves. It is four blocks.
    wonder: >-
      "It is selfish to keep you to myself. {Other} has been so low, and ought to hear how you {seen}." {Npc} takes your
      arm. It is four blocks.
    check:
      goal: "Turn {npc} round within four blocks"
      approaches:
        - label: Ask what will be done to you afterward
          attribute: grace
          act: calm
          prose: You go through it step by step, at a walk.
        - label: "Steer {them} by way of everywhere {other} is not"
          attribute: mobility
          act: track
          prose: You keep the wind in your face and suggest a short cut.
      won: "{Npc} stops at a corner, stands a while, and remembers some ironing."
      lost: "{Other} is on the porch. {Npc} tells it fairly, which makes it worse."
      risks:
        - part: suspicion
          label: Keep in step
          prose: You are so upset that you go through a mailbox.
          memory: walked through a mailbox
        - part: normal
          label: Do not plead in the street
          prose: You go down on more knees than is usual.
          memory: begged for mercy on a public sidewalk

  - id: pursuit-4-bully-two-bits-a-look
    level: 4
    disposition: bully
    title: Two Bits a Look
    theory: a freak, and a paying proposition
    opening: >-
      {Npc} has had tickets printed. SEE THE THING THAT WALKS AMONG US, and underneath, in smaller type, how you {seen}.
      "{Other} gets the first one free. You get ten percent and no say."
    wonder: >-
      "Anybody laughs at you, I'll break their arm." {Npc} has had tickets printed, so the whole town can see how great
      you are. "I put in how you {seen}. {Other} gets the first one."
    check:
      goal: Stop the tickets going out
      approaches:
        - label: Take the roll away
          attribute: physicality
          prose: You get hold of one end and walk.
        - label: Ask who they will really be staring at
          attribute: grace
          act: calm
          prose: You wonder aloud what the town calls people who see Martians.
      won: "Five hundred tickets go down a storm drain, with {npc} looking on."
      lost: "One ticket is all it takes. By supper {other} has read both sides."
      risks:
        - part: suspicion
          label: Give no free sample
          prose: 'In the heat of it you show {tell}. "That''s the stuff," says {npc}.'
          memory: gave a free preview
        - part: harm-self
          label: Keep clear of the elbow
          wound: stunned
          prose: "{Npc} makes a point with an elbow, and the day goes speckled."

  - id: pursuit-4-bully-posse
    level: 4
    disposition: bully
    title: The Posse
    theory: a menace, and a chance to lead men against it
    place: gas-station
    themes: [violence]
    opening: >-
      {Npc} is on a crate, with a coil of rope, telling a few idlers how you {seen}. They are not buying it yet. "Wait
      till {other} gets here," {they} says. "You'll believe it when {other} does."
    wonder: >-
      {Npc} is on a crate, swearing in a bodyguard for you, and telling the idlers how you {seen}, so that they will
      know what they are guarding. "Wait till {other} gets here and hears this."
    check:
      goal: "Break it up before {other} comes"
      approaches:
        - label: Heckle
          attribute: personality
          prose: You ask from the back whether the Martian had a sister.
        - label: Remove the crate
          attribute: physicality
          prose: You pick it up, occupied, and look for somewhere to put it.
      won: "The idlers go off to watch a man change a tire. {Npc} is left coiling rope."
      lost: "{Other} arrives in time for the best part, and does not laugh."
      risks:
        - part: harm-self
          label: Keep an eye on the idlers
          wound: injured
          prose: One of them throws a bottle, just to be in on things.
        - part: suspicion
          label: Do not loom
          prose: Your shadow gets up behind you and shows its claws.
          memory: had a shadow that threatened a crowd

  - id: pursuit-4-bureaucratic-in-triplicate
    level: 4
    disposition: bureaucratic
    title: In Triplicate
    theory: a reportable occurrence
    opening: >-
      "White copy to the state, pink to {other}, and the yellow is yours." {Npc} tears it off for you. Under Nature of
      Occurrence it says that you {seen}. The mail goes in ten minutes.
    wonder: >-
      {Npc} has applied to have you protected, like the whooping crane. Under Distinguishing Habits it says that you
      {seen}. "It only needs a second reader. The pink copy goes to {other} in ten minutes."
    check:
      goal: Keep the pink copy out of the mail
      approaches:
        - label: Point out that the form is obsolete
          attribute: perspicacity
          prose: You draw attention to the revision date.
        - label: Get it out of the stack
          attribute: mobility
          act: lift
          prose: "You work a corner loose while {they} licks the stamp."
      won: "One way or another the set is spoiled, and {npc} cannot bring {their} hand to mail a spoiled set."
      lost: "It goes at four. {Other} has to sign for it, and so reads every word."
      risks:
        - part: evidence
          label: Do not correct your copy
          prose: You fix the entry under Species, from habit, and leave it lying.
          evidence: false-papers
        - part: suspicion
          label: Keep your temper off the paper
          prose: The yellow copy turns brown in your hand and curls.
          memory: toasted a form by holding it

  - id: pursuit-4-bureaucratic-for-circulation
    level: 4
    disposition: bureaucratic
    title: For Circulation
    theory: an item that must be brought to the attention of all departments
    opening: >-
      A mimeograph stencil is drying over {prop}. It states that you {seen}, and has a routing slip with {other} at the
      top. "It's out of my hands once it's run," says {npc}, and picks it up by the corners.
    wonder: >-
      {Npc} has typed a stencil headed COURTESIES TO BE EXTENDED, explaining what you like for lunch and how you {seen}.
      The routing slip starts with {other}. "Everyone should know how to treat you."
    check:
      goal: Keep the stencil from being run
      approaches:
        - label: Offer to ink the machine
          attribute: perspicacity
          act: device
          prose: You are generous with the ink.
        - label: Demand a hearing first, as is your right
          attribute: determination
          prose: You say "Section nine" and keep on saying it.
      won: It goes into Pending, under a thing from 1948.
      lost: "Sixty copies, and very clear. {Other} initials the top one and then sits looking at the wall."
      risks:
        - part: evidence
          label: Keep your fingers out of the ink
          prose: Every copy in the wastebasket has your thumb on it.
          evidence: odd-prints
        - part: suspicion
          label: Do not edit it from across the room
          prose: "The letters crawl about under {npc}'s eyes."
          memory: rearranged typing by staring at it

  - id: pursuit-4-guilty-bigger-fish
    level: 4
    disposition: guilty
    title: A Bigger Fish
    theory: a story big enough to bury another one
    opening: >-
      "{Other} has been asking about me, and I need to change the subject." {Npc} is jingling a dime. "After all, you {seen}. Next
      to that, who cares what I did? It's nothing personal. Is there a phone here?"
    wonder: >-
      "I'm going to make a clean breast of it to {other}. All of it, and how it was you that changed me, the day you
      {seen}." {Npc} is radiant, and has a dime for the phone.
    check:
      goal: Keep that call from being made
      approaches:
        - label: "Show {them} a better way out"
          attribute: perspicacity
          prose: "You go over {their} story and mend the holes."
        - label: "Stand between {them} and the telephone"
          attribute: physicality
          prose: You take root.
      won: 'The dime goes back in the pocket. "You''re a worse influence than I am," says {npc}.'
      lost: 'You hear it from where you stand: "{Other}? Are you sitting down?"'
      risks:
        - part: suspicion
          label: Let the dime alone
          prose: "The dime goes soft and runs between {npc}'s fingers."
          memory: melted a dime with a look
        - part: possessions
          label: Keep your keepsake out of it
          prose: "{Npc} palms something of yours, for proof."
          thing: a seed pod from home

  - id: pursuit-4-guilty-friend
    level: 4
    disposition: guilty
    title: A Friend
    theory: a thing best reported by nobody in particular
    place: laundromat
    opening: >-
      {Npc} has paste on {their} cuff and a magazine full of holes. The letter is unsigned, and you can read it from
      here, in nine typefaces: how you {seen}. It is addressed to {other}. "Never saw it before," {they} says, edging
      toward the street.
    wonder: >-
      "You'll need friends when I'm found out, and I can't be seen to ask." {Npc} has cut it all out of magazines: how
      you {seen}, and PLEASE BE KIND. It is stamped, and addressed to {other}.
    check:
      goal: Stop the letter
      approaches:
        - label: Get it before the mailbox does
          attribute: mobility
          act: lift
          prose: You go for the corner with the stamp.
        - label: "Show {them} how easily it would be traced"
          attribute: perspicacity
          prose: You point out whose name is on the magazine's label.
      won: "It is burned in an ashtray, and {npc} denies that there was ever an ashtray."
      lost: "The box clangs. {Other} gets it by the afternoon delivery, and holds it up to the light."
      risks:
        - part: suspicion
          label: Keep your arm its usual length
          prose: You reach from where you are, which is two yards too far.
          memory: reached ten feet without taking a step
        - part: evidence
          label: Keep clear of the paste
          prose: A patch of you comes away on the flap.
          evidence: shed-skin

  - id: pursuit-4-marginalized-newsletter
    level: 4
    disposition: marginalized
    title: The Newsletter
    theory: news that the squares have got coming
    opening: >-
      {Npc} is purple to the elbows with ditto ink. The headline is THEY'RE HERE AND THEY WORK LUNCHES, over an account
      of how you {seen}. "Circulation's only one, but it's {other}. Want to check the spelling?"
    wonder: >-
      It is a poem, nine pages, and it begins with how you {seen}. "It's the only good thing I ever made," says {npc}.
      "I'm reading it to {other} tonight. Look it over?"
    check:
      goal: Make it harmless
      approaches:
        - label: Edit it into fiction
          attribute: perspicacity
          prose: You suggest a few cuts and a blonde.
        - label: "Ask to be {their} secret"
          attribute: personality
          act: flirt
          prose: You say that some things are better with just two readers.
      won: "{Npc} puts it away in a cigar box, for posterity."
      lost: "{Npc} restores every word, and {other} reads it twice without laughing."
      risks:
        - part: evidence
          label: Keep your notes out of the margin
          prose: Your proofreading marks are not the ones used on Earth.
          evidence: alien-writing
        - part: suspicion
          label: Read at a human speed
          prose: You take in the whole thing through the back of the last page.
          memory: read a stack of pages without turning any

  - id: pursuit-4-marginalized-sandwich-board
    level: 4
    disposition: marginalized
    title: The Sandwich Board
    theory: the good news
    place: depot
    opening: >-
      {Npc} has painted over THE END IS NEAR. The board now has your name, and a picture of how you {seen}. "Nobody ever
      reads me," {they} says, "except {other}, who's always polite. Comes by about now."
    wonder: >-
      {Npc} has painted over THE END IS NEAR with NEVER MIND, and a picture of how you {seen}. "You changed my whole
      message. {Other} always stops to read me, and comes by about now."
    check:
      goal: Change the message
      approaches:
        - label: Get at the back of it with the brush
          attribute: mobility
          prose: "You keep behind {them} as {they} turns."
        - label: Ask for a turn wearing it
          attribute: personality
          prose: You say that it would mean more coming from you, and put it on inside out.
      won: "{Other} goes by, and nods politely, and learns nothing from either side."
      lost: "{Other} reads both sides, politely, and then turns and looks straight at you."
      risks:
        - part: suspicion
          label: Look unlike the picture
          prose: Standing beside it, you cannot help a resemblance.
          memory: matched a painting of a monster, feature for feature
        - part: possessions
          label: Keep out of the wet paint
          prose: The message comes off, backward, on your coat.
          thing: a camel's-hair coat

  - id: pursuit-4-nervous-to-be-opened-in-the-event
    level: 4
    disposition: nervous
    title: To Be Opened in the Event
    theory: a danger to anyone who knows and has not told
    place: hardware
    opening: >-
      "It's all in a letter, how you {seen}, everything." {Npc} has backed up against {prop}. "I paid a paperboy to take
      it to {other} if I wasn't back by three. I didn't think you'd keep me talking." It is two minutes past.
    wonder: >-
      "Don't be angry. I was so happy, and I had to tell somebody how you {seen}." {Npc} is wringing a glove. "It's only
      a little letter. The paperboy's taking it to {other} now."
    check:
      goal: Catch the letter
      approaches:
        - label: Follow the bicycle tracks
          attribute: mobility
          act: track
          prose: You take off along one thin wet line.
        - label: "Get {npc} to call him back"
          attribute: personality
          prose: "You remind {them} how it will read in the morning."
      won: "The letter is bought back for a quarter. {Npc} eats it, to be safe."
      lost: "It lands on {other}'s porch with a perfect overhand throw."
      risks:
        - part: suspicion
          label: Move like a pedestrian
          prose: "In your hurry you forget about knees, and {npc} sees."
          memory: hurried off without moving either leg
        - part: evidence
          label: Keep off the wet cement
          prose: The town has just poured a sidewalk there.
          evidence: footprints

  - id: pursuit-4-nervous-bursting
    level: 4
    disposition: nervous
    title: Bursting
    theory: a secret too big for one person to hold
    opening: >-
      {Npc} has hives, and has put adhesive tape over {their} own mouth. {They} holds up a note: "I can't keep it in,
      how you {seen}, and I am seeing {other} at four." One corner of the tape is lifting.
    wonder: >-
      {Npc} is hugging {them}self and humming. "I've never had a good secret before. To think that you {seen}! And I'm seeing {other}
      at four, and I just know it's going to pop out."
    check:
      goal: "Get it out of {their} system safely"
      approaches:
        - label: "Have {them} tell it all to you"
          attribute: grace
          act: calm
          prose: You sit, and say "No!" in the right places.
        - label: "Dig a hole for {them} to shout it into"
          attribute: physicality
          prose: You find some soft ground and make it deep.
      won: "{Npc} tells the whole thing twice, and is empty and peaceful, and talks about rhubarb at four."
      lost: "It holds until two minutes past, and then {other} gets it all in one breath."
      risks:
        - part: suspicion
          label: Add nothing new
          prose: 'You say "And that''s not the half of it," and show {them} {tell}.'
          memory: showed something even worse, by way of comfort
        - part: harm-other
          label: Take it gently
          wound: stunned
          prose: "{Npc} hyperventilates and has to be propped against {prop}."

  - id: pursuit-5-authority-committal
    level: 5
    disposition: authority
    title: For Your Own Good
    themes: [captivity]
    theory: a thing that the state must take in hand
    removal: arrest
    exit: discredited
    opening: >-
      {Npc} has brought Judge Amory's signature and two orderlies from the state hospital. "I told them how you {seen},"
      {they} says. "Nobody is angry. Get in the car."
    wonder: >-
      {Npc} has been crying, and has brought two orderlies from the state hospital anyway. "They'll keep you safe
      there," {they} says. "Safer than I can. Please get in the car."
    confidant: >-
      {Npc} tears the order across and tells the orderlies it was a clerical error. Then, quietly: "Which star?"
    check:
      goal: Stay out of the car
      second_goal: Make the order worthless
      approaches:
        - label: Find the flaw in the paperwork
          attribute: perspicacity
          prose: You ask to read the order and take your time over it.
        - label: Stand there and be saner than anyone
          attribute: determination
          prose: You fold your hands and decline to be moved.
      won: >-
        The orderlies look from you to {npc}, who is shouting about planets. By Sunday nobody returns {their} calls.
      lost: "The car has no handles on the inside. {Npc} watches it go, and puts {their} house up for sale that week."
      risks:
        - part: harm-self
          label: Keep your arm out of the orderly's grip
          wound: injured
          prose: An orderly bends your arm a way that even yours does not go.

  - id: pursuit-5-authority-noon-train
    level: 5
    disposition: authority
    title: The Noon Train
    theory: a disorder that the town must be rid of, one way or the other
    removal: departure
    exit: gone
    place: depot
    opening: >-
      {Npc} holds out a one-way ticket and a box lunch. "You {seen}, and I cannot keep a town in order with that in it.
      If you are not on this train, I will be, and I shall get off at Washington." It is already in sight.
    wonder: >-
      "I have never put anyone ahead of this town, and I find I am about to." {Npc} has one ticket, and has not slept.
      "So one of us must go. If it's me, I will have to tell them why. I always tell the truth."
    confidant: >-
      The train pulls out with nobody on it. {Npc} opens the box lunch and hands you half. "You are a resident," {they}
      says. "I'll hear no more about it from anyone, including me."
    check:
      goal: Stay off the train
      second_goal: "Keep {npc} away from Washington"
      approaches:
        - label: Say that this is your town too
          attribute: determination
          prose: "You put the ticket back in {their} pocket."
        - label: "Show {them} what the Army would do to the place"
          attribute: perspicacity
          prose: You describe the fence, and where it would run.
      won: >-
        {Npc} boards after all, having said {they} would, but rides through to a daughter's in Maine and takes up moss.
      lost: "{Npc} shakes your hand and gets on. {They} has the statement written before the first stop."
      risks:
        - part: harm-self
          label: Stand back from the edge
          wound: injured
          prose: The argument has carried you both to the brink, and the mail car clips you.

  - id: pursuit-5-bully-ax-handle
    level: 5
    disposition: bully
    title: The Ax Handle
    theory: vermin, and nobody else has the stomach
    removal: attack
    exit: discredited
    themes: [violence, death]
    opening: >-
      {Npc} has waited until the place was empty, and has taped the grip. "I used to be the scariest thing in this town.
      Then you {seen}." The ax handle taps {prop}, twice.
    wonder: >-
      "They'll cut you up alive when they come. I saw a picture." {Npc} is holding an ax handle and sniffing hard. "I'm
      running you out of this county tonight if I have to break your legs to do it."
    confidant: >-
      The ax handle clatters down. "Aw, hell," says {npc}, and wipes {their} nose. "Anybody wants you, they come through
      me."
    check:
      goal: "Get the ax handle away from {them}"
      second_goal: "Finish {them} as a terror"
      approaches:
        - label: Catch it and keep it
          attribute: physicality
          prose: You step inside the swing.
        - label: "Walk {them} out into the open, talking"
          attribute: grace
          act: calm
          prose: You back toward other people, speaking low.
      won: >-
        People come out in time to see {npc} sitting on the ground, bawling about monsters. Nobody crosses the street
        for {them} again.
      lost: >-
        It goes on until {npc} is tired. {They} looks at what is on the handle, and drives out of the state that night.
      risks:
        - part: harm-self
          label: Slip the first swing
          wound: injured
          prose: The first one lands across the collarbone.

  - id: pursuit-5-bully-deer-season
    level: 5
    disposition: bully
    title: Deer Season
    theory: the biggest game in the county
    removal: attack
    exit: gone
    place: quarry
    themes: [guns, violence, death]
    opening: >-
      "I've cleared a place on the wall." {Npc} is up on the spoil heap in a red cap, working the bolt of a rifle. "I
      want to be able to tell how you {seen}, and then point. You get till twenty. One."
    wonder: >-
      "If it's got to be somebody, it ought to be a friend. They'd take weeks over it." {Npc} is up on the spoil heap
      with a deer rifle, and the barrel is wandering. "Don't look at me. Run or something."
    confidant: >-
      {Npc} works the bolt until all five shells are on the ground. "Missed," {they} says. "Anybody asks, I'm a lousy
      shot, and you're from Nebraska."
    check:
      goal: Get the rifle
      second_goal: Take the heart out of the hunter
      approaches:
        - label: "Circle round behind {them}"
          attribute: mobility
          act: track
          prose: You go into the sumac and come out downwind.
        - label: Walk straight up the heap
          attribute: determination
          prose: "You climb, and do not take your eyes off {them}."
      won: >-
        The rifle goes into the green water. {Npc} has now been the one hunted, and moves to a city, to an upper floor.
      lost: >-
        It is a good shot. {Npc} comes down to look, and it has a face, and {they} leaves the car where it is and takes
        the night train.
      risks:
        - part: harm-self
          label: Make the first one miss
          wound: injured
          prose: It goes through the meat of your arm.

  - id: pursuit-5-bureaucratic-unclaimed-property
    level: 5
    disposition: bureaucratic
    title: Unclaimed Property
    theory: an error in the county records, to be removed
    removal: arrest
    exit: gone
    themes: [captivity]
    opening: >-
      "You were never born, so you cannot be arrested. You can be impounded." {Npc} ties a tag to your buttonhole,
      stating that you {seen}. Two county men are waiting with a crate.
    wonder: >-
      "If you're government property, nobody's allowed to damage you. It's the only provision I could find." {Npc} ties
      the tag on with unsteady fingers. The crate has air holes, and a cushion.
    confidant: >-
      {Npc} takes out the file, three inches of it, and stamps it DUPLICATE, DESTROY. It is the first false entry of
      {their} life, and beautifully straight.
    check:
      goal: Stay out of the crate
      second_goal: Get the file closed for good
      approaches:
        - label: Claim yourself, as the finder
          attribute: perspicacity
          prose: You ask for the form and fill in both halves.
        - label: Be more than two men can lift
          attribute: physicality
          prose: You sit down and think heavy thoughts.
      won: >-
        The county men knock off at five. The voucher for one empty crate is traced to {npc}, who is transferred to
        Weeds.
      lost: "The lid goes on. {Npc} gets a receipt for you, and a promotion to the capital."
      risks:
        - part: harm-self
          label: Keep your fingers off the rim
          wound: injured
          prose: One of the men is quick with a hammer.

  - id: pursuit-5-bureaucratic-through-channels
    level: 5
    disposition: bureaucratic
    title: Through Channels
    theory: a matter for a higher office
    removal: departure
    exit: discredited
    opening: >-
      {Npc} has the whole file in a suitcase, chained to one wrist: four hundred pages, beginning with how you {seen}.
      "I have exhausted local remedies. I am taking it to the capital by hand, and I have put in for a transfer." A taxi
      is sounding its horn.
    wonder: >-
      "I've been leaving things out of the record for you, and it's making me ill." {Npc} has the true file in a
      suitcase, chained to one wrist. "I have to hand it in, and then I can't live here. I've indexed it very
      favorably."
    confidant: >-
      {Npc} pays off the taxi, and asks if you have a match. It takes all evening, a page at a time, in order.
    check:
      goal: Get into the suitcase
      second_goal: Make the file unbelievable
      approaches:
        - label: Shuffle in some pages of your own
          attribute: mobility
          act: lift
          prose: "You work the catch while {they} hunts for the fare."
        - label: Offer to sign a full confession
          attribute: personality
          prose: You dictate one, with Atlantis in it and a talking horse.
      won: "The capital reads as far as the part you supplied. {Npc} is given a long rest, and a basket to weave."
      lost: >-
        It is a model of its kind, and is on a general's desk by Friday. {Npc} is kept on there, to explain the tabs.
      risks:
        - part: harm-self
          label: Keep clear of the chain
          wound: injured
          prose: "{Npc} swings round, and four hundred pages catch you under the ear."

  - id: pursuit-5-guilty-frame
    level: 5
    disposition: guilty
    title: The Frame
    theory: the perfect one to take the blame
    removal: arrest
    exit: discredited
    themes: [captivity]
    opening: >-
      "It's in your coat," says {npc}. "The Christmas Club money, what's left. Who'll take the word of something that
      {seen}?" A state trooper is coming this way, in no hurry.
    wonder: >-
      "A nice safe county jail, six months, and the federal men will never think to look." {Npc} has slipped the
      Christmas Club money into your coat, as a kindness. Here comes the trooper.
    confidant: >-
      "Officer, I found it," {npc} says, reaching into your coat. "Behind a radiator." Afterward {they} is sick in the
      alley. "Now we've each got one on the other. Is that what friends is?"
    check:
      goal: Be clean when you are searched
      second_goal: Put the money back where it came from
      approaches:
        - label: Pass it from coat to coat
          attribute: mobility
          act: lift
          prose: "You stumble against {npc} and apologize."
        - label: Show the trooper whose trail is on it
          attribute: perspicacity
          act: track
          prose: You draw his attention to the wrapper, and a smell of cloves.
      won: "The trooper turns from you to {npc}, who starts explaining about spacemen. It does not help at the hearing."
      lost: "The trooper counts it out on {prop}. By the time you are booked, {npc} is on a train with the rest."
      risks:
        - part: harm-self
          label: Go easy with the trooper
          wound: injured
          prose: He takes your twitch for resisting.

  - id: pursuit-5-guilty-no-witnesses
    level: 5
    disposition: guilty
    title: No Witnesses
    theory: the one creature that knows, and has no one to miss it
    removal: attack
    exit: gone
    place: quarry
    themes: [death, drowning, violence]
    opening: >-
      "It isn't murder if it isn't a person. I looked it up, after you {seen}." {Npc} has asked you out here to see
      something in the water, and has got between you and the road. The car is rolling, with nobody in it.
    wonder: >-
      "You're the only one who ever thought well of me, and I can't stand waiting for you to find out." {Npc} has let
      off the brake, and is standing there with {their} eyes shut as the car rolls toward you and the edge.
    confidant: >-
      Neither of you looks at the car. {Npc} sits down on the stones and tells you the thing {they} did, all of it, and
      it takes four minutes. "That's yours now," {they} says. "And I'll keep yours."
    check:
      goal: Stay out of the water
      second_goal: "Leave {npc} no reason to try again"
      approaches:
        - label: Stop the car at the brink
          attribute: physicality
          prose: You set your heels and take it in the chest.
        - label: "Step aside, and tell {them} about the letter Joe is holding"
          attribute: perspicacity
          prose: You mention it as the fender goes by.
      won: >-
        {Npc} looks at you, alive, and at what {they} has turned out to be. In the morning {they} walks into a police
        station two states away.
      lost: >-
        The car takes you down with it, sixty feet. {Npc} watches until the water is flat, and starts walking to Mexico.
      risks:
        - part: harm-self
          label: Get your legs clear
          wound: injured
          prose: The bumper gets one against the rock.

  - id: pursuit-5-marginalized-launching
    level: 5
    disposition: marginalized
    title: The Launching
    theory: a castaway who must be sent home, ready or not
    removal: attack
    exit: gone
    place: quarry
    themes: [fire, death]
    opening: >-
      {Npc} has built it from a water heater and all the blasting powder in the shed. "You {seen}, and I haven't had a
      thought of my own since. One of us has to leave the planet." Your sleeve is already padlocked to the seat, and the
      fuse is lit.
    wonder: >-
      "Surprise! I sold everything." It is a water heater with fins, packed with blasting powder, and it has your name
      on it in gold. {Npc} has buckled you in for a look and lit the fuse before you understand.
    confidant: >-
      You both watch the water heater go up without you and come down in four townships. "So you're staying," says
      {npc}. "Good. I won't tell. Who would I tell?"
    check:
      goal: Get out of the seat
      second_goal: "Show {them} it could never have worked"
      approaches:
        - label: Take it apart from inside
          attribute: perspicacity
          act: device
          prose: You start with whatever is hissing.
        - label: Leave, with the seat if necessary
          attribute: physicality
          prose: You stand up, and rivets fly.
      won: "It burns on the ground like a big sad stove. {Npc} sets off for California in the morning, to study."
      lost: "It reaches a height of thirty feet. {Npc} sees what comes down, and walks away along the tracks for good."
      risks:
        - part: harm-self
          label: Get behind something
          wound: injured
          prose: A fin goes by, partly through you.

  - id: pursuit-5-marginalized-revealing
    level: 5
    disposition: marginalized
    title: The Revealing
    theory: a wonder that has no right to hide
    removal: arrest
    exit: discredited
    themes: [captivity]
    opening: >-
      "You {seen}, and then you put that stupid face back on and wiped a counter. I can't watch it anymore." {Npc} has a
      wrecking-yard magnet on a cord, and has invited the state police and a man from Life. "They'll take you somewhere
      you can be yourself."
    wonder: >-
      "I hid for thirty years and it nearly killed me. I won't let it happen to you." {Npc} has a wrecking-yard magnet,
      to get that face off, and has invited the state police and a man from Life. "You'll thank me."
    confidant: >-
      {Npc} lets go of the switch. "It's for you to say when," {they} says. "I of all people." The man from Life is
      shown a two-headed turnip.
    check:
      goal: Keep your face on
      second_goal: Send the audience home disgusted
      approaches:
        - label: Reverse the magnet
          attribute: perspicacity
          act: device
          prose: You tread on the cord, and do something to the plug.
        - label: Hold the disguise against the pull
          attribute: physicality
          prose: You take hold of your face from the inside.
      won: "The magnet collects the troopers' badges and nothing else. {Npc} is now the person who did that, for life."
      lost: >-
        It comes off like a tablecloth. The troopers throw a tarpaulin over you, and {npc}, who had expected applause,
        leaves town that night.
      risks:
        - part: harm-self
          label: Keep the crystal from tearing loose
          wound: injured
          prose: It tries to reach the magnet by way of your ribs.

  - id: pursuit-5-nervous-studebaker
    level: 5
    disposition: nervous
    title: The Studebaker
    theory: the reason that nothing will ever be safe again
    removal: departure
    exit: gone
    opening: >-
      The Studebaker has pulled up with a mattress on the roof and the motor running. "You {seen}, and I can't live near
      that," {npc} calls through an inch of window. "I'm going to my sister's, and I'm stopping at the FBI." You are
      standing in the only way out.
    wonder: >-
      "I'll let it slip. I know I will, I talk in my sleep." {Npc} is at the wheel of a loaded Studebaker, streaming
      tears. "I'm going to go ask the government to make me forget. Please move."
    confidant: >-
      {Npc} turns the key, and in the quiet finds that {they} is not frightened, for the first time since about 1931.
      You carry the mattress back in together.
    check:
      goal: Get the motor switched off
      second_goal: Take the FBI off the route
      approaches:
        - label: Talk through the inch of window
          attribute: grace
          act: calm
          prose: You bend down and speak about nothing much.
        - label: Pick up the back wheels
          attribute: physicality
          prose: You take hold of the bumper.
      won: "In the end {npc} goes to the sister's by the direct road, and sends one postcard, blank."
      lost: >-
        The Studebaker gets by you and makes the federal building in two hours flat. {Npc} does not come back for the
        cat.
      risks:
        - part: harm-self
          label: Keep out from under
          wound: injured
          prose: "{Npc} finds reverse by accident."

  - id: pursuit-5-nervous-cocoa
    level: 5
    disposition: nervous
    title: The Cocoa
    theory: a terror that will only stop when it is dead
    removal: attack
    exit: gone
    themes: [death]
    opening: >-
      {Npc} has brought you cocoa, and the cup is chattering in its saucer. "I haven't slept since you {seen}. I thought
      we could be friends. Drink it while it's hot." It smells of everything under the sink, and {their} other hand is
      in a pocket, holding something with a point.
    wonder: >-
      "It won't hurt. It's only so you'll sleep until they've stopped looking." {Npc} has made you cocoa with a whole
      bottle of something in it, and has a knitting needle in case you are stubborn. "I've dug you such a nice place."
    confidant: >-
      {Npc} pours the cocoa on the ground, where it smokes. "I nearly did that," {they} says, wondering. "Me." {They} is
      never much afraid of you again, or of anybody.
    check:
      goal: Survive the cocoa
      second_goal: "Get {npc} past the fear"
      approaches:
        - label: Take the cup, and then the other hand
          attribute: grace
          act: calm
          prose: You move as if there were a bird on your wrist.
        - label: Drink a mouthful and stay standing, to show it is no use
          attribute: physicality
          prose: You wipe your lip and say it wants sugar.
      won: "{Npc} cries for an hour, sleeps for twenty, and goes to keep house for a brother in Arizona."
      lost: "You go down, and {npc} makes sure, screaming the whole time. Nobody in town ever sees {them} again."
      risks:
        - part: harm-self
          label: Watch the pocket
          wound: injured
          prose: It comes out, and goes in.
