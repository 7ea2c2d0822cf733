# The built-in narrator. {name} acts, {other} is acted on, and {thing} is a feature or an item, which may be plural.
story:
  sheet:
    - You read your sheet once, and fold it very small. Everyone else is folding theirs.
    - Your sheet is still warm from the printer. When you look up, the others look away.
    - You tilt your sheet away from the crew, and notice how many of them have done the same.
  open:
    - "{names} went ahead, and did not look back to see who followed."
    - Ahead, {names} took the first careful steps.
    - "{names} pushed on, one hand never far from a holster."
    - That put {names} well out in the open.
    - "{names} moved up, testing each step."
    - Without a word, {names} pressed forward.
    - The ground took the weight of {names}, for now.
    - "{names} closed the distance."
  aside:
    - "{names} wandered off the path, which did not go unnoticed."
    - "{names} found a reason to be somewhere else."
    - The crew spread thinner as {names} peeled away.
    - "{names} took the long way round."
  beyond:
    - "{names} reached the far side."
    - On the far side, {names} stopped to breathe.
    - "{names} got clear, and turned to watch the rest."
    - The way out swallowed {names}.
    - That was {names} across.
    - "{names} came out the other end, still counting limbs."
    - Safety, of a kind, closed around {names}.
  aboard:
    - The ramp rang under {names}.
    - "{names} ducked into the cabin, where the button glowed."
    - "{names} climbed in out of the weather."
    - The craft logged {names} as returned equipment.
  idle:
    - Nobody moved. Everybody watched everybody not moving.
    - A few seconds went by, and were resented.
    - Someone coughed, and several hands twitched.
    - The crew studied the sky, and each other's reflections.
    - Nothing happened, in a pointed sort of way.
    - Somebody's stomach growled. Nobody owned up to that, either.
    - The silence stretched until it creaked.
  scanned:
    - "{name} read the scanner close to the chest."
    - A scanner chirped, and {name} cupped a hand over the screen.
    - "{name} took a reading, and took a little long over it."
    - Whatever the scanner said, {name} kept a straight face.
    - The little screen lit {name} from below.
    - "{name} shook the scanner, and read it again."
    - "{name} turned away to read the dial."
    - The needle jumped, or {name} jogged it.
  commotion:
    - "{name} went down with a tremendous crash, an arm's length from {other}. It might have been the footing."
    - "{name} tripped, yelled, and grabbed at {other}. It looked almost exactly like an accident."
    - A clatter of kit, and {name} lay sprawled at {other}'s feet, apologising rather loudly.
    - "{name} picked the spot right next to {other} to lose all sense of balance."
    - Of all the places to fall over, {name} found the one beside {other}.
  shoved:
    - "{name} put both hands on {other}, and it was not a pat on the back."
    - "{name} lowered a shoulder and went for {other}."
    - "{other} felt the push coming a heartbeat before {name} gave it."
  planted:
    - "{name} stepped in close to {other}, holding something at arm's length."
    - "{name} had a present for {other}."
  caught_stealing:
    - "{other} looked down. The pack was open, and {name} was attached to it."
    - A buckle clicked. {name} claimed to be doing it up for {other}.
    - "{name} was found to be taking an interest in {other}'s luggage."
  refused:
    - "{name} looked straight at {other}, and stayed put."
    - "{other} held out a hand. {name} checked the time."
  emptied:
    - "{name} upended a canister inside one fist, and scuffed out the stain."
    - Something gurgled away behind {name}'s boot.
  worked:
    - "{name} leaned on {thing}. Somewhere out of sight, more happened than seemed necessary."
    - With a groan, {thing} did what {name} asked, and perhaps something else.
  opposed:
    - "{name} caught {other} by the wrist."
    - "{name} stepped squarely in front of {other}."
    - "{other} got one step before {name} was in the way."
    - "{name} lunged, and for a second it was all elbows."
    - Not if {name} could help it.
  carried:
    - "{name} hauled {other} up the ramp like a roll of carpet."
    - "{other} came aboard over {name}'s shoulder."
  feat:
    - Against the run of the day, it worked just as {name} meant it to.
    - "{name} tried not to look surprised."
    - It was in no manual, but {name} brought it off.
  failed:
    - It had seemed a better idea inside {name}'s head.
    - Nothing came of it, and everyone had seen {name} try.
    - "{name} stopped, and pretended to have been stretching."
  roused:
    - There was a stir from {thing}, and then a purpose.
    - All at once the crew had the full attention of {thing}.
    - Something changed in the sound of {thing}.
    - That did not go unnoticed by {thing}.
    - There was no more hope of slipping by {thing} unseen.
  warned:
    - A wide shadow slid over {name}, and stayed there.
    - Overhead, something took its time choosing, and chose {name}.
    - The air above {name} began to press down.
  hunted:
    - "{name}'s bolt left a smell of hot coins, and something twitching."
    - A white flash from {name}, and the planet was one native short.
    - "{name} fired from the hip. Pieces came down for some time."
    - What {name} hit folded up in mid lunge.
    - "{name} blew on the muzzle, which does nothing for a plasma pistol."
    - One dropped, smoking, at {name}'s feet.
  injured:
    - "{name} looked down, and wished not to have."
    - It was quick, and {name} only felt it afterward.
    - "{name} stayed upright, leaking."
    - The noise {name} made was small and surprised.
    - "{name} clamped a hand over the place and kept going."
    - A good deal of {name}'s suit was suddenly missing.
    - The Bureau would be billing {name} for that uniform.
  mire:
    - One moment {name} was there. The next there was only a voice, from lower down.
    - "{name} stopped moving forward and started moving down."
    - It had {name} by the legs, and it was in no hurry.
  cloud:
    - It came down over {name} like a hood, and began.
    - "{name} vanished inside {thing}, all but the arms."
  implant:
    - Something moved under {name}'s skin, getting comfortable.
  saved:
    - "{other} got {name} out, and {name} would remember it."
    - "{name} came free, gasping, and hung on to {other} for longer than was needed."
    - It was {other} who reached {name} in time.
  escaped:
    - "{name} crawled clear unaided, and took note of that."
    - With nobody to thank, {name} got loose.
  died_creature:
    - It was over before {name} had finished shouting.
    - "{name} went down under {thing}, and did not come up."
    - What {thing} left of {name} would not have filled a sample bag.
    - "{name} got one arm up, which only changed the order of things."
  died_hazard:
    - The planet closed over {name} without a ripple.
    - "{name} had time to look at each of the others, once."
    - Of {name}, there remained a boot.
  died_plasma:
    - The flash printed {name} on everyone's eyes. When it faded, {other} was still pointing the pistol.
    - "{name} sat down, looking at {other} through the smoke, and died."
    - "{other} had not missed. {name} fell without a word."
  died_referee:
    - That was the end of {name}.
  missed:
    - The bolt from {name} went by {other} close enough to part hair. There is no explaining that away.
    - "{name} scorched the air where {other} had just been."
    - "{other} hit the ground, and the shot from {name} sailed over."
  took:
    - "{name} came away with {thing}, and did not offer it round."
    - "{name} looked at {thing}, glanced at the others, and got there first."
    - And that was {thing} spoken for, by {name}.
  paralysed:
    - "{name} stopped, in an attitude of mild interest. Only the eyes went on moving."
  wheezing:
    - "{name} breathed in at the wrong time, and now whistled like a kettle."
    - From here on, everyone would be able to hear where {name} was.
  confused:
    - "{name} asked, politely, which planet this was."
  detained:
    - They took the pistol and the canisters, and tied {name}'s wrists with sample tape.
    - "{name} looked from face to face while the tape went on, memorising."
    - The pistol came off {name}'s belt. Nobody felt as much safer as they had hoped.
  freed:
    - "{name} rubbed both wrists and took the pistol back, thoughtfully."
    - The tape came off {name}. No apology went with it.
  vote_failed:
    - The hands went down again. {name} had counted them.
    - "{name} was still at large, and now knew who to thank."
    - It was not enough, and {name} made sure to walk at the back.
    - The vote died, though the looks at {name} did not.
  pact:
    - "{name} and {other} shook on it, each with the hand that was not near a holster."
    - "{name} and {other} fell into step. The others noticed."
    - From then on {name} and {other} stood a little closer together.
  landed:
    - Light stabbed down, and the craft settled with its ramp already open and its meter running.
    - The craft dropped out of the sky, exactly as punctual as it had to be.
  pressed:
    - Under {name}'s thumb the button went down with a cheerful ding. The engines cleared their throats.
    - A recorded voice thanked {name} for completing the mission, and the ramp began to rise.
  lift_off:
    - The planet fell away. In the cabin a slot opened, and asked for everybody's sheets.
    - The craft climbed, and a printer somewhere began on the results.
  marooned:
    - Below, {names} got smaller and smaller.
    - The last thing the rear camera showed was {names}, looking up.
  unfetched:
    - The crew watched the sky for a long time. The Bureau does not send a craft for nothing.
  all_dead:
    - The planet went back to what it had been doing. Far away, a clerk ordered more assistants.
  revealed:
    - It had been {name} all along. The Bureau thanks you for your data.
    - So it was {name}. The Bureau, which had known, filed the result unread.

