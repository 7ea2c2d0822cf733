questions:
  - id: question-laundromat-why
    place: laundromat
    kind: place
    text: Your clothes are a projection, so why do you go to the laundromat?
    answers: [The dryers sound like the engine room at home., I am studying what humans keep in their pockets.]
  - id: question-home-dinner
    place: home
    kind: home
    text: What does dinnertime look like, with the door locked?
    answers: [I switch the crystal off and eat with my real mouth., I set two places and practice small talk.]

town_events:
  - id: event-civil-defense
    title: The air-raid drill
    themes: [war]
    hook: A poster has gone up by the register. There is to be an air-raid drill, and every resident will be counted.
    opening: It is the week of the air-raid drill. Men in white helmets are going door to door with a list of who lives where.
    backdrops:
      - Across town somebody tests the siren, and thinks better of it.
      - A warden goes by outside, carrying a bucket of sand.
    aftermath: The drill is declared a success. The count came out one over, and the wardens have agreed to blame the Lutherans.

hosts:
  - id: hosts-house-rules
    session: 1
    title: House rules
    prose: >-
      After closing, Joe turns the sign round and lets his eyes go back to gold. "Eleven years we've been here," he
      says. "The trick is to ask about their gutters." Jessica writes something in the green ledger she sends to the
      Council, and covers it with her hand.

strangers:
  - id: strangers-county
    men: [Alvin, Floyd, Homer]
    women: [Arlene, Opal, Verna]
    surnames: [Dietz, Pruitt, Sandoval]
    trades:
      - {job: milk-truck driver, haunt: diner, want: to sleep past four just once}
    looks: [a sunburned neck and very clean shoes]
    voices: [starts every sentence with "Well now"]
    secrets: [has never learned to read]
