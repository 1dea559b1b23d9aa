"""Shapes, text and colours to draw with, in millimetres and with y growing downwards.

Nothing here knows of paper or files.
"""
