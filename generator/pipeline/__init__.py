"""Runs the steps of each operation in their order. Only here is a game's kind looked up."""
