"""The game master service: tables, their store, narration and the front doors."""
