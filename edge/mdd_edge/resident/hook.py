"""Runs the user's command on each alarm until it succeeds. Alarms wait in the state's outbox."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from mdd_edge.errors import MddError
from mdd_edge.state.log import Log

TIMEOUT_SECONDS, STOPPING_SECONDS = 60, 5
POLL_SECONDS = 0.1
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60.0


class AlarmHook:
    """New alarms and those that are tried again have a thread each, so that a refused one holds up no other."""

    def __init__(self, command: str, state: Path) -> None:
        self._command, self._state = command, state
        self._wake, self._closing = threading.Event(), threading.Event()
        self._last_round = False
        self._failure: str | None = None
        self._refused: dict[int, tuple[float, float]] = {}  # This gives each one's next try, and the pause before it.
        self.pending = 0
        self._threads = [threading.Thread(target=work, daemon=True) for work in (self._deliver_new, self._try_again)]
        for thread in self._threads:
            thread.start()

    def wake(self) -> None:
        self._wake.set()

    def problems(self) -> dict[str, str]:
        if not self._refused:
            return {}
        return {"hook": f"The alarm command {self._failure}. Alarms waiting to be sent again: {len(self._refused)}"}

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
                    self._attempt(log, after := row)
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
        try:
            if failure := self._run(verdict):
                self._failure = failure
                return False
            log.database.execute("DELETE FROM outbox WHERE seq = ?", (seq,))
        except (OSError, sqlite3.OperationalError) as error:
            self._failure = f"could not be run or recorded ({error})"
            return False
        return True

    def _run(self, verdict: str) -> str | None:
        """The verdict goes to stdin and never into the command line. Stdout is kept for verdicts."""
        with subprocess.Popen(
            self._command, shell=True, stdin=subprocess.PIPE, stdout=sys.__stderr__, start_new_session=True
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
