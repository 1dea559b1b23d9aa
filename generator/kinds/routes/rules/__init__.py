"""The engine and the bots of a game of routes."""
