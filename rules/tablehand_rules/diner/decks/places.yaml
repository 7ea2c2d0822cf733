places:
  - id: diner
    name: Uncle Joe's Diner
    looks:
      - Eleven red stools, six booths, and a smell of onions that has got into the calendar.
      - The neon cup in the window fills and empties, fills and empties.
      - Joe is scraping the grill, and Jessica is watching a man eat as though there will be a test.
      - Today's special is meat loaf. The sign saying so has faded in the sun.
      - Every regular has a mug on the rack. Yours is the one with the chip and no name yet.
    props: [the pie case, the jukebox, the coffee urn]

  - id: home
    public: false
    name: your room over the diner
    looks:
      - An iron bed, a hot plate, and a picture of a sailboat that Jessica says humans find restful.
      - The diner's sign turns the ceiling pink, then not, then pink.
      - The breakfast orders come up through the floor register, along with the bacon.
      - A pair of slippers stands by the bed, where the magazine showed them.
    props: [the icebox, the steamer trunk, the dresser]

  - id: laundromat
    name: the laundromat
    looks:
      - Eight Bendix washers shudder in a row.
      - The windows are steamed blind, and somebody has drawn Kilroy in one.
      - It smells of hot cotton and bleach. The only magazine is a Collier's with the recipes torn out.
    props: [the soap machine, the big dryer, the folding table]

  - id: gas-station
    name: the Sinclair station
    looks:
      - A bell rings whenever anything crosses the hose.
      - The green dinosaur on the sign looks like someone you were at school with.
      - Regular is twenty-nine cents, maps are free, and the washroom key is chained to a hubcap.
    props: [the oil drum, the tire rack, the Coke cooler]

  - id: library
    name: the Carnegie library
    looks:
      - The radiators knock, and nobody shushes them.
      - Green lamps burn over oak tables. An old man is asleep under the Wall Street Journal.
      - Everything known about the rest of the universe takes up fourteen inches of one shelf.
    props: [the card catalog, the atlas case, the returns cart]

  - id: town-hall
    name: the town hall
    looks:
      - The clerk, the sheriff and two cells share one corridor.
      - A ceiling fan turns the corners of the wanted posters, one after another.
      - Eisenhower hangs over the dog-license window, on a pale patch the size of Truman.
    props: [the filing cabinet, the water cooler, the mimeograph]

  - id: church
    name: the Methodist church hall
    looks:
      - Folding chairs stand ready for any emergency.
      - A cardboard thermometer shows how the roof fund is feeling.
      - Fifty years of weak coffee have soaked into the wainscot. A felt camel is coming off the wall.
    props: [the upright piano, the lectern, the rummage table]

  - id: drive-in
    name: the Starlite Drive-In
    looks:
      - Rows of speaker posts face a screen the size of a barn.
      - The marquee is short of letters, and promises a DOUBL FEATUR.
      - Gravel, spilled popcorn, and corn on three sides. The cows next door have seen everything twice.
    props: [the popcorn machine, the snack counter, the picnic table]

  - id: hardware
    name: the hardware store
    looks:
      - Nails are sold by the pound and advice by the hour.
      - Little wooden drawers go up to the ceiling, each with a sample wired to the front.
      - The floor is black with oil and creaks in a different key in every aisle.
    props: [the nail keg, the paint counter, the display television]

  - id: high-school
    name: the high school
    looks:
      - The halls smell of floor wax and wet wool.
      - A bedsheet over the stairs says BEAT MILLBROOK. It has been washed and rehung many times.
      - Somewhere a clarinet is going over the same four bars, and getting no nearer.
    props: [the trophy case, the drinking fountain, the projector cart]

  - id: depot
    name: the railroad depot
    looks:
      - Two trains a day stop here, and nine do not.
      - A crate of baby chicks is waiting for somebody, at the top of its voice.
      - The rails run dead straight both ways, to two places where the sky comes down.
    props: [the baggage cart, the freight scale, the waiting-room bench]

  - id: quarry
    public: false
    name: the old quarry
    looks:
      - Green water lies at the bottom, very still.
      - Every graduating class since the war has painted its year on the far wall, each a little higher.
      - Sumac has taken the road. Anything you say here, you hear again.
    props: [the rusted winch, the stone cart, the big flat rock]
