"""Builds crosswords from tiles of any length. Begin reading at building.py, then search.py."""

from dotwords.games.lock.builder.building import Built, best_for, build, relock, warm_up
from dotwords.games.lock.builder.interlocking import interlock
from dotwords.games.lock.builder.vocabulary import all_words

__all__ = ["Built", "all_words", "best_for", "build", "interlock", "relock", "warm_up"]
