# The built-in narrator's general lines, and the automatic GM's connecting sentences. Slots are as in docs/decks.md.

# Before a scene's opening. These go around with the scene's number, so each bag outlasts a session.
meet:
  - "You know {name} by sight: the {job}, with {look}."
  - "Jessica has pointed out {name} to you: the {job}, with {look}."
  - "This will be {name}, the {job}, with {look}."
  - "Everybody knows {name}, the {job}, with {look}."
  - "So far you have only nodded to {name}, the {job}, with {look}."
  - "Joe has mentioned {name}, the {job}, with {look}."
  - "Your notes on the natives list {name}: {job}, with {look}."
  - "You have poured coffee for {name}, the {job}, with {look}."
recall:favour:
  - "{Npc} has been warmer since you {memory}."
  - "{Npc} still tells people how you {memory}."
  - "You once {memory}, and {npc} is not one to forget it."
  - "Ever since you {memory}, {npc} has waved first."
  - "{Npc} counts it a debt that you {memory}."
  - "Nobody else ever {memory}, as {npc} well knows."
  - "{Npc} has had a soft spot for you since you {memory}."
  - "It is not so long since you {memory}, and {npc} remembers."
recall:grudge:
  - "{Npc} has not forgiven the day you {memory}."
  - "Things have been cool with {npc} since you {memory}."
  - "You once {memory}, and {npc} has it filed away."
  - "{Npc} has crossed the street twice since you {memory}."
  - "Neither you nor {npc} has mentioned that you {memory}."
  - "It still smarts with {npc} that you {memory}."
  - "{Npc} would rather not need someone who {memory}."
  - "There was no card from {npc} after you {memory}."
recall:oddity:
  - "{Npc} thinks of you as the one who {memory}."
  - "{Npc} has dined out twice on how you {memory}."
  - "You hope {npc} has forgotten that you {memory}."
  - "{Npc} was there when you {memory}, unfortunately."
  - "Thanks to {npc}, half the street knows you {memory}."
  - "{Npc} has decided that you {memory} because you are from back East."
  - "It was {npc} who stared so when you {memory}."
  - "{Npc} has never asked why you {memory}, but would like to."
recall:sighting:
  - "{Npc} has nearly stopped thinking about how you {memory}."
  - "{Npc} lay awake the night after you {memory}."
  - "{Npc} was looking right at you when you {memory}."
  - "{Npc} has found three sensible reasons why you {memory}."
  - "It was a trick of the light that you {memory}, or so {npc} says."
  - "{Npc} has watched you sidelong since you {memory}."
  - "{Npc} bought new glasses the week you {memory}."
  - "Somewhere at the back of {npc}'s mind is the time you {memory}."
recall:deed:
  - "It comes back to you how you {memory}."
  - "Not so long ago, you {memory}."
  - "It steadies you to think that you {memory}."
  - "It seems a long while since you {memory}."
  - "Joe still shakes his head over how you {memory}."
  - "Jessica's ledger has a whole page on how you {memory}."
  - "So far, nothing has come of the day you {memory}."
  - "You are, after all, the alien who {memory}."
recall:loss:
  - "You have not forgotten the day you {memory}."
  - "You have not felt fully dressed since you {memory}."
  - "It still nags at you that you {memory}."
  - "You have checked your pockets hourly since you {memory}."
  - "Jessica has sewn up your pockets since you {memory}."
  - "Nothing has turned up since you {memory}."
  - "You wonder who profited when you {memory}."
  - "Joe docked your tips the week you {memory}."
recall:said:
  - "{Npc} has been turning over something you said: {memory}"
  - "{Npc} remembers your exact words: {memory}"
  - "You once told {npc}: {memory}"
  - "One remark of yours has stuck with {npc}: {memory}"
  - "{Npc} repeated it at supper, what you said: {memory}"
  - "{Npc} could still quote you: {memory}"
  - "It was to {npc} that you said: {memory}"
  - "{Npc} wrote it on the back of an envelope: {memory}"
recall:routine:
  - "{Npc} has been around to {place}, asking how often you come and what for."
  - "{Npc} has your visits to {place} written down, with the times."
  - "Somebody at {place} has been telling {npc} about your habits."
  - "{Npc} spent a whole afternoon at {place}, to see what you see in it."
  - "{Npc} has tried your reason for going to {place} on two other people."
  - "There is a page headed '{place}' in {npc}'s pocket diary, and you are on it."
  - "Twice now {npc} has happened to be outside {place} as you came away."
  - "{Npc} has asked Joe, ever so casually, what keeps taking you to {place}."
new-theory:
  - "{Npc} no longer thinks that you are {memory}. There is a new theory."
  - "{Npc} has had to give up the idea that you are {memory}."
  - "It did not cover the facts, taking you for {memory}. {Npc} has been thinking again."
  - "Last time {npc} had you down as {memory}. That was before sleeping on it."
  - "So you are not {memory}. It has left {npc} with an empty place to fill."
  - "{Npc} is a little ashamed of having called you {memory}, and means to be right this time."
  - "It was tidier for {npc} when you were only {memory}."
  - "{Npc} has quietly stopped telling people that you are {memory}."
unseeing:
  - "{Npc} saw your real face, and has since managed to put it down to something that was eaten."
  - "Your true shape was more than {npc} could keep hold of. A smaller explanation has grown over it."
confidant:
  - "{Other} passes you on the way, and touches an ear to say that yours has slipped."
  - "{Other} walked you as far as the corner, asking about the moons."
  - "There is a sandwich in your pocket from {other}, who has been reading up on what you might eat."
  - "{Other} has told everyone that you had rheumatic fever as a child, which covers most things."
  - "{Other} waves from across the street, with the fingers held the way you taught."
  - "You are wearing a hat that {other} picked out, as more the sort of thing."
  - "If anyone asks, you have been with {other} since breakfast. It was {other}'s idea."
  - "{Other} has been drilling you on baseball, in case it comes up."
