"""A game in play: its table, the people at it and its computer players."""
