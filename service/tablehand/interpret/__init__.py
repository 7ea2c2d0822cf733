"""Reads what a player types as ranked legal moves. No LLM takes part."""