confidant:warning:
  - "{Other} telephoned an hour ago, said only '{npc}', and hung up."
  - "A note from {other} came under your saucer: {npc} is asking the same questions I did."
  - "{Other} tried to head {npc} off with a long story about a gallbladder. It bought you ten minutes."
  - "{Other} knows that look from the inside, and has warned you that {npc} has it."
  - "{Other} has already vouched for you to {npc}, a little too warmly."
  - "By arrangement, {other} has hung a red towel on the line. It means {npc}."
  - "{Other} says to let {npc} do the talking, and to breathe where it shows."
  - "{Other} offered to come along and faint if needed. You are beginning to wish you had said yes."
confidant:visit:
  - "{Npc} knocks at the alley door with a road atlas, and asks {pc} to point. It takes the back cover and most of the counter."
  - "Joe has put up a mug for {npc}, on the top shelf, with the family's."
  - "{Npc} stays after closing so that {pc} can switch the crystal off for an hour, and deals gin rummy without staring."
  - "{Npc} has knitted {pc} something. It was done from memory, and nearly all the openings are in the right place."
  - '{Npc} asks, over the last of the pie, whether {pc} will say goodbye first when the time comes. "That''s all. I''d just want to know."'
  - "A stranger offered {npc} fifty dollars for anything unusual about {pc}, and was told about a fondness for beets."
  - "{Npc} has worked out a birthday for {pc}, and turns up with a cake. It is wrong by eleven years."
  - "Jessica makes {npc} sign the green ledger, under Persons Who Know. It is a short page."
  - "{Npc} and {pc} sit on the diner roof until two, looking at the wrong star. Nobody corrects anybody."
  - "{Npc} has learned one word of the old language from {pc}, and says it at the door. It means 'drainage', but it is kindly meant."
# What a pursuer saw, where the scene was secret and the table may not hear of it.
glimpsed:
  - slipped off on some errand at a very odd hour
  - came out of a door marked Private without having gone in
  - took such an interest in something that was none of your business
  - went by twice in the same direction
  - stopped what you were doing the moment you were seen
  - carried something home under your coat, humming to it
  - knew your way around a place you had never been
cooling:
  - "{Npc} has talked most of it away, but has not forgotten."
  - "{Npc} now puts the worst of it down to overwork."
  - "{Npc} is embarrassed at having believed so much, and wants a smaller answer."
  - "A few nights' sleep have shrunk {npc}'s theory to a manageable size."
  - "{Npc} would like very much to have been wrong."
  - "The doctor has told {npc} it was nerves, and it nearly helped."
  - "{Npc} has stopped using the word 'creature', at least aloud."
  - "By daylight, {npc} has decided, there must be an ordinary reason."
again:
  - It is getting to be a habit.
  - Back again, I see.
  - Remind me.
  - People notice a routine.
  - Here you are again.
  - Has anything changed?
  - Your feet know the way by now.
  - Same as ever?

# Openings for when no card fits.
open:suspicion:
  - '{Npc} has been thinking about how you {seen}, and now stands between you and the door. "I''d like a word."'
  - '{Npc} falls in beside you and will not be shaken off. "I want to know how you {seen}."'
  - '"You {seen}," says {npc}, with no hello. "Well?"'
  - '{Npc} has a list, and the first item is that you {seen}. "Start there."'
open:stand-in:
  - '{Npc} was hoping for {other}, but you will do. "You two are thick. What do you really know about that friend of yours?"'
  - 'With no sign of {other}, {npc} settles on you. "Where did you say your friend was from?"'
open:involve:
  - '{Npc} is sitting very still, holding an opened letter. "I don''t suppose you have a minute?"'
  - '{Npc} has been crying, and is furious that you noticed. "Well, don''t just stand there."'
  - '{Npc} starts to ask you something, twice, and on the third try it comes out: "I need a favor."'
  - '{Npc} drops an armful of papers at your feet, and the top one is very private. "You didn''t read that."'
open:evidence:
  - '{Npc} has found out about {memory}, and wants your opinion. "You get around. What do you make of it?"'
  - 'People have started talking about {memory}. {Npc} brings it up, and watches your face.'
  - '{Npc} has been to see {memory}, and has not slept since. "Tell me there''s a reason."'
open:agenda:
  - For one hour nobody needs you, and only {npc} is about. It is a chance to get on with what you came for.
  - A door that is always locked has been left ajar, and {npc} is looking the other way. What you need may be behind it.
  - A scrap of talk at the counter has given you a lead. Following it means getting past {npc}.
open:finale:
  - Everything is ready, and it must be tonight. Then {npc} comes looking for you, in real trouble, with nobody else to ask.
news:
  - Somebody has come across {memory}, and somebody else has telephoned about it.
  - The weekly paper gives four lines to {memory}. A clipping goes east in the mail.
  - Two men in hats have been to look at {memory}.
  - There is talk at the barbershop about {memory}.
epilogue:
  - The town goes on much as it did, and tells the story wrong.

# Outcomes.
goal:True:
  - It works.
  - It comes off, somewhat to your surprise.
  - For once, Earth cooperates.
  - You bring it off.
  - That does it.
  - It goes just as you pictured.
goal:False:
  - It does not work.
  - Earth declines to cooperate.
  - It very nearly works, and then doesn't.
  - It goes wrong almost at once.
  - No good.
  - This would have worked at home.
deed:True:
  - You {memory}.
  - It takes a moment, but you {memory}.
  - As if born here, you {memory}.
  - You do it. You {memory}.
  - Nothing stops you. You {memory}.
  - You {memory}, just like that.
deed:False:
  - You set out to {memory}, and it goes wrong.
  - It ought to be simple to {memory}. It is not.
  - You try to {memory}, and Earth has other ideas.
  - A human could probably {memory}. You cannot.
  - You mean to {memory}, but meaning is not enough.
  - This is not your day to {memory}.
meant:
  - You meant {memory}.
  - The idea was {memory}.
  - You had hoped {memory}.
  - You do try {memory}.
normal:False:
  - "{Npc} has never seen it done that way."
  - "{Npc} edges a polite step away."
  - Your elbows give a poor performance.
  - You smile throughout, with too many teeth.
  - '"Well," says {npc}. "That''s one way."'
  - "{Npc} will be describing this at supper."
