"""Reads a kit's files back, and holds what is on their pages against the tables."""
