"""Scores the interpreter on labelled input."""
