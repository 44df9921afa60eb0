"""One person's lines and answers at one table."""
