"""What boards from a real table are worth."""

from dotwords.activities.common.options import files
from dotwords.announce.announcement import Announcement, count, join, say
from dotwords.announce.spans import Spelled
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, Values
from dotwords.conversation.person import Person
from dotwords.games.lock.files import parse_board
from dotwords.games.lock.rules.board import runs
from dotwords.games.lock.rules.scoring import Score, score
from dotwords.store.textfile import label, read_text
from dotwords.words import lexicon


@activity(files("a board", "Which board file?"), JSON)
async def score_boards(person: Person, values: Values) -> None:
    boards = [(name, parse_board(read_text(name), label(name))) for name in values.files]
    for name, board in boards:
        scored = score(board, lambda run: lexicon.is_word(run.word))
        if values.json:
            person.write_json(_describe_in_json(scored))
        else:
            heading = say("{name}:", name=label(name)) if len(boards) > 1 else None
            person.tell(join([heading, _tell(scored, len(board))]))


def _describe_in_json(scored: Score) -> dict[str, object]:
    good = set(scored.good)
    words = [
        {"word": run.word, "valid": run in good, "points": len(run.word) if run in good else 0}
        for run in runs(scored.structure)
    ]
    return {"score": scored.total, "penalty": scored.penalty, "words": words}


def _tell(scored: Score, tiles: int) -> Announcement:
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
