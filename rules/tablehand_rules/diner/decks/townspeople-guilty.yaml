townspeople:
  - id: mabel-kowalski
    name: Mabel Kowalski
    called: Mabel
    pronouns: she
    job: switchboard operator
    disposition: guilty
    haunt: diner
    look: a pencil through her hair and a dent where the headset goes
    voice: quick and bright; answers things you have not told her yet, then covers
    want: to see the ocean
    secret: listens in on every call, and once pulled the plug on a proposal
    tie: {to: joyce-amundsen, how: is a neighbor of}
    lines:
      greeting: Go ahead, please. I mean, hello.
      work: I just put the plugs in the holes. I don't hear a thing.
      want: I connected a call to Oregon once and you could hear it behind the man. The ocean.
      gossip: I couldn't say. But don't buy a wedding present for the Dietzes yet.
      fond: You're the only one in town I have to ask how they are.
      wary: You never get any calls. Everybody gets some.
      chat:
        - I know. I mean, do tell.
        - Hold the line, I want to think about that.
        - That isn't how your neighbor tells it. I'd imagine.
    farewell:
      fond: Mabel calls the diner collect from Oregon, says nothing, and holds the receiver out toward the water.
      sour: Mabel tells what she knows about you to anyone who picks up.
    story:
      - id: mabel-long-distance
        title: Long Distance
        place: town-hall
        opening: >-
          Mabel has a pay phone on a pier in Oregon ringing, on the company's dime, and the district supervisor
          is coming up the exchange stairs. "Somebody always picks up by the twentieth ring," she pleads. "I only
          want to hear it."
        check:
          goal: Buy her one minute of ocean
          approaches:
            - label: Waylay the supervisor
              attribute: personality
              act: flirt
              prose: You meet him on the landing and ask who chooses his ties.
            - label: Reroute the call so it does not show
              attribute: perspicacity
              act: device
              prose: You send it by way of Winnipeg and a bakery.
          won: A fisherman holds the receiver over the rail. Mabel shuts her eyes, and nine lights blink unanswered.
          lost: The supervisor pulls the cord on the nineteenth ring and docks her a week.
          won_memory: got {them} a minute of the Pacific
          lost_memory: "cost {them} a week's pay and the Pacific"
          risks:
            - part: evidence
              label: Keep quiet near the monitor line
              evidence: tape-recording
              prose: You mutter in your own tongue beside the company's wire recorder.
            - part: normal
              label: Do not greet the switchboard
              prose: You bow to the switchboard before you bow to her.
              memory: bowed to a switchboard
      - id: mabel-the-cut-call
        title: The Cut Call
        place: diner
        opening: >-
          Mabel has a toll slip from 1951, worn soft. "Ed Lund was proposing to Alma Reese and I pulled the plug.
          I listen, all right? I was jealous. He thought she hung up." Ed Lund is in the end booth, eating alone.
        check:
          goal: Get her as far as Ed's booth
          approaches:
            - label: Accept no more excuses
              attribute: determination
              prose: You move her coffee to his table and wait.
            - label: Hear her confession first, for practice
              attribute: grace
              prose: You listen to all of it without a flicker.
          won: >-
            She says it standing up. Ed puts down his fork and asks, after a time, whether Alma still has the
            same number.
          lost: She gets there and asks for the ketchup. Afterward she can't forgive you for knowing.
          won_memory: "walked {them} over to Ed Lund's booth"
          lost_memory: heard {their} worst secret and made it no lighter
          risks:
            - part: suspicion
              label: Do not repeat what Ed is muttering
              prose: You quote him exactly, from thirty feet, over the jukebox.
              memory: overheard a mutter from thirty feet
            - part: possessions
              label: Hang on to your handkerchief
              thing: a clean handkerchief
              prose: She cries your only handkerchief to ruin.
      - id: mabel-dial-service
        title: Dial Service
        place: depot
        opening: >-
          The town is going over to dial phones, and Mabel has her severance and a ticket to Portland. The train
          is in, and her suitcase has burst, and forty notebooks of other people's calls are blowing down the
          platform.
        check:
          goal: Get the notebooks in the stove and Mabel on the train
          approaches:
            - label: Snatch them out of the air
              attribute: mobility
              act: lift
              prose: You go down the platform after six years of gossip.
            - label: Hold the train by its handrail
              attribute: physicality
              prose: You take a grip and ask the conductor about his family.
          won: >-
            The last of it goes up the depot chimney. Mabel boards with nothing but a bathing suit, and comes
            back in a week, peeling and quiet.
          lost: The train goes without her. By evening the whole town is reading, and she has the shades down.
          won_memory: burned {their} notebooks and saw {them} off to the sea
          lost_memory: let {their} notebooks blow all over town
          risks:
            - part: suspicion
              label: Use no more than two arms
              prose: For a moment she sees you holding things in three places.
              memory: held things in three places at once
            - part: harm-self
              label: Keep off the stovepipe
              wound: injured
              prose: You steady yourself on the stovepipe.
