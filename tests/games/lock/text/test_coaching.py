from dotwords.braille import louis
from dotwords.store import gamelog

from support.games.lock import solo


def trials_of(person):
    return [trial for entry in gamelog.read(person.table.log.path)[1] for trial in entry.trials]


def test_a_choice_of_tiles_is_stored_as_it_was_typed(tmp_path):
    ana = solo("t h e n th en the", proper_ueb=True, folder=tmp_path)
    ana("Put  TH, en", "⠮⠝")
    assert [trial.typed for trial in trials_of(ana)] == ["Put  TH, en", "⠮⠝"]


def test_tiles_that_the_game_laid_first_are_a_prompt(tmp_path):
    ana = solo("t h e n th en the", proper_ueb=True, folder=tmp_path)
    ana("then", "take then", "put the n")
    assert [(trial.right, trial.prompted) for trial in trials_of(ana)] == [(True, True)]


def test_a_word_whose_braille_is_unknown_is_not_corrected(monkeypatch):
    monkeypatch.setattr(louis, "available", lambda: False)
    ana = solo("z o th a q", also_good=("zotha",))
    ana("put z o th a")
    assert "th" in ana.hand.board.values()
    assert "Braille writes" not in ana.finish()
