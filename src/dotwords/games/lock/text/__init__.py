"""The wording of what happens, and of the help."""
