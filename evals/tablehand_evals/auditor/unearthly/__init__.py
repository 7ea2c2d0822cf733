"""The checks for UnEarthly."""
