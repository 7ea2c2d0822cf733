"""Tables in play: who may sit where, the one submit path, and narration."""
