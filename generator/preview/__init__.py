"""A page that shows a game, and follows its tables as they are saved."""
