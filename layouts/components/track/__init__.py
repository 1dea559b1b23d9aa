"""The board of a race: a winding track."""
