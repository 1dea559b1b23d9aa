"""Searches for better tables for a game, with as few changes as will do."""
