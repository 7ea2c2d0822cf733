"""The terminal front door. Commands import what they need when they run, so that each starts quickly."""
