"""Plays games of routes and of Taboo for the simulation."""
