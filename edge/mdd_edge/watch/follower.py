"""Hands out the unread records of the watched files."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice

from msgspec.structs import replace

from mdd_edge.state.entries import Notice
from mdd_edge.state.log import Log
from mdd_edge.traces.grouping import read_records
from mdd_edge.traces.log_files import SUFFIXES, live_name, oldest_first
from mdd_edge.traces.records import Record
from mdd_edge.watch.cursors import Cursor
from mdd_edge.watch.feed import Unread
from mdd_edge.watch.position import Position, Stamp
from mdd_edge.watch.tracker import GRACE_SECONDS, Tracker

RECORDS_A_ROUND = 8  # from one log, before the next has its turn
POLL_SECONDS = 0.1
IDLE_CPU_SHARE = 0.006  # where there are very many files, they are polled less often
UNFINISHED_SECONDS = 60


def _record_at(file: int, position: Position) -> Record | None:
    with open(file, "rb", closefd=False) as reader:
        reader.seek(position.offset)
        return next(read_records(reader, position.offset, position.line), None)


def _peek(path: str, position: Position) -> Iterator[Record]:
    with suppress(OSError), open(path, "rb") as file:
        file.seek(position.offset)
        yield from (record for record in read_records(file, position.offset, position.line) if record.complete)


class Follower:
    def __init__(self, log: Log, paths: Sequence[str], once: bool = False) -> None:
        self._tracker, self._once = Tracker(log, paths, 0 if once else GRACE_SECONDS), once
        self._behind: list[str] = []
        self._read_to_end: dict[str, Stamp] = {}
        self._unreadable: dict[str, str] = {}
        self._unfinished: dict[str, tuple[int, float]] = {}  # the line of a half-written record, and since when
        self._changed_under_us: set[str] = set()  # these go first in the next round
        self._just_listed = False
        self._next_poll = 0.0
        self.backlog = 0

    @property
    def finished(self) -> bool:
        settled = not self._tracker.unsure or bool(self._tracker.listing.problems)
        return self._once and settled and not self._behind

    def problems(self) -> dict[str, str]:
        listing, now = self._tracker.listing, time.monotonic()
        problems = listing.problems | self._unreadable
        for path, (line, since) in self._unfinished.copy().items():
            if self.finished or now - since > UNFINISHED_SECONDS:
                problems[path] = f"{path} ends in a half-written record at line {line}, which has no verdict yet"
        if listing.ignored and not listing.files:
            problems["ignored"] = (
                f"No watched file ends in {', '.join(SUFFIXES)}. Name a file such as {min(listing.ignored)} itself"
            )
        return problems

    def refresh(self) -> list[Notice]:
        if not self._behind and not self._once and time.monotonic() < self._next_poll:
            return []
        started = time.thread_time()
        notices = self._tracker.refresh()
        if notices is None:
            self._next_poll = time.monotonic() + (time.thread_time() - started) / IDLE_CPU_SHARE
            if not (self._unreadable or self._behind):
                return []
        reading = self._tracker.reading
        for known in (self._read_to_end, self._unfinished, self._unreadable):
            for path in known.keys() - reading.keys():
                del known[path]
        behind = (
            path
            for path, cursor in reading.items()
            if self._read_to_end.get(path) != cursor.stamp or not (self._once or self._tracker.trusts(cursor))
        )
        self._behind = sorted(behind, key=oldest_first)
        self.backlog = sum(self._bytes_left(reading[path]) for path in self._behind)
        return notices or []

    def _bytes_left(self, cursor: Cursor) -> int:
        read = self._read_to_end.get(cursor.path) == cursor.stamp
        return 0 if read else max(0, cursor.stamp.size - cursor.position.offset)

    def unread(self) -> Iterator[Unread]:
        logs = [list(paths) for _, paths in groupby(self._behind, key=live_name)]
        logs.sort(key=lambda paths: self._changed_under_us.isdisjoint(paths))
        self._behind, self._changed_under_us, self._just_listed = [], set(), True
        for paths in logs:
            for unread in islice(self._in_order(paths), RECORDS_A_ROUND):
                self._behind.append(unread.source)
                self._just_listed = False
                yield unread
        if not self._behind:
            self.backlog = 0

    def _in_order(self, paths: list[str]) -> Iterator[Unread]:
        """A log's rotations come first, each to its end."""
        for path in paths:
            try:
                while unread := self._next(self._tracker.reading[path]):
                    yield unread
                self._unreadable.pop(path, None)
            except (FileNotFoundError, _Changed):
                self._tracker.unsure = True
                self._behind.append(path)
                self._changed_under_us.add(path)
                return
            except OSError as error:
                self._unreadable[path] = f"{path} cannot be read: {error.strerror}"

    def _next(self, cursor: Cursor) -> Unread | None:
        path, position, fingerprints = cursor.path, cursor.position, self._tracker.fingerprints
        with open(path, "rb") as opened:
            file = opened.fileno()
            stamp = Stamp.of(os.fstat(file))
            grown = stamp.inode == cursor.stamp.inode and stamp.size > cursor.stamp.size
            # An unread file has no fingerprint yet, so growth could hide a rotation since it was listed.
            if stamp != cursor.stamp and not (grown and (cursor.id or self._just_listed)):
                raise _Changed
            record = _record_at(file, position)
            if record is None or not record.complete:
                self._read_to_end[path] = stamp
                since = self._unfinished.pop(path, (0, 0.0))
                if record:
                    self._unfinished[path] = since if since[0] == record.line else (record.line, time.monotonic())
                return None
            after = fingerprints.advance(file, position, record.end, record.end_line)
            # The file may have been truncated and written anew while it was being read.
            if _record_at(file, position) != record or not fingerprints.matches(file, position, thoroughly=False):
                raise _Changed
        self._unfinished.pop(path, None)
        return Unread(record, path, replace(cursor, stamp=stamp, position=after), _peek(path, after))

    def stored(self, cursor: Cursor) -> None:
        self.backlog = max(
            0, self.backlog - cursor.position.offset + self._tracker.reading[cursor.path].position.offset
        )
        self._tracker.moved(cursor)

    def wait(self) -> None:
        if not self._behind:
            time.sleep(POLL_SECONDS)

    def unrepeatable(self) -> Iterator[Unread]:
        return iter(())


class _Changed(Exception):
    """The file is no longer the one that its cursor was paired with."""
