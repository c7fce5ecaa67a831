"""The loop of `watch`: read a record, then score and commit each turn. The last is committed with the read position.

A small file names the record in flight. Python's fault handler adds to it if native code crashes.
A plain kill counts for far less: it is seldom the record's doing, though running out of memory can be.
"""

import faulthandler
import os
import signal
import sqlite3
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Protocol, TypeVar

from msgspec.structs import replace

from mdd_edge.errors import Interrupted, MddError
from mdd_edge.progress import say
from mdd_edge.resident.alerts import VerdictOutput, VerdictPrinter
from mdd_edge.resident.health import Health
from mdd_edge.resident.resident import Resident
from mdd_edge.resident.service import Duties, Service
from mdd_edge.resident.status import reporting
from mdd_edge.state.conversations import Recognised
from mdd_edge.state.cursors import Cursor, CursorTable
from mdd_edge.state.log import Log, Notice, StoredVerdict
from mdd_edge.state.recorder import Recorder
from mdd_edge.state.texts import Keeping
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.log_files import is_sheet, live_name
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Verdict
from mdd_edge.watch.feeds import SOURCE, Feed, Follower, Stream, Unread
from mdd_edge.watch.sheet_rows import SheetRows

FILE_NAME = "in-flight"
CRASH, KILL, LIMIT = 25, 1, 50  # in strikes: two crashes, or fifty kills
_BLANK = b" " * 64


class CrashGuard:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._file = os.open(log.folder / FILE_NAME, os.O_CREAT | os.O_RDWR, 0o600)
        left = os.read(self._file, len(_BLANK) + 1)
        if digest := left[: len(_BLANK)].decode(errors="replace").strip():
            with log.transaction():
                log.database.execute(
                    "INSERT INTO suspects VALUES (?, ?) "
                    "ON CONFLICT (digest) DO UPDATE SET strikes = strikes + excluded.strikes",
                    (digest, CRASH if len(left) > len(_BLANK) else KILL),
                )
        os.pwrite(self._file, _BLANK, 0)
        os.ftruncate(self._file, len(_BLANK))
        os.lseek(self._file, 0, os.SEEK_END)
        faulthandler.enable(self._file)

    def condemns(self, digest: str) -> bool:
        query = "SELECT 1 FROM suspects WHERE digest = ? AND strikes >= ?"
        return bool(self._log.database.execute(query, (digest, LIMIT)).fetchone())

    def suspects(self, digest: str) -> bool:
        return bool(self._log.database.execute("SELECT 1 FROM suspects WHERE digest = ?", (digest,)).fetchone())

    def acquit(self, digest: str) -> None:
        """Call it inside the transaction that stores the turn's verdict."""
        self._log.database.execute("DELETE FROM suspects WHERE digest = ? AND strikes < ?", (digest, LIMIT))

    @contextmanager
    def scoring(self, digest: str) -> Iterator[None]:
        os.pwrite(self._file, digest.encode(), 0)
        try:
            yield
        finally:
            os.pwrite(self._file, _BLANK, 0)

    def close(self) -> None:
        faulthandler.disable()
        os.close(self._file)


T = TypeVar("T")

RETRY_SECONDS = 1.0
SLICE_SECONDS = 1.0  # After so long the files are looked at again, and another may have its turn.
CRASHED = "scoring this record brought the process down more than once"


class TurnJudge(Protocol):
    def judge(self, turn: Turn, upcoming: Iterable[Turn]) -> Verdict: ...

    def unscorable(self, turn: Turn, reason: str) -> Verdict: ...


