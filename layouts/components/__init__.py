"""The parts of a game: model in, drawing out."""
