"""The terminal game. It knows a game only by its offers, events and panels."""
