"""Imposition: lays components out on the pages of a real printer."""
