"""One rules engine for each game, and the bots that play it."""
