"""One game's position, clock and log."""
