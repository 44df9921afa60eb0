"""The searches, with no wording."""
