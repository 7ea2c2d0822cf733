"""Turns what an audience witnessed into prose. Nothing here reaches the engine."""
