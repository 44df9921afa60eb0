"""The searches, with no wording. Begin at solving.py, or for hints at deduction.py."""
