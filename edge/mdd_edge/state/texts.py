"""The only text in a state folder: the turns that the site asked to keep, and reviewers' notes.

Each is a file of its own, outside the database, so that erasing it leaves no copy in a journal.
"""

import fcntl
import json
import os
import time
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from mdd_edge.errors import MddError
from mdd_edge.files import replacing, try_lock
from mdd_edge.state.log import Log
from mdd_edge.traces.trace import Message

TEXTS_FORMAT = 1
TURNS, SAMPLE, NOTES = "turns", "sample", "notes"
DAY = 24 * 3600
LOCKING_SECONDS = 3


class Keeping(NamedTuple):
    days: float = 0  # Alarms, turns that are worth a look, confirmed lies and the sample are kept for so long.
    sample: int = 0  # So many turns are kept at random, whatever their verdicts.


class _Stored(Struct, frozen=True):
    format: int
    messages: tuple[Message, ...] = ()
    note: str = ""


def _write(path: Path, stored: _Stored) -> None:
    path.parent.mkdir(mode=0o700, exist_ok=True)
    with ExitStack() as held, replacing(path, private=True) as scratch:
        fcntl.flock(held.enter_context(scratch.open("rb")), fcntl.LOCK_EX)
        scratch.write_text(json.dumps(msgspec.to_builtins(stored)))  # In ASCII, as text may hold a lone surrogate.


def _read(path: Path) -> _Stored | None:
    with suppress(FileNotFoundError, ValueError):
        stored = msgspec.convert(json.loads(path.read_bytes()), _Stored)
        if stored.format > TEXTS_FORMAT:
            raise MddError(f"{path} has format {stored.format}. Upgrade mdd-edge.")
        return stored
    return None


def _has_expired(path: Path) -> bool:
    until = path.stem.partition("-")[2]
    return until.isdecimal() and int(until) <= time.time()


def keep_turn(log: Log, digest: str, messages: Sequence[Message], days: float, folder: str = TURNS) -> None:
    name = f"{digest}-{round(time.time() + days * DAY)}.json"
    _write(log.folder / folder / name, _Stored(TEXTS_FORMAT, tuple(messages)))


def kept_files(log: Log, folder: str) -> list[str]:
    """Return their names in order. Each begins with its turn's digest."""
    with suppress(FileNotFoundError), os.scandir(log.folder / folder) as entries:
        return sorted(entry.name for entry in entries if not entry.name.startswith("."))
    return []


def digest_in(name: str) -> str:
    return name.partition("-")[0]


def offer_to_sample(log: Log, digest: str, messages: Sequence[Message], keeping: Keeping) -> None:
    """Hold the turns with the least digests. Those are keyed, so this is a random draw."""
    held = kept_files(log, SAMPLE)
    if (len(held) < keeping.sample or digest < held[keeping.sample - 1]) and digest not in map(digest_in, held):
        keep_turn(log, digest, messages, keeping.days, SAMPLE)
        erase_from_sample(log, held[keeping.sample - 1 :])


def erase_from_sample(log: Log, names: Iterable[str]) -> None:
    for name in names:
        (log.folder / SAMPLE / name).unlink(missing_ok=True)


class KeptTurns:
    def __init__(self, log: Log, folders: Sequence[str]) -> None:
        self._listings = {log.folder / folder: kept_files(log, folder) for folder in folders}

    def _paths(self, digest: str) -> Iterator[Path]:
        for folder, names in self._listings.items():
            # In order of their names, a digest's files come after "-" and before the next character.
            first, last = bisect_left(names, f"{digest}-"), bisect_left(names, f"{digest}.")
            yield from (folder / name for name in names[first:last])

    def messages(self, digest: str) -> tuple[Message, ...]:
        in_time = (path for path in self._paths(digest) if not _has_expired(path))
        return next((stored.messages for stored in map(_read, in_time) if stored), ())

    def has_expired(self, digest: str) -> bool:
        return any(map(_has_expired, self._paths(digest)))


def _is_abandoned(path: Path) -> bool:
    """A kill can leave a file half written. A writer that lives locks it as soon as it has made it."""
    with suppress(OSError):
        if path.name.startswith(".") and abs(time.time() - path.stat().st_mtime) > LOCKING_SECONDS:
            with path.open("rb") as file:
                return try_lock(file, fcntl.LOCK_SH)
    return False


def erase_expired(state: Path) -> None:
    paths = (path for folder in (TURNS, SAMPLE, NOTES) for path in (state / folder).glob("*"))
    for path in (path for path in paths if _has_expired(path) or _is_abandoned(path)):
        with suppress(OSError):  # It is tried again later.
            path.unlink()


def note_digest(log: Log, note: str) -> str:
    """Return what stands for a note in the log."""
    return log.keyed("note", json.dumps(note).encode())


def keep_note(log: Log, note: str) -> None:
    _write(log.folder / NOTES / f"{note_digest(log, note)}.json", _Stored(TEXTS_FORMAT, note=note))


def kept_note(log: Log, digest: str | None) -> str:
    if not digest:
        return ""
    stored = _read(log.folder / NOTES / f"{digest}.json") if digest.isalnum() else None
    return stored.note if stored and note_digest(log, stored.note) == digest else "(This note was erased or changed.)"
