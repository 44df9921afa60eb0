"""Lessons, the shelf that keeps them, and their rounds."""
