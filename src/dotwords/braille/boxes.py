"""The built-in boxes of 200 tiles."""

from dotwords.braille import tablefile

NAMES = ("standard", "letters", "full")


def builtin(name: str) -> dict[str, int]:
    """How many of each tile the box holds. The name is one of NAMES."""
    column = 1 + NAMES.index(name)
    return {row[0]: int(row[column]) for row in tablefile.rows("boxes.tsv") if row[column] != "0"}
