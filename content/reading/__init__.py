"""Reads grids and TOML into the model."""
