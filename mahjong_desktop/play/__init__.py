"""A match as people sit through it: seats, bots, clock and privacy."""
