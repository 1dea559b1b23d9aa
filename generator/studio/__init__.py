"""The front end in a browser: a page that shows a game and follows its files."""
