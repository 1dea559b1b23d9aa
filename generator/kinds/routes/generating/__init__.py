"""Makes a game of routes from a list of places."""
