"""Makes the files of a new game on the model of another."""
