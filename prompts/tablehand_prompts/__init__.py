"""The narrator's prompt templates and each game's voice, as files."""
