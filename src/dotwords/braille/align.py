"""Finds which signs a translation used. liblouis's own position map is wrong for 3% of words."""

from functools import cache

from dotwords.braille import signs

GRADE_1 = "⠰"


def align(word: str, cells: str) -> tuple[str, ...] | None:
    """The fewest tiles that spell the lower-case word and make its cells, if any do."""
    if found := _fewest(word, cells):
        return found
    return _fewest(word, cells.lstrip(GRADE_1)) if cells.startswith(GRADE_1) else None


def signs_at(word: str, at: int) -> list[signs.Sign]:
    """The signs whose letters stand at this place in the word, longest first."""
    return [sign for sign in _by_initial().get(word[at], ()) if word.startswith(sign.letters, at)]


def _fewest(word: str, cells: str) -> tuple[str, ...] | None:
    # ways[letters used][cells used] is the shortest way there.
    ways: list[dict[int, tuple[str, ...]]] = [{0: ()}] + [{} for _ in word]
    for at in range(len(word)):
        for used, tiles in ways[at].items():
            for sign in signs_at(word, at):
                if cells.startswith(sign.cells, used):
                    onward, end = ways[at + len(sign.letters)], used + len(sign.cells)
                    if end not in onward or len(tiles) + 1 < len(onward[end]):
                        onward[end] = (*tiles, sign.letters)
    return ways[-1].get(len(cells))


@cache
def _by_initial() -> dict[str, list[signs.Sign]]:
    found: dict[str, list[signs.Sign]] = {}
    for sign in sorted(signs.table().values(), key=lambda sign: -len(sign.letters)):
        found.setdefault(sign.letters[0], []).append(sign)
    return found
