"""A game back into files."""

from playpress.content.writing.canonical import game_files

__all__ = ["game_files"]
