"""Draws a dice race."""
