"""What both games say about hints."""

from dotwords.announce.announcement import Announcement, count, say


def tell_hints_used(used: int) -> Announcement:
    return say(
        "Hints have no limit, and cost no points. You have had {n}.",
        "{hints}. No limit.",
        n=used or "none",
        hints=count(used, "hint"),
    )
