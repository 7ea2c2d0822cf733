evidence:
  - id: scorch-ring
    name: a perfectly round scorch mark
    payoffs:
      - id: scorch-ring-compass
        title: True to a Thousandth
        opening: >-
          {Npc} has traced your scorch mark onto butcher paper and gone round it with a school compass. "Nothing
          burns that round," {they} says, and spreads the paper out beside {prop}. "You were there. What does?"
        news: The county agent measures the scorch mark twice, then mails the figures to an address in Washington.
        check:
          goal: Give the circle a dull explanation
          approaches:
            - {label: Blame a hot oil-drum lid, attribute: perspicacity, prose: "You explain about drum lids, with figures."}
            - {label: Yawn at it, attribute: grace, prose: You give the paper the look Joe gives a salesman.}
          won: '"A lid," {npc} says, disappointed, and folds the paper small.'
          lost: '{Npc} has already tried every lid in town, and now wonders why you would lie.'
          risks:
            - {part: normal, label: Do not correct the geometry, prose: You mention that it is really an ellipse., memory: corrected a circle by eye to four decimal places}
            - {part: evidence, label: Keep your fingers off the paper, evidence: odd-prints, prose: Your thumb leaves a print with no whorls in it.}
  - {id: odd-prints, name: a fingerprint with no whorls}
  - {id: footprints, name: a line of footprints that fit no foot}
  - {id: photograph, name: a snapshot with something wrong in it}
  - {id: strange-blood, name: a stain of blood that is not red}
  - {id: shed-skin, name: a scrap of something shed}
  - {id: alloy, name: a sliver of metal that weighs nothing}
  - {id: alien-writing, name: a note in no earthly alphabet}
  - {id: tape-recording, name: a recording of your real voice}
  - {id: stopped-clocks, name: a roomful of clocks stopped at the same minute}
  - {id: radio-signal, name: a signal that got onto every radio in town}
  - {id: power-drain, name: an electric meter that ran backward}
  - {id: fused-glass, name: a puddle of melted glass}
  - {id: bent-steel, name: a piece of steel with a handgrip pressed into it}
  - {id: glowing-residue, name: a smear that glows after dark}
  - {id: wrong-money, name: a handful of dimes that are all the same dime}
  - {id: false-papers, name: a form filled in with impossible answers}
  - {id: giant-plants, name: a patch of weeds grown tall overnight}
  - {id: spooked-animals, name: a spot that no dog will cross}
  - {id: improved-machine, name: a machine that now works far too well}
  - {id: dropped-tool, name: a tool made for a different kind of hand}
  - {id: star-chart, name: a map of the stars as seen from somewhere else}
  - {id: bite-marks, name: a set of tooth marks no dentist would believe}
  - {id: summer-frost, name: a patch of frost that will not melt}
