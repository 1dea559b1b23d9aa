"""The model, tables and layout files of a game of cards alone."""
