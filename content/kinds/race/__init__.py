"""The model and the tables of a dice race."""
