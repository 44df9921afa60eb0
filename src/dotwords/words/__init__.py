"""The lexicon and its indexes."""
