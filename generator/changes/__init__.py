"""What differs between two versions of a game, and the least that must be printed again."""
