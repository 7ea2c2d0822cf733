pursuits:
  - id: pursuit-1-bully-series
    level: 1
    disposition: bully
    title: Who Won the Series?
    theory: a Red, and not a well-trained one
    opening: >-
      {Npc} plants a hand on {prop} so that you cannot get by. "I keep thinking how you {seen}," {they} says, loud
      enough for company. "They teach you that in Moscow? Go on, comrade. Who won the Series?"
    check:
      goal: Pass {npc}'s loyalty test
      approaches:
        - {label: Recite the box scores you memorized, attribute: perspicacity, prose: You begin with the first inning of the first game.}
        - {label: Lower your voice and ask what is really wrong, attribute: grace, act: calm, prose: You let the question hang and ask a gentler one.}
      won: '{Npc} looks round for a laugh, gets none, and takes the hand away. "Just kidding around."'
      lost: '"That''s what I figured," says {npc}, delighted, and lets you pass by about an inch.'
      risks:
        - {part: suspicion, label: Remember to blink, prose: "Somewhere in there you forget to blink, and {npc} counts.", memory: went two full minutes without blinking}
        - {part: harm-self, label: Dodge the friendly slap on the back, wound: stunned, prose: The parting slap lands on something that is not a shoulder blade.}
  - id: pursuit-5-authority-committal
    level: 5
    disposition: authority
    title: For Your Own Good
    themes: [captivity]
    theory: a thing that the state must take in hand
    removal: arrest
    exit: discredited
    opening: >-
      {Npc} has brought Judge Amory's signature and two orderlies from the state hospital. "I told them how you
      {seen}," {they} says. "Nobody is angry. Get in the car."
    wonder: >-
      {Npc} has been crying, and has brought two orderlies from the state hospital anyway. "They'll keep you safe
      there," {they} says. "Safer than I can. Please get in the car."
    confidant: '{Npc} tears the order across and tells the orderlies it was a clerical error. Then, quietly: "Which star?"'
    check:
      goal: Stay out of the car
      second_goal: Make the order worthless
      approaches:
        - {label: Find the flaw in the paperwork, attribute: perspicacity, prose: You ask to read the order and take your time over it.}
        - {label: Stand there and be saner than anyone, attribute: determination, prose: You fold your hands and decline to be moved.}
      won: The orderlies look from you to {npc}, who is shouting about planets. By Sunday nobody returns {their} calls.
      lost: The car has no handles on the inside. {Npc} watches it go, and puts {their} house up for sale that week.
      risks:
        - {part: harm-self, label: Keep your arm out of the orderly's grip, wound: injured, prose: An orderly bends your arm a way that even yours does not go.}
