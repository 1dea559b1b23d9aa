"""The front end in a browser: the studio, and its view of one game, which is the preview."""