class Watcher:
    def __init__(
        self,
        monitor: TurnJudge,
        log: Log,
        feed: Feed,
        report: Callable[[StoredVerdict | Notice], None],
        queue_alarms: bool = False,
        patient: bool = True,
        keeping: Keeping | None = None,
    ) -> None:
        """A patient watcher waits for a full disk to be cleared, and shares its time between the files."""
        self._monitor, self._log, self._feed, self._report = monitor, log, feed, report
        self._recorder, self._patient = Recorder(log, queue_alarms, keeping), patient
        self._slice_ends = 0.0
        self._cursors, self._sheet_rows = CursorTable(log.database), SheetRows(log)
        self._write_error: str | None = None
        self._scoring: Unread | None = None
        self.stopping = False

    def problems(self) -> dict[str, str]:
        problems = self._feed.problems()
        if self._write_error:
            problems["state"] = f"{self._write_error}. No trace is being read until it can"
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
        return self.stopping and bool(self._scoring and self._scoring.cursor)

    def _handle(self, unread: Unread, guard: CrashGuard) -> bool:
        """Return whether the record is finished."""
        turns = [] if self._recorder.is_transcript(unread.record) else unread.turns
        recognised = self._recorder.conversations.recognise(turns, unread.record)
        origin = live_name(unread.cursor.origin) if unread.cursor else ""
        work = self._log.keyed(
            "work", ascii((origin, unread.record.start, [each.digest for each in recognised[-1:]])).encode()
        )
        done = self._recorder.progress(work) if unread.cursor else {}
        row = self._sheet_rows.name_of(origin, recognised) if is_sheet(origin) and recognised else None
        is_old_row = bool(row and unread.cursor and self._sheet_rows.was_judged(row, unread.cursor.id))
        waiting = [at for at, each in enumerate(recognised) if not (each.judged_before or at in done or is_old_row)]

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
                cursor = unread.cursor and self._cursors.save(unread.cursor)
                if row and cursor:
                    self._sheet_rows.count(row, cursor.id)
                return stored, cursor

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
        self._scoring = unread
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


@dataclass(frozen=True)
class WatchSettings:
    state: Path
    paths: Sequence[str]
    once: bool
    duties: Duties
    metrics_port: int | None
    metrics_host: str


def _feed(log: Log, settings: WatchSettings, reading: ReadOptions) -> Feed:
    if list(settings.paths) == [SOURCE]:
        # Not sys.stdin's own buffer, whose lock a blocked reader would hold while Python exits.
        return Stream(open(sys.stdin.fileno(), "rb", closefd=False), reading)
    return Follower(log, settings.paths, settings.once, reading)


def _shortcomings(feed: Feed, service: Service) -> list[str]:
    """Say why a run that has caught up must not count as a success."""
    counts, found = service.health.counts, feed.failures()
    if not (counts["alarm"] or counts["clear"]) and (counts["unscorable"] or "ignored" in feed.problems()):
        found.append("No turn could be scored. `mdd-edge read` shows how the files are understood")
    if service.hook and service.hook.pending:
        left = f"Alarms that it has not taken: {service.hook.pending}"
        found.append(f"{service.hook.last_failure}. {left}. The next run sends them again")
    return found


def watch_until_done(resident: Resident, settings: WatchSettings, printer: VerdictPrinter) -> tuple[Health, list[str]]:
    """The caller holds the state's lock. The list says what went wrong in a run that read its input to the end."""
    with ExitStack() as stack:
        log = stack.enter_context(Log(settings.state, create=True))
        feed = _feed(log, settings, resident.monitor.reading)
        output = VerdictOutput(printer, stopping=lambda: watcher.stopping, may_drop=not settings.once)
        service = Service("watch", resident, log, settings.duties, output)

        def report(entry: StoredVerdict | Notice) -> None:
            if isinstance(entry, Notice):
                service.health.notices += 1
                say(f"WARNING: {entry.message}", "bold red")
            else:
                service.report(entry)

        watcher = Watcher(
            resident,
            log,
            feed,
            report,
            queue_alarms=bool(service.hook),
            patient=not settings.once,
            keeping=settings.duties.keeping,
        )
        service.input_faults, service.backlog = watcher.problems, feed.backlog
        resident.abandoned = lambda: watcher.may_abandon_turn

        def stop(*_: object) -> None:
            watcher.stopping = True
            signal.signal(signal.SIGINT, signal.default_int_handler)  # a second Ctrl-C does not wait

        def has_caught_up() -> bool:
            return feed.finished and not watcher.stopping

        def between() -> None:
            log.check_in_place()
            service.check_in(lambda: watcher.stopping)

        for number in (signal.SIGTERM, signal.SIGINT):
            stack.callback(signal.signal, number, signal.signal(number, stop))
        stack.callback(output.close)
        stack.callback(lambda: service.close(deliver_alarms=has_caught_up()))
        if settings.metrics_port:
            from mdd_edge.resident.metrics import ServiceMetrics, serving  # Its client would slow every start.

            stack.enter_context(serving(ServiceMetrics(service), settings.metrics_host, settings.metrics_port))
        with reporting(service, keeps_text=bool(settings.duties.keeping.days) or SOURCE not in settings.paths):
            watcher.run(between)
    return service.health, _shortcomings(feed, service) if has_caught_up() else []