suspicion:False:
  - "{Npc} goes quiet, and keeps looking."
  - Something about it makes {npc} frown.
  - "{Npc} saw more than you meant to show."
  - '"Now how did you..." {npc} begins.'
  - "{Npc} looks away a little too quickly."
  - "{Npc} is counting your fingers."
unseen:
  - Nobody sees, but it leaves a mark.
  - There is no witness, only a trace.
  - The place will remember, if nobody else does.
  - Nobody is looking, but it will show.
evidence:False:
  - In your hurry, you overlook {memory}.
  - There is no time to tidy up, and what stays behind is {memory}.
  - "Somebody is going to find what you have left: {memory}."
  - "You miss one small, impossible thing: {memory}."
harm-self:False:
  - The strain of keeping your shape through all that tears something that humans do not have.
  - In the excitement you forget how tall the crystal makes you, and meet something hard.
  - You step back from it onto a piece of ground that is not there.
  - Earth's gravity has been waiting for you to be busy, and takes its chance.
  - You pull a muscle that no doctor here could find.
harm-other:False:
  - "{Npc} is in the way, and gets hurt."
  - "{Npc} cries out."
  - You forget how breakable {npc} is.
possessions:False:
  - Only afterward do you miss {memory}.
  - Somewhere in all that, you part company with {memory}.
  - You hear {memory} drop, and there is no going back for it.
disguise:False:
  - The crystal stutters, and {npc} sees {tell}.
  - For one full second there is {tell} where {npc} cannot miss it.
  - Your face slips like a picture on a bad television, and {npc} gets a look at {tell}.
  - The field ripples. {Npc} stares at {tell}, and then at the place where it was.
  - The crystal runs hot against your chest, and out comes {tell}.
  - "{Npc} blinks, but there was {tell} there, and {they} knows it."
  - You feel the disguise ride up. {Npc} is looking straight at {tell}.
  - A seam opens in your human outline, with {tell} behind it.
  - The light bends the wrong way round you, and shows {npc} {tell}.
  - There is a smell of hot dust, a flicker, and {tell}.
exposed:
  - With no crystal, a turned-up collar is all you have, and {npc} sees {tell}.
  - Your hat brim cannot hide {tell} from {npc}.
  - The muffler slips, and there is {tell}.
  - Jessica's face powder does nothing for {tell}.
  - You keep to the shadows, but {npc} makes out {tell}.
  - No overcoat on Earth would cover {tell}.
unmask:True:
  - "{Npc} looks for a long time, and does not run. \"Does it hurt,\" {they} asks, \"being the other way?\""
  - "{Npc} sits down on the nearest thing. \"Well,\" {they} says at last. \"You're still you, I suppose.\""
  - "{Npc} starts to scream, and has too many questions to finish."
unmask:False:
  - "{Npc} sees all of it, and gets something solid between you before the crystal has warmed up again."
  - "It is too much at once. {Npc} backs away, saying the Lord's Prayer with parts missing."
confided:
  - '{Npc} looks you over from end to end, and then straightens what would be your collar. "I knew there was something. Nobody is going to hear it from me."'
  - '"Oh," says {npc}. "Oh, you poor thing. All this way." It is settled, without anything so formal as a promise, that this stays between you.'
  - '{Npc} is quiet for a good while. "Does Joe know? Of course he does. Well, that makes four of us, and four is plenty."'
unmasked:
  - "{Npc} has now seen {tell}, and everything that goes with it."
  - The crystal warms up again, but {npc} goes on looking at the place where you really are.
  - It was only for a few seconds. {Npc} will have them for life.
push:
  - You reach for strength no human has.
  - The extra effort makes the lights dip.
  - You strain, and something hums.
  - Your joints briefly go the other way.
  - The effort steams off you.
# An ability at work, told as the dice fall, so each must be true whether the check is won or lost.
comprehend:
  - You let your real eyes open, and the thing comes apart in your mind like an orange.
  - One touch, and you know who built it and what he had for lunch.
  - It is such a young, hopeful little mechanism. You murmur its patent number.
  - Screws begin to turn a moment before your fingers reach them.
  - You ask it politely what it is for. No one has ever asked, and it tells you at length.
  - Every wire stands out in its own color, and you hum the ones that are wrong.
  - On Volan this would be a toy for the newly hatched. Your fingers blur with homesickness.
  - You lay your forehead against it and think in sixty cycles.
seduce:
  - You let a little of Cassiopeia out. The air turns warm and smells of cloves.
  - Your voice drops into a register that is licensed on three worlds.
  - You lower your lashes, and every radio on the block finds a slow song.
  - The charm comes off you like heat off a road, and somewhere butter melts.
  - Under the disguise your horns begin to glow, and the light gets very flattering.
  - You smile the smile that ended the siege of Schedar.
  - For a moment you look like whoever it was that got away.
  - You turn it up one notch. A block off, a long-married couple stop and look at each other.
calm:
  - You breathe out the long Nelanian breath, and a hush spreads from you like oil.
  - Your eyes go gold for a second. Even the flies sit down.
  - You slow your pulse, and invite every other pulse to join it.
  - You feel about for the anger, find the plug, and pull.
  - You hum the note that Nelan uses in place of an army.
  - All at once it feels like Sunday afternoon, with a roast in.
  - You think of the rings at evening, and let the thought leak.
  - You open your hands. Down the street a dog stops in the middle of a bark.
telekinesis:
  - Your hands stay in your pockets while your mind rolls up its sleeves.
  - You reach out with the arm that isn't anywhere, and take hold.
  - You lean on it from the inside of your head. Loose change rises an inch, all around.
  - Dust hangs in a long curl where your mind has gone by.
  - You look hard at something else and think, up.
  - It is such a relief to stop using fingers that your heels leave the ground.
  - Your skin runs through three colors under the disguise, and the weight comes onto your thoughts.
  - You wrap a thought twice around it, as your mother taught you.
