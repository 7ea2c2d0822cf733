"""The GM's seat: what it may do, and the policy that plays it from the decks."""
