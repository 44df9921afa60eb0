"""Documents as BRF or large print. It knows no lesson or game."""
