epilogues:
  - id: epilogue-hidden-gutters
    ending: stay_hidden
    prose: The great plan goes into a drawer, under the takeout menus. By 1961 you have gutters of your own, and opinions about them.

partings:
  - {id: parting-fond-stool, bond: fond, prose: "{Npc} never lets anyone else sit on your stool, and never says why."}
