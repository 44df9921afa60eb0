"""Who gets in, and to which seat."""

import asyncio
import socket
from types import SimpleNamespace

import psutil
import pytest

from dotwords.conversation import codes
from dotwords.errors import UserError
from dotwords.net import addresses, limits, sockets
from dotwords.words import lexicon, ueb

from support.hosting import CODE, hosted, until


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODE_SECONDS", 0.01)


def test_every_code_word_is_safe_and_reads_back_from_braille():
    assert len(set(codes.WORDS)) == len(codes.WORDS) > 180
    for word in codes.WORDS:
        assert lexicon.is_suggestable(word), word
        for known in (None, ()):
            assert codes.matches(ueb.transcribe(word, known).cells, word), word


def test_a_new_code_is_three_different_words():
    made = {codes.new_code() for _ in range(20)}
    assert len(made) > 1
    assert all(len(set(code.split()) & set(codes.WORDS)) == 3 for code in made)


@pytest.mark.parametrize("typed", ["RED Fox hat", " redfoxhat ", "red-fox, hat.", "⠗⠫⠀⠋⠕⠭⠀⠓⠁⠞"])
def test_a_code_is_typed_in_any_way(typed):
    assert codes.matches(typed, CODE)


@pytest.mark.parametrize("typed", ["", "red fox", "fox red hat", "red fox hats", "é" * 2000])
def test_another_code_does_not_match(typed):
    assert not codes.matches(typed, CODE)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.5:9000", ("192.168.1.5", 9000)),
        ("http://192.168.1.5:9000/", ("192.168.1.5", 9000)),
        ("192 168 1 5 9000", ("192.168.1.5", 9000)),
        ("Room4.local port 9000.", ("room4.local", 9000)),
        ("192.168.1.5", ("192.168.1.5", 8642)),
        ("9000", ("127.0.0.1", 9000)),
        ("[::1]:9000", ("::1", 9000)),
    ],
)
def test_addresses_as_people_write_them(typed, meant):
    assert addresses.parse_address(typed) == meant


@pytest.mark.parametrize("typed", ["", "a:b", "host:99999", "192.168.1", "a..b", "[", "é:1"])
def test_what_is_no_address(typed):
    with pytest.raises(UserError, match="is not an address"):
        addresses.parse_address(typed)


def test_network_addresses_come_from_the_interfaces(monkeypatch):
    """A stand-in gives the interfaces."""
    ips = {
        "lo": "127.0.0.1",
        "idle": "169.254.3.3",
        "docker0": "172.17.0.1",
        "unplugged": "10.0.0.9",
        "wifi": "192.168.1.5",
    }
    listed = {
        name: [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=ip),
        ]
        for name, ip in ips.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in ips}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert addresses.lan_addresses() == ["192.168.1.5", "172.17.0.1", "169.254.3.3"]


def test_only_lan_listens_beyond_this_computer(monkeypatch):
    """A stand-in records the address, so that nothing is opened."""
    monkeypatch.setattr(socket, "create_server", lambda address: address)
    assert addresses.listen(5, lan=False, or_any=False) == ("127.0.0.1", 5)
    assert addresses.listen(5, lan=True, or_any=False) == ("0.0.0.0", 5)


def test_a_wrong_code_learns_nothing():
    async def scene():
        async with hosted() as table:
            await table.join("Ann")
            for name in ("Ann", "Ben", ""):
                turned = (await table.join(name, code="blue fox hat", token="guess")).welcome
                assert (turned["do"], turned["reason"]) == ("turned", "code")
            assert table.party.table.names == ["Ann", "Seat 2"]

    asyncio.run(scene())


def test_codes_from_one_address_wait_behind_a_wrong_one(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODE_SECONDS", 3600)

    async def scene():
        guesses = limits.Guesses()
        tries = [("a", False), ("a", True), ("b", True)]
        wrong, behind, elsewhere = [
            asyncio.create_task(guesses.wait_for_verdict(address, is_right=is_right))
            for address, is_right in tries
        ]
        await elsewhere
        assert not wrong.done() and not behind.done()
        wrong.cancel()
        await behind

    asyncio.run(scene())


def test_names_and_a_full_table():
    async def scene():
        async with hosted(seats=3, host_name="Ms Lee") as table:
            assert (await table.join("⠁⠝⠝")).frames[0]["output"]["scene"]["players"][1][
                "text"
            ] == "ann, not ready"
            for name in ("ANN", "ａｎｎ", "ms lee", "", "12", "x" * 21):
                assert (await table.join(name)).welcome["reason"] == "name", name
            await table.join("\x1b[2JB\u202een\n")
            assert table.party.table.names == ["Ms Lee", "ann", "[2JB en"]
            assert (await table.join("Cy")).welcome["reason"] == "full"

    asyncio.run(scene())


def test_the_code_and_name_take_a_seat_only_while_it_is_not_connected():
    async def scene():
        async with hosted() as table:
            ann, _ = await table.begin("Ann", "Ben")
            assert (await table.join("Ann")).welcome["do"] == "turned"
            assert "string across" in await ann.types("string")
            ann.cut()
            await until(lambda: table.is_away("Ann"))
            again = await table.join("ann")
            assert "string" in again.heard
            assert "Ann is back, by code and name." in table.heard
            stale = await table.join("Ann", token=ann.welcome["token"], code="")
            assert stale.welcome["reason"] == "code"

    asyncio.run(scene())


def test_a_connection_that_has_gone_silent_gives_up_its_seat(monkeypatch):
    monkeypatch.setattr(sockets, "_ALIVE_SECONDS", 0.05)

    async def scene():
        async with hosted() as table:
            ann = await table.join("Ann")
            ann.connection.transport.pause_reading()
            assert "Welcome back" in (await table.join("Ann")).heard

    asyncio.run(scene())


def test_a_token_moves_the_seat_and_silences_the_old_connection():
    async def scene():
        async with hosted() as table:
            ann, _ = await table.begin("Ann", "Ben")
            moved = await table.join("", code="", token=ann.welcome["token"])
            await ann.hears("another window")
            await ann.post("string")
            await ann.connection.wait_closed()
            assert "20 tiles" in await moved.types("rack")

    asyncio.run(scene())
