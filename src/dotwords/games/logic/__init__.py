"""Words, Letters, & Logic, by Leroy Quet."""
