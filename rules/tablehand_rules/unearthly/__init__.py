"""UnEarthly: a diceless romantic comedy adventure, in the New York of 1905."""
