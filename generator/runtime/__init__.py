"""Staged writing, folder locks, worker processes, progress and cancelling."""
