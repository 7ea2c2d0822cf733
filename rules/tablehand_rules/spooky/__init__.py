"""Spooky Action at a Distance: a journal of first contact, for one player."""
