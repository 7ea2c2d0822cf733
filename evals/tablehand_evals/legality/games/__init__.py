"""Each game's kit, as `KIT` in a module named by the game's id."""
