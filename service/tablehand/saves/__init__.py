"""The save format: its lines, whole files, and checking them."""
