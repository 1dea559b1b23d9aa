"""The cover and the figures that every kind of game's rulebook has."""
