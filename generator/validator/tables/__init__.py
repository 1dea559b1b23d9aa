"""Checks a game's tables, before anything is drawn or played."""
