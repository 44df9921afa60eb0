"""The two games, and the little they share."""
