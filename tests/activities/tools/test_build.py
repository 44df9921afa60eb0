import json

import pytest

from dotwords.cli.main import main

from support.games.crosswords import checked, laid
from support.running import run

RACK = "a a e e i o d g l n p r s t ch en er ing st th"


@pytest.fixture
def build(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def build(data, *flags):
        (tmp_path / "racks.txt").write_bytes(data.encode() if isinstance(data, str) else data)
        status = main(["build", "racks.txt", *flags])
        return status, *capsys.readouterr()

    return build


def boards(out):
    return [json.loads(line)["board"] for line in out.splitlines()]


def test_each_piped_rack_gives_one_object_that_the_rules_agree_with():
    racks = [RACK, "c a t q"]
    done = run("build", "-", "--json", "--seconds", "0.6", typed=racks)
    found = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, "")
    assert [result["locked"] for result in found] == [True, False]
    for rack, result in zip(racks, found, strict=True):
        assert list(result) == ["locked", "score", "board", "seconds"]
        assert len({len(row) for row in result["board"]}) == 1
        rows = enumerate(result["board"])
        board = {(r, c): tile for r, row in rows for c, tile in enumerate(row) if tile}
        assert checked(laid(rack, board)) == result["score"]


@pytest.mark.parametrize(
    "saved",
    [
        b"C,A,T,S,ING\r\n,,,,\r\n\r\n",
        b"c;a;t;s;ing;;",
        "\ufeffMy racks\n\nc\ta\tt\ts\ting\n".encode("utf-16-le"),
        '"c","a","t","s","ing"\n'.encode("utf-8-sig"),
        "c\xa0a t s ing".encode("cp1252"),
        "⠉⠀⠁ ⠞ ⠎ ⠬".encode(),
    ],
)
def test_a_rack_is_read_however_it_was_saved(build, saved):
    clean = boards(build("c a t s ing", "--json")[1])
    assert len(clean) == 1
    assert boards(build(saved, "--json")[1]) == clean


def test_in_speech_the_result_comes_first(build):
    _, out, _ = build("o f\nj o b q\nq z\n", "--seconds", "0.01")
    assert out.splitlines() == [
        "Rack 1. Locked. 2 points.",
        "of.",
        "Row 1: o, f.",
        "Rack 2. 3 points. Left over: q.",
        "job.",
        "Row 1: j, o, b.",
        "Rack 3. No word was found. 0 points.",
    ]


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        ("c a t\n\nd o gg7\n", "racks.txt, line 3: gg7 is not a letter or a UEB sign."),
        ("e " * 201, "racks.txt, line 1: there are too many tiles; the limit is 200."),
        ("", "racks.txt is empty."),
        ("# none\n,,,\n", "racks.txt has no tiles."),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_built(build, data, sentence):
    assert build(data, "--json") == (2, "", sentence + "\n")


@pytest.mark.parametrize("seconds", ["-1", "nan", "soon", "1e9"])
def test_bad_seconds_are_refused(build, seconds):
    status, _, err = build("c a t", "--seconds", seconds)
    assert status == 2
    assert "give a number from 0 to 3600" in err
