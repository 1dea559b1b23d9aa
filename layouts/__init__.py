"""How a game looks on paper."""
