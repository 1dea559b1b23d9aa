"""From a game to the files of its kit."""
