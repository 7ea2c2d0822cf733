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
            - part: evidence
              label: Go easy on the hasp
              evidence: bent-steel
              prose: The hasp keeps the shape of your grip.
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
              label: Mind the low pipe
              wound: stunned
              prose: A six-inch main catches you across the forehead.
            - part: evidence
              label: Scuff out your tracks
              evidence: footprints
              prose: The silt takes a fine impression of your real feet.
