# Model-written questions that each section of rulebook.md answers. Rules search indexes them beside the text.
answers:
  table.dice: |
    can I use my own physical dice
    how do I type in a roll from real dice
    how do I know the computer isn't cheating on rolls
    can the narrator fudge the dice
    how do I verify the rolls in a save
    what is the sealed key or hash for
    what does the seed do
    will restarting give me a different roll
  table.undo: |
    can I undo my last move
    how do I take back something I typed by mistake
    why can't I undo
    how far back does undo go
    can I rewind after a bad roll
  table.seats: |
    how do I invite a friend to the table
    a player had to leave, can a bot take over their seat
    I lost my link, how do I get my seat back
    what can the host do
    can a human be the GM instead of the computer
  table.safety: |
    what is the X-card
    how do lines and veils work
    I'm uncomfortable with this scene, can we skip it
    are there safety tools
    how do I keep gore or other topics out of the game
# What people ask of any game, and no rulebook here covers.
uncovered: |
  what's the weather going to be tomorrow
  what is the capital of France
  give me a recipe for pancakes
  who won the world series
  tell me a joke
  who wrote this game and when was it published
  where can I buy a printed copy and how much is it
  is there an expansion or a second edition
  what music should we play in the background
  do I need miniatures, a grid or a battle map
  how do spell slots work
  can I cast fireball
  how much mana does a magic spell cost
  what is my armor class
  how much damage does armor or a shield block
  can I multiclass as a wizard or a rogue
  what alignment can my character be
  how do saving throws work
  how much weight can I carry before I'm encumbered
  how much money or gold do I start with
  what are the prices of things in the shop
  how much does a job pay in wages
  what are the rules for car chases and vehicle speed
  how does mounted combat on a horse work
  how does spaceship combat work
  is there a crafting system for making items
  how do I get a pet or an animal companion
  are there rules for hunger, thirst and rations
  is there a sanity or madness meter
  how many feet can I move in a round
  what is the range of a weapon in metres
  how do opportunity attacks and flanking work
  is there a critical hit or fumble table
  what loot is in a treasure chest
  how do I convert this to Dungeons and Dragons
  what age is this game suitable for
  is there a tournament or an online leaderboard
  how do I change the font size or turn on dark mode
  can I play as a vampire, an elf or a dragon
  which gods or religions can I worship
  what languages does my character speak
  how does time travel work
  can my character get pregnant or grow old
  what are the rules for gambling and poker
  how much falling damage do I take per ten feet
  how do I build and upgrade a base
