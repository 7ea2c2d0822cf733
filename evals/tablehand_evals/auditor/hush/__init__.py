"""The checks for Hush."""
