"""Turns what earlier releases stored into today's model as it is read. No file is rewritten."""
