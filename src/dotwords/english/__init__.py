"""All that Dotwords knows of everyday English. It knows no game."""
