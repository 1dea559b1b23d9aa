"""Sets Markdown with Jinja as the pages of a book, in two columns."""
