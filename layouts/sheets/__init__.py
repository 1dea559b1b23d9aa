"""Imposition: components onto the pages of a real printer."""
