"""Sets the questions of a lesson on a game of routes."""
