"""The rules of a game of routes, such as Let's Go."""
