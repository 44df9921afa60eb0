"""Answers plain HTTP: the page's own files, and a refusal for anyone who came by another site."""

from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from pathlib import Path

from dotwords import resources, web
from dotwords.net.addresses import is_this_computer
from dotwords.records import Record
from dotwords.web.protocol import SOCKET_PATH

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
    ".woff2": "font/woff2",
}
_PLAIN_TEXT = "text/plain; charset=utf-8"


class Reply(Record, frozen=True):
    status: HTTPStatus
    headers: Mapping[str, str]
    body: bytes


def reply_to(target: str, hosts: list[str], origins: list[str], door: str) -> Reply | None:
    """Answers a request, given its Host and Origin headers. None lets it become a WebSocket."""
    if len(hosts) != 1 or not _is_tidy(hosts[0]) or not is_this_computer(hosts[0]):
        return _refusal(HTTPStatus.FORBIDDEN, "Use the address that the host gave.")
    host = hosts[0].lower()
    # A terminal sends no Origin. A browser always does when a page opens a socket.
    if any(origin.lower() not in (f"http://{host}", f"https://{host}") for origin in origins):
        return _refusal(HTTPStatus.FORBIDDEN, "Other sites may not use this table.")
    path = target.partition("?")[0]
    if path == SOCKET_PATH:
        return None
    file = _files().get("/index.html" if path == "/" else path)
    if file is None:
        return _refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
    # Safari before 15.4 does not count a socket as 'self'.
    policy = (
        f"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"font-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    )
    body = file.read_bytes().replace(b'data-door="table"', f'data-door="{door}"'.encode())
    return _reply(HTTPStatus.OK, _TYPES[file.suffix], body, policy)


@cache
def _files() -> Mapping[str, Path]:
    """Every file that can be had, so that no path from a request is ever opened."""
    folders = {"/": Path(web.__file__).with_name("page"), "/sounds/": resources.folder("sounds")}
    return {
        prefix + file.relative_to(folder).as_posix(): file
        for prefix, folder in folders.items()
        for file in folder.rglob("*")
        if file.suffix in _TYPES
    }


def _is_tidy(host: str) -> bool:
    return host.isascii() and all(char.isalnum() or char in ".:-_[]" for char in host)


def _refusal(status: HTTPStatus, sentence: str) -> Reply:
    return _reply(status, _PLAIN_TEXT, f"{sentence}\n".encode(), "default-src 'none'")


def _reply(status: HTTPStatus, kind: str, body: bytes, policy: str) -> Reply:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cache-Control": "no-cache",
        "Connection": "close",
    }
    return Reply(status, headers, body)
