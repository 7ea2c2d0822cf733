"""Folds events into the state. Nothing here reads a deck or a tunable."""
