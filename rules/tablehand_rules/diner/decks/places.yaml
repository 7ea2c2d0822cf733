places:
  - id: diner
    name: Uncle Joe's Diner
    looks:
      - Eleven red stools, six booths, and a smell of onions that has got into the calendar.
      - The neon cup in the window fills and empties, fills and empties.
    props: [the pie case, the jukebox, the coffee urn]
  - id: home
    name: your room over the diner
    looks: ["An iron bed, a hot plate, and a picture of a sailboat that Jessica says humans find restful."]
    props: [the hot plate, the steamer trunk, the window shade]
  - {id: laundromat, name: the laundromat, looks: ["Eight Bendix washers shudder in a row."], props: [the soap dispenser, the wringer, the lost-sock board]}
  - {id: gas-station, name: the Sinclair station, looks: ["A bell rings whenever anything crosses the hose."], props: [the air pump, the grease pit, the Coke cooler]}
  - {id: library, name: the Carnegie library, looks: ["The radiators knock, and nobody shushes them."], props: [the card catalog, the big globe, the rolling ladder]}
  - {id: town-hall, name: the town hall, looks: ["The clerk, the sheriff and two cells share one corridor."], props: [the notice board, the water cooler, the mimeograph]}
  - {id: church, name: the Methodist church hall, looks: ["Folding chairs stand ready for any emergency."], props: [the upright piano, the punch bowl, the rummage table]}
  - {id: drive-in, name: the Starlite Drive-In, looks: ["Rows of speaker posts face a screen the size of a barn."], props: [the popcorn machine, the ticket booth, the nearest speaker post]}
  - {id: hardware, name: the hardware store, looks: ["Nails are sold by the pound and advice by the hour."], props: [the key grinder, the paint shaker, the display television]}
  - {id: high-school, name: the high school, looks: ["The halls smell of floor wax and wet wool."], props: [the trophy case, the fire bell, the film projector]}
  - {id: depot, name: the railroad depot, looks: ["Two trains a day stop here, and nine do not."], props: [the baggage cart, the freight scale, the telegraph key]}
  - {id: quarry, name: the old quarry, looks: ["Green water lies at the bottom, very still."], props: [the rusted crane, the powder shed, the warning sign]}
