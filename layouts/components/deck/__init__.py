"""Anyone's cards, in the built-in layout or in one of their own."""
