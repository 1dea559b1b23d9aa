"""The engine, checks, read-back, examples, questions and tuning of each kind of game."""
