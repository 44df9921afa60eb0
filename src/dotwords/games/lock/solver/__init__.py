"""The searches, with no wording. Begin at building.py, or for hints at suggesting.py."""
