"""Writes canonical copies of a game, and makes every edit of a user's files."""
