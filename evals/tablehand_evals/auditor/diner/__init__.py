"""The checks for Uncle Joe's Diner."""
