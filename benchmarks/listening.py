"""What an answer costs to hear, with espeak-ng at 175 words a minute, and to feel on 20 cells."""

import subprocess
import sys
import tempfile
import wave
from functools import cache
from pathlib import Path
from random import Random
from statistics import mean

from dotwords.announce.output import Output
from dotwords.braille import boxes
from dotwords.games.lock.game import GAME as LOCK
from dotwords.games.lock.rules.state import Setup
from dotwords.games.lock.solver import suggesting
from dotwords.games.logic.game import GAME as LOGIC
from dotwords.games.logic.rules.state import Setup as LogicSetup
from dotwords.games.logic.solver import generator, solving
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.table import Table, begin_header

from reporting import report

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from support.consoles import Sitting

GAMES = 20
MOVES = 12
TWELVE = ("and", "for", "of", "the", "with", "ch", "sh", "th", "st", "ing", "er", "ed")


@cache
def seconds_to_say(text: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "said.wav"
        subprocess.run(
            ["espeak-ng", "-s", "175", "-w", path, "--stdin"], input=text.encode(), check=True
        )
        with wave.open(str(path)) as sound:
            return sound.getnframes() / sound.getframerate()


def lock_game(seed: int, settings: Settings) -> tuple[Output, list[Output]]:
    """The rack, and the answer to each move of a player who plays what a hint would give."""
    table = Table(begin_header(LOCK, Setup(boxes.builtin("standard")), 1), rng=Random(seed))
    table.play(Sit(0, "Player"))
    session = Sitting(table, 0, settings)
    session.handle("go")
    rack, answers = session.handle("rack"), []
    for _ in range(MOVES):
        match suggesting.find(table.view(0)):
            case suggesting.WordHint(word=word):
                before = table.state
                answers.append(session.handle(f"put {word}"))
                if table.state is before:  # It asked which place, and that is an answer too.
                    answers.append(session.handle("1"))
            case suggesting.TrashHint(tile=tile):
                answers.append(session.handle(f"trash {tile}"))
    return rack, answers


def lock_answers(settings: Settings) -> list[Output]:
    return [answer for seed in range(GAMES) for answer in lock_game(seed, settings)[1]]


def logic_answers(settings: Settings) -> list[Output]:
    """Each letter of a puzzle, after one guess at its square in three."""
    answers = []
    for seed in range(GAMES // 2):
        rng, puzzle = Random(seed), generator.generate(4, "easy", seed)
        table = Table(begin_header(LOGIC, LogicSetup.for_puzzle(puzzle), 1))
        table.play(Sit(0, "Player"))
        table.play(Ready(0))
        session = Sitting(table, 0, settings)
        fill = solving.solve(puzzle.clues, puzzle.starter).fill
        for (row, column), letter in list(fill.items())[:-1]:
            guess = rng.choice(sorted(puzzle.clues))
            if rng.random() < 1 / 3 and guess != letter:
                answers.append(session.handle(f"{guess} {row} {column}"))
                session.handle(f"erase {row} {column}")
            answers.append(session.handle(f"{letter} {row} {column}"))
    return answers


def main() -> None:
    racks = [seconds_to_say(lock_game(seed, Settings())[0].speech) for seed in range(GAMES)]
    report(f"A 20-tile rack, mean of {GAMES}", mean(racks), "s", at_most=13)
    report("A 20-tile rack, longest", max(racks), "s", at_most=13)
    by_square = "rain placed at row 1 column 2, going down. You have 14 tiles left."
    report("Peer: a move told by coordinates", seconds_to_say(by_square), "s")
    for game, answers_in in (("Lock Letters", lock_answers), ("Logic", logic_answers)):
        for name, target in (("full", 3), ("brief", 2), ("terse", 1.3)):
            settings = Settings(brief=name != "full", terse=name == "terse")
            heard = [seconds_to_say(told.speech) for told in answers_in(settings)]
            report(f"{game}, {name} answer, mean of {len(heard)}", mean(heard), "s", at_most=target)
        for name, known in (("all", None), ("twelve", TWELVE), ("no", ())):
            answers = answers_in(Settings(mode="braille", cells=20, known=known))
            fitting = 100 * mean(len(answer.pages) == 1 for answer in answers)
            report(
                f"{game}, on one 20-cell line with {name} contractions", fitting, "%", at_least=90
            )
            terse = answers_in(Settings("braille", True, cells=80, known=known, terse=True))
            fitting = 100 * mean(
                len(it.pages) == 1 and len(it.pages[0].cells) <= 12 for it in terse
            )
            report(
                f"{game}, terse, in 12 cells with {name} contractions", fitting, "%", at_least=90
            )


if __name__ == "__main__":
    main()
