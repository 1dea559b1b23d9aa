"""The cover scene and the figures of a race's rulebook."""
