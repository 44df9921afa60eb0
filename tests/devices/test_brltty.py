"""Against a real BRLTTY."""

import signal
import socket

import pytest

from dotwords.devices import brlapi, worker
from dotwords.devices.brltty import Brltty
from dotwords.devices.display_keys import Key
from dotwords.devices.failure import DeviceError

from rigs.base import wait_until
from rigs.brltty import BLANK, FIRST_PORT, VirtualDisplay


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "WINDOWPATH", "WINDOWID", "XDG_VTNR", "CONTROLVT"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def keys():
    return []


@pytest.fixture
def connect(use, opened, reports, keys):
    def connect(columns, rows=1):
        display = use(VirtualDisplay(columns, rows))
        return display, opened(Brltty(reports.append, keys.append))

    return connect


def shows(display, *rows):
    display.wait_for(lambda cells: cells == [row.ljust(display.columns, BLANK) for row in rows])


@pytest.mark.parametrize("columns", [12, 80])
def test_learns_the_size_and_pads(connect, columns):
    display, device = connect(columns)
    assert (device.columns, device.rows) == (columns, 1)
    device.show(["⠿" * columns])
    shows(display, "⠿" * columns)
    device.show(["⠗⠁⠔"])
    shows(display, "⠗⠁⠔")


def test_all_256_cells_arrive_exactly_on_a_multi_line_display(connect):
    display, device = connect(32, 8)
    rows = ["".join(chr(0x2800 + 32 * row + i) for i in range(32)) for row in range(8)]
    device.show(rows)
    shows(display, *rows)


def test_too_much_is_cut_and_control_characters_are_blank(connect, reports):
    display, device = connect(12, 2)
    device.show(["⠁" * 5000, "⠃\0\n\ud800 ⠃", "⠉"], cursor=(0, 5000))
    shows(display, "⠁" * 12, "⠃⠀⠀⠀⠀⠃")
    device.show([], cursor=(2, 0))
    shows(display, "", "")
    assert device.alive and not reports


def test_a_write_that_brltty_refuses_neither_aborts_nor_ends_the_braille(connect, reports):
    display, device = connect(12)
    refused = device._connection
    refused.write("⠁" * 13, None)
    wait_until(lambda: device._connection not in (refused, None), "a new connection")
    device.show(["⠃"])
    shows(display, "⠃")
    assert not reports


def test_the_cursor_is_dots_7_and_8(connect):
    display, device = connect(20)
    device.show(["⠁⠃"], cursor=(0, 2))
    shows(display, "⠁⠃⣀")


def test_keys(connect, keys):
    display, _ = connect(20, 2)
    meanings = {
        "FWINRT": Key("forward"),
        "FWINRTSKIP": Key("forward"),
        "FWINLT": Key("back"),
        "FWINLTSKIP": Key("back"),
        "ROUTE 5": Key("route", 0, 5),
        "ROUTE 20": Key("route", 1, 0),
        "LNUP": Key("up"),
        "LNDN": Key("down"),
        "KEY_CURSOR_UP": Key("up"),
        "KEY_CURSOR_DOWN": Key("down"),
        "KEY_CURSOR_LEFT": Key("left"),
        "KEY_CURSOR_RIGHT": Key("right"),
        "KEY_ENTER": Key("enter"),
        "KEY_BACKSPACE": Key("backspace"),
        "KEY_ESCAPE": Key("escape"),
        "PASSDOTS 64": Key("backspace"),
        "PASSDOTS 128": Key("enter"),
        "PASSCHAR 97": Key("char", text="a"),
        "PASSCHAR 233": Key("char", text="é"),
    }
    for command in meanings:
        display.press(command)
    display.type_cells("⠹⠀⡃")
    expected = [*meanings.values(), *(Key("dots", text=cell) for cell in "⠹⠀⡃")]
    wait_until(lambda: len(keys) >= len(expected), "the keys")
    assert keys == expected


def test_other_keys_stay_with_brltty(connect, keys):
    display, _ = connect(40)
    before = display.cells()
    display.press("KEY_TAB")
    display.press("TIME")
    display.wait_for(lambda cells: cells != before)
    assert not keys


def test_the_display_is_given_back_on_request_and_on_closing(connect, reports):
    display, device = connect(20)
    device.show(["⠿"])
    shows(display, "⠿")
    device.hold(False)
    display.wait_until_free()
    device.hold(True)
    shows(display, "⠿")
    device.close()
    display.wait_until_free()
    assert not device.alive and not reports


def test_a_display_that_is_swapped_carries_on(connect, reports):
    display, device = connect(20)
    display.unplug()
    display.columns = 40
    display.plug_in()

    def filled():
        device.show(["⠿" * 40])
        return display.cells() == ["⠿" * 40]

    wait_until(filled, "the wider display")
    assert device.columns == 40 and not reports


def test_death_is_reported_once(connect, reports):
    display, device = connect(20)
    display.kill()
    device.show(["⠁"])
    wait_until(lambda: reports, "a report")
    device.show(["⠁"])
    device.close()
    assert reports == ["BRLTTY stopped answering; restart it, then Dotwords."]
    assert not device.alive


def test_a_hang_is_reported(connect, reports, monkeypatch):
    display, device = connect(20)
    monkeypatch.setattr(worker, "PATIENCE", 0.2)
    display.process.send_signal(signal.SIGSTOP)

    def shown_in_vain():
        device.show(["⠁"])
        return reports

    wait_until(shown_in_vain, "a report")
    display.kill()
    assert len(reports) == 1 and not device.alive


def test_no_brltty(use, monkeypatch):
    use(VirtualDisplay(20))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("BRLAPI_HOST", f"127.0.0.1:{deaf.getsockname()[1] - FIRST_PORT}")
        with pytest.raises(DeviceError, match="BRLTTY does not answer; start it"):
            Brltty(print, print)


def test_the_wrong_key(use, monkeypatch, tmp_path):
    use(VirtualDisplay(20))
    (tmp_path / "key").write_text("wrong")
    monkeypatch.setenv("BRLAPI_AUTH", f"keyfile:{tmp_path}/key")
    with pytest.raises(DeviceError, match="brlapi group"):
        Brltty(print, print)


def test_no_library(monkeypatch):
    monkeypatch.setattr(brlapi, "LIBRARIES", ("libabsent.so",))
    with pytest.raises(DeviceError, match="install brltty"):
        Brltty(print, print)
