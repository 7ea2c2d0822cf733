"""Scores rules search on labelled questions."""
