"""Hush: a paranoid research crew, one of whom wants the mission to fail."""
