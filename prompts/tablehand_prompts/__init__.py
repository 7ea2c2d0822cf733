"""Prompt templates, and each game's voice."""
