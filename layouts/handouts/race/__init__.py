"""The handouts of a race."""
