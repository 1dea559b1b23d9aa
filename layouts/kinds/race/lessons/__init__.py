"""The handout pages of a race."""
