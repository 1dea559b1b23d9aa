"""Reads lists of questions, words, places and pupils, however people keep them."""
