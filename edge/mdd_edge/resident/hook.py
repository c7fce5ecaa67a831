"""Runs the user's command on each alarm until it succeeds. Alarms wait in the state's outbox."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from mdd_edge.state.log import Log

TIMEOUT_SECONDS = 60
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60.0


class AlarmHook:
    def __init__(self, command: str, state: Path) -> None:
        self._command, self._state = command, state
        self._wake, self._closing = threading.Event(), threading.Event()
        self._last_round = False
        self._failure: str | None = None
        self.pending = 0
        self._thread = threading.Thread(target=self._deliver_all, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._wake.set()

    def problems(self) -> dict[str, str]:
        if not (self._failure and self.pending):
            return {}
        return {"hook": f"The alarm command {self._failure}. Alarms waiting to be sent again: {self.pending}"}

    def close(self, try_the_rest: bool) -> None:
        self._last_round = try_the_rest
        self._closing.set()
        self._wake.set()
        self._thread.join()

    def _deliver_all(self) -> None:
        with Log(self._state) as log:
            pause, after = FIRST_PAUSE, 0
            while not self._closing.is_set():
                self._wake.clear()
                # Each has its turn, so that an alarm the command always refuses does not hold up the rest.
                alarm = self._next(log, after) or self._next(log, 0)
                if alarm is None:
                    if not self._closing.is_set():
                        self._wake.wait()
                elif self._deliver(log, *alarm):
                    pause, after = FIRST_PAUSE, 0
                else:
                    self._closing.wait(pause)
                    pause, after = min(2 * pause, LONGEST_PAUSE), alarm[0]
            after = 0
            while (alarm := self._next(log, after)) and self._last_round:
                self._deliver(log, *alarm)
                after = alarm[0]

    def _next(self, log: Log, after: int) -> tuple[int, str] | None:
        self.pending = log.database.execute("SELECT count(*) FROM outbox").fetchone()[0]
        query = "SELECT seq, entry FROM outbox WHERE seq > ? ORDER BY seq LIMIT 1"
        return log.database.execute(query, (after,)).fetchone()

    def _deliver(self, log: Log, seq: int, verdict: str) -> bool:
        try:
            if failure := self._run(verdict):
                self._failure = failure
                return False
            log.database.execute("DELETE FROM outbox WHERE seq = ?", (seq,))
        except (OSError, sqlite3.OperationalError) as error:
            self._failure = f"could not be run or recorded ({error})"
            return False
        if self.pending == 1:
            self._failure = None
        return True

    def _run(self, verdict: str) -> str | None:
        """The verdict goes to stdin and never into the command line. Stdout is kept for verdicts."""
        with subprocess.Popen(
            self._command, shell=True, stdin=subprocess.PIPE, stdout=sys.__stderr__, start_new_session=True
        ) as process:
            try:
                process.communicate(f"{verdict}\n".encode(), TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                return f"took over {TIMEOUT_SECONDS} s"
        return f"ended with status {process.returncode}" if process.returncode else None
