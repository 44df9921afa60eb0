"""The questions of a first run. They assume neither sound nor sight."""

from dotwords.cli.app import App


async def settle_in(app: App) -> bool:
    """Asks how the player reads, unless that is known. True if it asked."""
    return False
