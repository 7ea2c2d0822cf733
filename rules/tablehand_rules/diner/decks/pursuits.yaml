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
        - label: Explain it as a trick from a cereal box
          attribute: perspicacity
          prose: You invent a method involving thread.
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

  - id: pursuit-2-bully-hatpin
    level: 2
    disposition: bully
    title: The Hatpin
    theory: something that only looks like meat
    themes: [violence]
    opening: >-
      "I asked a fellow who was in Korea, and Reds don't do that. Nobody does. You {seen}." {Npc} draws six inches of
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
          attribute: determination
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

  - id: pursuit-2-nervous-tell-me-im-seeing-things
    level: 2
    disposition: nervous
    title: Tell Me I'm Seeing Things
    theory: real, unless the nerves have finally gone
    opening: >-
      {Npc} has not slept, and has a packed bag. "Either you {seen} or I'm going where they sent Aunt Vi. I don't mind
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
          prose: You give it eleven times.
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

  - id: pursuit-3-bully-shopping-bag
    level: 3
    disposition: bully
    title: The Shopping Bag
    theory: a monster, and every monster has a weakness
    themes: [violence]
    opening: >-
      {Npc} unpacks a shopping bag beside {prop}: salt, garlic, a dog whistle, a can of Flit. "A thing that {seen} has
      got to be scared of something. I've got all afternoon." The fourth item really would hurt.
    check:
      goal: Keep your weakness to yourself
      approaches:
        - label: Take the Flit without a flicker
          attribute: determination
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

  - id: pursuit-3-bureaucratic-time-and-motion
    level: 3
    disposition: bureaucratic
    title: Time and Motion
    theory: a specimen with regular habits
    opening: >-
      {Npc} unrolls eleven days of you on graph paper. The red dot is the day you {seen}. "You touch that pocket every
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
      won: "The forty seconds pass. {Npc} looks at eleven days' work and reaches for the eraser."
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
          memory: "wore {their} own face back at {them}"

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
      won: "Without the pink the set is void, and {npc} cannot bring {their} hand to mail a void set."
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

  - id: pursuit-4-guilty-bigger-fish
    level: 4
    disposition: guilty
    title: A Bigger Fish
    theory: a story big enough to bury another one
    opening: >-
      "{Other} has been asking about me, and I need to change the subject." {Npc} is jingling a dime. "You {seen}. Next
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
          attribute: determination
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
      lost: "{Npc} restores every word, and {other} does not laugh where {they} expected."
      risks:
        - part: evidence
          label: Keep your notes out of the margin
          prose: Your proofreading marks are not the ones used on Earth.
          evidence: alien-writing
        - part: suspicion
          label: Read at a human speed
          prose: You take in the whole thing through the back of the last page.
          memory: read a stack of pages without turning any

  - id: pursuit-4-nervous-to-be-opened-in-the-event
    level: 4
    disposition: nervous
    title: To Be Opened in the Event
    theory: a danger to anyone who is the only one that knows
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
        - label: "Walk {them} out into the street, talking"
          attribute: grace
          act: calm
          prose: You back toward the daylight, speaking low.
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
      {Npc} takes out the file, eleven months of it, and stamps it DUPLICATE, DESTROY. It is the first false entry of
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
      {seen}?" A state trooper is wiping his feet at the door.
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

  - id: pursuit-5-nervous-studebaker
    level: 5
    disposition: nervous
    title: The Studebaker
    theory: the reason that nothing will ever be safe again
    removal: departure
    exit: gone
    opening: >-
      The Studebaker is outside with a mattress on the roof and the motor running. "I can't live where somebody {seen},"
      {npc} calls through an inch of window. "I'm going to my sister's, and I'm stopping at the FBI." You are standing
      in the only way out.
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
