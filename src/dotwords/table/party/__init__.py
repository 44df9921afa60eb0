"""The people who play one game after another, and their records."""
