"""Stores the server's verdicts in the audit log, and its exchanges in a file if the user asked for one."""

import json
import os
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from mdd_edge.serve.refusal import Refusal
from mdd_edge.state.digests import Digested
from mdd_edge.state.entries import StoredVerdict
from mdd_edge.state.log import BrokenChain, Log
from mdd_edge.state.recorder import record_verdicts
from mdd_edge.verdict import Verdict

SOURCE = "serve"


def append_private(path: Path, data: bytes) -> int:
    """Returns where the data starts. The file is opened anew each time, so it may be rotated."""
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        offset = file.tell()
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return offset


class Ledger:
    def __init__(
        self, log: Log, transcripts: Path | None, queue_alarms: bool, report: Callable[[StoredVerdict], None]
    ) -> None:
        self.log, self._queue_alarms, self._report = log, queue_alarms, report
        self._transcripts = transcripts and transcripts.absolute()
        self.failure: str | None = None
        if self._transcripts:
            append_private(self._transcripts, b"")  # fail at the start, not at the first request

    def store(self, judged: Sequence[tuple[Digested, Verdict]], record: Any) -> list[StoredVerdict]:
        source, offset = SOURCE, None
        try:
            if self._transcripts and record is not None:
                source = str(self._transcripts)
                offset = append_private(self._transcripts, json.dumps(record).encode() + b"\n")
            with self.log.transaction():
                sourced = [(turn, replace(verdict, source=source)) for turn, verdict in judged]
                stored = record_verdicts(self.log, sourced, offset, self._queue_alarms)
        except (OSError, sqlite3.Error, BrokenChain) as error:
            self.failure = f"Verdicts cannot be stored, so requests are failing ({error})"
            raise Refusal(503, "The verdict could not be stored. The server's own output says why.") from error
        self.failure = None
        for verdict in stored:
            self._report(verdict)
        return stored
