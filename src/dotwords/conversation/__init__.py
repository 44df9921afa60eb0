"""How anything talks to a person, whatever their console is."""
