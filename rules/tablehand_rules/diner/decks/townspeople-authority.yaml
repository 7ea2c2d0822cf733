townspeople:
  - id: amos-whitlock
    name: Sheriff Amos Whitlock
    called: Sheriff Whitlock
    pronouns: he
    job: county sheriff
    disposition: authority
    haunt: diner
    look: a white moustache and a holster he keeps peppermints in
    voice: slow and courteous; knows everyone by their footsteps; asks after your people
    want: to finish thirty years without losing anybody
    secret: is going blind and has memorized the town
    tie: {to: royce-hale, how: is a neighbor of}
    lines:
      greeting: "I know that step. Sit down, you're letting the quiet out."
      work: Mostly I stand near people until they think better of it.
      want: "Thirty years come spring, and everybody I went out after got home. I'd like to keep it so."
      gossip: My deputy wants my chair. He's welcome to the spring in it.
      fond: I don't ask where a person's from. I ask if they shovel their walk.
      wary: You've got an odd footfall. Sometimes there's an extra one.
      chat:
        - "Well, let's not do anything about it before lunch."
        - My father said much the same, and he was sober.
        - Take your time. The county's paying.
    farewell:
      fond: Amos Whitlock retires to his porch. He goes on listening for one particular step.
      sour: 'Sheriff Whitlock closes your file with one line: "Never did get to know them."'
    story:
      - id: amos-mr-ames-is-out-again
        title: Mr. Ames Is Out Again
        place: depot
        opening: >-
          Old Mr. Ames has wandered off in his slippers to meet a train that stopped running in 1926. Sheriff
          Whitlock stands on the platform with the light going. "I've never lost one yet. Lend me your young eyes."
        check:
          goal: Find Mr. Ames before the night freight
          approaches:
            - label: Follow the slipper marks
              attribute: perspicacity
              act: track
              prose: You bend low over the cinders.
            - {label: Run the line both ways, attribute: mobility, prose: You take the ties four at a stride.}
          won: >-
            He is sitting on the old spur with a bunch of asters. The sheriff tells him she's been delayed, and
            gives him an arm home.
          lost: A brakeman finds him at dawn, chilled through. The sheriff has stood there all night.
          won_memory: found old Mr. Ames before the freight did
          lost_memory: came back without old Mr. Ames
          risks:
            - part: suspicion
              label: Sound like one person walking
              prose: The sheriff tilts his head. He is counting your feet.
              memory: crossed the cinders on more than two feet
            - part: possessions
              label: Keep out of the switch
              thing: a pair of brown oxfords
              prose: The points close on one of your shoes, and the other is no use alone.
      - id: amos-the-governors-letter
        title: The Governor's Letter
        place: diner
        opening: >-
          The Rotary wants the governor's letter read aloud, and Sheriff Whitlock is on his feet holding the laundry
          bill. "I can't see it," he murmurs, smiling at the room. "Not since Easter. What have I got here?"
        check:
          goal: Get him through the reading
          approaches:
            - label: Switch the papers and whisper the words
              attribute: mobility
              act: lift
              prose: You reach past him for the sugar.
            - label: Beg the honor of reading it yourself
              attribute: personality
              prose: You stand and say that a newcomer has always dreamed of this.
          won: The Rotary applauds the governor. A peppermint is pressed into your hand under the table.
          lost: "He recites last year's letter from memory. It is from last year's governor, and forks go down\
            \ all round."
          won_memory: covered for {their} eyes in front of the Rotary
          lost_memory: left {them} reciting the wrong governor
          risks:
            - part: suspicion
              label: Move your lips when you speak
              prose: Your voice reaches him from somewhere inside his own hat.
              memory: spoke from inside {their} hat
            - part: normal
              label: Sit down for the Rotary song
              prose: You stay standing, and supply a descant.
              memory: sang a descant at the Rotary
      - id: amos-the-last-call
        title: The Last Call
        place: hardware
        themes: [guns]
        opening: >-
          A farmer who has lost his land is sitting in the stockroom with a shotgun, and Sheriff Whitlock means
          to walk in as he always has. "They've moved the shelves," he says quietly. "I'll need steering."
        check:
          goal: Let him bring everybody out
          approaches:
            - label: Walk beside him and talk low
              attribute: grace
              act: calm
              prose: You keep your elbow against his and your voice level.
            - label: Go ahead and shift what is in his way
              attribute: physicality
              prose: You move a pallet of seed and a cream separator.
          won: >-
            He holds out his hand in nearly the right direction, and the gun is put into it. Next morning he tells
            the county about his eyes himself.
          lost: >-
            He walks into the stovepipe and the gun goes off at the ceiling. Everyone lives, but the county has
            his badge by Friday.
          won_memory: steered {them} through {their} last call
          lost_memory: let {them} stumble on {their} last call
          risks:
            - part: harm-self
              label: Stay clear of the scythes
              wound: injured
              prose: A rack of scythes lets go above you.
            - part: suspicion
              label: Keep your pulse to yourself
              prose: He has hold of your wrist, and feels both heartbeats.
              memory: had two pulses in one wrist
