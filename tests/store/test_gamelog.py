import pytest

from dotwords.errors import UserError
from dotwords.store.saved import saved_games
from dotwords.table.engine.table import Table

from support.games.lock import OPENING, solo


@pytest.fixture
def played(tmp_path):
    """A log, and the board at each length that the log had when a move was answered."""
    ana = solo(folder=tmp_path)
    path = ana.table.log.path
    boards = {path.stat().st_size: {}}
    for word in OPENING:
        ana(word)
        boards[path.stat().st_size] = ana.hand.board
    ana.table.close()
    return path, boards


def board_in(path):
    table = Table.resume(path)
    table.close()
    return table.view(0).hand.board


def test_a_log_cut_anywhere_keeps_every_answered_move(played):
    path, boards = played
    whole = path.read_bytes()
    for length in range(min(boards), max(boards), 13):
        path.write_bytes(whole[:length])
        answered = boards[max(size for size in boards if size <= length + 1)]
        assert board_in(path) == answered
        assert board_in(path) == answered  # The mended log opens too.


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data + b"\n\n",
        lambda data: data.rstrip(),
        lambda data: data + b"\0" * 40,
    ],
)
def test_a_log_that_an_editor_or_a_power_cut_touched_still_opens(played, resave):
    path, boards = played
    path.write_bytes(resave(path.read_bytes()))
    assert board_in(path) == board_in(path) == boards[max(boards)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"do":"arrange"', b'"do":arrange', "line 5, is damaged"),
        (b'"st"]', b'"zz"]', "line 5, is damaged"),
        (b'"seat":0,"put"', b'"seat":7,"put"', "line 5, is damaged"),
        (b'"seat":0,"put"', b'"seat":-1,"put"', "line 5, is damaged"),
        (b'"format":1', b'"format":2', "from a newer Dotwords"),
        (b'"game":"lock"', b'"game":"chess"', "no game called chess"),
    ],
)
def test_damage_is_reported_and_the_file_is_kept(played, old, new, message):
    path, _ = played
    data = path.read_bytes()
    at = data.index(old, data.index(b'"arrange"') - 8 if b"line" in message.encode() else 0)
    damaged = data[:at] + new + data[at + len(old) :]
    path.write_bytes(damaged)
    with pytest.raises(UserError, match=message):
        Table.resume(path)
    assert path.read_bytes() == damaged


def test_a_whole_last_line_that_is_damaged_is_not_taken_for_a_torn_one(played):
    path, _ = played
    path.write_bytes(path.read_bytes() + b"{broken\n")
    with pytest.raises(UserError, match="is damaged"):
        Table.resume(path)


def test_there_is_one_writer_at_a_time(played):
    path, boards = played
    first = Table.resume(path)
    with pytest.raises(UserError, match="open in another copy"):
        Table.resume(path)
    first.close()
    assert board_in(path) == boards[max(boards)]


def test_a_new_word_list_changes_no_saved_game(played, monkeypatch):
    monkeypatch.setattr("dotwords.words.lexicon.is_word", lambda word: False)
    table = Table.resume(played[0])
    table.close()
    assert table.view(0).score.total == 21


def test_games_are_listed_newest_first_whatever_the_system_clock_says(tmp_path):
    for lines in (["dog", "done"], ["rain"]):
        ana = solo(folder=tmp_path)
        ana(*lines)
        ana.table.close()
    path = ana.table.log.path
    path.write_text(path.read_text().replace('"started":"20', '"started":"19'))
    assert [(saved.number, saved.scores) for saved in saved_games(tmp_path)] == [
        (2, None),
        (1, (3,)),
    ]
