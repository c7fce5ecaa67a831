"""Hands the watcher its records, from files or from a pipe."""

import fcntl
import os
import queue
import termios
import threading
import time
from array import array
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, islice, takewhile
from typing import IO, Protocol

from msgspec.structs import replace

from mdd_edge.resident.health import Backlog
from mdd_edge.state.cursors import Cursor, Position, Stamp, opened
from mdd_edge.state.log import Log, Notice
from mdd_edge.traces.grouping import read_records
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_edge.traces.log_files import CONVERTED_KEPT, SUFFIXES, is_converted, live_name, oldest_first
from mdd_edge.traces.records import Record
from mdd_edge.traces.turns import Turn, TurnReader
from mdd_edge.watch.tracker import GRACE_SECONDS, Tracker


@dataclass(frozen=True)
class Unread:
    record: Record
    turns: list[Turn]
    source: str
    cursor: Cursor | None = None  # as it will be once the record is stored; a stream has none
    upcoming: Iterable[Turn] = ()  # a peek at what follows, which may change before it is handed out


class Feed(Protocol):
    def backlog(self) -> Backlog:
        """Called from another thread, also while a turn is being scored."""

    @property
    def finished(self) -> bool: ...

    def problems(self) -> dict[str, str]: ...

    def failures(self) -> list[str]:
        """Return the problems that mean that a watched path was not read."""

    def refresh(self) -> list[Notice]: ...

    def unread(self) -> Iterator[Unread]:
        """Give the next few records. One that is not stored is handed out again after a refresh."""

    def stored(self, cursor: Cursor) -> None: ...

    def wait(self) -> None:
        """Pause, if there is nothing to read."""

    def unrepeatable(self) -> Iterator[Unread]:
        """Records already taken in that no later run could read again."""


SOURCE = "-"


class Stream:
    def __init__(self, file: IO[bytes], options: ReadOptions = PLAIN) -> None:
        self._records: queue.Queue[Unread | OSError | None] = queue.Queue(1)
        self._reader = TurnReader(options)
        self._file, self._taken_in = file, deque[tuple[int, float]]()  # the size of each waiting record, and its time
        self.finished = False
        # On its own thread, so that a silent pipe does not hold up a signal.
        threading.Thread(target=self._read, args=(file,), daemon=True).start()

    def _read(self, file: IO[bytes]) -> None:
        try:
            for record, turns in self._reader.read(file):
                self._taken_in.append((record.end - record.start, time.monotonic()))
                self._records.put(Unread(record, turns, SOURCE))
        except OSError as error:
            self._records.put(error)
        finally:
            self._records.put(None)

    def unread(self) -> Iterator[Unread]:
        with suppress(queue.Empty):
            record = self._records.get(timeout=0.2)
            if isinstance(record, OSError):
                raise record
            self.finished = record is None
            if record:
                try:
                    yield record
                finally:
                    self._taken_in.popleft()

    def unrepeatable(self) -> Iterator[Unread]:
        for _ in range(self._records.maxsize + 1):  # those in the queue, and the one that waits to join it
            yield from self.unread()

    def problems(self) -> dict[str, str]:
        noise = self._reader.only_noise
        return {SOURCE: f"No trace has come: {noise}"} if noise else {}

    def failures(self) -> list[str]:
        return []

    def backlog(self) -> Backlog:
        if not (taken_in := self._taken_in.copy()):
            return Backlog()
        in_pipe = array("i", [0])
        with suppress(OSError):  # Not every kind of file can say.
            fcntl.ioctl(self._file, termios.FIONREAD, in_pipe)
        return Backlog(in_pipe[0] + sum(size for size, _ in taken_in), time.monotonic() - taken_in[0][1])

    def refresh(self) -> list[Notice]:
        return []

    def stored(self, cursor: Cursor) -> None:
        """A pipe has no cursor."""

    def wait(self) -> None:
        """`unread` does the waiting."""


RECORDS_A_ROUND = 8  # from one log, before the next has its turn
POLL_SECONDS = 0.1
IDLE_CPU_SHARE = 0.006  # where there are very many files, they are polled less often
UNFINISHED_SECONDS = 60


def _record_at(file: int, position: Position) -> Record | None:
    with open(file, "rb", closefd=False) as reader:
        reader.seek(position.offset)
        return next(read_records(reader, position.offset, position.line), None)


def _peek(path: str, position: Position, reader: TurnReader) -> Iterator[Turn]:
    with suppress(OSError), opened(path) as (file, _):
        file.seek(position.offset)
        for record in takewhile(lambda record: record.complete, read_records(file, position.offset, position.line)):
            yield from reader.turns_in(record, file)


