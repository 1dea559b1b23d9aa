"""Simulated games of routes."""
