"""The board of a track whose squares carry words and do things, and what teaches it."""
