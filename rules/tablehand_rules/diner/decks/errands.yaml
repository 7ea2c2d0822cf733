errands:
  - id: errand-birth-certificate
    title: Born Somewhere
    place: town-hall
    memory: got hold of a birth certificate
    opening: >-
      Whatever you mean to do on this planet, the next form asks where you were born. The blank certificates are
      in the clerk's second drawer, the county seal is in the safe, and {npc} is waiting on the bench with nothing
      to read.
    mild:
      goal: Borrow a dead man's particulars from the public ledger
      approaches:
        - {label: Find one with no relatives, attribute: perspicacity}
        - {label: Sit out the clerk's lunch hour, attribute: determination}
      won: Elmer Voss died in 1919, aged two days. He will not mind.
      lost: Everyone who ever died here has a cousin still living on Elm Street.
      risks:
        - {part: possessions, label: Remember your hat, thing: a good grey hat, prose: Your hat stays behind on the ledger stand.}
    moderate:
      goal: Get a blank out of the second drawer
      approaches:
        - {label: Slide it out from across the counter, attribute: mobility, act: lift}
        - {label: Tell the clerk about the courthouse fire back home, attribute: personality}
      won: The blank is warm from the drawer and has an eagle on it.
      lost: The clerk locks the drawer and takes to wearing the key.
      risks:
        - {part: suspicion, label: "Give {npc} nothing to watch", prose: "{Npc} sees you practising a signature with both hands.", memory: practised two signatures at once}
        - {part: evidence, label: Take your spoiled draft with you, evidence: false-papers, prose: Your first draft gives your age as 340. It stays in the wastebasket.}
    great:
      goal: Open the safe and use the county seal
      approaches:
        - {label: Listen to the tumblers, attribute: perspicacity, act: device}
        - {label: Persuade the hinges, attribute: physicality}
      won: The seal comes down with a crunch. You have now been born, in Ohio.
      lost: The safe holds, and the county orders a better one.
      risks:
        - {part: suspicion, label: "Be done before {npc} looks up", prose: "{Npc} looks up to find you in the safe to the shoulder.", memory: reached into the county safe as far as the shoulder}
        - {part: harm-self, label: Mind the door, wound: injured, prose: Four hundred pounds of Mosler door swings shut on your hand.}
