"""The handout pages of a game of routes."""
