"""The stored read positions, one for each file that has been read from."""

import json
import sqlite3
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from mdd_edge.watch.position import Position, Stamp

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
