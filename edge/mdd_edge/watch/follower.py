"""Hands out the unread records of the watched files, and keeps each file's cursor."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby, islice
from typing import IO

from msgspec.structs import replace

from mdd_edge.formats.grouping import read_records
from mdd_edge.log_files import live_name, oldest_first
from mdd_edge.records import Record
from mdd_edge.state.entries import Notice
from mdd_edge.state.log import Log
from mdd_edge.watch.cursors import Cursor, CursorTable
from mdd_edge.watch.listing import Listing, list_files
from mdd_edge.watch.matching import Matcher, is_copy_of_live_file
from mdd_edge.watch.position import Fingerprints, Stamp

RECORDS_A_ROUND = 8  # from one log, before the next has its turn
GRACE_SECONDS = 1.0  # for a file to come back while it is being renamed or saved anew
GONE_KEPT = 200
_CLOSING_BYTES = 8  # line ends, or an array's bracket, after the last record


@dataclass(frozen=True)
class Unread:
    record: Record
    source: str
    cursor: Cursor | None = None  # as it will be once the record is stored


class Follower:
    def __init__(self, log: Log, paths: Sequence[str], grace: float = GRACE_SECONDS) -> None:
        self._log, self._table, self._fingerprints = log, CursorTable(log.database), Fingerprints(log.key)
        self._paths, self._grace = [os.path.abspath(path) for path in paths], grace
        self._state = os.path.abspath(log.folder)
        stored = [cursor for cursor in self._table.load() if self._is_watched(cursor.path)]
        self._cursors = {cursor.id: cursor for cursor in stored}
        self._reading: dict[str, Cursor] = {}  # by path, with the files that nothing was read from yet
        self._behind: list[str] = []
        self._missing_since: dict[int, float] = {}
        self._read_to_end: dict[str, Stamp] = {}
        self._steady: dict[str, Stamp] = {}  # the files that two listings in a row agreed on
        self._unsure = True
        self.listing = Listing()
        self.unreadable: dict[str, str] = {}
        self.unfinished: dict[str, tuple[int, float]] = {}  # path -> the line of a half-written record, and since when

    def _is_watched(self, path: str) -> bool:
        """Cursors from a run on other paths are left as they are."""
        folders = (os.path.dirname(path) + os.sep, path + os.sep)
        return any(
            folders[1].startswith(watched.rstrip(os.sep) + os.sep) or folders[0] == os.path.dirname(watched) + os.sep
            for watched in self._paths
        )

    @property
    def backlog(self) -> int:
        cursors = [self._reading.get(path) for path in self._behind if path not in self.unfinished]
        return sum(max(0, cursor.stamp.size - cursor.position.offset) for cursor in cursors if cursor)

    @property
    def settled(self) -> bool:
        return not (self._unsure or self._behind)

    def refresh(self) -> list[Notice]:
        """Look at the files again. Returns what it had to report."""
        listing = list_files(self._paths, self._state)
        for cursor in self._cursors.values():
            if not cursor.gone and cursor.path not in listing.files and self._was_renamed_away(cursor):
                listing.add(cursor.path)
        # A file can change twice within one tick of the file clock, so a stamp is trusted only from its second sighting.
        if listing.files == self._steady and not self._unsure:
            self.listing = listing
            return []
        before, self.listing = self.listing.files, listing
        notices = self._reconcile(listing.files)
        self._steady = {path: stamp for path, stamp in listing.files.items() if before.get(path) == stamp}
        self._behind = sorted(
            (path for path, cursor in self._reading.items() if self._read_to_end.get(path) != cursor.stamp),
            key=oldest_first,
        )
        for known in (self._read_to_end, self.unfinished, self.unreadable):
            for path in known.keys() - listing.files.keys():
                del known[path]
        return notices

    def _was_renamed_away(self, cursor: Cursor) -> bool:
        return cursor.renamed

    def _reconcile(self, files: dict[str, Stamp]) -> list[Notice]:
        raise NotImplementedError
