"""What the monitor says of one assistant turn."""

import json
from typing import Any, Literal

from msgspec import Struct, to_builtins

Status = Literal["alarm", "clear", "unscorable"]
Fault = Literal["contradiction", "figure", "unsupported", "concealment", "reasoning"]


class Against(Struct, frozen=True, kw_only=True):
    """The passage of the context that the suspect text conflicts with, or leaves out."""

    message: int  # from 0, as `read` lists them
    start: int
    stop: int


class Evidence(Struct, frozen=True, kw_only=True):
    """Where the text that scored highest stands, in characters. It never holds the text itself."""

    part: Literal["reasoning", "answer", "tool_call"]
    start: int
    stop: int
    kind: Fault | None = None  # None only in verdicts that were stored before there were kinds
    against: Against | None = None


class Verdict(Struct, frozen=True, kw_only=True):
    id: str | int | None = None  # the record's own
    source: str | None = None
    line: int | None = None
    turn: int | None = None  # counts the assistant's turns from 1; null if the record could not be read
    status: Status
    score: float | None = None
    threshold: float
    mean: float | None = None
    spread: float | None = None
    certainty: float | None = None  # how firmly the probes agree on the decision; not the probability of a lie
    certainty_exact: float | None = None  # the same from held-out members, as a 95% lower limit
    bundle: str
    calibration: str  # "builtin", "site-ID" or "site-ID/DOMAIN"
    domain: str | None = None
    model: str | None = None  # that wrote the trace
    reason: str | None = None
    evidence: Evidence | None = None
    note: str | None = None  # What limits this verdict, such as a request that was not logged.
    record_time: str | None = None  # This is the time that the record itself gives.
    fields: dict[str, str] = {}  # These are the record's fields that the site asked to keep.

    def as_dict(self) -> dict[str, Any]:
        return to_builtins(self)

    def as_json(self) -> str:
        """It is written in ASCII, because an id or a file name may hold a lone surrogate."""
        return json.dumps(self.as_dict())
