"""Measures playpress against its speed and memory targets. Run it with `make bench`."""
