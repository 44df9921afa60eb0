"""Where a table listens, and how people write that down. Nothing here contacts anybody."""

import errno
import ipaddress
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from dotwords.announce.announcement import Announcement, lines, say
from dotwords.errors import UserError, cause_of, plain
from dotwords.web.protocol import DEFAULT_PORT

_ADDRESSES_READ_OUT = 3
LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
_NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63}){0,7}")


def listen(port: int, *, lan: bool, or_any: bool) -> socket.socket:
    """Opens a listening socket. Port 0 is any free one."""
    try:
        return socket.create_server((_EVERY_INTERFACE if lan else LOOPBACK, port))
    except OSError as error:
        if or_any:
            return listen(0, lan=lan, or_any=False)
        cause = "it is in use" if error.errno == errno.EADDRINUSE else cause_of(error)
        raise UserError(f"Port {port} cannot be opened: {cause}.", flags="try --port 0") from None


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, those of home and school networks first."""
    import psutil

    with suppress(OSError):
        down = {name for name, link in psutil.net_if_stats().items() if not link.isup}
        found = [
            ipaddress.IPv4Address(address.address)
            for name, addresses in psutil.net_if_addrs().items()
            for address in addresses
            if address.family == socket.AF_INET and name not in down
        ]
        # Virtual machines and containers mostly use 172; 169.254 means that no network answered.
        found.sort(key=lambda ip: (ip.is_link_local, not ip.is_private, ip.packed[0] == 172))
        return list(dict.fromkeys(str(ip) for ip in found if not ip.is_loopback))
    return []


def is_this_computer(host_header: str) -> bool:
    """Whether a request names this computer. A hostile site may point another name at it."""
    try:
        name = urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return False
    own = socket.gethostname().lower()
    return _is_ip(name) or name in ("localhost", own, own.partition(".")[0] + ".local")


def parse_address(typed: str) -> tuple[str, int]:
    """Reads HOST:PORT, a web address, a host or port alone, or numbers with spaces between."""
    text = typed.strip().lower().rstrip(".")
    parts = text.split()
    if len(parts) in (4, 5) and all(part.isdecimal() for part in parts):
        parts[:4] = [".".join(parts[:4])]
    elif text.isdecimal():
        parts.insert(0, LOOPBACK)
    text = ":".join(part.strip(":") for part in parts if part not in (":", "port"))
    with suppress(ValueError):
        found = urlsplit(text if "//" in text else f"//{text}")
        host = found.hostname or ""
        is_name = _NAME.fullmatch(host) and re.search("[a-z]", host)
        if _is_ip(host) or is_name:
            return host, found.port or DEFAULT_PORT
    raise UserError(
        f"{plain(typed, 60) or 'That'} is not an address; "
        f"give it as the host does, such as 192.168.1.5:{DEFAULT_PORT}."
    )


def _is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def invitation(port: int, code: Announcement, *, lan: bool) -> Announcement:
    """The address to give out, the code, and who can reach them."""
    found = lan_addresses()[:_ADDRESSES_READ_OUT] if lan else []
    first, *others = (f"http://{ip}:{port}" for ip in found or [LOOPBACK])
    if not lan:
        reach = say("Open to this computer only; --lan lets others in.", "This computer only.")
    elif found:
        reach = say("Open to this network, not encrypted.", "Open to network.")
    else:
        reach = say("Open to the network, but this computer is on none.", "No network.")
    return lines(
        [
            say("Address: {first}", first=first),
            *(say("Or: {other}", other=other) for other in others),
            code,
            reach,
        ]
    )
