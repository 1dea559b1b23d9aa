"""Draws the components that several kinds of game share, such as card backs, dice and boxes."""
