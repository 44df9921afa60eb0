"""Screen readers, the voice, BRLTTY and earcons. They know no game."""
