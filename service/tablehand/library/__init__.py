"""Rules search: the games' rulebooks and the user's own, by keyword and by meaning."""
