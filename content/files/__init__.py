"""Turns a game's files into text and grids of cells, within limits."""
