"""Everything that the generator does with a game of cards alone."""
