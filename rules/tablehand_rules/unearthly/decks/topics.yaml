# Replies that anyone may give, by the words that a player used. The topic with no words is small talk.
- id: ship
  words: [ship, amerika, liner, boat, voyage, vanished, aboard, passengers, captain]
  replies:
  - '"Twenty-two thousand tons," says {name}. "You would think that somebody would have tripped over it."'
  - '"I always ask where one last had it," says {name}, "but I suppose that you have tried that."'
  - '{name} says that everyone has a theory about the ship, and that the milkman''s is the best.'
  - '"All those people," says {name}, and is quiet. "And all that luggage."'
- id: accusation
  words: [guilty, villain, culprit, confess, liar, lying, suspect, alibi]
  replies:
  - '"If I knew anything about that," says {name}, "I should be looking a good deal more innocent than this."'
  - '{name} asks whether you have any evidence, or whether this is just a social call.'
  - '"One hears things," says {name}. "I should check them against the facts, if I were you."'
- id: gudgeon
  words: [gudgeon, percival, rival]
  replies:
  - '"It was a currant bun," says {name}. "People forget that."'
  - '{name} observes that there is a Gudgeon in every disaster, generally just outside it.'
  - '"They say that the ticket is to be left to the nation," says {name}.'
- id: press
  words: [press, reporter, reporters, newspaper, newspapers, trumpet, headline, interview]
  replies:
  - '"Nobody believes the newspapers," says {name}. "I read that somewhere."'
  - '{name} says that it will all be wrapped round a fish by Friday, and that the fish will be misquoted.'
  - '"Lower your voice," says {name}. "That coat stand has a pencil."'
- id: love
  themes: [romance]
  words: [love, marry, darling, kiss, heart, adore, wedding]
  replies:
  - '{name} looks hard at something in the middle distance, and says that it is warm for the time of year.'
  - '"That is not a thing to say to a person who is holding something," says {name}.'
  - '"Love," says {name}, "is like the subway. It is new, it is loud, and one comes up somewhere unexpected."'
- id: money
  words: [money, dollars, dollar, pay, bribe, price, rich, loan, cost]
  replies:
  - '"One does not discuss money," says {name}. "How much?"'
  - '{name} pats several pockets, in the manner of someone who knows which one it is in.'
- id: food
  words: [tea, lunch, dinner, supper, cake, hungry, eat, breakfast, milk]
  replies:
  - '"That is the first sensible thing that anyone has said today," says {name}.'
  - '{name} holds that there is no situation which is not improved by a muffin, and has looked for one.'
- id: sorry
  words: [sorry, apologise, apologize, forgive, pardon]
  replies:
  - '"Say no more about it," says {name}, and waits, in case there is more.'
  - '{name} accepts the apology, and puts it by for later.'
- id: thanks
  words: [thank, thanks, grateful, lovely, beautiful, splendid, wonderful]
  replies:
  - '"Oh, well," says {name}, and grows about half an inch.'
  - '{name} waves it away, though not so far that it cannot be got back.'
- id: insult
  words: [fool, idiot, hate, ugly, stupid, scoundrel, cad, ridiculous]
  replies:
  - '"I shall put that down to the sea air," says {name}.'
  - '{name} has been called worse, but by people who had taken more trouble.'
- id: help
  words: [help, advice, should, plan, idea]
  replies:
  - '"Do whatever you are best at," says {name}, "and then, for pity''s sake, something else."'
  - '"When I am in difficulties I go and stand near somebody who is fond of me," says {name}.'
- id: greeting
  words: [hello, morning, evening, afternoon, greetings, hullo, hi]
  replies:
  - '"And to you," says {name}, "though it is early to be sure."'
  - '{name} returns the greeting, slightly used.'
  - '"You are looking very well," says {name}, "for someone in the newspapers."'
- id: small-talk
  words: []
  replies:
  - '{name} says that there is a great deal in that, and does not go in after it.'
  - '"People said the same about the bicycle," says {name}.'
  - '{name} begins a reply, thinks of a better one, and loses both.'
  - '"It is the century," says {name}. "It has not settled yet."'
  - '"I had an uncle who thought so," says {name}. "They were very nice to him."'
  - '{name} would like that in writing, to look at on wet days.'
  - '"You have changed since the Atlantic," says {name}. "You finish your sentences."'
  - '{name} agrees, on the understanding that it need not lead to anything.'
