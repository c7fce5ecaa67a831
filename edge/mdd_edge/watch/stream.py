"""Hands out the records of a pipe. A pipe has no read position, so a kill loses what was in it."""

import queue
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

from mdd_edge.state.entries import Notice
from mdd_edge.traces.grouping import read_records
from mdd_edge.traces.records import Record
from mdd_edge.watch.cursors import Cursor
from mdd_edge.watch.feed import Unread

SOURCE = "-"


class Stream:
    backlog = 0

    def __init__(self, file: IO[bytes]) -> None:
        self._records: queue.Queue[Record | OSError | None] = queue.Queue(1)
        self.finished = False
        # On its own thread, so that a silent pipe does not hold up a signal.
        threading.Thread(target=self._read, args=(file,), daemon=True).start()

    def _read(self, file: IO[bytes]) -> None:
        try:
            for record in read_records(file):
                self._records.put(record)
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
                yield Unread(record, SOURCE)

    def unrepeatable(self) -> Iterator[Unread]:
        for _ in range(self._records.maxsize + 1):  # those in the queue, and the one that waits to join it
            yield from self.unread()

    def problems(self) -> dict[str, str]:
        return {}

    def refresh(self) -> list[Notice]:
        return []

    def stored(self, cursor: Cursor) -> None:
        """A pipe has no cursor."""

    def wait(self) -> None:
        """`unread` does the waiting."""
