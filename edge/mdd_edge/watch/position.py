"""A place in a file, with enough about the bytes before it to know that file again."""

import hashlib
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple

from msgspec import Struct

from mdd_edge.traces.log_files import is_converted, open_traces

SAMPLE_BYTES = 4096
_PIECE = 1 << 20


class Stamp(NamedTuple):
    """If this has not changed, the file very likely has not. It is never used to put things in order."""

    inode: int
    size: int
    modified: int
    changed: int

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


class Position(Struct, frozen=True, array_like=True):
    offset: int = 0
    line: int = 1
    records: int = 0
    sample: bytes = b""  # a keyed digest of the first and the last bytes before the offset
    checksum: int = 0  # of all of them


@contextmanager
def opened(path: str) -> Iterator[tuple[IO[bytes], Stamp]]:
    """The file's traces, and the stamp of the file that is on the disk."""
    with open_traces(path) as file:
        yield file, Stamp.of(os.stat(path) if is_converted(path) else os.fstat(file.fileno()))


def ends(file: int, offset: int) -> bytes:
    count = min(offset, SAMPLE_BYTES)
    return os.pread(file, count, 0) + os.pread(file, count, offset - count)


class Fingerprints:
    def __init__(self, key: bytes) -> None:
        self._key = key

    def _sample(self, file: int, offset: int) -> bytes:
        return hashlib.blake2b(ends(file, offset), key=self._key, digest_size=16).digest()

    def _checksum(self, file: int, since: Position, offset: int) -> int:
        checksum = since.checksum if since.offset else zlib.crc32(self._key)
        for start in range(since.offset, offset, _PIECE):
            checksum = zlib.crc32(os.pread(file, min(_PIECE, offset - start), start), checksum)
        return checksum

    def advance(self, file: int, position: Position, offset: int, line: int) -> Position:
        sample, checksum = self._sample(file, offset), self._checksum(file, position, offset)
        return Position(offset, line, position.records + 1, sample, checksum)

    def matches(self, file: int, position: Position, thoroughly: bool) -> bool:
        """Whether the file still begins with what was read. To be thorough is to read all of that again."""
        if position.offset == 0:
            return True
        if position.sample != self._sample(file, position.offset):
            return False
        return not thoroughly or position.checksum == self._checksum(file, Position(), position.offset)

    def holds(self, path: str, position: Position) -> bool:
        with suppress(OSError), open_traces(path) as file:
            return self.matches(file.fileno(), position, thoroughly=False)
        return False
