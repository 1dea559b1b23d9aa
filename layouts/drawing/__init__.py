"""Shapes in millimetres, with y growing downwards. Nothing here knows of paper or files."""
