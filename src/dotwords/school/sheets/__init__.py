"""Lessons and games on paper."""
