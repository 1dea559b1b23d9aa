"""Has bots play many games, and sums up what they show."""
