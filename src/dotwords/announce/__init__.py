"""Announcements made of spans, and their renderers."""
