"""The checks for Spooky Action at a Distance."""
