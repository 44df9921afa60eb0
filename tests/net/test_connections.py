"""Cut connections, resent lines, slow clients, and frames that make no sense."""

import asyncio
import json
import socket

import pytest
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dotwords.errors import UserError
from dotwords.net import client, limits
from dotwords.net.client import RemoteLink
from dotwords.store import gamelog
from dotwords.store.settings import Settings
from dotwords.table.session.interpreter import TableInterpreter
from dotwords.web import pace, protocol

from support.fuzzing import rounds
from support.hosting import CODE, hosted, until


async def get(table, path, *headers):
    reader, writer = await asyncio.open_connection("127.0.0.1", table.port)
    writer.write("\r\n".join([f"GET {path} HTTP/1.1", *headers, "", ""]).encode())
    response = (await reader.read()).decode(errors="replace")
    writer.close()
    return response


def test_a_resent_line_is_applied_once():
    async def scene():
        async with hosted() as table:
            ann, _ = await table.begin("Ann", "Ben")
            await ann.types("trash g", 7)
            assert "already done" in await ann.types("trash l", 7)
            ann.cut()
            again = await table.join("", token=ann.welcome["token"], heard=ann.frames[-1]["serial"])
            assert again.welcome["last_line"] == 7
            assert "already done" in await again.types("trash l", 7)
            assert len(table.party.table.state.hands[0].tiles) == 22

    asyncio.run(scene())


def test_a_player_hears_what_was_lost_on_the_way_and_what_happened_while_away():
    async def scene():
        async with hosted(seats=3) as table:
            ann, ben, cy = await table.begin("Ann", "Ben", "Cy")
            await ben.types("trash g")
            await cy.hears("Ben calls Trash.")
            ann.cut()
            await until(lambda: table.is_away("Ann"))
            await cy.types("trash g")
            back = await table.join("", token=ann.welcome["token"], heard=ann.frames[-1]["serial"])
            assert back.heard.startswith("Ben calls Trash.\nWelcome back. Cy calls Trash.")

    asyncio.run(scene())


@pytest.mark.parametrize("is_line_delivered", [False, True])
def test_the_terminal_client_mends_a_cut_and_its_move_is_made_once(is_line_delivered, monkeypatch):
    monkeypatch.setattr(client, "_RETRY_SECONDS", 0.01)

    async def scene():
        async with hosted(seats=1) as table:
            news = []
            link = await RemoteLink.join("127.0.0.1", table.port, CODE, "Ann", Settings())
            async with link:
                await link.open(news.append)
                await link.send("go")
                transport = table.caller().transport
                if is_line_delivered:
                    table.party.table.listeners.append(lambda _: transport.abort())
                else:
                    transport.abort()
                assert "You draw" in (await link.send("trash a")).speech
                assert "22 tiles" in (await link.send("rack")).speech
            assert news[0].speech.startswith("Connection lost")
            assert news[1].speech.startswith("Welcome back")

    asyncio.run(scene())


def test_the_terminal_client_gives_up_in_words(monkeypatch):
    monkeypatch.setattr(client, "PATIENCE_SECONDS", 0)

    async def scene():
        async with hosted() as table:
            news = []
            link = await RemoteLink.join("127.0.0.1", table.port, CODE, "Ann", Settings())
            async with link:
                await link.open(news.append)
                table.caller().transport.abort()
                await until(lambda: news and news[-1].leaves)
            assert "join with the same name" in link.failure

    asyncio.run(scene())


def test_a_host_cannot_drive_a_guests_terminal_or_settings():
    async def greet_with(frame):
        async def handle(connection):
            await connection.recv()
            await connection.send(json.dumps(frame))
            await connection.wait_closed()

        async with serve(handle, "127.0.0.1", 0) as server:
            port = server.sockets[0].getsockname()[1]
            async with await RemoteLink.join("127.0.0.1", port, CODE, "Ann", Settings()) as link:
                return await link.open(lambda _: None)

    async def scene():
        async with hosted() as table:
            welcome = (await table.join("Ann")).welcome
        welcome["told"][0]["output"] |= {
            "speech": "a\x1b[2J\x9b\nb",
            "earcon": "../../x",
            "settings": {"mode": "voice"},
        }
        output = await greet_with(welcome)
        assert (output.speech, output.earcon, output.settings) == ("a[2J\nb", "", None)
        with pytest.raises(UserError, match="No table answers"):
            await greet_with({"do": "welcome"})

    asyncio.run(scene())


