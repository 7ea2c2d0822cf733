townspeople:
  - id: ida-munk
    name: Ida Munk
    called: Ida
    pronouns: she
    job: egg seller
    disposition: marginalized
    haunt: quarry
    look: "hip boots, a man's overcoat and field glasses on a string"
    voice: blunt and cheerful; speaks of Venusians as of relatives who never write
    want: to be there when the saucers land
    secret: made up her famous sighting, the winter she was widowed, so that people would visit
    tie: {to: mabel-kowalski, how: is a neighbor of}
    lines:
      greeting: Seen anything? Me neither. Want eggs?
      work: Sixty hens by day, the heavens by night. The hens pay better.
      want: I just want to be there with the coffee on. It's a long way to come and nobody meet you.
      gossip: That science teacher's scared of his own mailbox.
      fond: "If they ever come, I hope they're about like you."
      wary: You're nothing like a Venusian. But you're nothing like a Methodist either.
      chat:
        - That's what they'd want you to think.
        - "Hold that thought. No, it's a crow."
        - People said the same about oleo.
    farewell:
      fond: Ida keeps the landing field mowed. She tells people she is not waiting any more, just keeping it nice.
      sour: Ida takes down her WELCOME sign. She has gone off the whole idea.
    story:
      - id: ida-the-landing-field
        title: The Landing Field
        place: quarry
        opening: >-
          Ida has laid out WELCOME in whitewashed rocks, and the county says it must be off their land by dark.
          "There's a flat bit across the pit," she says. "It's only eleven tons. They might come tonight."
        check:
          goal: Move the welcome before dark
          approaches:
            - {label: Shift the rocks, attribute: physicality, act: lift, prose: You start with the W.}
            - label: Find where the county's land really ends
              attribute: perspicacity
              prose: You pace it off against the survey pins.
          won: >-
            At sundown it lies on free ground, and can be read from a good deal higher than she knows. She gives
            you a double-yolker.
          lost: The county grader gets there first. What is left says ELC.
          won_memory: saved {their} WELCOME sign
          lost_memory: let the county plow up {their} WELCOME
          risks:
            - part: suspicion
              label: Offer no advice on landings
              prose: You mention that anyone coming in from orbit would want it facing east.
              memory: knew which way a saucer comes in
            - part: harm-self
              label: Keep your toes from under
              wound: stunned
              prose: The dot she added for emphasis weighs ninety pounds.
      - id: ida-the-man-from-fate-magazine
        title: The Man from Fate Magazine
        place: diner
        opening: >-
          A magazine man is setting up a lie detector in the back booth, and Ida has pulled you behind the coats.
          "I never saw it," she says. "Otto had died and nobody came up the road for eleven weeks. Then I said
          saucer, and they brought cake."
        check:
          goal: Get her past the machine
          approaches:
            - label: Have a word with the apparatus
              attribute: perspicacity
              act: device
              prose: You lean on the case and feel about for the spring.
            - label: Teach her to say only what is true
              attribute: grace
              prose: 'You go over it with her: it was dark, she looked up, she hoped.'
          won: The needle lies as flat as Kansas. "I believe there's somebody," Ida says, and it doesn't even
            twitch.
          lost: The needle goes off the paper. The article is called "The Egg Woman's Hoax."
          won_memory: got {them} past the lie detector
          lost_memory: let a magazine call {them} a hoax
          risks:
            - part: evidence
              label: Leave the machine as you found it
              evidence: improved-machine
              prose: It now detects lies at forty feet, before they are told.
            - part: suspicion
              label: Keep out of the cuff
              prose: The man tries the cuff on you for fun, and the pen draws a spiral.
              memory: made a lie detector draw a spiral
      - id: ida-last-watch
        title: Last Watch
        place: quarry
        opening: >-
          Ida has brought the field glasses to throw in the pit. "Six years I've sat up for a thing I invented,"
          she says. "You've got an honest sort of face. Is there anybody out there or not?"
        check:
          goal: Give her a reason to keep looking
          approaches:
            - label: Tell her a story about a traveler
              attribute: personality
              prose: You tell of someone far from home who would have liked to be met.
            - label: Sit up with her until something shows
              attribute: determination
              prose: You take the other bucket and face the sky.
          won: >-
            Late on, something small and green crosses the Dipper and dips, once. Ida unscrews the thermos and
            pours a third cup.
          lost: Clouds come over. The splash is smaller than you expected.
          won_memory: kept the last watch with {them}
          lost_memory: let {them} throw the field glasses in the quarry
          risks:
            - part: suspicion
              label: Do not look toward home
              prose: She follows your eyes to one faint star, and then studies your face.
              memory: looked at one star like an address
            - part: evidence
              label: Rub out your doodle
              evidence: star-chart
              prose: Your finger has been drawing the sky on a dusty board, from the wrong side.
