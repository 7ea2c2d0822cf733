townspeople:
  - id: amos-whitlock
    name: Sheriff Amos Whitlock
    called: Sheriff Whitlock
    pronouns: he
    job: county sheriff
    disposition: authority
    haunt: diner
    look: a white moustache and a holster he keeps peppermints in
    voice: slow and courteous; knows everyone by their footsteps; asks after your people
    want: to finish thirty years without losing anybody
    secret: is going blind and has memorized the town
    tie: {to: irene-vasko, how: keeps breaking appointments with}
    lines:
      greeting: "I know that step. Sit down, you're letting the quiet out."
      work: Mostly I stand near people until they think better of it.
      want: "Thirty years come spring, and everybody I went out after got home. I'd like to keep it so."
      gossip: My deputy wants my chair. He's welcome to the spring in it.
      fond: I don't ask where a person's from. I ask if they shovel their walk.
      wary: You've got an odd footfall. Sometimes there's an extra one.
      chat:
        - "Well, let's not do anything about it before lunch."
        - My father said much the same, and he was sober.
        - Take your time. The county's paying.
    details:
      - about: family
        said: Just my sister now. She reads me the paper of an evening. I like her voice, is all.
      - about: past
        said: Twenty-nine years with this badge, and I've never drawn the gun except to oil it.
      - about: crime, law, jail, arrest, police, sheriff
        said: Mostly I drive people home. The cells are where we keep the Christmas lights.
      - about: eye, glasses, sight, dark
        said: Nothing wrong with them. I just like to hear a person coming.
      - about: deputy, election
        said: Royce will make a sheriff someday, once he's been scared and lived.
    farewell:
      fond: Amos Whitlock retires to his porch. He goes on listening for one particular step.
      sour: 'Sheriff Whitlock closes your file with one line: "Never did get to know them."'
    story:
      - id: amos-mr-ames-is-out-again
        title: Mr. Ames Is Out Again
        place: depot
        opening: >-
          Old Mr. Ames has wandered off in his slippers to meet a train that stopped running in 1926. Sheriff
          Whitlock stands on the platform with the light going. "I've never lost one yet. Lend me your young eyes."
        check:
          goal: Find Mr. Ames before the night freight
          approaches:
            - label: Follow the slipper marks
              attribute: perspicacity
              act: track
              prose: You bend low over the cinders.
            - {label: Run the line both ways, attribute: mobility, prose: You take the ties four at a stride.}
          won: >-
            He is sitting on the old spur with a bunch of asters. The sheriff tells him she's been delayed, and
            gives him an arm home.
          lost: A brakeman finds him at dawn, chilled through. The sheriff has stood there all night.
          won_memory: found old Mr. Ames before the freight did
          lost_memory: came back without old Mr. Ames
          risks:
            - part: suspicion
              label: Sound like one person walking
              prose: The sheriff tilts his head. He is counting your feet.
              memory: crossed the cinders on more than two feet
            - part: possessions
              label: Keep out of the switch
              thing: a pair of brown oxfords
              prose: The points close on one of your shoes, and the other is no use alone.
      - id: amos-the-governors-letter
        title: The Governor's Letter
        place: diner
        opening: >-
          The Rotary wants the governor's letter read aloud, and Sheriff Whitlock is on his feet holding the laundry
          bill. "I can't see it," he murmurs, smiling at the room. "Not since Easter. What have I got here?"
        check:
          goal: Get him through the reading
          approaches:
            - label: Switch the papers and whisper the words
              attribute: mobility
              act: lift
              prose: You reach past him for the sugar.
            - label: Beg the honor of reading it yourself
              attribute: personality
              prose: You stand and say that a newcomer has always dreamed of this.
          won: The Rotary applauds the governor. A peppermint is pressed into your hand under the table.
          lost: >-
            He recites last year's letter from memory. It is from last year's governor, and forks go down all
            around.
          won_memory: covered for {their} eyes in front of the Rotary
          lost_memory: left {them} reciting the wrong governor
          risks:
            - part: suspicion
              label: Move your lips when you speak
              prose: Your voice reaches him from somewhere inside his own hat.
              memory: spoke from inside {their} hat
            - part: normal
              label: Sit down for the Rotary song
              prose: You stay standing, and supply a descant.
              memory: sang a descant at the Rotary
      - id: amos-the-last-call
        title: The Last Call
        place: hardware
        themes: [violence, guns]
        opening: >-
          A farmer who has lost his land is sitting in the stockroom with a shotgun, and Sheriff Whitlock means
          to walk in as he always has. "They've moved the shelves," he says quietly. "I'll need steering."
        check:
          goal: Let him bring everybody out
          approaches:
            - label: Walk beside him and talk low
              attribute: grace
              act: calm
              prose: You keep your elbow against his and your voice level.
            - label: Go ahead and shift what is in his way
              attribute: physicality
              prose: You move a pallet of seed and a cream separator.
          won: >-
            He holds out his hand in nearly the right direction, and the gun is put into it. Next morning he tells
            the county about his eyes himself.
          lost: >-
            He walks into the stovepipe and the gun goes off at the ceiling. Everyone lives, but the county starts
            asking for his badge.
          won_memory: steered {them} through {their} last call
          lost_memory: let {them} stumble on {their} last call
          risks:
            - part: harm-self
              label: Stay clear of the scythes
              wound: injured
              prose: A rack of scythes lets go above you.
            - part: suspicion
              label: Keep your pulse to yourself
              prose: He has hold of your wrist, and feels both heartbeats.
              memory: had two pulses in one wrist

  - id: thomas-lindqvist
    name: Reverend Thomas Lindqvist
    called: Reverend Lindqvist
    pronouns: he
    job: Methodist minister
    disposition: authority
    haunt: church
    themes: [religion]
    look: bicycle clips and cuffs that have been turned twice
    voice: gentle and persistent; makes everything an illustration; says "I wonder if"
    want: to hang a bell in the empty steeple
    secret: has not felt anyone listening to his prayers since he was an army chaplain
    tie: {to: gus-petrakis, how: plays checkers on Saturdays with}
    lines:
      greeting: We missed you Sunday. We counted twice.
      work: One hour a week I talk. The rest is mostly moving chairs.
      want: We gave our bell to the scrap drive. I still pause for it.
      gossip: "I wonder if you'd look in on Gus at the quarry. He lets me win, and I don't know what for."
      fond: Some have entertained angels unawares. I only mention it.
      wary: You bow your head at grace, but I feel you are reading the tablecloth.
      chat:
        - "There's a sermon in that, I'm afraid."
        - I wonder if we mightn't put it more kindly.
        - Come Wednesday. There will be ham.
    details:
      - about: family
        said: Two hundred and six, on a good Sunday. I wonder if that's what you meant.
      - about: past
        said: I was a chaplain at Anzio. After that I asked for somewhere flat and quiet.
      - about: god, pray, prayer, heaven, faith, soul
        said: I keep writing, you know. I wonder if it matters so much who answers.
      - about: bell, steeple, church
        said: We gave the old bell for scrap in '42. I still stop talking at noon, to let it ring.
      - about: war, army
        said: I don't use that one as an illustration.
    farewell:
      fond: Reverend Lindqvist adds "and those farther off" to the Sunday prayer, and never takes it out.
      sour: "Reverend Lindqvist preaches on wolves in sheep's clothing, and doesn't need his notes."
    story:
      - id: thomas-the-bell-fund
        title: The Bell Fund
        place: depot
        opening: >-
          A junk dealer has a locomotive bell on the platform, crated for the smelter, and Reverend Lindqvist
          has the bell fund in a sock. He has counted it three times. "I wonder if you'd speak to him. I am not
          permitted to haggle."
        check:
          goal: Get the bell for what is in the sock
          approaches:
            - label: Make eyes at the dealer
              attribute: personality
              act: flirt
              prose: You tell him that you have always had a weakness for men in scrap.
            - label: Take his bet that you cannot move it
              attribute: physicality
              act: lift
              prose: You spit on your hands, having seen it done.
          won: The bell goes up Main Street on a baggage cart, with the Reverend walking behind it, hat off.
          lost: The dealer takes offense and raises the price. It will be another year of ham suppers.
          won_memory: got {them} a bell for a sockful of change
          lost_memory: drove up the price of {their} bell
          risks:
            - part: evidence
              label: Add nothing of your own to the sock
              evidence: wrong-money
              prose: You slip in some dimes that you ran off last night.
            - part: suspicion
              label: Hold still when it rings
              prose: The dealer raps the bell, and your whole face ripples with the note.
              memory: rippled when a bell was struck
      - id: thomas-a-blank-page
        title: A Blank Page
        place: church
        themes: [religion, war]
        opening: >-
          It is Saturday midnight, and the sermon consists of the date. "I have been talking into a dead telephone
          since Anzio," says Reverend Lindqvist, not turning around. "You strike me as someone who has called
          a long way and got no answer. What does one do?"
        check:
          goal: Give him something to say tomorrow
          approaches:
            - label: Explain how long signals take
              attribute: perspicacity
              prose: You tell him how old the starlight is, and that it was sent all the same.
            - label: Tell him why you go on calling
              attribute: determination
              prose: You give it to him plainly, leaving out only the address.
          won: He writes until four. The sermon is called "Please Hold," and nobody coughs.
          lost: He thanks you, and gets down a sermon from 1949 about thrift.
          won_memory: sat up with {them} over a blank sermon
          lost_memory: had no comfort for {them} at midnight
          risks:
            - part: suspicion
              label: Speak as if you had only read about it
              prose: You say "when I passed it" of a star.
              memory: spoke of passing a star
            - part: normal
              label: Leave the communion bread alone
              prose: You have been dipping into a box of little crackers as you talk.
              memory: snacked on the communion wafers
      - id: thomas-the-steeple
        title: The Steeple
        place: church
        themes: [religion]
        opening: >-
          There is a bell at last, halfway up the steeple on a borrowed rope, and the rope has begun to unwind.
          Reverend Lindqvist is directly beneath it with his eyes shut. He appears to be asking for something.
        check:
          goal: Get the bell to the top
          approaches:
            - label: Take the weight
              attribute: physicality
              act: lift
              prose: You get hold of what there is to get hold of.
            - label: Go up the outside with a second rope
              attribute: mobility
              prose: You climb the shingles with the line in your teeth.
          won: >-
            It swings home and speaks once. "I asked for help and you came around the corner," he says. "I don't
            insist on anything. But I did ask."
          lost: It misses him by a foot and cracks on the steps. He has it turned over, and plants geraniums in
            it.
          won_memory: turned up when {they} prayed for help
          lost_memory: let {their} bell crack on the steps
          risks:
            - part: harm-self
              label: Let go before the rope burns
              wound: injured
              prose: Thirty feet of manila goes through your hands.
            - part: suspicion
              label: Look like somebody from around here
              prose: He opens his eyes too soon, with the sun behind you.
              memory: stood against the sun in quite another shape

  - id: adelaide-finch
    name: Miss Adelaide Finch
    called: Miss Finch
    pronouns: she
    job: high school principal
    disposition: authority
    haunt: high-school
    look: a spine like a yardstick and a thin chain tucked inside her collar
    voice: complete sentences; corrects your grammar while saving your life
    want: to send one pupil to college before she retires
    secret: has been married to the stationmaster for nineteen years, though the board fires married women
    tie: {to: prudence-ott, how: lends detective novels to}
    lines:
      greeting: Good morning. We do not lean.
      work: I have taught half this town, and I keep the marks.
      want: One. I should like to get one of them to a university, and hear that it rained there.
      gossip: Miss Ott's typewriter can be heard at two in the morning. Nobody has that many overdue notices.
      fond: You are a credit to wherever it was.
      wary: You speak English like someone who was given it all at once.
      chat:
        - I think you mean whom. But continue.
        - Is that your own work?
        - I shall wait until you have thought about it.
    details:
      - about: family
        said: The board requires that I be Miss Finch. You may draw no inference.
      - about: past
        said: I came for one term in 1926. There was always one more child who was nearly ready.
      - about: school, pupil, student, college, class
        said: I have one this year who could go all the way, if her father can spare her from the hens.
      - about: book, read, reading, grammar, english
        said: Anything with a body in the first chapter and a semicolon in the second.
      - about: love, marriage, romance
        said: I understand that it can be managed on Thursdays.
    farewell:
      fond: Miss Finch makes out a diploma in your name. Under Deportment she puts "Remarkable, considering."
      sour: Miss Finch marks you absent, retroactively.
    story:
      - id: adelaide-the-examination
        title: The Examination
        place: high-school
        themes: [children]
        opening: >-
          The state scholarship examination begins in twenty minutes, and the best mathematician Miss Finch ever
          taught is out on her father's tractor. "He says the hay will not wait," she says, pulling on her gloves.
          "You will come with me and be persuasive."
        check:
          goal: Get the girl to her desk
          approaches:
            - label: Take her place in the hayfield
              attribute: physicality
              prose: You hang your coat on the fence and ask which end is the front.
            - label: Let the father shout himself out
              attribute: grace
              act: calm
              prose: You stand in the stubble and agree that it is hard.
          won: The girl sits down with chaff in her hair and finishes early. Miss Finch is seen to run three steps.
          lost: The papers are collected with one desk empty. The next sitting is in a year.
          won_memory: got {their} best pupil to the examination
          lost_memory: left {their} best pupil on a tractor
          risks:
            - part: suspicion
              label: Do not glance at question six
              prose: You remark that question six is only true locally.
              memory: said that geometry was only true locally
            - part: evidence
              label: Sweat on nothing that grows
              evidence: giant-plants
              prose: Where you mopped your brow, the ragweed is already at the fence top.
      - id: adelaide-a-ring-on-a-chain
        title: A Ring on a Chain
        place: laundromat
        themes: [romance]
        opening: >-
          A wedding ring has gone down the floor drain, and the chairman of the school board is outside, parking.
          Miss Finch is on her knees. "It is mine," she says. "Mr. Stamm and I, since 1936. The board does not
          employ married women."
        check:
          goal: Get the ring up unseen
          approaches:
            - label: Fish it out of the trap
              attribute: mobility
              act: lift
              prose: You lie down beside the drain and concentrate.
            - label: Detain the chairman at the curb
              attribute: personality
              act: flirt
              prose: You ask him to show you again how he backed in.
          won: >-
            It is inside her collar when he walks in. "Thursdays," she tells you later. "We have had nine hundred
            Thursdays."
          lost: The chairman finds it himself, reads the inscription, and puts it thoughtfully in his vest.
          won_memory: saved {their} wedding ring from the drain
          lost_memory: let the school board find {their} ring
          risks:
            - part: suspicion
              label: Keep your fingers their usual length
              prose: One of your fingers goes on ahead without you, around a corner.
              memory: sent one finger around a corner
            - part: possessions
              label: Stay out of the bleach
              thing: a pair of pressed trousers
              prose: A jug goes over, and your trousers turn the color of a peach.
      - id: adelaide-new-business
        title: New Business
        place: town-hall
        opening: >-
          Miss Finch has come to the school board with her ring on her finger, on purpose. The chairman is reading
          out Rule 12. "I shall be dismissed in about four minutes," she tells you, "unless the public has any
          remarks."
        check:
          goal: Get Rule 12 struck out
          approaches:
            - label: Take the rule apart
              attribute: perspicacity
              prose: You have noticed that, as punctuated, it forbids marrying the building.
            - label: Ask everyone she taught to stand
              attribute: personality
              prose: You turn to the room and call the roll.
          won: >-
            It goes four to one, and the one is kept after. She walks home down Main Street on her husband's arm,
            on a Monday.
          lost: The rule stands. She may stay until they find a man for the job, and she is to write the advertisement.
          won_memory: got Rule 12 struck out for {them}
          lost_memory: spoke up too badly to save {their} post
          risks:
            - part: normal
              label: Address the chair correctly
              prose: Told to address the chair, you do.
              memory: made a speech to an empty chair
            - part: evidence
              label: Stay back from the clerk's recorder
              evidence: tape-recording
              prose: Feeling runs high, and your own voice comes up through the borrowed one.

  - id: irene-vasko
    name: Dr. Irene Vasko
    called: Doc Vasko
    pronouns: she
    job: town doctor
    disposition: authority
    haunt: diner
    themes: [medical]
    look: a cracked black bag and yesterday's dress
    voice: brisk, tired and funny; diagnoses people in passing
    want: to get the polio vaccine into every child in the county
    secret: has a tremor in her right hand that is getting worse
    tie: {to: patsy-doyle, how: 'delivered, and still bosses,'}
    lines:
      greeting: You look terrible. Is that usual?
      work: "Babies at four, tractors at noon, and everybody's liver after six."
      want: "Six hundred children, three shots each. Then I'm going to lie down in the road and sleep."
      gossip: The sheriff has broken five appointments. One of these days I'll examine him in the street.
      fond: I've decided not to take your pulse. Consider it a present.
      wary: Everybody in this town has been sick but you. It isn't healthy.
      chat:
        - How long have you felt that way?
        - Take two of something.
        - "I'd give that a week, and if it hasn't dropped off, come see me."
    details:
      - about: family
        said: I've delivered nine hundred. I never felt the need to take one home.
      - about: past
        said: Only woman in my class. This was the one town that didn't read past the initial.
      - about: polio, vaccine, shot, children
        said: Four hundred done and sixty hiding. I know where they hide.
      - about: sick, ill, health, medicine, doctor, pain
        said: Sleep, water, and stop reading about it. That's two dollars. You're an odd color, by the way.
      - about: hand, coffee
        said: Too much coffee, that's all it is. Watch your own.
    farewell:
      fond: Doc Vasko keeps a chart on you, locked up, and reads it on bad nights the way others read poetry.
      sour: Doc Vasko sends her notes on you to a journal, which returns them.
    story:
      - id: irene-on-ice
        title: On Ice
        place: depot
        themes: [medical, children]
        opening: >-
          The county's polio vaccine has been sitting on the platform since noon, and the ice is running out of
          the crate. Doc Vasko's Plymouth has chosen today to die. "Two miles to my icebox," she says. "That's
          six hundred kids."
        check:
          goal: Get the crate there cold
          approaches:
            - label: Run it
              attribute: mobility
              prose: You take the crate in your arms and the short way through the corn.
            - label: Raise the Plymouth from the dead
              attribute: perspicacity
              act: device
              prose: You put your head under the hood and listen for last words.
          won: The thermometer has one degree to spare. She sits down on her kitchen floor and laughs.
          lost: It arrives as warm as soup. The state can send more in six weeks, after swimming season.
          won_memory: got {their} vaccine home cold
          lost_memory: let {their} vaccine spoil
          risks:
            - part: evidence
              label: Lend the crate none of your own cold
              evidence: summer-frost
              prose: You help the ice along, and leave a white patch where you stood.
            - part: suspicion
              label: Be out of breath afterward
              prose: From habit she takes your wrist, and then looks at her watch as if it were broken.
              memory: had a pulse in waltz time
      - id: irene-seven-stitches
        title: Seven Stitches
        place: hardware
        themes: [medical, gore]
        opening: >-
          A farmer has opened his arm on a saw, and Doc Vasko has the needle threaded. She turns her back to him
          and shows you her right hand, which is going like a sewing machine. "Since March," she says. "How's
          your sewing?"
        check:
          goal: Get the arm closed without his knowing
          approaches:
            - label: Sew while she stands in front
              attribute: mobility
              prose: You follow her muttered directions, over and under.
            - label: Steady her wrist with yours
              attribute: grace
              prose: You lay two fingers on it and lend her some stillness.
          won: >-
            It is the neatest seam in the county. "I'll have to tell someone," she says, washing. "I suppose I
            just did."
          lost: It holds, but it wanders, and the farmer saw why. He tells the feed store.
          won_memory: lent {them} a steady hand
          lost_memory: let a patient see {their} hand shake
          risks:
            - part: suspicion
              label: Show no surprise at the color
              prose: You ask whether it is always red.
              memory: asked whether blood is always red
            - part: evidence
              label: Do not prick yourself
              evidence: strange-blood
              prose: The needle nicks you, and a drop of yours lands on the gauze.
      - id: irene-the-line-in-the-gym
        title: The Line in the Gym
        place: high-school
        themes: [medical, children]
        opening: >-
          Six hundred children are lined up with their sleeves rolled. Doc Vasko has told the mothers about her
          hand and trained two of them to do it, and now nobody will go first. "I need an arm," she says. "A calm
          one."
        check:
          goal: Get the line moving
          approaches:
            - label: Take the first needle yourself
              attribute: determination
              prose: You roll up a sleeve and hope there is something under it.
            - label: Make a game of it
              attribute: personality
              prose: You announce that anyone who yells may yell as loud as they like.
          won: >-
            The last one is done by five. Doc Vasko hands out lollipops with her bad hand, and the children think
            the jiggle is for them.
          lost: >-
            One boy bolts and takes half the third grade along. She will be chasing them farm by farm until Christmas.
          won_memory: got six hundred children to roll up their sleeves
          lost_memory: started a stampede at {their} clinic
          risks:
            - part: suspicion
              label: Stay away from her tray
              prose: A needle brushes you and wilts.
              memory: wilted a steel needle
            - part: normal
              label: Leave the lollipops for the patients
              prose: You take a lollipop and eat the stick, discarding the rest.
              memory: ate the stick and threw away the lollipop