# What any bot may say, once its own temperament's lines for that act are used up.
speech:
  accuse:
    - I say it's {target}, and I want a vote.
    - Enough. {target} is the Operative. Hands up.
    - I'm naming {target}, before there are too few of us to vote.
    - Tie up {target}. If I'm wrong I'll apologise at home.
    - One of us was sent to wreck this, and I'm looking at {target}.
    - Take the pistol off {target}, and see if our luck improves.
  urge:
    - Watch {target}. That's all I'm saying.
    - Has anyone else been keeping track of {target}?
    - I wouldn't let {target} hold the canisters.
    - Whatever {target} is here for, it isn't research.
    - Somebody should do something about {target}.
    - I'd feel better with {target} walking in front.
    - Ask yourself who gains. I keep getting {target}.
    - "{target} is enjoying this too much."
    - If it comes to a vote on {target}, I know which way I'm going.
    - I've stopped believing in bad luck where {target} is concerned.
  vouch:
    - I don't see it. Not {target}.
    - You're wrong about {target}.
    - I'd need more than that to turn on {target}.
    - "{target} is the least of our worries."
  safe:
    - Nothing to fear from {target}.
    - My scanner passes {target}.
    - I get a clean reading on {target}.
    - No need to be shy of {target}.
    - The needle didn't even twitch.
    - Green light on {target}.
  dangerous:
    - Keep well away from {target}.
    - My scanner hates {target}.
    - The needle went right off the dial.
    - Whatever you do, mind {target}.
    - I've seen the reading on {target}, and I wish I hadn't.
    - That's a red light on {target}.
    - Go carefully round {target}.
  innocent:
    - It isn't me. Think who gains if you believe that it is.
    - I'm just an assistant, the same as most of you.
    - You've got the wrong one, and the right one is delighted.
    - I want to go home as much as anybody.
    - Turn my sheet over at the end, and then apologise.
  accident:
    - I slipped. Have you seen this ground?
    - It's these boots. They issued me two left ones.
    - Do you think I fell over for fun?
  no_red:
    - I got rid of my red. You'll have to take my word.
  objective:
    - My sheet says {claim}, if you must know.
    - I drew {claim}. I didn't ask for it.
    - "{claim}. There, now you know more than I do about you."
    - It's {claim}. Make of that what you like.
  ask_suspect:
    - Who's your money on, {to}?
    - If you had to name one of us, {to}, which?
    - You've been watching everyone, {to}. What have you seen?
  ask_objective:
    - What did they put on your sheet, {to}?
    - What are you really here for, {to}?
    - Just one of your objectives, {to}. As a gesture.
  ask_scan:
    - What did the scanner say, {to}?
    - You went quiet after that reading, {to}.
  ask_conduct:
    - Would you like to explain that, {to}?
    - I saw what you did, {to}. Tell me why.
    - Go on, {to}. I'm sure there's a reason.
  spare_life:
    - Keep that pistol holstered, {to}. They were here first.
    - We can get through without killing anything, {to}. Promise me.
  leave_samples:
    - Touch nothing, {to}. I'm not sharing a cabin with it.
    - Whatever you find, {to}, it stays here. Agreed?
  let_me_pour:
    - When we get there, {to}, let me do the pouring. I know which one I am.
    - Only one of us should pour, {to}, and I can only vouch for me.
    - Stand back and cover me, {to}. I'll pour.
  hold_craft:
    - Swear you won't press that button without me, {to}.
    - If you're aboard first, {to}, you wait. Yes?
  back_me:
    - When I name someone, {to}, I'll need your hand in the air.
    - There'll be a vote before long, {to}. Can I count on you?
    - Back me when the time comes, {to}, and it won't be you I name.
  pledge:
    - Nobody gets home alone, {to}. A pact?
    - I won't turn on you if you won't turn on me, {to}.
    - The offer is loyalty, {to}, both ways.
  agree:
    - All right. You have my word.
    - Agreed, {to}.
    - I can live with that.
    - Yes. Don't make me sorry.
    - It's a promise.
  decline:
    - Not for you, {to}.
    - I'll keep my hands free, thanks.
    - And why would you want that, I wonder?
    - Ask someone else.
    - I think not.
  appeal:
    - This has gone far enough. Untie {target}.
    - We can't leave {target} trussed up here. Vote again.
  say:
    - So you say, {to}.
    - I'll bear that in mind.
    - That's just what the Operative would say. It's also what I'd say.
    - Maybe. Keep where I can see you.
    - I heard you, {to}.
    - We'll see at the debrief.
    - Talk is free, {to}. It's the only thing they issued enough of.
    - Hm.
