"""Hashing and locking files, and writing them so that a kill never leaves half of one."""

import fcntl
import hashlib
import json
import os
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TypeVar

import msgspec

from mdd_edge.errors import MddError

T = TypeVar("T")


def sha256_of(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def replacing(path: Path, private: bool = False, overwrite: bool = True) -> Iterator[Path]:
    """Yield a scratch path, which becomes `path` if the block succeeds. A private file is its owner's alone."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex[:8]}.partial{path.suffix}")
    try:
        scratch.touch(0o600 if private else 0o666, exist_ok=False)
        yield scratch
        sync(scratch)
        (os.replace if overwrite else os.link)(scratch, path)
        sync(path.parent)
    finally:
        scratch.unlink(missing_ok=True)


def write_json(path: Path, value: object) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def write_json_lines(path: Path, values: Iterable[object]) -> None:
    with replacing(path) as scratch, scratch.open("w") as file:
        for value in values:  # not msgspec's encoder, which refuses the broken Unicode that logs can hold
            print(json.dumps(msgspec.to_builtins(value)), file=file)


class _Versioned(msgspec.Struct):
    format: int


def read_versioned(raw: bytes, kind: type[T], known: range, subject: str) -> T:
    """A later format is refused by its number, before its fields can look like damage."""
    if (version := msgspec.json.decode(raw, type=_Versioned).format) > known[-1]:
        raise MddError(f"{subject} {version}, which needs a newer mdd-edge. Upgrade it.")
    if version not in known:
        raise MddError(f"{subject} {version}, which no release wrote. Make it again.")
    return msgspec.json.decode(raw, type=kind)


def require_new(path: Path) -> None:
    if path.exists():
        raise MddError(f"{path} exists. Remove it, or choose another name.")


def try_lock(file: IO[bytes] | int, kind: int) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
