"""The model and the tables of each kind of game."""
