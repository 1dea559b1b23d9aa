"""Lays a game out as the files of its kit, and lists them in a manifest."""