track:
  - You open your real nose, and the whole week is lying there in layers.
  - "Hair oil, wet wool, worry: the trail stands out like a painted line."
  - Your head goes down and stays down. You take the last yards on all fours.
  - Your ears swivel. You can't help it, and you have stopped wanting to.
  - You taste the air on both sides of your tongue, and the hair rises along your back.
  - Humans drop so much of themselves as they go. You cast left, cast right, and whine a little.
  - The old joy of the hunt comes up your spine, and something wags.
  - You shut your eyes, which were only getting in the way.
regenerate:
  - You set your teeth and order the flesh to close ranks.
  - Old skin comes away in a sheet, and the green underneath is wet and new.
  - There is a sound like wet knitting. An Orion does not look away.
  - You recite your trophies in order while the bone hunts for its other end.
  - Your blood goes cold and busy, and scales crowd in from the edges.
# Somebody saw it.
ability:
  - "{Npc} saw how that was done, and is trying to have seen something else."
  - '"How did you..." says {npc}, and cannot find the verb.'
  - "{Npc} has gone very still."
  - "The hair is standing up on {npc}'s arms."
  - "{Npc} looks for the wires, and there are none."
  - "{Npc} knows that people cannot do that."
gift:volani:
  - You are told to leave the appliances alone. Any machine will tell a Volani everything, and people notice.
gift:cassiopaean:
  - You are told not to flirt. It always works for a Cassiopaean, and people notice.
gift:orion:
  - You are told to stay away from doctors. An Orion can close a wound by will, and people notice.
gift:nelanian:
  - You are told to let humans have their quarrels. A Nelanian can calm anyone, and people notice.
gift:octori:
  - You are told to use your hands. An Octori can move things by thinking, and people notice.
gift:lupan:
  - You are told to keep your nose up. A Lupan can follow any trail, and people notice.
hurt:stunned:
  - "{Npc} sits down hard, seeing stars."
  - "{Npc} reels, and grabs at the air."
  - "{Npc} folds up, winded."
hurt:injured:
  - "Something cracks, and {npc} goes white."
  - "{Npc} goes down, and needs a doctor."
  - "{Npc} is bleeding, and astonished."
hurt:maimed:
  - "{Npc} will never be whole again."
  - "No doctor will put {npc} right."
hurt:killed:
  - "{Npc} falls, and does not move again."
  - "{Npc} is dead. It is very quiet."
forfeit:
  - You let the moment go. {Npc} notices.
  - You find a reason to look elsewhere.
  - "{Npc} waits, and then stops waiting."
  - Nothing is an answer too.
  - "{Npc} draws {their} own conclusions."
scrapped:
  - "{Npc} waits a while, then starts asking around."
  - Your absence gives {npc} time to think.
  - "{Npc} notes exactly where you were not."
  - Joe says {npc} came by, twice.
  - "{Npc} tries your door, and listens at it."
  - "{Npc} asks Jessica what hours you keep."
  - "{Npc} had counted on finding you."
  - "{Npc} wonders aloud where you get to."
declined:
  - The chance passes. Your purpose will keep.
  - Not today. The door swings shut.
  - You stay a model citizen, for now.
arrive:
  - Joe Johnson looks you over, turns the dial on your Janus Crystal until you stop shimmering, and hands you an apron. "You're my cousin from out of state," he says. "Blink now and then."
  - Jessica Johnson finds you behind the diner at four in the morning, and does not even put down the trash. By breakfast you have a room, a human face and a name. "The government is looking for you," she says. "Eat something."
  - The bus leaves you outside Uncle Joe's Diner with a cardboard suitcase and a borrowed face. Joe reads your real one through it. "Another," he calls to the kitchen, and Jessica sets a place.
recap:
  - "Last time, you {memory}."
  - "The week before, you {memory}."
  - "It is a few days since you {memory}."
recap:npc:
  - "{Npc} remembers how you {memory}."
  - "{Npc} has had all week to think about how you {memory}."
  - "It has not escaped {npc} that you {memory}."
recap:none:
  - Another week begins, and you are still passing for human.
  - The coffee is on, and nobody has come for you yet.
look:
  - "You take stock: {memory}."
  - "Nothing has moved: {memory}."
  - "Within reach: {memory}."
look:bare:
  - It is a place like many on Earth.
  - Nothing else stands out.

# Talk. A reply is in the speaker's own `lines` where they have one, and otherwise from here.
says:
  - '"{memory}" {npc} says.'
  - '{Npc} answers, "{memory}"'
  - '"{memory}" says {npc}.'
  - '{Npc} says, "{memory}"'
# A word of acknowledgment, before the lead goes back to the matter in hand.
aside:about: ["Never mind {thing}.", "I can't think about {thing} now.", "We can get to {thing} later."]
aside:question: ["Ask me that another time.", "I couldn't tell you, just now.", "What? Oh, I don't know.", "One thing at a time."]
aside:sympathy: ["That's kind of you.", "You're the first to say so.", "Don't, you'll set me off."]
aside:sympathy:wary: ["Save your pity.", "That's just what you would say."]
aside:greeting: ["Yes, hello.", "Oh, there you are.", "Hello yourself."]
aside:chat: ["Is that right?", "I hadn't thought of that.", "Well, there's something in that.", "You do have a way of putting things."]
aside:chat:wary: ["So you say.", "Mm-hm.", "Don't change the subject.", "That's as may be."]
aside:offer: ["Would you?", "That's decent of you.", "I hate to ask it."]
aside:offer:wary: ["Don't be nice to me.", "I'm not after favors."]
aside:excuse: ["Oh, I'm not blaming you.", "Never mind that."]
aside:excuse:wary: ["I know what I saw.", "You had that ready awful quick.", "That's half an answer."]
aside:yes: ["Good.", "I hoped you'd say so.", "All right, then."]
aside:yes:wary: ["You agree very easily.", "That was quick."]
aside:no: ["Hear me out first.", "Don't say no yet.", "Oh, but listen."]
aside:no:wary: ["No? I wonder.", "You would say that."]
aside:promise: ["I'll hold you to that.", "I hope you mean it."]
aside:promise:wary: ["Promises are cheap this year.", "We'll see."]
bit-part:spent:
  - "{Npc} has nothing to add."
  - "{Npc} waits to see what you will do."
  - You get no more out of {npc} by talking.
