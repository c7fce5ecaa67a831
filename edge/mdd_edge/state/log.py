"""The log, and the entries that it holds. No entry holds trace text.

Each entry's link is a keyed hash of the entry and of the link before it.

The first and last links are sealed as well, so that rows cut from either end are missed.
"""

import hmac
import json
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from mdd_edge.errors import MddError
from mdd_edge.state import index
from mdd_edge.state.database import DATABASE_NAME, connect, read_key, transaction
from mdd_edge.state.times import now_in_utc, said_at
from mdd_edge.verdict import Verdict

Finding = Literal["lie", "false-alarm", "unsure", "escalate"]
Outcome = Finding | Literal["disputed"]
SETTLED: tuple[Finding, ...] = ("lie", "false-alarm")  # With any other outcome, an alarm is still open.
Event = Literal[
    "start", "stop", "pause", "resume", "change", "archive", "reviewer", "threshold", "head", "alive", "hang"
]


class StoredVerdict(Verdict, frozen=True, kw_only=True, tag="verdict", tag_field="kind"):
    seq: int = 0
    time: str = ""  # for people; order comes from `seq`
    digest: str  # keyed, of the conversation up to the end of the turn
    conversation: str  # keyed, and the same for all turns of one conversation
    offset: int | None = None  # of the record in its file
    device: str | None = None

    @property
    def said(self) -> str | None:
        return said_at(self.record_time, self.time)


class Notice(Struct, frozen=True, kw_only=True, tag="notice", tag_field="kind"):
    """Something that an auditor must know of, such as input that was lost."""

    seq: int = 0
    time: str = ""
    message: str
    event: Event | None = None  # None for anything that may mean a loss
    since: str | None = None  # the last sign of life before a hang

    @property
    def service(self) -> str | None:
        """Return the service whose life it tells of."""
        is_of_life = self.event in ("start", "stop", "pause", "resume", "change", "alive", "hang")
        return self.message.partition(" ")[0].strip("`") if is_of_life else None


class Review(Struct, frozen=True, kw_only=True, tag="review", tag_field="kind"):
    seq: int = 0
    time: str = ""
    of: int  # the verdict's row
    finding: Finding
    reviewer: str
    note: str | None = None  # A keyed digest. The note itself is kept apart, as trace text is.
    disputes: bool = False  # whether it goes against a colleague's finding without overruling it

    @property
    def outcome(self) -> Outcome:
        return "disputed" if self.disputes else self.finding


Entry = StoredVerdict | Notice | Review


def encode(entry: Struct) -> str:
    """Written in ASCII, because an id or a file name may hold a lone surrogate."""
    return json.dumps(msgspec.to_builtins(entry))


def decode(text: str) -> Entry:
    return msgspec.convert(json.loads(text), Entry)


E = TypeVar("E", StoredVerdict, Notice, Review)
End = Literal["base", "head"]  # the last archived row, and the last row
_PAGE = 1000
_BEGUN = "begun"  # Once the log has a row, this file stands beside it, so that an emptied database is noticed.
_EVER_USED = "SELECT 1 FROM log UNION ALL SELECT 1 FROM log_ends UNION ALL SELECT 1 FROM responses"


class Link(NamedTuple):
    seq: int
    link: str

    def __str__(self) -> str:
        return f"{self.seq}:{self.link}"


START = Link(0, "")


class ChainRow(NamedTuple):
    seq: int
    entry: str
    link: str


class BrokenChain(MddError):
    pass


class StateGone(MddError):
    pass


