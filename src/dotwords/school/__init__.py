"""Students, lessons, drills and progress."""
