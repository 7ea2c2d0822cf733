"""Uncle Joe's Diner: stranded aliens pass as human in a small American town of the 1950s."""