# Being asked for something. Talk changes nothing, so each says that it would take an attempt.
reply:request:bully:
  - You could try and make me see it your way. People have.
  - Not for nothing. What else have you got?
  - Ask me like you meant it.
reply:request:authority:
  - I would need to be given a very good reason.
  - That would be irregular. I might be persuaded, but not by asking.
  - Make your case, and stand up straight while you do it.
reply:request:bureaucratic:
  - Not as things stand. There may be a way, if you can find it.
  - I have no authority for that. You would have to convince me that I had.
  - That would be an exception, and they have to be argued for.
reply:request:nervous:
  - Oh, I don't think I could. Not unless somebody talked me into it.
  - I'd have to be awfully sure. Are you going to make me sure?
  - People do get around me, usually. But you'd have to try.
reply:request:guilty:
  - That depends what I'd be getting out of, or into.
  - I might look the other way. I'd have to be given something to look at.
  - Not just like that. Nothing's just like that.
reply:request:marginalized:
  - Could be. Sell me on it.
  - I've done sillier things, but somebody had to work on me first.
  - Tell me why, and make it good.
gesture:
  - "{Npc} watches you do it, and waits to see what it is leading up to."
  - "{Npc} follows that with interest, and does not interfere."
  - '"Well," says {npc}, who had not expected that.'
  - "{Npc} looks at you, and at what you are doing, and lets you get on with it."
  - "{Npc} seems about to ask, and decides to leave it for now."
  - It gets a long, thoughtful look from {npc}.
gesture:alone:
  - There is nobody to see it, but it is good practice.
  - Nobody is looking. You do it properly anyway.
look:plain:
  - "You give {thing} the full attention of a visitor. Nothing there but Earth."
  - "You look {thing} over, and find no more than anyone would."
  - "If there is anything to {thing}, it would take a proper search to find it."

# Answers that the oracle makes up. They are kept as facts.
invent:name:
  - "{Name}. Joe knows the name from a tab that is overdue."
  - "{Name}, who came here for a funeral in 1946 and has not got around to leaving."
  - "{Name}, one of the ones from out past the creamery."
  - "{Name}. You have served that person eggs."
  - "{Name}, who is somebody's cousin, like everybody."
  - "{Name}, twice runner-up in something."
  - "{Name}. Jessica's ledger has one word on the subject, and it is 'harmless'."
  - "{Name}, who sings a half step flat in the second pew."
invent:inside:
  - A ball of string, a dead flashlight and a 1949 seed catalog.
  - One overshoe, and the receipt for two.
  - Eleven rubber bands and somebody's baby tooth, in a Sucrets tin.
  - A church fan, a roll of friction tape and a key to something else.
  - Dust, a dime and a mousetrap that has given up.
  - Half a pack of Black Jack gum and a love letter that stops at "Dear".
  - A stub of carpenter's pencil, and a list that says only "lard".
  - A pair of pliers with tape on the handles. They might come in useful.
  - A road map of Kansas, refolded by someone in a temper.
  - Six feet of clothesline and a jar of assorted screws.
  - A hand mirror, cracked across, and an I LIKE IKE button.
  - A coffee can of buttons, with a five-dollar bill at the bottom that is plainly being saved.
  - A box of kitchen matches with three left.
  - Nothing at all, and it has been recently dusted.
  - A Sears catalog, open at the corsets.
  - A harmonica, a spark plug and a very old sandwich.
invent:writing:
  - '"Back in 10 min." It has faded a good deal.'
  - Mostly figures, added up twice with different results.
  - '"Compliments of the Farmers'' Co-op," and a telephone number with three digits.'
  - Something in a schoolteacher's hand about who has whose casserole dish.
  - A Bible verse, and under it in pencil, "Says you."
  - '"Do not remove," with no hint as to what.'
  - A date, two sets of initials, and one set crossed out.
  - '"Property of," and then a coffee ring.'
invent:price:
  - Thirty-five cents, and people remember when it was a quarter.
  - A dollar ten, or a dollar if they know your people.
  - More than you have on you, but not more than Joe would lend.
  - Two dollars down and the rest when the corn is in.
  - It has no price on it, which around here means that you would have to ask nicely.
invent:count:
  - Three, and you can do that on one human hand.
  - Five that you can see.
  - Seven. You count twice, the second time in base ten.
  - Two, and signs that there was lately a third.
  - About a dozen, a number that they have a special word for.
invent:distance:
  - Two minutes on foot, or ten if you meet anybody.
  - About as far as a boy can throw, which is how it would be put here.
  - A mile and a bit, all of it in full view.
  - Just near enough to be tempting.
invent:where:
  - Not here. The likeliest place to ask is {place}.
  - Over toward {place}, the last that anyone said.
  - "Around back, and then on toward {place}."
  - Joe would say to try {place}. He says so of most things, and is often right.
invent:time:
  - The nearest clock says ten past, and has since the war. By your own sun you are very late.
  - Later than Joe expected you, but not so late that he will come looking.
  - You never have got the hang of their hours. It is between two meals.
invent:age:
  - Past the larval stage and short of the rocking chair. You have never learned to do better than that.
  - Older than it says anywhere.
  - About forty trips round their sun, give or take twenty.
invent:size:
  - Bigger than a breadbox, the standard unit.
  - About what one human could manage, with some language.
  - More than it looks from here.
  - Not very. They make a good deal of it, though.
invent:smell:
  - Floor wax, wet wool and, from somewhere, onions.
  - Cut grass, with gasoline on top.
  - Hair tonic, and under that, worry.
  - Somebody upwind is burning leaves, or supper.
invent:sound:
  - A screen door, a long way off, being told not to slam.
  - The ball game, coming from three radios at different distances.
  - A dog that has been barking at the diner since you came.
  - The wires humming, nearly in your own language.
own-way:
  - You try to {memory}.
  - You set out to {memory}.
  - You do your best to {memory}.
