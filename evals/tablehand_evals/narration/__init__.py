"""Scores the guard on labelled texts, and a model on seeded scenes."""
