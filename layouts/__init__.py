"""Draws a game's components, and lays them out on pages to print."""