try-it:
  - You can try. Say what you do, and you will see the odds before you roll.
  - That depends on the dice. Say how you go about it.
  - Nothing says that you cannot. Tell me what you do.
# A threat does nothing until it is rolled for, so each dares the player to make good.
reply:threat:bully:
  - You haven't got the sand. Go on and show me.
  - Say that like you meant it, and we'll see who blinks.
reply:threat:authority:
  - I do not respond to threats. Not to ones made in that tone, at any rate.
  - You would have to make me believe that, and so far you have not.
reply:threat:bureaucratic:
  - Is that a formal threat? It would have to be pressed.
  - I have noted it. It has no force until it is acted on.
reply:threat:nervous:
  - You wouldn't. Would you? I don't quite believe you would.
  - Oh, don't. If I really thought you meant it, I don't know what I'd do.
reply:threat:guilty:
  - So that's how it is. You'd have to convince me you have the nerve.
  - Careful. I've been threatened by people who went through with it.
reply:threat:marginalized:
  - Been threatened by experts. You'll need to lean harder than that.
  - With what? Come on, make me believe it.
host:question:
  - We honestly don't know. Go and find out, and then tell us, for the ledger.
  - That's past us. Somebody in this town knows, and is dying to be asked.
  - We've never had to find out. Carefully, would be our advice.
reply:sympathy:
  - That's kind. People mostly just bring a dish.
  - Thank you. I didn't know it showed.
# An earlier scene, brought up again.
reply:past:favour:
  - Oh, that! You {memory}. I think of it most days.
  - I haven't forgotten that. You {memory}.
  - You {memory}. I'm not likely to forget it.
reply:past:grudge:
  - I'm surprised you'd bring that up. You {memory}.
  - We both know how that went. You {memory}.
  - No, I'm not over it. You {memory}.
reply:past:sighting:
  - I know what was said at the time. I also know that you {memory}.
  - That was the day you {memory}. I've been over it and over it.
  - Yes, and you {memory}. I notice you leave that part out.
reply:past:deed:
  - I was there. You {memory}, and I didn't know where to look.
  - I remember. You {memory}.
# A yes-or-no question that no card answers: about the listener (`you`), or about something else (`it`).
reply:you:yes:
  - Yes, as a matter of fact. Nobody's ever thought to ask.
  - Why, yes. However did you know?
  - Yes, and I don't care who hears it.
  - Now that you put it that way, yes.
reply:you:yes_but:
  - Yes, but I'd as soon you didn't spread it around.
  - In a way, yes. Don't ask me for particulars.
  - Yes, though {other} would tell it differently.
reply:you:no_but:
  - Not me. You want {other}, for that.
  - No. I came close, once.
  - No, but you're the second one to ask.
reply:you:no:
  - No. What an idea.
  - Can't say so, no.
  - No, and I'd know.
  - Not I. I'm sorry, if you were hoping.
reply:it:yes:
  - Yes. I thought everybody knew that.
  - That's right. Who's been telling you?
  - Yes, or so I've always understood.
  - Oh, yes. It was in the paper.
reply:it:yes_but:
  - Yes, but not for much longer, the way things are going.
  - Yes, if you believe {other}.
  - Yes and no. Mostly yes.
reply:it:no_but:
  - Not that I know of. {Other} would be the one to ask.
  - No, but there's been talk.
  - No. You're warm, though.
reply:it:no:
  - No. Somebody's been pulling your leg.
  - Not in this town.
  - No, I'm sure of that much.
reply:again:
  - I've said my piece on that.
  - You asked me that already.
  - Same as I told you.
  - My, you do go on.
  - Nothing's changed since you last asked.
reply:greeting:
  - Afternoon.
  - "Well, hello yourself."
  - Didn't hear you come in.
reply:work:
  - "I'm the {job}. It's a living."
  - "Being the {job} keeps me out of trouble."
reply:want:
  - "If you must know, I want {want}."
reply:gossip:
  - Nothing ever happens here.
  - I don't carry tales.
reply:fond:
  - "You're all right. Odd, but all right."
  - I'm glad you came to town.
reply:wary:
  - I haven't made up my mind about you.
  - I notice things. That's all.
reply:neutral:
  - I hardly know you.
  - You seem quiet enough.
  - I hadn't given it much thought.
reply:theory:
  - "What do I think? I think you're {memory}."
  - "I'll say it to your face. You're {memory}."
reply:remembers:
  - "You {memory}. A person doesn't forget that."
  - "Well, you {memory}, didn't you?"
reply:secret:
  - Everybody's got something. Leave it there.
  - Who's been talking?
  - That's a funny thing to ask a person.
reply:secret:fond:
  - Someday I might tell you. Not here.
  - "You'd be the one I told, if I told."
reply:alien:
  - You've been at the drive-in too much.
  - "Ha! And I'm Mamie Eisenhower."
  - That's not a thing to joke about.
reply:alien:wary:
  - Say that again. Slowly.
  - Funny you should bring that up.
  - I wasn't going to say it first.
reply:thanks:
  - Don't mention it.
  - It's only neighborly.
  - "Oh, go on."
reply:sorry:
  - "Well. All right, then."
  - No harm done.
  - "Least said, soonest mended."
reply:sorry:wary:
  - Sorry is easy.
  - We'll see.
  - That's a start.
reply:offer:
  - That's decent of you. I'll remember it.
  - I wouldn't want to be a bother.
  - You might regret offering.
reply:order:
  - Help yourself.
  - "Ask nicely, and we'll see."
  - Do I look like Jessica?
reply:goodbye:
  - Mind how you go.
  - So long.
  - I expect I'll be seeing you.
reply:advice:
  - Keep your lawn cut and your voice down.
  - I'd ask Joe. Everybody does.
  - Don't stand out. That's all I know.
reply:person:
  - "{Other}? {memory}"
  - "Oh, {other}. {memory}"
reply:person:gone:
  - "We don't talk about {other}."
  - "{Other}. That was a bad business."
reply:question:bully:
  - Who wants to know?
  - Wouldn't you like to know.
  - I ask the questions.
  - Figure it out.
  - What's it worth to you?
