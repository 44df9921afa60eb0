"""The games by name. Each is loaded only when it is played."""

from importlib import import_module

from dotwords.errors import UserError, plain
from dotwords.games.protocol import Game
from dotwords.store.gamelog import Header

TITLES = {"lock": "Lock Letters", "logic": "Words, Letters, and Logic"}


def find_game(name: str) -> Game:
    if name not in TITLES:
        raise UserError(f"This Dotwords has no game called {plain(name, 20)}.")
    game: Game = import_module(f"dotwords.games.{name}.game").GAME
    return game


def find_title(header: Header) -> str:
    """What a saved game is called in a list."""
    is_puzzle = header.setup.get("puzzle")
    if header.challenge or header.journey:
        return "Challenge" if header.challenge else "Journey"
    if header.daily:
        return "Daily puzzle" if is_puzzle else "Daily rack"
    return header.lesson or ("Puzzle" if is_puzzle else TITLES.get(header.game, header.game))