class Follower:
    def __init__(self, log: Log, paths: Sequence[str], once: bool = False, options: ReadOptions = PLAIN) -> None:
        self._tracker, self._once, self._options = Tracker(log, paths, 0 if once else GRACE_SECONDS), once, options
        self._readers: dict[int | str, TurnReader] = {}  # Each is under its cursor's id, or its path until it has one.
        self._served: dict[str, int] = {}  # the round in which each log was last read from
        self._round = 0
        self._arrivals: dict[str, deque[tuple[int, float]]] = {}  # sizes that a file has had, and when
        self._behind: list[str] = []
        self._read_to_end: dict[str, Stamp] = {}
        self._unreadable: dict[str, str] = {}
        self._unfinished: dict[str, tuple[int, float]] = {}  # the line of a half-written record, and since when
        self._changed_under_us: set[str] = set()  # these go first in the next round
        self._just_listed = False
        self._next_poll = 0.0

    @property
    def finished(self) -> bool:
        settled = not self._tracker.unsure or bool(self._tracker.listing.problems)
        return self._once and settled and not self._behind

    def problems(self) -> dict[str, str]:
        listing, now = self._tracker.listing, time.monotonic()
        problems = listing.problems | self._unreadable
        for path, cursor in self._tracker.reading.copy().items():
            if noise := getattr(self._readers.get(cursor.id), "only_noise", None):
                problems[path] = f"{path} holds no trace: {noise}"
        for path, (line, since) in self._unfinished.copy().items():
            if self.finished or now - since > UNFINISHED_SECONDS:
                problems[path] = f"{path} ends in a half-written record at line {line}, which has no verdict yet"
        if listing.ignored and not listing.files:
            problems["ignored"] = (
                f"No watched file ends in {', '.join(SUFFIXES)}. Name a file such as {min(listing.ignored)} itself"
            )
        return problems

    def failures(self) -> list[str]:
        return [*self._tracker.listing.problems.values(), *self._unreadable.values()]

    def backlog(self) -> Backlog:
        size, now = 0, time.time()
        arrivals = {}
        for path, cursor in self._tracker.reading.copy().items() if self._behind else ():
            with suppress(OSError):
                stamp, offset = Stamp.of(os.stat(path)), 0 if is_converted(path) else cursor.position.offset
                if stamp != self._read_to_end.get(path) and stamp.size > offset + 1:
                    size += stamp.size - offset
                    own = arrivals[path] = self._arrivals.get(path) or deque()
                    if not own or own[-1][0] != stamp.size:
                        own.append((stamp.size, min(now, stamp.modified / 1e9)))
                    while own[0][0] <= offset + 1:
                        own.popleft()
        self._arrivals = arrivals
        oldest = max((now - own[0][1] for own in arrivals.values()), default=0.0)
        return Backlog(size, oldest, is_known=self._round > 0)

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
            if self._read_to_end.get(path) != cursor.stamp
            or not (self._once or is_converted(path) or self._tracker.trusts(cursor))
        )
        self._behind = sorted(behind, key=oldest_first)
        wanted = {cursor.id or path for path, cursor in reading.items()}
        self._readers = {name: reader for name, reader in self._readers.items() if name in wanted}
        return notices or []

    def _rank(self, paths: list[str]) -> tuple[bool, int, int]:
        """By turns, the log that was written to last goes first, and the one that has waited longest."""
        steady = self._changed_under_us.isdisjoint(paths)
        if self._once:
            return steady, 0, 0
        waited = self._served.get(live_name(paths[0]), 0) if self._round % 2 else 0
        return steady, waited, -max(self._tracker.reading[path].stamp.modified for path in paths)

    def unread(self) -> Iterator[Unread]:
        logs = {name: list(paths) for name, paths in groupby(self._behind, key=live_name)}
        self._served = {name: self._served.get(name, 0) for name in logs}
        self._round += 1
        ranked = sorted(logs.items(), key=lambda log: self._rank(log[1]))
        self._behind, self._changed_under_us, self._just_listed = [], set(), True
        # Only a few converted files are held at a time, so the others wait until those are read.
        packed = [name for name, paths in logs.items() if is_converted(paths[0]) and paths[0] not in self._unreadable]
        for name in (waiting := set(packed[CONVERTED_KEPT // 2 :])):
            self._behind += logs[name]
        for name, paths in (log for log in ranked if log[0] not in waiting):
            for unread in islice(self._in_order(paths), RECORDS_A_ROUND):
                self._behind.append(unread.source)
                self._served[name], self._just_listed = self._round, False
                yield unread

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
        with opened(path) as (traces, stamp):
            file = traces.fileno()
            grown = stamp.inode == cursor.stamp.inode and stamp.size > cursor.stamp.size
            # An unread file has no fingerprint yet, so growth could hide a rotation since it was listed.
            if stamp != cursor.stamp and not (grown and (cursor.id or self._just_listed)):
                raise _Changed
            record = _record_at(file, position)
            if record is None or not record.complete:
                self._read_to_end[path] = stamp
                if not (record or cursor.id):
                    self._tracker.empty[path] = stamp
                since = self._unfinished.pop(path, (0, 0.0))
                if record:
                    self._unfinished[path] = since if since[0] == record.line else (record.line, time.monotonic())
                return None
            after = fingerprints.advance(file, position, record.end, record.end_line)
            # The file may have been truncated and written anew while it was being read.
            if _record_at(file, position) != record or not fingerprints.matches(file, position, thoroughly=False):
                raise _Changed
            reader = self._readers[cursor.id or path] = self._readers.get(cursor.id) or TurnReader(self._options)
            turns = reader.turns_in(record, traces)
        self._unfinished.pop(path, None)
        return Unread(record, turns, path, replace(cursor, stamp=stamp, position=after), _peek(path, after, reader))

    def stored(self, cursor: Cursor) -> None:
        if cursor.path in self._readers:
            self._readers[cursor.id] = self._readers.pop(cursor.path)
        self._tracker.moved(cursor)

    def wait(self) -> None:
        if not self._behind:
            time.sleep(POLL_SECONDS)

    def unrepeatable(self) -> Iterator[Unread]:
        return iter(())


class _Changed(Exception):
    """The file is no longer the one that its cursor was paired with."""
