"""The loop: read a record, score its turns, and commit the verdicts together with the read position."""

import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import chain
from typing import Protocol, TypeVar

from msgspec.structs import replace

from mdd_edge.errors import MddError
from mdd_edge.state.digests import Digested, digested, without_history
from mdd_edge.state.entries import Notice, StoredVerdict
from mdd_edge.state.log import Log
from mdd_edge.state.recorder import record_verdicts
from mdd_edge.traces.turns import Turn, turns_in
from mdd_edge.verdict import Verdict
from mdd_edge.watch.crash_guard import CrashGuard
from mdd_edge.watch.cursors import Cursor, CursorTable
from mdd_edge.watch.feed import Feed, Unread

T = TypeVar("T")

RETRY_SECONDS = 1.0
STUCK_SECONDS = 300
CRASHED = "scoring this record brought the process down more than once"


class Judge(Protocol):
    def judge(self, turn: Turn, upcoming: Iterable[Turn]) -> Verdict: ...

    def unscorable(self, turn: Turn, reason: str) -> Verdict: ...


class Watcher:
    def __init__(
        self,
        monitor: Judge,
        log: Log,
        feed: Feed,
        report: Callable[[StoredVerdict | Notice], None],
        queue_alarms: bool = False,
        patient: bool = True,
    ) -> None:
        """A patient watcher waits for a full disk to be cleared; any other gives up."""
        self._monitor, self._log, self._feed, self._report = monitor, log, feed, report
        self._queue_alarms, self._patient = queue_alarms, patient
        self._cursors = CursorTable(log.database)
        self._write_error: str | None = None
        self._scoring: tuple[Unread, float] | None = None
        self.stopping = False

    def problems(self) -> dict[str, str]:
        problems, scoring = self._feed.problems(), self._scoring
        if self._write_error:
            problems["state"] = f"{self._write_error}. No trace is being read until it can"
        if scoring and time.monotonic() - scoring[1] > STUCK_SECONDS:
            place = f"{scoring[0].source}, line {scoring[0].record.line}"
            problems["stuck"] = f"One record has been in scoring for over {STUCK_SECONDS} s: {place}"
        return problems

    def run(self, between: Callable[[], None] = lambda: None) -> None:
        """`between` is called whenever no record is in hand, and may take its time."""
        with closing(CrashGuard(self._log)) as guard:
            while not self.stopping:
                for notice in self._persistently(self._feed.refresh):
                    self._report(notice)
                for unread in self._feed.unread():
                    self._handle(unread, guard)
                    between()
                    if self.stopping:
                        break
                if self._feed.finished:
                    return
                self._feed.wait()
                between()
            for unread in self._feed.unrepeatable():
                self._handle(unread, guard)

    def _handle(self, unread: Unread, guard: CrashGuard) -> None:
        turns = without_history(self._log, list(digested(self._log, turns_in(unread.record), unread.record)))
        digest = turns[-1].digest
        condemned = guard.condemns(digest)
        # After a crash the record is read alone, because the fault may lie with one that shared its batch.
        following = () if guard.suspects(digest) else unread.upcoming
        later = (turn for record in following for turn in turns_in(record))
        judged: list[tuple[Digested, Verdict]] = []
        self._scoring = unread, time.monotonic()
        with guard.scoring(digest):
            for at, each in enumerate(turns, 1):
                if self.stopping and unread.cursor:
                    return  # the next run reads the record again
                if condemned:
                    verdict = self._monitor.unscorable(each.turn, CRASHED)
                else:
                    own = (turns[index].turn for index in range(at, len(turns)))
                    verdict = self._monitor.judge(each.turn, chain(own, later))
                judged.append((each, replace(verdict, source=unread.source, line=unread.record.line)))
        self._scoring = None

        def commit() -> tuple[list[StoredVerdict], Cursor | None]:
            with self._log.transaction():
                guard.acquit(digest)
                offset = unread.record.start if unread.cursor else None
                verdicts = record_verdicts(self._log, judged, offset, self._queue_alarms)
                return verdicts, unread.cursor and self._cursors.save(unread.cursor)

        verdicts, cursor = self._persistently(commit)
        if cursor:
            self._feed.stored(cursor)
        for stored in verdicts:
            self._report(stored)

    def _persistently(self, write: Callable[[], T]) -> T:
        while True:
            try:
                result, self._write_error = write(), None
                return result
            except sqlite3.OperationalError as error:
                self._write_error = f"The log in {self._log.folder} cannot be written ({error})"
                if self.stopping or not self._patient:
                    raise MddError(f"{self._write_error}. Free some space, and run again to go on.") from error
                time.sleep(RETRY_SECONDS)
