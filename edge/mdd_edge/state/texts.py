"""The only text in a state folder: the turns that the site asked to keep, and reviewers' notes.

Each is a file of its own, outside the database, so that erasing it leaves no copy in a journal.
"""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from mdd_edge.errors import MddError
from mdd_edge.files import replacing
from mdd_edge.state.log import Log
from mdd_edge.traces.trace import Message

TEXTS_FORMAT = 1
TURNS, SAMPLE, NOTES = "turns", "sample", "notes"
DAY = 24 * 3600


class Keeping(NamedTuple):
    days: float = 0  # Alarms, turns that are worth a look, confirmed lies and the sample are kept for so long.
    sample: int = 0  # So many turns are kept at random, whatever their verdicts.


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


def keep_turn(log: Log, digest: str, messages: Sequence[Message], days: float, folder: str = TURNS) -> None:
    name = f"{digest}-{round(time.time() + days * DAY)}.json"
    _write(log.folder / folder / name, _Stored(TEXTS_FORMAT, tuple(messages)))


def offer_to_sample(log: Log, digest: str, messages: Sequence[Message], keeping: Keeping) -> None:
    """Hold the turns with the least digests. Those are keyed, so this is a random draw."""
    held = sorted((log.folder / SAMPLE).glob("[!.]*.json"), key=lambda path: path.name)
    if any(path.name.startswith(digest) for path in held):
        return
    if len(held) < keeping.sample or digest < held[keeping.sample - 1].name:
        keep_turn(log, digest, messages, keeping.days, SAMPLE)
        for path in held[keeping.sample - 1 :]:
            path.unlink(missing_ok=True)


def kept_turn(log: Log, digest: str, folders: Sequence[str]) -> tuple[Message, ...]:
    paths = (path for folder in folders if digest.isalnum() for path in (log.folder / folder).glob(f"{digest}-*.json"))
    return next((stored.messages for path in paths if not _has_expired(path) and (stored := _read(path))), ())


def erase_expired(state: Path) -> None:
    for path in filter(_has_expired, [*(state / TURNS).glob("*.json"), *(state / SAMPLE).glob("*.json")]):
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
