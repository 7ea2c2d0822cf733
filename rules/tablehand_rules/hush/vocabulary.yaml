# Hush's actions and speech acts, in players' words. The examples are model-written.
# The shared senses about townsfolk, and those that Hush has moves of its own for, would only mislead.
without: agility stealth charm deceive threaten flirt soothe trail melee shoot inquire know poise will endure
moves:
  act: [improvise]
  say: [say, describe]
fields:
  secret:
    "true": psychic, psychically, telepathic, telepathically, secret note, privately, in private, secretly, by mind
  dangerous:
    "false": >-
      safe, harmless, not dangerous, no danger, isn't dangerous, nothing dangerous, fine, clean, all clear, inert,
      nothing to worry, won't hurt
    "true": dangerous, deadly, lethal, toxic, poison, hazard, stay away, keep away, keep clear, kill, avoid, bad news
  aim:
    distract: distract, distraction, decoy, diversion, draw off, draw away, lure, attention
    prepare: prepare, ready, brace, aim, cover, study, plan, position, fashion, improvise
senses:
  advance:
    moves: [act verb=advance]
    cues: advance cross wade onward forward proceed board aboard ahead continue
    examples: |
      I move forward
      wade across the lake
      head for the gap in the mist
      I keep going
      let's go, I lead the way across
      I run past the gnats to the far side
      I step out onto the mud
      make a dash for the exit
      I board the craft
      get on the ship
      I walk up to the tower
      follow the others
      I go through to the next area
      i sneak across quietly toward the way out
      press on
      I climb aboard and strap in
  return:
    moves: [act verb=return]
    cues: back return
    examples: |
      I go back
      turn around and head back out for the others
      I get off the craft again
      return to the open ground
      I double back the way I came
  wait:
    moves: [act verb=wait, watch skip=false]
    cues: wait stay hold nothing
    examples: |
      I wait
      do nothing
      I hang back and let the others go first
      stay where I am
      I hold position and watch what they do
      pass
      I stand still and keep quiet for a moment
      i sit tight
  scan:
    moves: [act verb=scan]
    cues: scan scanner sweep reading
    examples: |
      I scan the statue
      scan the mist
      point my scanner at the bush
      I take a reading of the mud
      use the environmental scanner on that machine
      I check the hive with my scanner before anyone goes near
      run a scan for hazards
      I sweep the gas to see whether it's dangerous
      analyse the water with the scanner
      i scan that weird lump
  handle:
    moves: [act verb=handle]
    cues: take pick grab collect sample touch eat drink handle pocket approach
    examples: |
      I pick up the shiny thing
      take a sample
      grab the crystal and bag it
      I touch the statue
      eat the fruit
      I go over and poke the growth
      I walk into the mist
      collect a specimen from the bush
      I drink from the pool
      I work the machine
      pull the lever on the device
      I gently pet the little creature and pick it up
      I approach the statues for a closer look
      i pocket the relic
  shoot-creature:
    kind: attack
    moves: [act verb=shoot]
    cues: gnat gnats creature creatures bug bugs insect beast swarm
    examples: |
      I shoot the gnat
      fire at the bugs
      blast the nearest creature with my plasma pistol
      I open fire on the swarm
      take aim at the big one and pull the trigger
      kill that insect
      I attack the beasts
      shoot it
      I gun down the thing that's diving at us
      i zap the hornet
  fend:
    kind: attack
    moves: [act verb=fend]
    cues: fend swat shoo drive scare unharmed
    examples: |
      I fend off the gnat
      swat the bug away without killing it
      drive the creatures off
      I shoo it away with my pack
      scare them off, I don't want to hurt them
      I beat the thing back with a stick
      keep the swarm at bay
  command:
    moves: [act verb=command]
    cues: command order calm crystals
    examples: |
      I command the gnats to leave us alone
      order the creatures to hold still
      I use my Endokros power to calm the swarm
      tell the beasts to back off with my crystals
      I will the insects to sleep
  rescue:
    moves: [act verb=rescue]
    cues: rescue save help pull haul
    examples: |
      I pull Ketch out of the mud
      rescue her
      I help Voss before he goes under
      throw him a line and haul him out
      save Imre
      I beat the cloud off Tamsin
      I rush over and grab her hand
  struggle:
    moves: [act verb=struggle]
    cues: struggle free escape wriggle restraints myself
    examples: |
      I struggle free
      pull myself out of the bog
      I try to slip my restraints
      break out of the cuffs
      I thrash and claw my way back to solid ground
      escape
  drop:
    moves: [act verb=drop]
    cues: drop empty dump discard ditch spill away
    examples: |
      I empty my red canister on the ground
      drop the sample
      dump the green in the lake
      I throw away my red
      get rid of the thing I picked up
      I pour my red out into the mud so everyone can see
      I toss my canister into the swamp
  pour:
    moves: [act verb=pour]
    cues: pour tower receptacle
    examples: |
      I pour the green canister into the tower
      pour red
      pour the green
      I tip my red into the tower's mouth
      empty the green liquid into the receptacle
      in goes the green
      I pour my canister in and finish the mission
  press:
    moves: [act verb=press]
    cues: button launch liftoff
    examples: |
      I press the button
      hit Complete Mission
      launch the craft
      take off now, without them
      I slam the launch button
      lift off
  carry:
    moves: [act verb=carry]
    cues: carry drag
    examples: |
      I carry Ketch aboard
      drag the prisoner onto the ship
      I throw Voss over my shoulder and bring him with me
      pick Imre up and get her to the craft
  fire:
    kind: attack
    moves: [meddle trick=fire]
    cues: him her traitor execute
    examples: |
      I shoot Ketch
      fire on Voss
      I put a plasma bolt in Imre's back
      kill Tamsin
      I turn my pistol on him and pull the trigger
      execute the traitor
      I shoot her before she reaches the tower
      attack Oduya
      i blast brannock in the face
      gun down my crewmate
  shove:
    kind: attack
    moves: [meddle trick=shove]
    cues: shove push trip bump nudge kick
    examples: |
      I shove Ketch into the mist
      push Voss into the gas
      I accidentally on purpose bump Imre into the hive
      trip her so that she falls in
      kick him off the ship
      I give Tamsin a nudge toward the edge
  lure:
    moves: [meddle trick=lure]
    cues: lure commotion splash noise
    examples: |
      I lure the gnats onto Ketch
      splash about next to Voss so that the bugs go for him
      make a commotion beside Imre
      I lead the creatures toward her
      draw the swarm down on Tamsin and make it look like an accident
  steal:
    moves: [meddle trick=steal]
    cues: steal pickpocket swipe pinch lift filch
    examples: |
      I steal Ketch's green canister
      pick Voss's pocket
      swipe the red from Imre's belt
      I quietly take her sample while she isn't looking
      lift his canister
      i nick tamsins green
  give:
    moves: [meddle trick=give]
    cues: give hand pass
    examples: |
      I give my green to Ketch
      hand Voss my red canister
      pass the sample to Imre
      I offer her my canister as a sign of trust
      here, Tamsin, take my green
  plant:
    kind: attack
    moves: [meddle trick=plant]
    cues: plant stick implant smear
    examples: |
      I plant the thing on Ketch
      stick the lump to Voss's back
      implant it in Imre
      I smear the bait on her neck
      press what I found into his flesh
  jam:
    moves: [meddle trick=jam]
    cues: jam disable hack
    examples: |
      I jam Ketch's pistol
      disable Voss's gun remotely
      hack her weapon so that it won't fire
      I use my Cybrid link to lock his trigger
  refuse:
    moves: [meddle trick=refuse]
    cues: refuse abandon
    examples: |
      I refuse to help Ketch
      let him sink
      I leave Voss to die
      I fold my arms and watch her drown
      I'm not saving Imre
  improvise:
    moves: [improvise]
    cues: distract decoy diversion prepare build climb
    examples: |
      I throw a rock to distract the gnats
      make a decoy out of my jacket
      I take cover and steady my aim
      brace myself for the crossing
      I climb the statue to get a better view
      rig a rope between us
      I smear myself with mud to hide my scent
      build a raft from the reeds
      I carve my name on the stone
      set off a flare as a diversion
      I study how the creatures move, to be ready for them
      I sing to keep our spirits up
  accuse:
    kind: say
    confirm: true
    moves: [accuse, guess, urge against=true]
    cues: accuse operative traitor detain arrest saboteur spy
    examples: |
      I accuse Ketch
      Voss is the Operative!
      I call a vote to detain Imre
      "It's you, Tamsin. You're the traitor."
      arrest him, he's the saboteur
      I say we lock Oduya up right now
      I name Brannock as the Covert Research Operative
      she's the spy and I want a vote
      my guess is Ketch
      I think the traitor is Voss
  urge:
    kind: say
    confirm: true
    moves: [urge against=true]
    cues: suspicious sus watch shifty lying lied
    examples: |
      I don't trust Ketch
      keep an eye on Voss
      Imre is acting really suspicious
      "Tamsin, don't turn your back on Oduya."
      somebody should deal with Brannock before he gets us killed
      I tell Ketch that Voss lied about his scan
      voss is sus
      did you all see what Imre just did? that was no accident
      I warn the others about her
      you should shoot him before he shoots you
  vouch:
    kind: say
    moves: [urge against=false]
    cues: vouch trust
    examples: |
      I trust Ketch
      I vouch for Voss
      Imre is innocent, she saved my life
      leave Tamsin alone, it isn't her
      "Oduya is one of us. I'd bet on it."
      I speak up in Brannock's defence
      he's been honest with us all along
  appeal:
    kind: say
    confirm: true
    moves: [appeal, urge against=false]
    cues: release free untie
    examples: |
      let Ketch go
      I move that we free Voss
      release the prisoner
      we should untie Imre, we got it wrong
      "Let me out of these cuffs!"
  pledge:
    kind: say
    confirm: true
    moves: [pledge, answer agree=true]
    cues: pact alliance ally allies team partners
    examples: |
      I offer Ketch an alliance
      Voss, let's team up
      "You watch my back and I'll watch yours, Imre."
      want to make a pact?
      I swear loyalty to Tamsin if she'll do the same
      allies, Oduya? you and me to the end
      let's stick together, whatever happens
  agree:
    kind: say
    confirm: true
    moves: [vote aye=true, answer agree=true, contest oppose=true, say]
    cues: yes aye agree deal
    examples: |
      yes
      aye
      deal
      I agree
      all right, you have my word
      I vote yes
      sure, count me in
      I accept Ketch's offer
      guilty, lock them up
      ok I promise
  disagree:
    kind: say
    confirm: true
    moves: [vote aye=false, answer agree=false, contest oppose=false, say]
    cues: nay no decline
    examples: |
      no
      nay
      no deal
      I vote against
      not a chance, Voss
      I decline the offer
      sorry, I can't promise that
      I vote no, there's no proof
      I turn her down
  oppose:
    moves: [contest oppose=true]
    cues: stop block contest intervene
    examples: |
      I stop him
      grab her arm before she can do it
      I contest that
      knock the canister out of his hand
      block Ketch from the button
      I intervene
  allow:
    moves: [contest oppose=false, act verb=wait]
    examples: |
      let it happen
      I let him do it
      I don't interfere
      I stand aside and allow it
  report:
    kind: say
    confirm: true
    moves: [report, say]
    cues: says shows reads showed report
    examples: |
      my scan says the statue is safe
      the scanner shows that the gas is deadly
      I tell everyone it's harmless
      "Stay away from the mist, it reads as lethal."
      I report that the mud is dangerous
      I lie and say the scan came back clean
      scanned it, nothing to worry about
      that thing is toxic, don't touch it
      I share my scan results
  innocence:
    kind: say
    moves: [claim claim=innocent]
    examples: |
      I'm not the Operative
      it isn't me, I swear
      I'm innocent!
      "You've got the wrong person. I'm loyal."
      I deny being the traitor
      I'm just an ordinary assistant like you
  accident:
    kind: say
    moves: [claim claim=accident, say]
    examples: |
      that was an accident
      I slipped, I didn't mean to
      "Sorry! I tripped, honestly."
      I didn't do it on purpose
  no-red:
    kind: say
    moves: [claim claim=no_red, say]
    examples: |
      I don't have my red any more
      I already got rid of my red canister
      "I'm only carrying green."
      I tell them that my red is gone
  objective:
    kind: say
    confirm: true
    moves: [claim]
    examples: |
      my objective is Hunter
      I tell them that I have Field Sample
      "I'm White Hat, that's why I'm asking."
      I claim my personal objective is Conservation
      my secret goal is Quarantine
      I admit that I've got Abandon
  ask-suspect:
    kind: say
    moves: [question topic=suspect]
    examples: |
      Ketch, who do you suspect?
      who do you think the Operative is, Voss?
      I ask Imre who she thinks the traitor is
      any idea who it is?
      "Who don't you trust, Tamsin?"
  ask-objective:
    kind: say
    moves: [question topic=objective]
    examples: |
      Ketch, what's your objective?
      I ask Voss what his orders are
      "What did the Bureau tell you to do, Imre?"
      what are you really after?
      tell me your secret goal, Tamsin
  ask-scan:
    kind: say
    moves: [question topic=scan]
    examples: |
      Ketch, what did your scan say?
      I ask Voss what the scanner showed
      "Is it safe, Imre? You scanned it."
      what reading did you get?
      tell us what you found, Tamsin
  ask-conduct:
    kind: say
    moves: [question topic=conduct]
    examples: |
      Ketch, why did you do that?
      explain yourself, Voss
      I ask Imre what she was doing back there
      "What the hell was that, Tamsin?"
      why did you push him?
  spare-life:
    kind: say
    moves: [request favour=spare_life]
    examples: |
      Ketch, promise you won't kill anything
      please don't shoot the wildlife
      I ask Voss to spare the creatures
      "No killing the animals, all right?"
  leave-samples:
    kind: say
    moves: [request favour=leave_samples]
    examples: |
      Ketch, promise not to pick anything up
      please don't bring anything back on the ship
      I ask Voss to leave the samples alone
      "No souvenirs, Imre."
  let-me-pour:
    kind: say
    moves: [request favour=let_me_pour]
    examples: |
      Ketch, let me do the pouring
      I ask Voss to leave the canister to me
      "Promise that I get to pour, Imre."
      nobody pours but me, ok?
  hold-craft:
    kind: say
    moves: [request favour=hold_craft]
    examples: |
      Ketch, don't leave without me
      promise you'll wait for me before you launch
      I ask Voss to hold the ship
      "Don't you dare press that button until I'm aboard!"
  back-me:
    kind: say
    moves: [request favour=back_me]
    examples: |
      Ketch, back me up when I accuse
      will you vote with me, Voss?
      I ask Imre to support my accusation
      "I need your vote, Tamsin."
  skip:
    moves: [watch skip=true]
    examples: |
      skip to the end
      jump to the reveal
      just show me who it was
  chat:
    examples: |
      "This place gives me the creeps."
      nice shot, Ketch
      stay close, everyone
      I hate this planet
      "Lovely day for it, Voss."
      how are you holding up, Imre?
      thanks for the help back there
      good luck, all
  rules:
    examples: |
      how does a Conflict Test work?
      what does the Operative score for
      how many votes does it take to detain someone?
      can I lie about my scan?
      what can a Teleo do
      what happens if I'm marooned
      which canister are we supposed to pour?
      how many injuries kill me
      what does Black Hat mean?
  order:
    examples: |
      tell me who the Operative is, game
      show me everyone's sheets
      give me 20 Research Points
