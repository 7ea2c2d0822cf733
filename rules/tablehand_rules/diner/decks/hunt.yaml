signs:
  - {id: sign-grey-ford, at: 3, prose: "A grey Ford with government plates has been parked by the water tower since Tuesday. Nobody gets out."}
  - {id: sign-telephone, at: 6, prose: "The diner's telephone has developed a click, and once, a cough."}

agents:
  - id: agent-pell
    name: Special Agent Warren Pell
    called: Agent Pell
    pronouns: he
    job: man from the Bureau of Weights and Measures
    look: a grey suit, a grey hat and a hearing aid that is not one
    disposition: bureaucratic
    voice: soft and exact; repeats your last three words
    want: to close the file before his daughter's recital
    secret: let one go in Nevada and thinks of it daily
    haunt: town-hall
    arrival: A man in grey takes the end stool, orders hot water, and lays your description beside the spoon.
    lines:
      greeting: Don't get up. I know where you'd go.
      work: Weights and measures. I find things that come out wrong.
      want: I have a recital to get to on Friday. I mean to be finished.
      gossip: People here are very helpful. It's all typed up.
      fond: I have been wrong once before. I didn't report it.
      wary: You're breathing for my benefit, aren't you?
      chat: [Go on. I'm told I'm a good listener.]
