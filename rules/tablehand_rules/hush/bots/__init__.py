"""The policies that fill assistants' seats. Each works from its own view alone."""
