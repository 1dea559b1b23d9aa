"""Everything that the generator does with a game of routes, such as Let's Go."""
