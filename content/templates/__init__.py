"""Runs users' Jinja templates in a sandbox that limits what they may touch and do."""
