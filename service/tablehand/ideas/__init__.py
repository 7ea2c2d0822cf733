"""Ideas for a human GM, and the prep sheet."""
