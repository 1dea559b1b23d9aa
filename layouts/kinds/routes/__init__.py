"""Draws a game of routes."""
