"""The ways in which `balance` may change a game of routes."""
