"""Pages to read: rulebooks, handouts and guides."""
