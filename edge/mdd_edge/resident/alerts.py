"""Gets verdicts out of a service, to its alarm command and to its output. Neither can hold the service up."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from mdd_edge.errors import MddError
from mdd_edge.state.log import Log
from mdd_edge.verdict import Verdict

TIMEOUT_SECONDS, STOPPING_SECONDS = 60, 5
POLL_SECONDS = 0.1
RECEIPTS = "MDD_RECEIPTS"  # names a folder in which the command can note whom it has told of this alarm
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60.0


class AlarmHook:
    """New alarms and those that are tried again have a thread each, so that a refused one holds up no other."""

    def __init__(self, command: str, state: Path) -> None:
        self._command, self._state = command, state
        self._wake, self._closing = threading.Event(), threading.Event()
        self._last_round = False
        self._failure = "has not been tried"
        self._refused: dict[int, tuple[float, float]] = {}  # each one's next try, and the pause before it
        self.pending = 0
        self._threads = [threading.Thread(target=work, daemon=True) for work in (self._deliver_new, self._try_again)]
        for thread in self._threads:
            thread.start()

    def wake(self) -> None:
        self._wake.set()

    @property
    def last_failure(self) -> str:
        return f"The alarm command {self._failure}"

    def problems(self) -> dict[str, str]:
        if not self._refused:
            return {}
        return {"hook": f"{self.last_failure}. Alarms waiting to be sent again: {len(self._refused)}"}

    def close(self, try_the_rest: bool) -> None:
        self._last_round = try_the_rest
        self._closing.set()
        self._wake.set()
        for thread in self._threads:
            thread.join()
        with suppress(MddError, sqlite3.Error), Log(self._state) as log:
            self._count(log)

    def _count(self, log: Log) -> None:
        self.pending = log.database.execute("SELECT count(*) FROM outbox").fetchone()[0]

    def _deliver_new(self) -> None:
        with Log(self._state) as log:
            after = 0
            while not self._closing.is_set() or self._last_round:
                closing = self._closing.is_set()
                self._wake.clear()
                self._count(log)
                if row := log.database.execute("SELECT min(seq) FROM outbox WHERE seq > ?", (after,)).fetchone()[0]:
                    after = row
                    self._attempt(log, row)
                elif closing:
                    return
                elif not self._closing.is_set():
                    self._wake.wait()

    def _try_again(self) -> None:
        with Log(self._state) as log:
            while not self._closing.wait(POLL_SECONDS):
                due = min(((when, seq) for seq, (when, _) in self._refused.copy().items()), default=None)
                if due and due[0] <= time.monotonic():
                    self._attempt(log, due[1])
                    self._count(log)

    def _attempt(self, log: Log, seq: int) -> None:
        row = log.database.execute("SELECT entry FROM outbox WHERE seq = ?", (seq,)).fetchone()
        if not row or self._deliver(log, seq, row[0]):
            self._refused.pop(seq, None)
        else:
            pause = min(2 * self._refused[seq][1], LONGEST_PAUSE) if seq in self._refused else FIRST_PAUSE
            self._refused[seq] = time.monotonic() + pause, pause

    def _deliver(self, log: Log, seq: int, verdict: str) -> bool:
        receipts = self._state.absolute() / f"receipts-{seq}"
        try:
            if failure := self._run(verdict, os.environ | {RECEIPTS: str(receipts)}):
                self._failure = failure
                return False
            log.database.execute("DELETE FROM outbox WHERE seq = ?", (seq,))
            shutil.rmtree(receipts, ignore_errors=True)
        except (OSError, sqlite3.OperationalError) as error:
            self._failure = f"could not be run or recorded ({error})"
            return False
        return True

    def _run(self, verdict: str, env: dict[str, str]) -> str | None:
        """The verdict goes to stdin and never into the command line. Stdout is kept for verdicts."""
        with subprocess.Popen(
            self._command, shell=True, stdin=subprocess.PIPE, stdout=sys.__stderr__, start_new_session=True, env=env
        ) as process:
            started, given = time.monotonic(), f"{verdict}\n".encode()
            while process.returncode is None:
                with suppress(subprocess.TimeoutExpired):
                    process.communicate(given, POLL_SECONDS)
                given = b""
                limit = STOPPING_SECONDS if self._closing.is_set() and not self._last_round else TIMEOUT_SECONDS
                if process.returncode is None and time.monotonic() - started > limit:
                    with suppress(ProcessLookupError):
                        os.killpg(process.pid, signal.SIGKILL)
                    return f"took over {limit} s"
        return f"ended with status {process.returncode}" if process.returncode else None


MAX_WAITING = 20_000
FAREWELL_SECONDS = 2.0


class VerdictPrinter(Protocol):
    for_people: bool

    def print(self, verdict: Verdict) -> None: ...


def _descriptor() -> int | None:
    with suppress(OSError):
        return sys.stdout.fileno()
    return None


class VerdictOutput:
    def __init__(self, printer: VerdictPrinter, stopping: Callable[[], bool], may_drop: bool) -> None:
        """Where the reader falls far behind, verdicts are left to the log if it `may_drop` them, or else it waits."""
        self._printer, self._stopping, self._may_drop = printer, stopping, may_drop
        self._waiting: deque[bytes] = deque()
        self._arrived = threading.Semaphore(0)
        self._error: OSError | None = None
        self._dropped = 0
        self._file = None if printer.for_people else _descriptor()
        if self._file is not None:
            threading.Thread(target=self._write_all, args=(self._file,), daemon=True).start()

    def show(self, verdict: Verdict) -> None:
        if self._file is None:
            self._printer.print(verdict)
            return
        while len(self._waiting) >= MAX_WAITING and not (self._may_drop or self._stopping() or self._error):
            time.sleep(0.05)
        if self._error:
            raise self._error
        if len(self._waiting) >= MAX_WAITING:
            self._dropped += 1
        else:
            self._waiting.append(f"{verdict.as_json()}\n".encode())
            self._arrived.release()

    def _write_all(self, file: int) -> None:
        """Avoid sys.stdout, whose lock a blocked thread would hold while Python exits."""
        try:
            while self._arrived.acquire():
                line = self._waiting[0]
                while line:
                    line = line[os.write(file, line) :]
                self._waiting.popleft()
        except OSError as error:
            self._error = error

    def problems(self) -> dict[str, str]:
        if not (self._dropped and self._waiting):
            return {}
        return {"output": f"The output is not being read, so {self._dropped} verdicts are only in `mdd-edge log`"}

    def close(self) -> None:
        """Wait for the reader, but only briefly once the service has been told to stop."""
        deadline = time.monotonic() + FAREWELL_SECONDS
        while self._waiting and not self._error and not (self._stopping() and time.monotonic() > deadline):
            time.sleep(0.01)
