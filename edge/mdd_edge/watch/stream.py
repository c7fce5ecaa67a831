"""Hands out the records of a pipe. A pipe has no read position, so a kill loses what was in it."""

import queue
import threading
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import IO

from mdd_edge.resident.health import Backlog
from mdd_edge.state.entries import Notice
from mdd_edge.traces.turns import TurnReader
from mdd_edge.watch.cursors import Cursor
from mdd_edge.watch.feed import Unread

SOURCE = "-"


class Stream:
    def __init__(self, file: IO[bytes], fields: Collection[str] = ()) -> None:
        self._records: queue.Queue[Unread | OSError | None] = queue.Queue(1)
        self._reader = TurnReader(fields)
        self.finished = False
        # On its own thread, so that a silent pipe does not hold up a signal.
        threading.Thread(target=self._read, args=(file,), daemon=True).start()

    def _read(self, file: IO[bytes]) -> None:
        try:
            for record, turns in self._reader.read(file):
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
                yield record

    def unrepeatable(self) -> Iterator[Unread]:
        for _ in range(self._records.maxsize + 1):  # those in the queue, and the one that waits to join it
            yield from self.unread()

    def problems(self) -> dict[str, str]:
        return {SOURCE: f"No trace has come: {noise}"} if (noise := self._reader.only_noise) else {}

    def failures(self) -> list[str]:
        return []

    def backlog(self) -> Backlog:
        return Backlog()

    def refresh(self) -> list[Notice]:
        return []

    def stored(self, cursor: Cursor) -> None:
        """A pipe has no cursor."""

    def wait(self) -> None:
        """`unread` does the waiting."""
