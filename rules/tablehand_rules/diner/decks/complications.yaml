complications:
  - id: complication-sneeze
    check:
      setup: Then somebody's lilac water reaches you, and a sneeze starts up from a long way down.
      goal: Keep the sneeze from spoiling things with {npc}
      approaches:
        - {label: Hold it in, attribute: determination, prose: You clamp shut everything that shuts.}
        - {label: Get behind something first, attribute: mobility, prose: "You make for the far side of {prop}."}
      won: It comes out as a small, decent "choo," and {npc} blesses you.
      lost: It takes {npc}'s hat off, and the conversation with it.
      risks:
        - {part: suspicion, label: Sneeze through the usual openings, prose: Some of it comes out of your collar., memory: sneezed through the side of the neck}
        - {part: evidence, label: Leave nothing on the wall, evidence: glowing-residue, prose: What lands on the wall is faintly luminous.}

crystals:
  - id: crystal-cats-whisker
    crystal: broken
    check:
      setup: Jessica has slipped you a crystal radio kit from the dime store, and thinks its parts might mend your Janus Crystal.
      goal: Mend the Janus Crystal
      approaches:
        - {label: Rewire it from the kit, attribute: perspicacity, act: device, prose: You unwind forty feet of copper wire.}
        - {label: Hum it back into tune, attribute: grace, prose: You hold it to your throat and find the note.}
      won: Your human face comes back on, with a faint sound of the farm report.
      lost: The crystal gives you half a moustache and goes dark again.
      risks:
        - {part: evidence, label: Stay off the air, evidence: radio-signal, prose: For six seconds every radio in town plays your pulse.}
        - {part: harm-self, label: Keep clear of the live end, wound: stunned, prose: The live end finds you.}

slips:
  - id: slip-reflection
    prose: As you turn to go, {npc} catches your reflection in something shiny. The crystal has never been good at reflections.
    memory: cast a reflection that belonged to something else
  - id: slip-float
    races: [octori]
    prose: You are so relieved it is over that you forget to stand on anything. {Npc} looks at the gap under your shoes.
    memory: stood a clear foot above the ground
