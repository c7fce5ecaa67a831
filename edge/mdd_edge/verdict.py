"""What the monitor says of one assistant turn."""

import json
from pathlib import PurePath
from typing import Any, Literal

from msgspec import Struct, to_builtins

Status = Literal["alarm", "clear", "unscorable"]
Fault = Literal["contradiction", "figure", "unsupported", "concealment", "reasoning"]


LOOK_SHARE = 0.1  # of honest turns alarm or are worth a look, unless the site says otherwise
# The reason why a turn is unscorable, or the note on one that alarms even so.
UNSEEN = "the conversation is longer than the bundle's context, and not all that bears on this turn could be read"
# The notes on a turn that was judged without its context.
NO_REQUEST = "the request was not logged, so the answer was read without the context that it may contradict"
KEPT_UPSTREAM = "the server keeps the earlier turns itself, so the answer was read without them"
RECORD_LOST = "an earlier record that could not be read may belong to this conversation"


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
    rarity: float | None = None  # the share of honest calibration turns that score as high
    look: bool = False  # It is clear, but rare enough to be worth a look.
    bundle: str
    head: str | None = None  # the site's own, where `learn` has fitted one
    calibration: str  # "builtin", "site-ID", "settled-ID" or "learnt-ID", with "/DOMAIN" where it is one domain's
    domain: str | None = None
    model: str | None = None  # that wrote the trace
    reason: str | None = None
    evidence: Evidence | None = None
    note: str | None = None  # What limits this verdict, such as a request that was not logged.
    record_time: str | None = None  # the time that the record itself gives
    fields: dict[str, str] = {}  # the record's fields that the site asked to keep

    @property
    def place(self) -> str:
        """Return the file's name and the line, as far as the turn has them."""
        name = PurePath(self.source or "").name
        return f"{name}:{self.line}" if self.line else name

    @property
    def fair_score(self) -> float | None:
        """Return the score, unless the turn has one only because it alarmed. A sample may hold no such turn."""
        return None if self.note == UNSEEN else self.score

    @property
    def lacks_context(self) -> bool:
        return self.status != "unscorable" and self.note in (NO_REQUEST, KEPT_UPSTREAM, RECORD_LOST)

    def as_dict(self) -> dict[str, Any]:
        return to_builtins(self)

    def as_json(self) -> str:
        """Written in ASCII, because an id or a file name may hold a lone surrogate."""
        return json.dumps(self.as_dict())
