"""Changes a user's own tables and settings, and leaves all else in their files as it was."""
