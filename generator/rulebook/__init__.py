"""Fills in a game's rulebook from its tables, with examples that its engine played."""
