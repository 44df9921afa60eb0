"""Links that carry their contents after the #, where no server sees them.

The contents are a format digit, and then zlib data in URL-safe base 64. That data knows its own end
and has a checksum, so whatever mail adds is harmless, and whatever it cuts is noticed.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path
from typing import Literal, cast, get_args

from dotwords.errors import UserError, plain
from dotwords.records import Record
from dotwords.store.textfile import tidied

Kind = Literal["homework", "handin", "challenge"]
KINDS: tuple[Kind, ...] = get_args(Kind)

FORMAT = 1
LONGEST = 8000  # Characters. Some mail cuts a longer one.
MAX_BYTES = 1_000_000  # Of its contents, and of a text that is searched for links.
NO_SITE = "index.html"

_LONGEST_SITE = 200
# Phrases that links often hold, so that none need spell them out. It is part of the format.
_PHRASES = Path(__file__).with_name("data") / "link-1.bin"
# Times go after the rest, since they would break up lines that are otherwise alike.
_TIME, _ITS_PLACE = re.compile(rb'\d+[.:][\d.:]+|(?<=t\\":)\d+'), b"\1"
_CUT = (
    "That link is cut short or damaged, so nothing was changed. "
    "Copy all of it from the message, and paste it."
)


class Link(Record, frozen=True):
    kind: Kind
    packed: str
    site: str = ""

    def __str__(self) -> str:
        return f"{self.site or NO_SITE}#{self.kind}={self.packed}"

    def unpack(self) -> bytes:
        """Returns the contents. Raises UserError."""
        stamp, packed = self.packed[:1], self.packed[1:]
        if stamp.isdecimal() and int(stamp) > FORMAT:
            raise UserError("That link is from a newer Dotwords; update Dotwords to open it.")
        unzip = zlib.decompressobj(zdict=_PHRASES.read_bytes())
        try:
            data = unzip.decompress(urlsafe_b64decode(packed[: len(packed) // 4 * 4]), MAX_BYTES)
        except zlib.error:
            raise UserError(_CUT) from None
        if not unzip.eof and len(data) == MAX_BYTES:
            raise UserError(f"That link holds too much: the limit is {MAX_BYTES // 10**6} MB.")
        if stamp != str(FORMAT) or not unzip.unused_data.startswith(b"\0"):
            raise UserError(_CUT)
        rest, _, listed = data.partition(b"\0")
        times = iter(listed.split())
        return re.sub(_ITS_PLACE, lambda _: next(times, b""), rest)


def make_link(kind: Kind, data: bytes, site: str) -> Link | None:
    """Returns a link that carries some JSON, or None if it would be too long."""
    if len(data) >= MAX_BYTES // 2:
        return None
    zipping = zlib.compressobj(9, zdict=_PHRASES.read_bytes())
    zipped = zipping.compress(_TIME.sub(_ITS_PLACE, data) + b"\0") + zipping.flush(zlib.Z_BLOCK)
    zipped += zipping.compress(b" ".join(_TIME.findall(data))) + zipping.flush()
    # With zeros at its end, it ends in a letter. Mail would leave a last - or _ out of the link.
    packed = urlsafe_b64encode(zipped + bytes(3 - len(zipped) % 3)).decode()
    link = Link(kind, f"{FORMAT}{packed}", site)
    return link if len(str(link)) <= LONGEST else None


def find_links(text: str) -> list[Link]:
    """Returns each link in a text, however mail has wrapped, quoted or escaped it."""
    if len(text) > MAX_BYTES or not re.search("#|%23", text):
        return []
    from urllib.parse import unquote

    text = re.sub(r"(?<=[\w-]{30})=\n|(?<==)3D|[\s>]", "", tidied(unquote(text)))
    parts = re.split(f"(?i)#({'|'.join(KINDS)})=", text)
    return [
        Link(cast(Kind, kind.lower()), re.split("[^A-Za-z0-9_-]", after)[0], _find_site(before))
        for before, kind, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False)
    ]


def require_links(text: str) -> list[Link]:
    """Returns the links in what may instead be a file's name. Raises UserError for part of one."""
    found = find_links(text)
    if not found and re.match(rf"(?i)\W*(?:https?://|{NO_SITE}#)", text):
        raise UserError(_CUT)
    return found


def read_site(typed: str) -> str:
    """Returns a site's address as links begin with it. Raises UserError."""
    site = typed.strip().partition("#")[0]
    if not re.fullmatch(rf"(?i)https?://[!-;=?-~]{{1,{_LONGEST_SITE}}}", site):
        raise UserError(f"{plain(typed, 60)} is not a web address; it must begin with https://.")
    return site if site.count("/") > 2 else f"{site}/"


def _find_site(before: str) -> str:
    found = re.fullmatch(r".*(https?://[!-~]+)", before[-_LONGEST_SITE:])
    return found[1] if found else ""
