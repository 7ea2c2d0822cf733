"""The rules of every game: no I/O beyond its own data, no clock, no global randomness."""
