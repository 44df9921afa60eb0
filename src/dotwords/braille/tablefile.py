"""Reads the tab-separated files that ship in braille_tables/."""

from dotwords import resources

FORMAT_LINE = "# dotwords table, format 1"


def rows(name: str) -> list[list[str]]:
    """The rows of a table, without its comments and its line of headings."""
    lines = (resources.folder("braille_tables") / name).read_text(encoding="utf-8").splitlines()
    if lines[:1] != [FORMAT_LINE]:
        raise ValueError(f"{name} does not begin with {FORMAT_LINE!r}")
    return [line.split("\t") for line in lines if line and not line.startswith("#")][1:]
