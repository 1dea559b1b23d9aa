"""What a game is made of: the model, and the reading and writing of its files."""
