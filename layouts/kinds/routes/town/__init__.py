"""The board of a game of routes: an island town."""
