"""The names and worked examples in the rulebook of a game of routes."""
