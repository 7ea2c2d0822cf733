"""A game's journal, set as Markdown or as a page."""
