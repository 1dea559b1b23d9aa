"""Turns a game's components into pictures for a print shop, a virtual table or another program."""
