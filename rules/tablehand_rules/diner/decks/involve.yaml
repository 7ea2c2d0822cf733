involve:
  - id: involve-dance-lesson
    title: The Box Step
    dispositions: [nervous, bureaucratic, guilty]
    thread: "{Npc} has a wedding to dance at"
    opening: >-
      You come on {npc} behind {prop}, counting to four and treading on a diagram cut from a magazine. "My niece
      gets married on the ninth," {they} says, scarlet. "You don't gossip. Would you stand there and be somebody?"
    check:
      goal: Get {npc} once round the floor
      approaches:
        - {label: Learn the step from the diagram and lead, attribute: mobility, prose: You read the little footprints once and set off.}
        - {label: "Tell {them} how well {they} looks doing it", attribute: personality, act: flirt, prose: "You say something about {their} ankles that you heard in a film."}
      won: On the fourth try {npc} stops counting. "Oh," {they} says. "It's meant to be pleasant."
      lost: You both go down with a crash. {Npc} folds the diagram very small and will not look at you.
      won_memory: taught {them} the box step
      lost_memory: dropped {them} in the middle of a box step
      risks:
        - {part: suspicion, label: Keep both feet on the ground, prose: On the turn you both leave the floor for a bar and a half., memory: danced three inches above the floor}
        - {part: harm-other, label: "Mind {their} toes", wound: stunned, prose: "You weigh more than you look. {Npc} finds this out."}
  - id: involve-wedding-photo
    title: The Ninth
    follows: involve-dance-lesson
    place: church
    opening: >-
      The niece is married, the band is tuning, and {npc} is hiding among the coats. "I can't. They'll all look."
      The photographer is working his way toward you with a fresh flashbulb.
    check:
      goal: Get {npc} out of the coats and onto the floor
      approaches:
        - {label: "Breathe with {them} until it passes", attribute: grace, prose: You count four slow beats and then four more.}
        - {label: "Take {their} arm and march", attribute: determination, prose: You take hold and do not offer a vote.}
      won: '{Npc} dances once, badly, with the bride, and will talk about it for years.'
      lost: The band plays the last number to a coat rack. {Npc} walks home alone.
      won_memory: got {them} onto the floor at the wedding
      lost_memory: let {them} sit out the wedding among the coats
      risks:
        - {part: evidence, label: Turn away from the flash, evidence: photograph, prose: "The bulb pops with {tell} in plain view of the lens."}
        - {part: normal, label: Leave the centerpiece alone, prose: You eat a carnation to steady yourself., memory: ate the carnations at a wedding}
  - id: involve-return-favour
    title: A Covered Dish
    recalls: favour
    place: home
    opening: >-
      {Npc} is on your landing with a tuna casserole, because you {memory} and {they} was raised right. Behind you,
      your other skin is drying over the chair. "Aren't you going to ask me in?"
    check:
      goal: Be a proper host
      approaches:
        - {label: Whisk the room clear behind your back, attribute: mobility, act: lift, prose: You keep smiling while things get put away.}
        - {label: Make a picnic of it on the stairs, attribute: personality, prose: You announce that where you come from the stairs are the place of honor.}
      won: '{Npc} stays an hour and leaves the dish, which Jessica says means {they} intends to come back.'
      lost: '{Npc} knows when {they} is not wanted, and takes the casserole home again.'
      won_memory: shared {their} casserole and asked for seconds
      lost_memory: turned {them} away at the door with a hot dish
      risks:
        - {part: suspicion, label: "Keep {them} from seeing the chair", prose: '{Npc} gets one good look past your elbow.', memory: kept something with sleeves and fingers drying on a chair}
        - {part: possessions, label: Keep the crystal out of the dishwater, thing: crystal, prose: Your Janus Crystal goes into the sink and comes out fizzing.}
