"""A game that travels as a link, and is played against its sender."""
