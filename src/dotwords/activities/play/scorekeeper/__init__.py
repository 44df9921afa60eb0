"""A referee for Lock Letters with real tiles."""
