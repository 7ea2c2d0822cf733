"""What all games share: seats, keyed dice, offers, events and the checked step."""