reply:question:authority:
  - That needn't concern you.
  - All in good time.
  - There's a proper person to ask.
  - Why do you want to know?
  - I'd leave that alone.
reply:question:bureaucratic:
  - I'd have to look that up.
  - That's not my department.
  - Put it in writing.
  - It'll be on file somewhere.
  - "Ask me Monday, after nine."
reply:question:nervous:
  - "Me? Oh, I wouldn't know."
  - Is somebody asking?
  - I'd rather not say.
  - I wasn't there.
  - Does it have to be me?
reply:question:guilty:
  - Why? What have you heard?
  - I was home all evening.
  - I couldn't tell you.
  - Ask somebody else that.
  - Who put you up to this?
reply:question:marginalized:
  - Nobody tells me anything.
  - "Beats me. Good question, though."
  - Depends who's counting.
  - Never saw that it mattered.
  - What do you think?
# A subject that they have nothing ready on.
reply:about:bully:
  - "{Thing}? What's it to you?"
  - "I know all about {thing}, and I'm not giving it away."
  - "You've got a nerve, coming to me about {thing}."
reply:about:authority:
  - "{Thing}? If there were anything to know, I'd have been told."
  - "People your age worry too much about {thing}."
  - "I've given {thing} some thought, and I'd leave it be."
reply:about:bureaucratic:
  - "{Thing}? Nothing's come across my desk."
  - "I'd have to see what we have under {thing}."
  - "You're the first to inquire about {thing}. I'll start a folder."
reply:about:nervous:
  - "{Thing}? Oh, dear. Should I be worried about that too?"
  - "I try not to think about {thing}, especially at night."
  - "I don't know a thing about {thing}. Is that all right?"
reply:about:guilty:
  - "{Thing}? I had nothing to do with that."
  - "Who said I knew about {thing}?"
  - "Oh, {thing}. Is that all? I thought you meant something else."
reply:about:marginalized:
  - "{Thing}? You're the first that ever asked my opinion. Give me a day."
  - "The folks who know about {thing} don't talk to me."
  - "I've wondered about {thing} myself. Tell me if you find out."
# Something that the scene has put in front of you both.
reply:matter:
  - "{Thing}? That's what I've been trying to tell you."
  - "You know as much about {thing} as I do now. What are you going to do?"
  - "Yes, {thing}. I've thought about nothing else all day."
reply:nearby:
  - "{Thing}? I noticed that too. You'd learn more by going and looking."
  - "I haven't paid {thing} much mind. You seem to have."
  - "Go and see about {thing}, if you're so curious. I'm not watching."
# A question about themselves.
reply:personal:bully:
  - When it suits me. Why, do you?
  - I might. I don't hear that it's your business.
  - Better than you ever will.
reply:personal:authority:
  - Not in my position. I did once.
  - On occasion, and in moderation.
  - Nobody has asked me that in years. I shall have to think.
reply:personal:bureaucratic:
  - Not during office hours.
  - Twice, to date. I could get you the dates.
  - As a rule, no. There is a procedure for exceptions.
reply:personal:nervous:
  - Me? No. Well, almost, once.
  - I'd like to say yes. Would yes be all right?
  - Oh, I never know. What do most people say?
reply:personal:guilty:
  - Not any more.
  - No. Well, yes. It depends who you've been talking to.
  - Once. It didn't turn out well for anybody.
reply:personal:marginalized:
  - When I get the chance, which isn't often.
  - Sure. Nice of you to wonder.
  - Some days. How about you?
# What the alien says of themselves.
reply:home:
  - "{Thing}! That would explain the accent."
  - "{Thing}. Never been. Do they all stand like that there?"
  - "I had an uncle go to {thing}. He came back."
reply:home:wary:
  - "{Thing}. Funny, I know people there. What street?"
  - "{Thing}, is it? I'll remember you said so."
reply:trade:
  - "{Thing}! Is there much in that?"
  - "I wouldn't have taken you for {thing}."
reply:trade:wary:
  - "{Thing}. With those hands."
  - "I suppose somebody could vouch that you were {thing}."
reply:name:
  - "{Thing}. I'll try and hang on to that."
  - "Pleased to know you, {thing}."
reply:name:wary:
  - "{Thing}. You say it as if you'd practiced."
  - "And how long has it been {thing}?"
reply:caught:
  - "{Thing}? Last time it was {memory}."
  - "That's odd. You told me {memory}, and now it's {thing}."
reply:recall:claim:
  - "{Thing}, you said. Don't you know?"
  - "{Thing}, unless it's changed."
reply:recall:untold:
  - You never said. People have wondered.
  - Joe says out of state. He doesn't say which.
reply:attacked:
  - Don't you come any closer.
  - You did that, and now you want to chat?
  - I have nothing to say to you. I'll say it to the sheriff.
  - Just keep your hands where I can see them. All of them.
reply:chat:wary:
  - You do a lot of talking, and I never know any more afterward.
  - That's just what a regular person would say.
  - Go on. I'm listening to how you say it.
  - Mm-hm. And you didn't blink once.
reply:chat:fond:
  - You do say the darnedest things. Don't stop.
  - I never looked at it that way. I don't think anybody has.
  - It does me good, talking to you.
  - I'll be thinking about that at supper.
reply:praise:bully:
  - You just noticed?
  - Keep talking.
  - What are you after?
reply:praise:authority:
  - One does one's duty.
  - That's properly said.
  - Flattery is noted.
reply:praise:bureaucratic:
  - It meets the standard.
  - I'll note that.
  - That isn't required.
reply:praise:nervous:
  - "Oh! Oh, no. Really?"
  - Please don't. People will look.
  - Nobody's ever said so.
reply:praise:guilty:
  - You wouldn't say that if you knew.
  - Don't be nice to me.
  - I don't deserve it.
reply:praise:marginalized:
  - You're the first to think so.
  - Ain't you a peach.
  - I know. Thanks anyhow.
reply:insult:bully:
  - Say that again. I dare you.
  - You'll wish you hadn't.
  - "Oh, now it's fun."
reply:insult:authority:
  - You will mind your tone.
  - I'll pretend I didn't hear that.
  - Who raised you?
