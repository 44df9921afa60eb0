"""Reads the word lists that people write."""
