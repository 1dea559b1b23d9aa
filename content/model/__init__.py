"""A game as frozen, typed values. Nothing here touches a file."""
