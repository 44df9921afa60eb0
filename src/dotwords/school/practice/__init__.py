"""Drills and lesson steps, and the marking of answers."""
