"""Jinja, confined. Its own sandbox limits what a template may touch; this adds how much it may do."""
