"""Stores the server's verdicts in the audit log, and its exchanges in a file if the user asked for one."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from mdd_edge.resident.service import Service
from mdd_edge.serve.request import Refusal
from mdd_edge.state.conversations import Recognised
from mdd_edge.state.log import BrokenChain, Log, Notice, StateGone, StoredVerdict
from mdd_edge.state.recorder import Recorder
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Verdict

SOURCE = "serve"
INTERRUPTED = "the answer may have reached its client, and the server stopped or failed before it was judged"

Place = tuple[str, int | None]  # a verdict's source, and the offset of its record there


def append_private(path: Path, data: bytes) -> int:
    """Return where the data starts. The file is opened anew each time, so it may be rotated."""
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        offset = file.tell()
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return offset


class Ledger:
    def __init__(self, log: Log, transcripts: Path | None, service: Service) -> None:
        self.log, self._service = log, service
        self.recorder = Recorder(log, bool(service.hook), service.duties.keeping)
        self._transcripts = transcripts and transcripts.absolute()
        self.failure: str | None = None
        if self._transcripts:
            append_private(self._transcripts, b"")  # fail at the start, not at the first request

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, BrokenChain, StateGone) as error:
            self.failure = f"Verdicts cannot be stored, so requests are failing ({error})"
            raise Refusal(503, "The verdict could not be stored. The server's own output says why.") from error
        self.failure = None

    def check_in(self) -> None:
        """A load balancer sends a failed server nothing, so it must find out by itself when the fault is over."""
        with suppress(Refusal), self._writing():
            self.log.check_in_place()
            if self.failure:
                with self.log.transaction():
                    self.log.try_append(Notice(message=""))
                if self._transcripts:
                    append_private(self._transcripts, b"")

    def begin(self, turn: Turn, if_interrupted: Verdict) -> int:
        """Call it before the first byte of an answer leaves, and `end` whatever happens then."""
        with self._writing():
            (recognised,) = self.recorder.conversations.recognise([turn])
            return self._service.unfinished.begin(recognised, replace(if_interrupted, source=SOURCE), self.log)

    def withdraw(self, begun: int) -> None:
        """Nothing of the answer left after all."""
        with self._writing(), self.log.transaction():
            self._service.unfinished.finish(begun)

    def let_go(self, begun: int) -> None:
        """Any thread may call it."""
        self._service.unfinished.let_go(begun)

    def end(self, begun: int) -> None:
        self.let_go(begun)
        self._service.close_interrupted()

    def transcribe(self, record: Any) -> Place:
        if not self._transcripts or record is None:
            return SOURCE, None
        line = json.dumps(record).encode()
        with self._writing():
            with self.log.transaction():
                self.recorder.note_transcript(line)
            return str(self._transcripts), append_private(self._transcripts, line + b"\n")

    def store(
        self, turn: Recognised, verdict: Verdict, place: Place, also: Callable[[StoredVerdict], None]
    ) -> StoredVerdict:
        """`also` writes in the same transaction."""
        with self._writing(), self.log.transaction():
            stored = self.recorder.record(turn, replace(verdict, source=place[0]), place[1])
            also(stored)
        self._service.report(stored)
        return stored

    def store_answer(
        self, turns: Sequence[Turn], verdicts: Sequence[Verdict], record: Any, begun: int | None
    ) -> list[StoredVerdict]:
        with self._writing():
            recognised = self.recorder.conversations.recognise(turns)
        place = self.transcribe(record)

        def also(_: StoredVerdict) -> None:
            self.recorder.conversations.remember(recognised)
            if begun:
                self._service.unfinished.finish(begun)

        return [self.store(turn, verdict, place, also) for turn, verdict in zip(recognised, verdicts, strict=True)]
