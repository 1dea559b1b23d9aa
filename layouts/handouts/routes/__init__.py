"""The handouts of a game of routes."""
