"""`dotwords doctor`, with no devices and with real ones."""

import json
from concurrent.futures import ThreadPoolExecutor

from dotwords.devices.checkup import PATHS

from rigs.brltty import VirtualDisplay
from rigs.speech import AplayRecorder, SpeechServer
from support.running import run
from support.terminal import NO_DEVICES, Terminal

NOTHING = {**NO_DEVICES, "PATH": "/nowhere", "DOTWORDS_LIBLOUIS": "none"}


def findings(*flags, **environment):
    done = run("doctor", "--json", *flags, **{**NO_DEVICES, **environment})
    assert (done.returncode, done.stderr) == (0, "")
    return {found["path"]: found for found in map(json.loads, done.stdout.splitlines())}


def test_with_nothing_every_path_has_its_remedy():
    found = findings(**NOTHING)
    assert list(found) == ["terminal", *PATHS]
    assert not any(each["works"] for each in found.values())
    assert all("; " in each["detail"] for each in found.values())
    told = run("doctor", **NOTHING).stdout.splitlines()
    assert all(each["detail"] in line for each, line in zip(found.values(), told, strict=True))


def test_real_devices_are_found_in_silence_and_tested_on_request():
    with SpeechServer(50) as server, AplayRecorder(50) as aplay, VirtualDisplay(20) as display:
        env = {**server.env, **aplay.env, **display.env, "DOTWORDS_AUDIO": "null"}
        found = findings(**env)
        working = {path for path in found if found[path]["works"]}
        assert working - {"liblouis"} == {"reader", "voice", "brltty", "sounds"}
        assert "20 cells" in found["brltty"]["detail"]
        assert (server.texts(), aplay.texts()) == ([], [","])

        with ThreadPoolExecutor(3) as pool:
            paths = ("reader", "voice", "brltty")
            tests = [pool.submit(findings, "--test", path, **env) for path in paths]
            display.wait_for(lambda rows: rows[0].startswith("⠏⠗⠑⠎⠎"))
            display.press("ROUTE 3")
            assert all(
                test.result()[path]["works"] for path, test in zip(paths, tests, strict=True)
            )
        server.wait_for("This is")
        aplay.wait_for("This is")


def test_a_voice_with_no_sound_card_is_found_out_but_can_be_listed():
    with AplayRecorder() as aplay:
        (aplay.folder / "aplay").write_text("#!/bin/sh\nexit 1\n")
        assert "speakers" in findings(**aplay.env)["voice"]["detail"]
        assert run("doctor", "--voices", **aplay.env).stdout.startswith("English")


def test_a_person_can_test_the_cells_on_the_prompt_line():
    with Terminal("doctor", "--mode", "speech", **NOTHING) as terminal:
        assert terminal.ask("terminal")[0].endswith("⠁⠃⠉")
        assert "table" in terminal.ask("no")[0]
        terminal.enter()
        assert terminal.wait_to_end() == 0
