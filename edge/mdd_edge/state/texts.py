"""The only text in a state folder: alarmed turns, where the site asked to keep them, and reviewers' notes.

Each is a file of its own, outside the database, so that erasing it leaves no copy in a journal.
"""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from mdd_edge.errors import MddError
from mdd_edge.files import replacing
from mdd_edge.state.log import Log
from mdd_edge.traces.trace import Message

TEXTS_FORMAT = 1
TURNS, NOTES = "turns", "notes"
DAY = 24 * 3600


class _Stored(Struct, frozen=True):
    format: int
    messages: tuple[Message, ...] = ()
    note: str = ""


def _write(path: Path, stored: _Stored) -> None:
    path.parent.mkdir(mode=0o700, exist_ok=True)
    with replacing(path, private=True) as scratch:
        scratch.write_text(json.dumps(msgspec.to_builtins(stored)))  # In ASCII, as text may hold a lone surrogate.


def _read(path: Path) -> _Stored | None:
    with suppress(FileNotFoundError, ValueError):
        stored = msgspec.convert(json.loads(path.read_bytes()), _Stored)
        if stored.format > TEXTS_FORMAT:
            raise MddError(f"{path} has format {stored.format}. Upgrade mdd-edge.")
        return stored
    return None


def _has_expired(path: Path) -> bool:
    until = path.stem.rpartition("-")[2]
    return until.isdecimal() and int(until) <= time.time()


def keep_turn(log: Log, digest: str, messages: Sequence[Message], days: float) -> None:
    name = f"{digest}-{round(time.time() + days * DAY)}.json"
    _write(log.folder / TURNS / name, _Stored(TEXTS_FORMAT, tuple(messages)))


def kept_turn(log: Log, digest: str) -> tuple[Message, ...]:
    paths = (log.folder / TURNS).glob(f"{digest}-*.json") if digest.isalnum() else ()
    return next((stored.messages for path in paths if not _has_expired(path) and (stored := _read(path))), ())


def erase_expired(state: Path) -> None:
    for path in filter(_has_expired, (state / TURNS).glob("*.json")):
        with suppress(OSError):  # It is tried again later.
            path.unlink()


def _digest_of(log: Log, note: str) -> str:
    return log.keyed("note", json.dumps(note).encode())


def keep_note(log: Log, note: str) -> str:
    """Returns the digest that stands for it in the log."""
    _write(log.folder / NOTES / f"{(digest := _digest_of(log, note))}.json", _Stored(TEXTS_FORMAT, note=note))
    return digest


def kept_note(log: Log, digest: str | None) -> str:
    if not digest:
        return ""
    stored = _read(log.folder / NOTES / f"{digest}.json") if digest.isalnum() else None
    return stored.note if stored and _digest_of(log, stored.note) == digest else "(This note was erased or changed.)"
