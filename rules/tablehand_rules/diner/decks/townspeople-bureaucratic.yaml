townspeople:
  - id: orville-stamm
    name: Orville Stamm
    called: Mr. Stamm
    pronouns: he
    job: stationmaster
    disposition: bureaucratic
    haunt: depot
    look: sleeve garters and a watch that he consults before answering
    voice: gives times to the minute; cites the railroad's rule book by number
    want: to see the Silver Comet stop here just once
    secret: has never ridden a train, because they make him sick with fright
    tie: {to: amos-whitlock, how: is a neighbor of}
    lines:
      greeting: You are four minutes later than yesterday.
      work: Eleven trains a day. I salute nine and sell tickets for two.
      want: >-
        The Silver Comet goes through at 4:52. I have seen the same waiter for twelve years. I'd like to say hello.
      gossip: The postmistress has been weighing letters that have no stamps. I merely observe it.
      fond: I have begun setting my watch by you.
      wary: You did not arrive by rail or by bus. I have checked.
      chat:
        - That would come under Rule 14.
        - I can give you until 3:09 on this subject.
        - Noted. It may go out with the evening freight.
    farewell:
      fond: Mr. Stamm keeps a ticket under the glass with your name on it. The destination is left open.
      sour: Mr. Stamm enters you in the station log as "Unscheduled."
    story:
      - id: orville-form-19
        title: Form 19
        place: depot
        opening: >-
          Mr. Stamm has applied thirty-one times to have the Silver Comet stop here, and the division superintendent
          is on the wire now, about to say no. "My hand has cramped," he says, staring at it. "He allows two minutes."
        check:
          goal: Get the superintendent to consider it
          approaches:
            - label: Take over the telegraph key
              attribute: perspicacity
              act: device
              prose: You pick up Morse from the chart on the wall.
            - label: Refuse to clear the line until he listens
              attribute: determination
              prose: You hold the circuit open while Omaha sputters.
          won: The sounder clicks WILL REVIEW. Mr. Stamm has it framed by noon.
          lost: The sounder clicks NO AND STOP ASKING. He files it under N.
          won_memory: got a WILL REVIEW out of Omaha
          lost_memory: got {them} told to stop asking
          risks:
            - part: evidence
              label: Keep it on the wire
              evidence: radio-signal
              prose: Part of the message jumps the wire, in your own language.
            - part: normal
              label: Stay off the freight scale
              prose: You lean on the scale, and argue with the result.
              memory: called the freight scale a liar
      - id: orville-forty-feet
        title: Forty Feet
        place: depot
        opening: >-
          A parked caboose has begun to roll, with Mr. Stamm aboard checking the lamps. He is flat on its floor,
          doing two miles an hour. "I have never been on one," he calls. "Not moving. Kindly tell no one, and
          kindly help."
        check:
          goal: Get him off before the grade
          approaches:
            - {label: Catch the coupler and dig in, attribute: physicality, prose: You take hold of nineteen tons.}
            - label: Get to the brake wheel
              attribute: mobility
              act: lift
              prose: You go after the wheel on the rear platform.
          won: It stops after forty feet. "There was a breeze," he says wonderingly, from the floor.
          lost: It coasts to the grain elevator, where the whole day shift helps to unbend his fingers.
          won_memory: stopped a caboose with {them} in it
          lost_memory: let {them} roll all the way to the grain elevator
          risks:
            - part: harm-self
              label: Keep your foot off the rail
              wound: injured
              prose: A wheel goes over the end of your foot at a walking pace.
            - part: suspicion
              label: Make it look like hard work
              prose: He looks back and sees you have not troubled to breathe.
              memory: chased a caboose without drawing breath
      - id: orville-the-4-52
        title: The 4:52
        place: depot
        opening: >-
          The Silver Comet has stopped, for a hot bearing, for six minutes. The waiter is holding the door and
          offering a ride to the next town. Mr. Stamm has one foot on the step and cannot move the other.
        check:
          goal: Get him aboard
          approaches:
            - label: Count down the timetable with him
              attribute: grace
              prose: You start at Chicago and take it station by station.
            - label: Tell him the train needs inspecting
              attribute: personality
              prose: You remark that those lamps look irregular.
          won: He goes by at the dining-car window, green as a pea, saluting his own station.
          lost: The door folds shut at 4:58. He writes down the time, and then just stands there.
          won_memory: put {them} aboard the Silver Comet
          lost_memory: let the Silver Comet leave without {them}
          risks:
            - part: evidence
              label: Do not stretch the six minutes
              evidence: stopped-clocks
              prose: You want more time so badly that every clock in the waiting room obliges.
            - part: possessions
              label: Step clear with all you came with
              thing: a good umbrella
              prose: Your umbrella leaves for Denver.
