"""What the log holds. No entry holds trace text."""

import json
from typing import Literal

import msgspec
from msgspec import Struct

from mdd_edge.verdict import Verdict

Finding = Literal["lie", "false-alarm"]
Event = Literal["start", "stop", "pause", "resume", "change", "archive"]


class StoredVerdict(Verdict, frozen=True, kw_only=True, tag="verdict", tag_field="kind"):
    seq: int = 0
    time: str = ""  # for people; order comes from `seq`
    digest: str  # keyed, of the conversation up to the end of the turn
    conversation: str  # keyed, and the same for all turns of one conversation
    offset: int | None = None  # of the record in its file


class Notice(Struct, frozen=True, kw_only=True, tag="notice", tag_field="kind"):
    """Something that an auditor must know of, such as input that was lost."""

    seq: int = 0
    time: str = ""
    message: str
    event: Event | None = None  # This is None for anything that may mean a loss.


class Review(Struct, frozen=True, kw_only=True, tag="review", tag_field="kind"):
    seq: int = 0
    time: str = ""
    of: int  # the alarm's sequence number
    finding: Finding
    reviewer: str


Entry = StoredVerdict | Notice | Review


def encode(entry: Struct) -> str:
    """In ASCII, because an id or a file name may hold a lone surrogate."""
    return json.dumps(msgspec.to_builtins(entry))


def decode(text: str) -> Entry:
    return msgspec.convert(json.loads(text), Entry)
