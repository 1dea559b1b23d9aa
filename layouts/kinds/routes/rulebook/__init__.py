"""The cover scene and the figures of the rulebook of a game of routes."""
