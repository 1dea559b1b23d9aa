"""Markdown with Jinja, set in two columns. Nothing here knows any game's rules."""
