"""What only Windows gets wrong."""

import asyncio
import os
import socket
import subprocess
import threading

import pytest

from dotwords.errors import UserError
from dotwords.store.files import write_atomically

from support.games.lock import RACK
from support.running import DOTWORDS, refusal, run

GAME = ("lock", "--untimed", "--rack", RACK)
on_windows = pytest.mark.skipif(os.name != "nt", reason="It needs Windows")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_piped_lines_as_powershell_and_notepad_save_them(encoding):
    typed = "go\r\n⠗⠁⠊⠝\r\n".encode(encoding)
    assert "rain across." in run(*GAME, typed=typed).stdout


def test_cells_are_written_as_utf_8_whatever_the_code_page():
    assert run("braille", "the", PYTHONIOENCODING="cp1252").stdout == "⠮\n"


@on_windows
def test_a_save_waits_for_a_virus_scanner_but_not_for_ever(tmp_path):
    path = tmp_path / "settings.json"
    path.write_bytes(b"old")
    with path.open("rb") as scanner:
        with pytest.raises(UserError, match="open in another program"):
            write_atomically(path, b"new")
        assert [it.read_bytes() for it in tmp_path.iterdir()] == [b"old"]
        threading.Timer(0.1, scanner.close).start()
        write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


@on_windows
def test_a_star_stands_for_the_files_that_fit(tmp_path):
    folder = tmp_path / "class [2]"
    folder.mkdir()
    (folder / "a.txt").write_text("c a t")
    (folder / "b.txt").write_text("r a i n")
    first, second = run("score", folder / "*.txt").stdout.splitlines()
    assert "a.txt: 3 points" in first and "b.txt: 4 points" in second
    assert "*.csv cannot be read: Windows does not allow" in refusal("score", "*.csv")


@on_windows
def test_nul_is_not_a_terminal():
    asks = "from dotwords.terminal.tty import is_interactive as it; raise SystemExit(7 + it())"
    nowhere = dict.fromkeys(("stdin", "stdout"), subprocess.DEVNULL)
    assert subprocess.call([DOTWORDS[0], "-c", asks], **nowhere) == 7


@on_windows
def test_a_caller_who_hangs_up_early_neither_stops_the_host_nor_prints(monkeypatch, caplog):
    from dotwords.cli.windows_loop import new_loop

    real, hang_ups = asyncio.IocpProactor.accept, [OSError(22, "gone", None, 64)]

    def accept(proactor, listener):
        if not hang_ups:
            return real(proactor, listener)
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(hang_ups.pop())
        return failed

    def reset():
        raise ConnectionResetError

    async def host():
        joined = asyncio.Queue()
        listener = socket.create_server(("127.0.0.1", 0))
        async with await asyncio.start_server(lambda _, to: joined.put_nowait(to), sock=listener):
            asyncio.get_running_loop().call_soon(reset)
            with socket.create_connection(listener.getsockname()):
                (await asyncio.wait_for(joined.get(), 30)).close()

    monkeypatch.setattr(asyncio.IocpProactor, "accept", accept)
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(host())
    assert not hang_ups and not caplog.records
