townspeople:
  - id: royce-hale
    name: Deputy Royce Hale
    called: Deputy Hale
    pronouns: he
    job: sheriff's deputy
    disposition: bully
    haunt: town-hall
    look: mirrored sunglasses and three flashlights on one belt
    voice: drawls like a radio lawman; calls everyone "citizen"; squeaks when startled
    want: to be elected sheriff
    secret: is afraid of the dark and does his night rounds from under a streetlamp
    tie: {to: amos-whitlock, how: is after the job of}
    lines:
      greeting: Going somewhere, citizen?
      work: Forty-one tickets this month. One was to my mother.
      want: Sheriff Hale. Say it. No, slower.
      gossip: Old Whitlock waved good morning to a mailbox. I wrote down the date.
      fond: "Anybody leans on you, tell me. That's my job."
      wary: I've got a page on you. Both sides.
      chat:
        - "Is that a fact? I'll be the judge of facts."
        - Stand up straight when you talk to the county.
        - There's likely an ordinance about that.
    details:
      - about: family
        said: There's Mother. She leaves the hall light on. For burglars, citizen.
      - about: past
        said: Born here. Hall monitor, crossing guard, deputy. You see the trend.
      - about: sheriff, election, vote, campaign
        said: It's time for new blood. I've had the hat blocked already.
      - about: dark, night, flashlight
        said: One to use, one for a spare, and one in case of the spare. It's procedure.
      - about: crime, law, ticket, police, arrest, jail
        said: It starts with jaywalking. Ask Dillinger.
    farewell:
      fond: Sheriff Hale serves five terms, and the town gets the best street lighting in the state.
      sour: Deputy Hale goes on ticketing the spot where you used to stand.
    story:
      - id: royce-hale-for-sheriff
        title: Hale for Sheriff
        place: town-hall
        opening: >-
          Deputy Hale has two hundred campaign posters, and every one says HALE FOR SHERRIF. He has just noticed
          you noticing. "Congratulations, citizen. You volunteered."
        check:
          goal: Save the posters before the paste dries
          approaches:
            - label: Run off corrections on the mimeograph
              attribute: perspicacity
              act: device
              prose: You ink the drum and crank out two hundred small purple endings.
            - label: Sell him on just plain HALE
              attribute: personality
              prose: You fold the bottom under and ask if Lincoln needed a caption.
          won: By supper his chin is on every pole in town. He tears up a ticket he had been saving for you.
          lost: The posters go up wrong, and the fourth grade corrects them in red.
          won_memory: rescued {their} campaign posters
          lost_memory: let {them} run for SHERRIF
          risks:
            - part: suspicion
              label: Work at a human pace
              prose: He looks away for one yawn, and the whole stack has been sorted.
              memory: sorted two hundred posters in the space of a yawn
            - part: normal
              label: Stay out of the paste
              prose: He catches you going back to the bucket with a spoon.
              memory: ate poster paste with a spoon
      - id: royce-three-dead-flashlights
        title: Three Dead Flashlights
        place: quarry
        opening: >-
          Someone is in the powder shed with the door blown shut, breathing fast. "Official business," calls Deputy
          Hale, an octave high. "My batteries quit. Don't go. I can't be in the dark, I never could."
        check:
          goal: Bring him out with some dignity left
          approaches:
            - label: Take the door off its hinges
              attribute: physicality
              act: lift
              prose: You get your fingers into the gap.
            - label: Talk him over to the latch
              attribute: grace
              act: calm
              prose: You tell him where his feet are, one at a time, while he threatens you.
          won: >-
            He comes out grey and puts his sunglasses on upside down. "Shed's secure," he says, and holds on to
            your sleeve.
          lost: It takes the volunteer fire company, and all nine of them hear him ask for his mother.
          won_memory: got {them} out of the dark and never mentioned it
          lost_memory: let the whole fire company hear {them} cry
          risks:
            - part: suspicion
              label: Give off no light of your own
              prose: Through the crack he sees your eyes, and could read by them.
              memory: lit up a shed with two bare eyes
            - part: normal
              label: Ask no questions about the dark
              prose: You ask with real interest what he thinks is in it, and offer some suggestions.
              memory: listed things that might be in the dark
      - id: royce-the-culvert
        title: The Culvert
        place: gas-station
        themes: [children]
        opening: >-
          A six-year-old has followed a ball into the storm culvert behind the station, and the crowd has turned
          to the candidate. Deputy Hale stands at the black mouth of it, not moving. "Citizen," he whispers. "Help."
        check:
          goal: Get him through the culvert to the boy
          approaches:
            - label: Go first and do not let him stop
              attribute: determination
              prose: You hook his hand in your belt and walk.
            - label: "Find the boy's trail, so it is quick"
              attribute: perspicacity
              act: track
              prose: You read the silt and call the turns.
          won: >-
            He comes out with the boy on his shoulders and his eyes screwed shut. Nobody has ever cheered him
            before, and he doesn't know where to look.
          lost: He bolts at the first bend. The boy strolls out of the far end by himself, and tells everyone.
          won_memory: saw {them} through sixty yards of dark
          lost_memory: watched {them} run from the culvert
          risks:
            - part: harm-self
              label: Duck the low pipe
              wound: stunned
              prose: A six-inch main catches you across the forehead.
            - part: evidence
              label: Scuff out your tracks
              evidence: footprints
              prose: The silt takes a fine impression of your real feet.

  - id: lavinia-crouse
    name: Mrs. Lavinia Crouse
    called: Mrs. Crouse
    pronouns: she
    job: president of the Ladies' Aid
    disposition: bully
    haunt: church
    look: white gloves and a hat with a whole pheasant's worth of opinion on it
    voice: sugary and lethal; calls people "dear"; pays compliments that leave a mark
    want: to take a tenth blue ribbon for pie
    secret: cannot bake at all, and her cook made every one of the nine winners
    tie: {to: odessa-freeman, how: underpays}
    lines:
      greeting: How brave of you to wear that, dear.
      work: "I chair things. If I didn't, other people would."
      want: Nine blue ribbons make such an untidy row. One wants ten.
      gossip: 'I never repeat gossip, so listen closely: the banker has been seen smiling at a farmer.'
      fond: I have put you on my committee. The good one.
      wary: And who were your people, dear? I keep asking, and you keep coughing.
      chat:
        - What an original thing to think.
        - We tried that in 1948, and she moved away.
        - Do go on. I'm only looking for someone else.
    details:
      - about: family
        said: Mr. Crouse is resting, dear. He has been resting since 1931. And there's poor Chester.
      - about: past
        said: My grandfather laid out this town, dear, and we have been laying people out ever since.
      - about: pie, recipe, bake, baking, crust, ribbon
        said: One never gives out the recipe. One hardly knows it oneself, it's so instinctive.
      - about: church, ladies, charity
        said: We do so much for the unfortunate. Have you been called on yet?
      - about: hat, dress, clothes
        said: How kind. And I do admire how you'll wear just anything.
    farewell:
      fond: Mrs. Crouse never hears a word against you, having made it known what would happen to the speaker.
      sour: Mrs. Crouse has your name picked out of the friendship quilt, stitch by stitch.
    story:
      - id: lavinia-the-rival-entry
        title: The Rival Entry
        place: church
        opening: >-
          A new bride has brought a lemon chiffon to the bake sale, and people are going back for more. Mrs. Crouse
          takes your arm just above the elbow. "You will find out what she puts in it, dear. I have a tenth ribbon
          to think of."
        check:
          goal: Bring back the secret of the chiffon
          approaches:
            - label: Follow the smell back to its shelf
              attribute: perspicacity
              act: track
              prose: You trail one thread of scent through the church kitchen.
            - label: Get it out of the bride's brother
              attribute: personality
              act: flirt
              prose: You find him stacking chairs, and admire how many he can carry.
          won: It came out of a box. Mrs. Crouse shuts her eyes like a woman hearing an organ.
          lost: The bride hears who is asking and sends over a slice, with her sympathy. Mrs. Crouse has to eat
            it.
          won_memory: found out that the chiffon came from a box
          lost_memory: got {them} sent a slice of pity
          risks:
            - part: normal
              label: Use a fork, if it comes to tasting
              prose: You take a sample with your forearm, as is polite at home.
              memory: tasted a pie with one forearm
            - part: possessions
              label: Watch where you set your hat
              thing: a Sunday hat
              prose: Your hat, put down for a moment, is sold for fifteen cents.
      - id: lavinia-flour
        title: Flour
        place: church
        opening: >-
          You find Mrs. Crouse in the church kitchen, floured to the pearls, beside something grey. She is to
          demonstrate her crust at two, and her cook has the day off. "I have never made one," she says. "If you
          smile I will have you run out of town."
        check:
          goal: Produce a crust by two o'clock
          approaches:
            - label: Roll it out again until it gives in
              attribute: determination
              prose: You throw away the first five and flour the board.
            - label: Be her hands from under the table
              attribute: mobility
              prose: You get beneath the cloth and put your arms up through her apron.
          won: The ladies take notes. Afterward she says "Thank you," and it comes out rusty.
          lost: The crust is dropped, and rolls. She tells the ladies that you jogged her.
          won_memory: got {them} through the crust demonstration
          lost_memory: let {their} crust roll across the church hall
          risks:
            - part: suspicion
              label: Use a pot holder
              prose: You take the tin from the oven barehanded and stand there chatting.
              memory: held a hot pie tin like a hymnal
            - part: evidence
              label: Chill the dough the ordinary way
              evidence: summer-frost
              prose: You breathe on the pastry board, and it frosts over for good.
      - id: lavinia-the-tenth-ribbon
        title: The Tenth Ribbon
        place: high-school
        opening: >-
          The judges in the gymnasium have called her name. Mrs. Crouse has stopped halfway to the platform, where
          she can see her cook standing at the back with the coats. "It would be so easy to go on walking," she
          says through her smile.
        check:
          goal: Get the right name on the ribbon
          approaches:
            - label: Stand in the aisle until she says it
              attribute: determination
              prose: You meet her eye, which nobody has done since the war.
            - label: Let her spit it all at you first
              attribute: grace
              act: calm
              prose: You take every word of it mildly, until she runs out.
          won: >-
            "There has been an error," she tells the microphone, "for nine years." She carries the ribbon to the
            back herself, and then holds the coats.
          lost: She goes on walking. The row is tidy now, and she keeps the door of that room shut.
          won_memory: made {them} give up the tenth ribbon
          lost_memory: watched {them} take a ribbon that was not {their} due
          risks:
            - part: harm-self
              label: Stay clear of the hatpin
              wound: stunned
              prose: She turns sharply, and the hatpin goes in an inch.
            - part: suspicion
              label: Stand away from the microphone
              prose: The loudspeakers pick up your insides, which are playing a chord.
              memory: hummed through the loudspeakers with a shut mouth

  - id: buck-tolliver
    name: Coach Buck Tolliver
    called: Coach Tolliver
    pronouns: he
    job: football coach
    disposition: bully
    haunt: high-school
    look: a whistle, a crew cut and no neck to speak of
    voice: shouts in short bursts; uses last names only; prescribes laps
    want: to beat Millbrook
    secret: is the boy, never identified, who ran the wrong way in the Millbrook game of 1931
    tie: {to: emil-novak, how: takes the parking space of}
    lines:
      greeting: You! Posture!
      work: I build men. What they send me is mostly pudding.
      want: Millbrook. Twenty-two years running. I can't even eat their cheese.
      gossip: Novak flinches when the mail comes. Man needs laps.
      fond: "You've got no form and no wind, and I'd start you tomorrow."
      wary: I know how a knee works. Yours is faking.
      chat:
        - Walk it off!
        - That's Millbrook talk.
        - Was there a play in there, or just a huddle?
    details:
      - about: family
        said: Thirty-one boys! And a wife! Fine woman! Good lateral movement!
      - about: past
        said: Played here myself! Long time ago! No need to look it up!
      - about: team, football, game, season, player, quarterback
        said: Line's soft! Quarterback's in love! We'll be ready! Can you kick?
      - about: millbrook
        said: Don't say that name while I'm eating! Twenty-four years! This is the year!
      - about: exercise, sport, run, running
        said: Laps! Cures everything! Just be sure which way you're headed!
    farewell:
      fond: Coach Tolliver retires a jersey for you. Nobody can find you in any team picture.
      sour: Coach Tolliver paints your face on the tackling dummy.
    story:
      - id: buck-live-bait
        title: Live Bait
        place: high-school
        opening: >-
          The tackling dummy has burst, and Millbrook is three weeks off. Coach Tolliver looks along the fence
          and his whistle stops at you. "You! Stand there and be Millbrook!"
        check:
          goal: Give his line a real workout
          approaches:
            - label: Let them hit you
              attribute: physicality
              prose: You plant your feet and think of heavier planets.
            - {label: Make them catch you, attribute: mobility, prose: You tuck the ball away and leave.}
          won: >-
            By dusk the boys have learned to tackle in a bunch, out of fear. Coach Tolliver blows his nose on
            his sleeve.
          lost: The fullback quits and joins the glee club. Coach Tolliver takes it personally.
          won_memory: stood in for Millbrook all afternoon
          lost_memory: drove {their} fullback into the glee club
          risks:
            - part: harm-self
              label: Come out of the pile in one piece
              wound: injured
              prose: Somebody's cleat finds an organ you were using.
            - part: suspicion
              label: Bend only at the joints
              prose: A tackle folds you the wrong way, and you get up without noticing.
              memory: folded backward at the waist and got up
      - id: buck-wrong-way
        title: Wrong Way
        place: high-school
        opening: >-
          The boosters have found a film of the 1931 game, and mean to learn at last who was under the nose guard
          of the boy who ran the wrong way. Coach Tolliver has you in the projection closet by the shirt. "He
          takes his helmet off at the end," he says. "It's me."
        check:
          goal: Lose the last ten feet of film
          approaches:
            - label: Make the projector swallow it
              attribute: perspicacity
              act: device
              prose: You loosen one small, important screw.
            - label: Get up and lead a cheer across the screen
              attribute: personality
              prose: You spell the name of the town with your whole body.
          won: >-
            The boy crosses the wrong goal line, reaches for his chin strap, and is gone. "I was so happy," the
            coach says in the dark. "I'd never been out in front."
          lost: There he is, eight feet high, grinning. The laugh starts with the dentist.
          won_memory: kept {their} face off the screen
          lost_memory: let the boosters see who ran the wrong way
          risks:
            - part: suspicion
              label: Stay out of the beam
              prose: Your shadow crosses the screen, and it is not the shape you are.
              memory: threw the wrong shadow on a movie screen
            - part: evidence
              label: Hands off the lens
              evidence: fused-glass
              prose: The lens runs down the front of the projector like syrup.
      - id: buck-halftime
        title: Halftime
        place: high-school
        themes: [children]
        opening: >-
          Millbrook leads by two, because a sophomore named Pickett has just run the wrong way. The boy is sitting
          in the shower in his pads. Coach Tolliver is headed there with a face like a ham, and you are what is
          between them.
        check:
          goal: Make him tell the boy the truth
          approaches:
            - label: Ask what he wishes his coach had said
              attribute: grace
              act: calm
              prose: You put the question quietly and leave it there.
            - {label: Hold the door until he cools, attribute: physicality, prose: You set your back against it.}
          won: >-
            He sits down under the water in his suit and talks for a good while. Pickett scores in the fourth
            quarter, at the correct end.
          lost: >-
            They hear him in the bleachers. Millbrook wins by thirty, and he sits in the bus afterward with the
            lights off.
          won_memory: stopped {them} at the shower door
          lost_memory: let {them} bawl out the Pickett boy
          risks:
            - part: harm-self
              label: Duck the clipboard
              wound: stunned
              prose: The clipboard arrives edge first.
            - part: normal
              label: Cheer for the right side
              prose: You applaud Millbrook, who you feel have earned it.
              memory: clapped for Millbrook

  - id: marge-dunleavy
    name: Marge Dunleavy
    called: Marge
    pronouns: she
    job: laundromat owner
    disposition: bully
    haunt: laundromat
    themes: [death]
    look: red forearms and a coin changer slung like a six-gun
    voice: gravelly; reads your character from your wash, aloud
    want: to run the Spin-Kwik salesman out of the county
    secret: still washes and irons her late husband's work shirt every Monday
    tie: {to: vivian-marsh, how: swaps widow's advice with}
    lines:
      greeting: No dyeing, no loitering, no sitting on the machines.
      work: I've seen this whole town's underwear. Don't tell me about people.
      want: There's a man going door to door selling home washers. I'd like him to fall in one.
      gossip: Vivian Marsh has been in mourning three years and never once had to bleach a handkerchief.
      fond: Use number four. It's the one that works.
      wary: Your collars never get dirty. What kind of a neck is that?
      chat:
        - That'll come out in the wash. Most things don't.
        - You going to talk or fold?
        - I've heard better from a lint trap.
    details:
      - about: family
        said: There was Walt. Sixteen and a half, thirty-four sleeve. And my kid sister, who's scared of the mangle.
      - about: past
        said: Riveted bombers in Wichita. Came home and bought eight washers, for the quiet.
      - about: laundry, wash, washing, stain, clothes, shirt, soap
        said: Cold water for blood, hot for grease. Whatever's on your collars, I've sent away about.
      - about: salesman, spin-kwik, machine
        said: A washer in every home, he says. And then where would anybody find anything out?
      - about: monday, love
        said: Mondays I've got a private order. Never mind whose.
    farewell:
      fond: Marge keeps a shirt of yours on the Monday line, next to the other one.
      sour: Marge pins your one sock to the board, under the word DEADBEAT.
    story:
      - id: marge-the-spin-kwik-man
        title: The Spin-Kwik Man
        place: laundromat
        opening: >-
          The Spin-Kwik salesman has set up his home washer on Marge's own sidewalk and challenged all comers
          to a race. She shoves a basket of butcher's aprons into your stomach. "You're my help. Lose, and you're
          barred."
        check:
          goal: Beat the Spin-Kwik
          approaches:
            - {label: Wring them out by hand, attribute: physicality, prose: You twist until the aprons squeak.}
            - label: Get more out of old number four
              attribute: perspicacity
              act: device
              prose: You reach in behind and take off the governor.
          won: >-
            Your aprons are on the line while his are still sudsing. Marge gives you a dime, and tells you not
            to spread it around.
          lost: He sells three washers on the spot, one to her own cousin.
          won_memory: whipped the Spin-Kwik man
          lost_memory: lost the wash race in front of {their} customers
          risks:
            - part: evidence
              label: Leave number four as slow as you found it
              evidence: improved-machine
              prose: Something rubs off on number four, which now finishes a load shortly before it is put in.
            - part: harm-self
              label: Watch the wringer
              wound: injured
              prose: The wringer takes you in as far as the elbow.
      - id: marge-the-monday-shirt
        title: The Monday Shirt
        place: laundromat
        themes: [death]
        opening: >-
          Marge has every machine open and a customer backed against the wall. A grey work shirt with STAN on
          the pocket has gone out in somebody's bundle. "Six years he's been dead," she says, when she sees you.
          "I do it Mondays. Say one word."
        check:
          goal: Get Stan's shirt back
          approaches:
            - label: Follow the starch
              attribute: perspicacity
              act: track
              prose: You pick up her particular bluing at the door.
            - label: Catch the bundles before they get home
              attribute: mobility
              prose: You go over three back fences after a coaster wagon.
          won: "It has got as far as the dentist's. Marge holds it by the shoulders, at the height he was."
          lost: It turns up Thursday, cut into dust rags. She takes the pocket and goes in back.
          won_memory: brought back Stan's shirt
          lost_memory: came back too late with Stan's shirt
          risks:
            - part: suspicion
              label: Do no sniffing where she can see
              prose: You put your face to the doorstep, and part of it opens.
              memory: smelled a doorstep with more than a nose
            - part: normal
              label: Knock before searching a stranger's hamper
              prose: Word gets back that you were found in a hamper.
              memory: climbed into a stranger's hamper
      - id: marge-wash-and-wear
        title: Wash and Wear
        place: depot
        themes: [death]
        opening: >-
          A man off the freight is shivering by the depot stove in an undershirt, and he is just Stan's size.
          Marge has been standing outside for twenty minutes with a flat paper parcel. "What are you looking at?"
          she says. "I'm resting."
        check:
          goal: Help her hand it over
          approaches:
            - label: Wait with her and say nothing
              attribute: grace
              prose: You stand alongside and watch the same brick.
            - label: Ask what Stan would have done
              attribute: personality
              prose: You get her started on the time he gave away the Christmas goose.
          won: >-
            She throws it at the man and tells him he's buttoning it wrong. On Monday, having nothing to do, she
            goes to the pictures.
          lost: The freight pulls out with the man on it. She carries the parcel home and washes it again.
          won_memory: "stood by while {they} gave Stan's shirt away"
          lost_memory: pushed {them} about Stan before {they} could bear it
          risks:
            - part: harm-self
              label: See the handbag coming
              wound: stunned
              prose: She swings the handbag once, on principle. It is full of dimes.
            - part: suspicion
              label: Let your breath show in the cold
              prose: Her breath hangs in the air by the icehouse door. Yours sinks.
              memory: breathed out something that sank
