"""The games by name. Each is loaded only when it is played."""

from importlib import import_module

from dotwords.errors import UserError, plain
from dotwords.games.protocol import Game

TITLES = {"lock": "Lock Letters", "logic": "Words, Letters, and Logic"}


def game_named(name: str) -> Game:
    if name not in TITLES:
        raise UserError(f"This Dotwords has no game called {plain(name, 20)}.")
    game: Game = import_module(f"dotwords.games.{name}.game").GAME
    return game
