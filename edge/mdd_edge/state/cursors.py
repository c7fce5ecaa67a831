"""The stored read positions, each with enough about the bytes before it to know its file again."""

import hashlib
import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple

import msgspec
from msgspec import Struct

from mdd_edge.traces.log_files import is_converted, open_traces

SAMPLE_BYTES = 4096
_PIECE = 1 << 20


class Stamp(NamedTuple):
    """If this has not changed, the file very likely has not. It is never used to put things in order."""

    inode: int
    size: int
    modified: int
    changed: int

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


class Position(Struct, frozen=True, array_like=True):
    offset: int = 0
    line: int = 1
    records: int = 0
    sample: bytes = b""  # a keyed digest of the first and the last bytes before the offset
    checksum: int = 0  # of all of them


@contextmanager
def opened(path: str) -> Iterator[tuple[IO[bytes], Stamp]]:
    """Return the file's traces, and the stamp of the file that is on the disk."""
    with open_traces(path) as file:
        yield file, Stamp.of(os.stat(path) if is_converted(path) else os.fstat(file.fileno()))


def ends(file: int, offset: int) -> bytes:
    count = min(offset, SAMPLE_BYTES)
    return os.pread(file, count, 0) + os.pread(file, count, offset - count)


class Fingerprints:
    def __init__(self, key: bytes) -> None:
        self._key = key

    def _sample(self, file: int, offset: int) -> bytes:
        return hashlib.blake2b(ends(file, offset), key=self._key, digest_size=16).digest()

    def _checksum(self, file: int, since: Position, offset: int) -> int:
        checksum = since.checksum if since.offset else zlib.crc32(self._key)
        for start in range(since.offset, offset, _PIECE):
            checksum = zlib.crc32(os.pread(file, min(_PIECE, offset - start), start), checksum)
        return checksum

    def advance(self, file: int, position: Position, offset: int, line: int) -> Position:
        sample, checksum = self._sample(file, offset), self._checksum(file, position, offset)
        return Position(offset, line, position.records + 1, sample, checksum)

    def matches(self, file: int, position: Position, thoroughly: bool) -> bool:
        """Say whether the file still begins with what was read. To be thorough is to read all of that again."""
        if position.offset == 0:
            return True
        if position.sample != self._sample(file, position.offset):
            return False
        return not thoroughly or position.checksum == self._checksum(file, Position(), position.offset)

    def holds(self, path: str, position: Position) -> bool:
        with suppress(OSError), open_traces(path) as file:
            return self.matches(file.fileno(), position, thoroughly=False)
        return False


# A copy made for rotation can lack the last few records that were read from the original.
MARKS_KEPT = 1000


class Cursor(Struct, frozen=True):
    origin: str  # the path that it was first read under
    path: str
    stamp: Stamp
    position: Position = Position()
    gone: bool = False  # its file was not found, and that has been reported
    gone_since: float = 0.0
    id: int = 0  # 0 until it is stored


class CursorTable:
    """Writes belong inside the caller's transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def load(self) -> Iterator[Cursor]:
        for number, text in self._database.execute("SELECT id, cursor FROM cursors").fetchall():
            yield msgspec.convert({**json.loads(text), "id": number}, Cursor)

    def save(self, cursor: Cursor) -> Cursor:
        text = json.dumps(msgspec.to_builtins(cursor))  # a path need not be valid Unicode
        (number,) = self._database.execute(
            "INSERT INTO cursors VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET cursor = excluded.cursor RETURNING id",
            (cursor.id or None, text),
        ).fetchone()
        records = cursor.position.records
        mark = (number, records, msgspec.msgpack.encode(cursor.position))
        self._database.execute("REPLACE INTO marks VALUES (?, ?, ?)", mark)
        self._database.execute("DELETE FROM marks WHERE cursor = ? AND records <= ?", (number, records - MARKS_KEPT))
        self._database.execute("DELETE FROM marks WHERE cursor = ? AND records > ?", (number, records))
        return msgspec.structs.replace(cursor, id=number)

    def delete(self, cursor: Cursor) -> None:
        self._database.execute("DELETE FROM cursors WHERE id = ?", (cursor.id,))

    def last_mark_within(self, cursor: Cursor, size: int) -> Position | None:
        query = "SELECT position FROM marks WHERE cursor = ? ORDER BY records DESC"
        marks = self._database.execute(query, (cursor.id,)).fetchall()
        positions = (msgspec.msgpack.decode(mark, type=Position) for (mark,) in marks)
        return next((position for position in positions if position.offset <= size), None)
