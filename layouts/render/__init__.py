"""Writes drawings as PDF or SVG, and as pixels by way of the PDF."""
