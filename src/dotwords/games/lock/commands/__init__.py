"""What a player can type: each handler beside its help."""
