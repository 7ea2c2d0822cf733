"""Whether people answer what was said to them, and remember it."""
