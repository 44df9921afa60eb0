"""Playing either game."""
