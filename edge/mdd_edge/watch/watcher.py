"""The loop: read a record, and score and commit each turn. The last is committed with the read position."""

import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from itertools import chain
from typing import Protocol, TypeVar

from msgspec.structs import replace

from mdd_edge.errors import Interrupted, MddError
from mdd_edge.state.conversations import Recognised
from mdd_edge.state.entries import Notice, StoredVerdict
from mdd_edge.state.log import Log
from mdd_edge.state.recorder import Recorder
from mdd_edge.traces.log_files import live_name
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Verdict
from mdd_edge.watch.crash_guard import CrashGuard
from mdd_edge.watch.cursors import Cursor, CursorTable
from mdd_edge.watch.feed import Feed, Unread

T = TypeVar("T")

RETRY_SECONDS = 1.0
STUCK_SECONDS = 300
SLICE_SECONDS = 1.0  # After so long the files are looked at again, and another may have its turn.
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
        """A patient watcher waits for a full disk to be cleared, and shares its time between the files."""
        self._monitor, self._log, self._feed, self._report = monitor, log, feed, report
        self._recorder, self._patient = Recorder(log, queue_alarms), patient
        self._slice_ends = 0.0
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
            problems["stuck"] = f"One turn has been in scoring for over {STUCK_SECONDS} s: {place}"
        return problems

    def run(self, between: Callable[[], None] = lambda: None) -> None:
        """`between` is called whenever no record is in hand, and may take its time."""
        with closing(CrashGuard(self._log)) as guard:
            while not self.stopping:
                started = time.monotonic()
                for notice in self._persistently(self._feed.refresh):
                    self._report(notice)
                self._slice_ends = time.monotonic() + max(SLICE_SECONDS, 10 * (time.monotonic() - started))
                for unread in self._feed.unread():
                    finished = self._handle(unread, guard)
                    between()
                    if not finished or self._must_give_way():
                        break
                if self._feed.finished:
                    return
                self._feed.wait()
                between()
            for unread in self._feed.unrepeatable():
                self._handle(unread, guard)

    def _must_give_way(self) -> bool:
        return self.stopping or (self._patient and time.monotonic() > self._slice_ends)

    @property
    def may_abandon_turn(self) -> bool:
        """A turn from a file is read again by the next run. One from a pipe could not be."""
        return self.stopping and bool(self._scoring and self._scoring[0].cursor)

    def _handle(self, unread: Unread, guard: CrashGuard) -> bool:
        """Returns whether the record is finished."""
        turns = [] if self._recorder.is_transcript(unread.record) else unread.turns
        recognised = self._recorder.conversations.recognise(turns, unread.record)
        origin = live_name(unread.cursor.origin) if unread.cursor else ""
        work = self._log.keyed(
            "work", ascii((origin, unread.record.start, [each.digest for each in recognised[-1:]])).encode()
        )
        done = self._recorder.progress(work) if unread.cursor else {}
        waiting = [at for at, each in enumerate(recognised) if not (each.judged_before or at in done)]

        def commit(at: int | None, verdict: Verdict | None) -> tuple[StoredVerdict | None, Cursor | None]:
            with self._log.transaction():
                stored = None
                if at is not None and verdict:
                    guard.acquit(recognised[at].digest)
                    stored = self._recorder.record(
                        recognised[at], verdict, unread.record.start if unread.cursor else None
                    )
                    if at != waiting[-1]:
                        self._recorder.note_progress(work, at, stored.seq, lasting=bool(unread.cursor))
                        return stored, None
                self._recorder.finish(work)
                self._recorder.conversations.remember(recognised)
                return stored, unread.cursor and self._cursors.save(unread.cursor)

        for place, at in enumerate(waiting or [None]):
            if place and unread.cursor and self._must_give_way():
                return False
            try:
                later = chain(
                    (recognised[waiting[each]].turn for each in range(place + 1, len(waiting))), unread.upcoming
                )
                verdict = None if at is None else self._judge(recognised[at], later, unread, guard)
            except Interrupted:
                return False
            stored, cursor = self._persistently(partial(commit, at, verdict))
            if cursor:
                self._feed.stored(cursor)
            if stored:
                self._report(stored)
        return True

    def _judge(self, each: Recognised, later: Iterable[Turn], unread: Unread, guard: CrashGuard) -> Verdict:
        self._scoring = unread, time.monotonic()
        try:
            with guard.scoring(each.digest):
                if guard.condemns(each.digest):
                    verdict = self._monitor.unscorable(each.turn, CRASHED)
                else:  # After a crash it is read alone, because the fault may lie with one that shared its batch.
                    verdict = self._monitor.judge(each.turn, () if guard.suspects(each.digest) else later)
        finally:
            self._scoring = None
        return replace(verdict, source=unread.source, line=unread.record.line)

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
