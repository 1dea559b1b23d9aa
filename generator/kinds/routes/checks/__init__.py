"""Checks the tables and the simulated play of a game of routes."""
