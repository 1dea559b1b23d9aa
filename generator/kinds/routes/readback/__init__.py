"""What the printed kit of a game of routes must show."""
