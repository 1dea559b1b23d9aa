"""Jinja, confined. Its sandbox limits what a template may touch, and this how much it may do."""
