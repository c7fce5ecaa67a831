"""Keeps a record that brings the process down from doing so at every start.

A small file names the record in flight. Python's fault handler adds to it if native code crashes.
A plain kill counts for far less: it is seldom the record's doing, though running out of memory can be.
"""

import faulthandler
import os
from collections.abc import Iterator
from contextlib import contextmanager

from mdd_edge.state.log import Log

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
