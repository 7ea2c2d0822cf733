townspeople:
  - id: joyce-amundsen
    name: Joyce Amundsen
    called: Joyce
    pronouns: she
    job: housewife
    disposition: nervous
    haunt: laundromat
    look: a headscarf, a bitten thumbnail and a purse full of box tops
    voice: apologizes first; trails off; falls into rhyme by accident
    want: to learn to drive
    secret: wins jingle contests under the name of her dog and hides the prizes
    tie: {to: orville-stamm, how: is a neighbor of}
    lines:
      greeting: Oh! Sorry. Was I in your way? I could be somewhere else.
      work: I just keep house. It keeps trying to get away.
      want: "I'd like to drive. Not to anywhere. Well, past the water tower."
      gossip: "Marge still washes one shirt by hand, Mondays. I shouldn't have said."
      fond: I don't rehearse before I talk to you. Hardly.
      wary: I didn't see anything. I often don't.
      chat:
        - "That's nice. Or is it awful? Sorry."
        - "I'd have to ask Don. I know what he'd say, so I won't."
        - "Well, live and learn, and let it burn. Oh dear, that's the roast."
    farewell:
      fond: Joyce drives to all forty-eight states, and sends the diner a couplet from each.
      sour: Joyce writes a jingle for roach powder, and those who knew you feel they recognize someone.
    story:
      - id: joyce-the-clutch
        title: The Clutch
        place: drive-in
        opening: >-
          Joyce has got her husband's Nash as far as the empty lot, by pushing. She sits at the wheel with the
          manual open on her knees. "He's back at five. You look like you've driven all sorts of things."
        check:
          goal: Get her once round the lot
          approaches:
            - label: Work out the gears and call them
              attribute: perspicacity
              act: device
              prose: You have docked freighters, and this has only three pedals.
            - label: Sit very still and be unafraid
              attribute: grace
              prose: You fold your hands and admire the oncoming posts.
          won: She does a whole lap in second gear, screaming softly, and asks if there is time for another.
          lost: The Nash eats a speaker post. She will have to say it was hail.
          won_memory: sat beside {them} for {their} first lap
          lost_memory: helped {them} wreck the fender of the Nash
          risks:
            - part: harm-self
              label: Brace for the brake
              wound: stunned
              prose: She finds the brake all at once, and you find the dashboard.
            - part: suspicion
              label: Keep facing front
              prose: You check behind without turning your shoulders.
              memory: looked out the back window without turning round
      - id: joyce-a-prize-for-mr-biscuit
        title: A Prize for Mr. Biscuit
        place: depot
        themes: [animals]
        opening: >-
          A man from Sudso Flakes is on the platform with a deep freeze and a photographer, paging Mr. Biscuit
          Amundsen. Joyce has the beagle under her coat. "It's my ninth prize," she whispers. "The rest are in
          the attic. Don thinks I nap."
        check:
          goal: Get the freezer and keep her secret
          approaches:
            - label: Be Mr. Biscuit
              attribute: personality
              prose: You step forward and say that the rhymes just come to you.
            - label: Make off with the crate while he pages
              attribute: physicality
              act: lift
              prose: You take the freezer round the back of the baggage room.
          won: >-
            The freezer goes up to the attic with the rest. Joyce recites you the winning couplet, and it is really
            very good.
          lost: The beagle answers to his name. The entry is void, and the freezer goes to a woman in Tulsa.
          won_memory: saved {their} prize freezer
          lost_memory: lost {them} a deep freeze
          risks:
            - part: evidence
              label: Dodge the photographer
              evidence: photograph
              prose: The Sudso man gets one for the newsletter, with {tell} in it.
            - part: normal
              label: Do not greet the dog first
              prose: You congratulate the beagle formally, and wait for his reply.
              memory: waited for a beagle to answer
      - id: joyce-twenty-five-words-or-less
        title: Twenty-Five Words or Less
        place: gas-station
        opening: >-
          Joyce has won a Studebaker, in her own name, and it is standing at the pumps with a bow on it. Her husband
          has his hand out for the keys. She has them in her fist and is looking at you.
        check:
          goal: See that she keeps the keys
          approaches:
            - label: Stand in front of the driver's door
              attribute: determination
              prose: You take up a position and become a fixture.
            - label: Draw Don off to admire the engine
              attribute: personality
              act: flirt
              prose: You tell Don he looks like a man who understands a manifold.
          won: >-
            "Get in, Don," says Joyce, "or walk." She signals, though nobody is coming, and drives past the water
            tower.
          lost: Don drives it home. She rides in back, holding the bow.
          won_memory: stood by while {they} kept the keys
          lost_memory: let Don take the keys to {their} Studebaker
          risks:
            - part: suspicion
              label: Keep your hand off the hood
              prose: The engine starts when you touch it, with the keys six feet away.
              memory: started a Studebaker by patting it
            - part: harm-self
              label: Watch the door
              wound: stunned
              prose: The door swings wide and gets you in the knees.
