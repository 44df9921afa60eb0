"""Tools that need no table: scoring, building, solving and brailling."""
