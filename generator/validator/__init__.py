"""Checks of the tables, of the printed pages and of simulated play."""
