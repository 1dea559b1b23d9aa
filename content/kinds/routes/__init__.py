"""The model and the tables of a game of routes."""
