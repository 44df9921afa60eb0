"""`dotwords score`: what boards from a real table are worth."""

from dotwords.announce.announcement import Announcement, count, join, say
from dotwords.announce.spans import Spelled
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.games.lock.board import runs
from dotwords.games.lock.scoring import Score, score
from dotwords.games.lock.tilefile import parse_board
from dotwords.store.textfile import label, read_text
from dotwords.words import lexicon


def add_arguments(parser: options.Parser) -> None:
    options.add_files(parser, "a board")
    options.add_json(parser)


def run(app: App, args: options.Args) -> None:
    boards = [(name, parse_board(read_text(name), label(name))) for name in args.files]
    for name, board in boards:
        scored = score(board, lambda run: lexicon.is_word(run.word))
        if args.json:
            options.print_json(_as_json(scored))
        else:
            heading = say("{name}:", name=label(name)) if len(boards) > 1 else None
            app.dialog.tell(join([heading, _in_words(scored, len(board))]))


async def from_menu(app: App) -> None:
    name = await app.dialog.ask_file("Which board file?")
    run(app, options.Args(files=[name], json=False))


def _as_json(scored: Score) -> dict[str, object]:
    good = set(scored.good)
    words = [
        {"word": run.word, "valid": run in good, "points": len(run.word) if run in good else 0}
        for run in runs(scored.structure)
    ]
    return {"score": scored.total, "penalty": scored.penalty, "words": words}


def _in_words(scored: Score, tiles: int) -> Announcement:
    told = [say("{points}.", points=count(scored.total, "point"))]
    if scored.good:
        worth = (say("{word} {n}", word=run.word, n=len(run.word)) for run in scored.good)
        told.append(say("{words}.", words=join(worth, ", ")))
    told += [say("{run} is not a word.", run=Spelled(run.word)) for run in scored.bad]
    if scored.penalty:
        told.append(say("Penalty {n}.", n=scored.penalty))
    if apart := tiles - len(scored.structure):
        told.append(say("{tiles} not joined.", tiles=count(apart, "tile")))
    return join(told)
