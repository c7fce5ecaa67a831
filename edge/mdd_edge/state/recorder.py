"""Writes verdicts to the log: each once, however its work is cut off and taken up again."""

import fcntl
import sqlite3
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import IO

from msgspec.structs import asdict

from mdd_edge.device.machine import device_name
from mdd_edge.files import try_lock
from mdd_edge.state import texts
from mdd_edge.state.conversations import Conversations, Recognised
from mdd_edge.state.log import Log, StoredVerdict, decode, encode
from mdd_edge.state.pool import add_to_pools
from mdd_edge.state.texts import Keeping
from mdd_edge.traces.records import Record
from mdd_edge.verdict import Verdict

RETRY_SECONDS = 24 * 3600  # A request that comes again within this time is a retry.


def _stored(turn: Recognised, verdict: Verdict, offset: int | None) -> StoredVerdict:
    return StoredVerdict(
        **asdict(verdict), digest=turn.digest, conversation=turn.conversation, offset=offset, device=device_name()
    )


class Recorder:
    """Its writes belong inside the caller's transaction."""

    def __init__(self, log: Log, queue_alarms: bool, keeping: Keeping | None = None) -> None:
        self._log, self._queue_alarms, self._keeping = log, queue_alarms, keeping
        self.conversations = Conversations(log.database, log.keyed)

    def record(self, turn: Recognised, verdict: Verdict, offset: int | None) -> StoredVerdict:
        stored = self._log.append(_stored(turn, verdict, offset))
        add_to_pools(self._log, stored)
        try:
            self._keep_text(turn, stored)
        except OSError as error:  # A full disk is then waited out, as it is for the log itself.
            raise sqlite3.OperationalError(error.strerror) from error
        if self._queue_alarms and stored.status == "alarm":
            self._log.database.execute("INSERT INTO outbox VALUES (?, ?)", (stored.seq, encode(stored)))
        return stored

    def _keep_text(self, turn: Recognised, verdict: Verdict) -> None:
        if not (self._keeping and self._keeping.days):
            return
        if verdict.status == "alarm" or verdict.look:
            texts.keep_turn(self._log, turn.digest, turn.turn.logged, self._keeping.days)
        if self._keeping.sample and verdict.fair_score is not None:
            texts.offer_to_sample(self._log, turn.digest, turn.turn.logged, self._keeping)

    def progress(self, work: str) -> dict[int, int]:
        """Give the row of each turn of `work` that already has its verdict."""
        query = "SELECT turn, seq FROM progress WHERE work = ? AND time > ?"
        return dict(self._log.database.execute(query, (work, time.time() - RETRY_SECONDS)))

    def note_progress(self, work: str, turn: int, seq: int, lasting: bool) -> None:
        """What is not `lasting` is forgotten after a day. The rest stays until `finish`."""
        database, now = self._log.database, time.time()
        database.execute("DELETE FROM progress WHERE time <= ?", (now - RETRY_SECONDS,))
        database.execute(
            "REPLACE INTO progress VALUES (?, ?, ?, ?)", (work, turn, seq, float("inf") if lasting else now)
        )

    def finish(self, work: str) -> None:
        self._log.database.execute("DELETE FROM progress WHERE work = ?", (work,))

    def note_transcript(self, line: bytes) -> None:
        """So that a watcher of the server's transcripts does not judge the record a second time."""
        self._log.database.execute("INSERT OR IGNORE INTO responses VALUES (?)", (self._transcript_digest(line),))

    def is_transcript(self, record: Record) -> bool:
        query, digest = "SELECT 1 FROM responses WHERE digest = ?", self._transcript_digest(b"".join(record.parts))
        return bool(self._log.database.execute(query, (digest,)).fetchone())

    def _transcript_digest(self, line: bytes) -> str:
        return self._log.keyed("transcript", line)[:32]


class Unfinished:
    """Answers that have begun to leave a server. Each has the verdict that it gets if it is never finished.

    A server holds a lock on a file of its own, which the kernel frees when it dies.
    """

    def __init__(self, log: Log) -> None:
        self._log, self._name = log, f"server-{uuid.uuid4().hex[:12]}.lock"
        self._held = ExitStack()
        self._lock: IO[bytes] | None = None
        self._under_way: set[int] = set()

    def begin(self, turn: Recognised, verdict: Verdict, log: Log) -> int:
        """Raise if the log could not take the verdict now. `log` is the calling thread's own connection."""
        if not self._lock:
            path = self._log.folder / self._name
            path.touch(0o600)
            self._held.callback(path.unlink, missing_ok=True)
            self._lock = self._held.enter_context(path.open("rb"))
            fcntl.flock(self._lock, fcntl.LOCK_EX)
        entry = _stored(turn, verdict, None)
        with log.transaction():
            log.try_append(entry)
            row = log.database.execute("INSERT INTO unfinished VALUES (NULL, ?, ?)", (self._name, encode(entry)))
            assert row.lastrowid
            self._under_way.add(row.lastrowid)  # This comes before another thread can see the row.
        return row.lastrowid

    def finish(self, number: int) -> None:
        """Call it inside the transaction that stores the true verdict."""
        self._log.database.execute("DELETE FROM unfinished WHERE id = ?", (number,))

    def let_go(self, number: int) -> None:
        """If it was not finished, it now counts as interrupted."""
        self._under_way.discard(number)

    def _is_alive(self, server: str) -> bool:
        with suppress(FileNotFoundError), (path := self._log.folder / server).open("rb") as lock:
            if not try_lock(lock, fcntl.LOCK_SH):
                return True
            path.unlink(missing_ok=True)
        return False

    def close_interrupted(self) -> Iterator[StoredVerdict]:
        for number, server, text in self._log.database.execute("SELECT * FROM unfinished").fetchall():
            if not (number in self._under_way if server == self._name else self._is_alive(server)):
                with self._log.transaction():
                    taken = self._log.database.execute("DELETE FROM unfinished WHERE id = ?", (number,)).rowcount
                    verdict = decode(text)
                    stored = self._log.append(verdict) if taken and isinstance(verdict, StoredVerdict) else None
                yield from filter(None, [stored])

    def close(self) -> None:
        self._held.close()
