"""The board, cards, rulebook figures and handout pages of each kind of game."""