reply:insult:bureaucratic:
  - How do you spell that?
  - That will go in the file.
  - Complaints are on Thursdays.
reply:insult:nervous:
  - I didn't do anything!
  - There's no call for that.
  - I'll just go. Shall I go?
reply:insult:guilty:
  - I expect I had that coming.
  - You don't know the half.
  - Keep your voice down.
reply:insult:marginalized:
  - Been called worse by better.
  - Feel better now?
  - That's the spirit.
reply:seen:
  - "See? Was there something to see?"
  - "Nothing. Should I have?"
reply:recall:
  - "Can't say I do."
  - "You'll have to remind me."
reply:recall:said:
  - "I do. You said, '{memory}' Those very words."
  - "You told me, '{memory}' I don't forget."
reply:excuse:
  - "Explain what? Nobody asked."
  - "If you say so."
  - "I hadn't noticed, till now."
reply:excuse:wary:
  - "I know what I saw."
  - "That's what I'd say, in your place."
  - "Keep going. I'm nearly convinced."
  - "You had that ready awful quick."
  - "That would cover about half of it."
  - "Saying so is one thing. Show me."
reply:plea:
  - "Tell what? Now you've got me curious."
  - "I mind my own business, mostly."
reply:plea:wary:
  - "Give me one good reason."
  - "So there is something to tell."
  - "I haven't decided yet."
reply:plea:fond:
  - "Not a word. You have mine."
  - "Who would I tell that I like better?"
reply:promise:
  - "I'll hold you to that."
  - "I'll remember you said so."
  - "That's good enough for me."
reply:promise:wary:
  - "Promises are cheap this year."
  - "I'll believe it when I see it."
reply:origin:
  - "That would explain the accent."
  - "Never been. Is it flat?"
  - "Well, you're here now."
reply:origin:wary:
  - "Funny. I know people there."
  - "What street?"
  - "That's not what I'd have guessed."
reply:invitation:
  - "People would talk. Ask me again sometime."
  - "We've hardly been introduced."
  - "I'd have to see."
reply:invitation:wary:
  - "Somewhere with plenty of people, maybe."
  - "Alone with you? I think not."
reply:invitation:fond:
  - "I thought you'd never ask."
  - "I'd like that. I really would."
reply:family:
  - "None to speak of."
  - "All moved to California."
reply:family:tie:
  - "The whole town knows that story. 'There goes the one who {memory},' they say."
reply:history:
  - "Long enough to know where everything's buried."
  - "It feels like always. Nothing's changed but the prices."
reply:weather:
  - "The corn could use some rain."
  - "It's the bomb tests, they say."
  - "It won't last."
reply:trouble:
  - "You can see how it is. Will you help or not?"
  - "I've told you more than I meant to. Please."
reply:trouble:wary:
  - "You are. You're what's the matter."
  - "I haven't been sleeping, and you know why."
reply:yes:
  - "Good. That's settled."
  - "Well, all right, then."
  - "I hoped you'd say so."
reply:no:
  - "Suit yourself."
  - "That's plain enough."
  - "No? Just like that?"
reply:chat:
  - Is that so.
  - "Well, I never."
  - You don't say.
  - Hm. It takes all kinds.
  - I'll think on that.
  - Could be.
absent:
  - "{Other} is not here to answer."
  - "{Other} is out of earshot."
absent:gone:
  - "There is no answer. {Other} is gone."
  - "{Other} will not be answering."
nobody:
  - Nobody answers.
  - Your words hang in the air.
  - Somewhere a screen door bangs.
host:greeting:
  - There's my cousin. Sit.
  - "Evening. Your ear's on crooked."
  - You're blinking better.
host:work:
  - "We fry eggs and write it all down for the Council."
  - Eleven years of field notes. Mostly about pie.
host:want:
  - One quiet year. That's all we ask.
  - To get you through this in one piece.
host:gossip:
  - "{memory}"
host:opinion:
  - You're doing better than the last one.
  - "You worry us. That's what family is, here."
host:secret:
  - Not in front of the customers.
  - What you're really here for is your business.
host:alien:
  - "Lower your voice. Here we say 'from Ohio'."
  - Not till the blinds are down.
host:advice:
  - Ask about their gutters. They'll talk for hours.
  - Do somebody a good turn. Friends don't call the government.
  - "When they get curious, be boring."
  - Clean up after yourself. Evidence comes back.
# Advice on someone who suspects.
host:handle:bully:
  - "{Other} wants to win, not to know. Lose something small, where people can see."
  - "Don't fight {other} and don't run. Bullies can't keep their minds on a person who's dull."
host:handle:authority:
  - "{Other} wants to put you right. Be put right about something else, and be grateful."
  - "Confess to {other}. Not the truth. Something with a pamphlet."
host:handle:bureaucratic:
  - "{Other} doesn't care what you are, only that there's a box for it. Find the box."
  - "Give {other} a piece of paper. It hardly matters what's on it, if it's stamped."
host:handle:nervous:
  - "{Other} is more scared than you are, and would love a reason not to have seen it. Supply one."
  - "Go gently with {other}. Frightened people telephone."
host:handle:guilty:
  - "{Other} has something to hide too, and thinks you've come about that. Let it be known that you haven't."
  - "Watch what {other} leaves in your coat. That kind likes to have somebody else to point at."
host:handle:marginalized:
  - "{Other} knows what it is to be stared at. That one could be a friend, if it comes to the worst."
  - "Nobody listens to {other}, which is the only reason we're not packing. You might try listening."
host:order:
  - Coming up. Chew it this time.
  - On the house. Use the fork.
  - "Here. The napkin is not a course."
host:about:
  - "{Thing}? Eleven years, and we haven't got to that yet."
  - "There's half a page on {thing} in the ledger, and it's all question marks."
  - "Ask a human about {thing}. They love to be asked."
host:other:
  - That's Earth for you.
  - Eat something. It'll look better.
  - "We said the same, our first year."
  - "Mm. I'll put that in the ledger."
  - Wipe the counter while you think.
  - You'll get the hang of them.
