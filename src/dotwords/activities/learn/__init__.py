"""A child's drills, lessons and homework."""
