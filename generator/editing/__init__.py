"""Shows a game's own tables and settings, and saves changes to them where they are."""
