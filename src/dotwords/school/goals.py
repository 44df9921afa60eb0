"""Goals in the form that teachers write them: 80% in 4 of 5 sittings."""

from typing import Annotated, Literal

from dotwords.records import Limits, Record
from dotwords.store.settings import Signs

MAX_GOALS = 50
MAX_SITTINGS = 100


class Goal(Record, frozen=True, omit_defaults=True):
    percent: Annotated[int, Limits(ge=1, le=100)]
    needed: Annotated[int, Limits(ge=1, le=MAX_SITTINGS)]
    out_of: Annotated[int, Limits(ge=1, le=MAX_SITTINGS)]
    skill: Literal["read", "write", ""] = ""  # Empty is both.
    signs: Signs = ()  # Empty is every sign.
