"""Draws a game of cards alone, in the built-in layout or in one of its own."""
