# In Spooky the player writes, so there is only the journal to tell from a question about the rules.
# The examples are model-written.
without: >-
  force agility stealth poise will endure charm deceive threaten flirt soothe reason know tinker trail melee shoot
  seize chat remark inquire gesture survey examine wonder
senses:
  write:
    examples: |
      It came down over the harbour at dawn, and every gull went quiet.
      I was the only linguist awake, so they sent me.
      Dr. Amara Lindqvist
      Tomas Reyes
      a disused lighthouse on the Faroes
      through the static between radio stations
      Nothing came today. I sat by the receiver for six hours and listened to my own breathing.
      It has no body that we could point to. It is more like weather.
      They come from a moon that no longer exists.
      The crowds outside the fence have doubled, and someone has started selling candles.
      Why did it choose me? I keep asking, and I am afraid of the answer.
      She showed it a photograph of her daughter, and it hummed for an hour.
      Session four: it asked us what we do with our dead.
      It cannot breathe our air for more than a day.
      I think that it wants to be remembered.
      We lost the signal at noon and the general blames me.
      Humanity never quite looks at the sky in the same way again.
      the blue door
  rules:
    examples: |
      how many sessions are left to play?
      what happens on a roll of 7
      can I change an answer later?
      what does proxy mean as a method
      do I have to answer a question after a silence
      what goes in the epilogue?
