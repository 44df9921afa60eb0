"""The command loop, and who speaks and who brailles. It knows no game."""