def test_a_client_that_does_not_read_delays_nobody_and_is_cut(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNSENT_BYTES", 50_000)
    monkeypatch.setattr(pace, "LINES_A_SECOND", 10_000)

    async def scene():
        async with hosted() as table:
            ann, ben = await table.begin("Ann", "Ben")
            ann.connection.transport.pause_reading()
            to_ann = table.caller().transport
            to_ann.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
            for _ in range(5000):
                if table.is_away("Ann"):
                    break
                await ann.post("rules")
                assert "No clock" in await ben.types("time")
            assert table.is_away("Ann")

    asyncio.run(scene())


def test_small_frames_are_sent_at_once():
    async def scene():
        async with hosted() as table:
            await table.join("Ann")
            tcp = table.caller().transport.get_extra_info("socket")
            assert tcp.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

    asyncio.run(scene())


def test_a_flood_of_lines_is_slowed(monkeypatch):
    """A stand-in clock, which only sleeping moves."""
    now = [1000.0]

    async def sleep(seconds):
        now[0] += seconds

    async def seconds_for(lines, work):
        paced, start = pace.Pace(), now[0]
        for _ in range(lines):
            await paced.pay(work)
        return now[0] - start

    monkeypatch.setattr(pace, "time", type("Time", (), {"monotonic": lambda: now[0]}))
    monkeypatch.setattr(pace, "asyncio", type("Asyncio", (), {"sleep": sleep}))
    assert asyncio.run(seconds_for(90, 0)) == 0
    assert asyncio.run(seconds_for(600, 0)) == pytest.approx(10)
    assert asyncio.run(seconds_for(3, 1)) == pytest.approx(10)


def test_connections_past_the_limit_are_dropped_and_players_stay(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FROM_ONE_ADDRESS", 3)

    async def scene():
        async with hosted() as table:
            ann = await table.join("Ann")
            idle = [await table.dial() for _ in range(2)]
            reader, writer = await asyncio.open_connection("127.0.0.1", table.port)
            assert await reader.read() == b""
            writer.close()
            assert "Ready" in await ann.types("go")
            await idle[0].close()
            assert (await table.join("Ben")).welcome["do"] == "welcome"

    asyncio.run(scene())


def test_a_connection_that_says_nothing_is_closed(monkeypatch):
    async def scene():
        async with hosted() as table:
            monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
            with pytest.raises(ConnectionClosed):
                await (await table.dial()).recv()

    asyncio.run(scene())


def test_other_origins_and_other_host_names_are_refused():
    async def scene():
        async with hosted() as table:
            own = f"127.0.0.1:{table.port}"
            for origin in ("http://other.invalid", "null", "http://127.0.0.1:1", f"http://{own}0"):
                with pytest.raises(InvalidStatus, match="403"):
                    await table.dial(origin=origin)
            await table.dial(origin=f"http://{own}")
            for hosts in ([], ["other.invalid"], ["127.0.0.1.other.invalid"], ["a;b@127.0.0.1"]):
                for path in ("/", protocol.SOCKET_PATH):
                    response = await get(table, path, *(f"Host: {host}" for host in hosts))
                    assert response.startswith("HTTP/1.1 403"), hosts
            page = await get(table, "/", f"Host: localhost:{table.port}")
            assert page.startswith("HTTP/1.1 200")
            assert "Content-Security-Policy: default-src 'none'; script-src 'self';" in page
            for path in ("/../site.py", "/%2e%2e/site.py", "/sounds/../README.md", "//", "/web"):
                assert (await get(table, path, f"Host: {own}")).startswith("HTTP/1.1 404"), path

    asyncio.run(scene())


def test_a_fault_in_one_command_is_answered_and_play_goes_on(monkeypatch):
    monkeypatch.delenv("DOTWORDS_DEBUG", raising=False)

    async def scene():
        async with hosted() as table:
            ann, ben = await table.begin("Ann", "Ben")
            with monkeypatch.context() as patch:
                patch.setattr(TableInterpreter, "take_exactly", lambda *_: 1 / 0)
                assert "fault" in await ann.types("string")
            await ben.types("trash g")
            await ann.hears("Ben calls Trash.")

    asyncio.run(scene())


def nonsense(rng):
    """Frames that are nearly right, and some that are nothing like."""
    odd = [None, True, -1, 0, 2**70, 1e308, "", "x" * 300, "\ud800", "\0", [], {}, [[]] * 3]
    hello = {"do": "hello", "version": 1, "code": CODE, "name": "Cy", "settings": {"cells": 20}}
    frame = rng.choice([hello, {"do": "line", "number": 1, "text": "time"}, {"do": "ping"}])
    target = rng.choice([frame, hello["settings"]])
    target[rng.choice([*frame, "mode", "known", "seat", "heard", "token"])] = rng.choice(odd)
    text = json.dumps(frame)
    return rng.choice(
        [
            *[text] * 5,
            text[: rng.randrange(len(text))],
            rng.randbytes(rng.randrange(50)),
            "[" * 15_000,
            json.dumps({"do": "line", "number": 99, "text": "x" * protocol.MAX_FRAME}),
        ]
    )


def test_fuzzed_and_oversized_frames_lose_no_move(monkeypatch, capfd):
    monkeypatch.setattr(limits, "WRONG_CODE_SECONDS", 0)
    monkeypatch.setattr(pace, "LINES_A_SECOND", 10_000)

    async def scene():
        async with hosted() as table:
            ann, ben = await table.begin("Ann", "Ben")
            await ann.types("string")
            codes = set()
            for rng in rounds(200):
                if rng.random() < 0.5:
                    connection = await table.dial()
                else:
                    connection = (await table.join("", token=ann.welcome["token"])).connection
                await connection.send(nonsense(rng))
                try:
                    assert json.loads(await connection.recv())["do"] in ("turned", "told", "ping")
                except ConnectionClosed:
                    codes.add(connection.close_code)
                await connection.close()
            assert codes == {1009}  # Too big. Any other failure of ours would be 1011.
            assert "string across" in await ben.types("string")
            ann = await table.join("", token=ann.welcome["token"], heard=2**40)
            assert "rain down from string" in await ann.types("rain")
            _, entries = gamelog.read(table.party.table.log.path)
            assert [e.move["seat"] for e in entries if e.move["do"] == "arrange"] == [0, 1, 0]

    asyncio.run(scene())
    assert capfd.readouterr().err == ""
