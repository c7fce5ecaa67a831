"""Prints a service's verdicts from a thread of its own, so that a reader who stalls holds nothing up."""

import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from mdd_edge.verdict import Verdict

MAX_WAITING = 20_000
FAREWELL_SECONDS = 2.0


class Printer(Protocol):
    for_people: bool

    def print(self, verdict: Verdict) -> None: ...


def _descriptor() -> int | None:
    with suppress(OSError):
        return sys.stdout.fileno()
    return None


class Outlet:
    def __init__(self, printer: Printer, stopping: Callable[[], bool], may_drop: bool) -> None:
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
        """Not through sys.stdout, whose lock a blocked thread would hold while Python exits."""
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
        """It waits for the reader, but only briefly once the service has been told to stop."""
        deadline = time.monotonic() + FAREWELL_SECONDS
        while self._waiting and not self._error and not (self._stopping() and time.monotonic() > deadline):
            time.sleep(0.01)