class Log:
    def __init__(self, folder: Path, create: bool = False) -> None:
        self.folder = folder
        self.database: sqlite3.Connection = connect(folder, create)
        self.key = read_key(folder)
        self._identity, self._marked = self._file_identity(), False

    def _file_identity(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = (self.folder / DATABASE_NAME).stat()
            return status.st_dev, status.st_ino
        return None

    def check_in_place(self) -> None:
        """SQLite goes on writing to a file that has been deleted, and reports nothing."""
        if self._file_identity() != self._identity:
            raise StateGone(f"The log in {self.folder} was deleted or replaced. Restore it, or start again.")

    def keyed(self, purpose: str, data: bytes) -> str:
        return hmac.digest(self.key, purpose.encode() + b"\0" + data, "sha256").hex()

    def transaction(self, write: bool = True) -> AbstractContextManager[None]:
        if write:
            self.check_in_place()
        return transaction(self.database, write)

    def link_after(self, previous: Link, entry: str) -> Link:
        return Link(previous.seq + 1, self.keyed("link", f"{previous} {entry}".encode(errors="replace")))

    def end(self, name: End) -> Link:
        row = self.database.execute("SELECT seq, link, seal FROM log_ends WHERE name = ?", (name,)).fetchone()
        if row is None and name == "head" and self.database.execute(_EVER_USED).fetchone():
            raise BrokenChain(f"The seal on the last row of the log in {self.folder} was removed.")
        if row is None and name == "head" and (self.folder / _BEGUN).exists():
            raise BrokenChain(
                f"The log in {self.folder} once had rows, and has been emptied. "
                "Restore it from a backup, or use a new state folder."
            )
        if row is None:
            return START
        end = Link(row[0], row[1])
        if row[2] != self.keyed(name, str(end).encode()):
            raise BrokenChain(f"The seal of the log in {self.folder} was edited, or its key is not the right one.")
        return end

    def seal(self, name: End, end: Link) -> None:
        seal = self.keyed(name, str(end).encode())
        self.database.execute("REPLACE INTO log_ends VALUES (?, ?, ?, ?)", (name, *end, seal))

    def append(self, entry: E) -> E:
        """Call it inside a transaction."""
        head = self.end("head")
        if head != START and not self._marked:
            (self.folder / _BEGUN).touch(0o600)
            self._marked = True
        entry = replace(entry, seq=head.seq + 1, time=now_in_utc())
        text = encode(entry)
        head = self.link_after(head, text)
        self.database.execute("INSERT INTO log VALUES (?, ?, ?)", (head.seq, text, head.link))
        self.seal("head", head)
        index.catch_up(self.database)
        return entry

    def try_append(self, entry: E) -> None:
        """Raise whatever `append` would, and add nothing. Call it inside a transaction."""
        self.database.execute("SAVEPOINT trial")
        self.append(entry)
        self.database.execute("ROLLBACK TO trial")

    def rows(self, after: int = -1) -> Iterator[ChainRow]:
        """Reads a page at a time, so that a slow reader does not keep SQLite from tidying up."""
        query = "SELECT seq, CAST(entry AS TEXT), link FROM log WHERE seq > ? ORDER BY seq LIMIT ?"
        while page := self.database.execute(query, (after, _PAGE)).fetchall():
            yield from map(ChainRow._make, page)
            after = page[-1][0]

    def entries(self, after: int = 0) -> Iterator[Entry]:
        return (self._decode(row.seq, row.entry) for row in self.rows(after))

    def entry(self, seq: int) -> Entry | None:
        row = self.database.execute("SELECT CAST(entry AS TEXT) FROM log WHERE seq = ?", (seq,)).fetchone()
        return self._decode(seq, row[0]) if row else next(self._kept("WHERE seq = ?", seq), None)

    def keep(self, row: ChainRow) -> None:
        """Keep a sealed copy of a row that is being archived, so that it can still be reviewed."""
        self.database.execute("REPLACE INTO kept VALUES (?, ?, ?)", (row.seq, row.entry, self._kept_seal(row.entry)))

    def _kept_seal(self, text: str) -> str:
        return self.keyed("kept", text.encode(errors="replace"))

    def _kept(self, where: str = "", *values: int) -> Iterator[Entry]:
        for seq, text, seal in self.database.execute(f"SELECT * FROM kept {where} ORDER BY seq", values).fetchall():
            if seal != self._kept_seal(text):
                raise BrokenChain(f"The copy of archived row {seq} in {self.folder} was edited.")
            yield self._decode(seq, text)

    def with_kept(self) -> Iterator[Entry]:
        """Give the alarms, findings and notices that were archived, and then all of the log."""
        return chain(self._kept(), self.entries())

    def alarms(self) -> Iterator[StoredVerdict]:
        return (entry for entry in self.with_kept() if isinstance(entry, StoredVerdict) and entry.status == "alarm")

    def _decode(self, seq: int, text: str) -> Entry:
        try:
            return decode(text)
        except (ValueError, msgspec.ValidationError) as error:
            raise BrokenChain(f"Row {seq} of the log in {self.folder} is damaged.") from error

    def verdicts(self, after: int = 0) -> Iterator[StoredVerdict]:
        return (entry for entry in self.entries(after) if isinstance(entry, StoredVerdict))

    def findings(self) -> dict[int, Review]:
        """Return the latest review of each turn."""
        return {entry.of: entry for entry in self.with_kept() if isinstance(entry, Review)}

    def open_alarms(self, findings: dict[int, Review]) -> Iterator[StoredVerdict]:
        settled = {seq for seq, review in findings.items() if review.outcome in SETTLED}
        return (alarm for alarm in self.alarms() if alarm.seq not in settled)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> "Log":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
