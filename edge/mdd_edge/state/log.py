"""The log. Each entry's link is a keyed hash of the entry and of the link before it.

The first and last links are sealed as well, so that rows cut from either end are missed.
"""

import hmac
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager
from datetime import datetime, timezone
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from mdd_edge.errors import MddError
from mdd_edge.state import entries
from mdd_edge.state.database import connect, read_key, transaction
from mdd_edge.state.entries import Entry, Notice, Review, StoredVerdict

E = TypeVar("E", StoredVerdict, Notice, Review)
End = Literal["base", "head"]  # the last archived row, and the last row
_PAGE = 1000
_EVER_USED = "SELECT 1 FROM log UNION ALL SELECT 1 FROM log_ends UNION ALL SELECT 1 FROM responses"


class Link(NamedTuple):
    seq: int
    link: str

    def __str__(self) -> str:
        return f"{self.seq}:{self.link}"


START = Link(0, "")


class Row(NamedTuple):
    seq: int
    entry: str
    link: str


class BrokenChain(MddError):
    pass


class Log:
    def __init__(self, folder: Path, create: bool = False) -> None:
        self.folder = folder
        self.database: sqlite3.Connection = connect(folder, create)
        self.key = read_key(folder)

    def keyed(self, purpose: str, data: bytes) -> str:
        return hmac.digest(self.key, purpose.encode() + b"\0" + data, "sha256").hex()

    def transaction(self, write: bool = True) -> AbstractContextManager[None]:
        return transaction(self.database, write)

    def link_after(self, previous: Link, entry: str) -> Link:
        return Link(previous.seq + 1, self.keyed("link", f"{previous} {entry}".encode(errors="replace")))

    def end(self, name: End) -> Link:
        row = self.database.execute("SELECT seq, link, seal FROM log_ends WHERE name = ?", (name,)).fetchone()
        if row is None and name == "head" and self.database.execute(_EVER_USED).fetchone():
            raise BrokenChain(f"The seal on the last row of the log in {self.folder} was removed.")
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
        entry = replace(entry, seq=head.seq + 1, time=datetime.now(timezone.utc).isoformat(timespec="seconds"))
        text = entries.encode(entry)
        head = self.link_after(head, text)
        self.database.execute("INSERT INTO log VALUES (?, ?, ?)", (head.seq, text, head.link))
        self.seal("head", head)
        return entry

    def rows(self, after: int = -1) -> Iterator[Row]:
        """A page at a time, so that a slow reader does not keep SQLite from tidying up."""
        query = "SELECT seq, CAST(entry AS TEXT), link FROM log WHERE seq > ? ORDER BY seq LIMIT ?"
        while page := self.database.execute(query, (after, _PAGE)).fetchall():
            yield from map(Row._make, page)
            after = page[-1][0]

    def entries(self, after: int = 0) -> Iterator[Entry]:
        return (self._decode(row.seq, row.entry) for row in self.rows(after))

    def entry(self, seq: int) -> Entry | None:
        row = self.database.execute("SELECT CAST(entry AS TEXT) FROM log WHERE seq = ?", (seq,)).fetchone()
        return row and self._decode(seq, row[0])

    def _decode(self, seq: int, text: str) -> Entry:
        try:
            return entries.decode(text)
        except (ValueError, msgspec.ValidationError) as error:
            raise BrokenChain(f"Row {seq} of the log in {self.folder} is damaged.") from error

    def verdicts(self, after: int = 0) -> Iterator[StoredVerdict]:
        return (entry for entry in self.entries(after) if isinstance(entry, StoredVerdict))

    def findings(self) -> dict[int, Review]:
        """The latest review of each alarm."""
        return {entry.of: entry for entry in self.entries() if isinstance(entry, Review)}

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> "Log":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
