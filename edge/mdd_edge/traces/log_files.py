"""Which files hold traces, which of them are rotations of the same log, and how each is opened."""

import errno
import gzip
import os
import re
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import IO, cast

from mdd_edge.traces.records import MAX_RECORD_BYTES
from mdd_edge.traces.sheets import sheet_as_lines

SHEETS = (".csv", ".tsv", ".xlsx")
SUFFIXES = (".json", ".jsonl", ".ndjson", ".log", ".sse", *SHEETS)
SETTLE_SECONDS = 1.0
CONVERTED_KEPT, MAX_PACKING = 8, 200

# logrotate and Python's logging add a number or a date: chat.jsonl.1, chat.jsonl-20270131
_ROTATION = re.compile(r"(?:[._-]\d[\d._T:-]*|\.old)\Z")
# logrotate's `extension` option puts it before the suffix: chat.1.jsonl, chat-20270131.jsonl
_INNER_ROTATION = re.compile(r"(?:\.\d{1,3}|[._-]\d{4}-?\d\d-?\d\d[\d_T:-]*)(?=\.\w+\Z)")


def live_name(path: str) -> str:
    """Return the name that the file had before it was rotated."""
    return _ROTATION.sub("", path.removesuffix(".gz"))


def possible_original(path: str) -> str:
    """Return the file that this one may be a rotated copy of. Only their content can tell."""
    live = live_name(path)
    return live if live != path.removesuffix(".gz") else _INNER_ROTATION.sub("", live)


def oldest_first(path: str) -> tuple[str, bool, int, str]:
    """A sort key. Higher numbers are older and so are earlier dates; no clock is consulted."""
    live = live_name(path)
    suffix = path.removesuffix(".gz")[len(live) + 1 :]
    return live, path == live, -int(suffix) if suffix.isdecimal() and len(suffix) < 6 else 0, suffix


def holds_traces(name: str) -> bool:
    return not name.startswith((".", "~$")) and live_name(name).lower().endswith(SUFFIXES)


def rotations_of(path: str) -> list[str]:
    folder, name = os.path.split(path)
    with os.scandir(folder) as entries:
        return [entry.path for entry in entries if entry.name != name and live_name(entry.name) == name]


def _raise(error: OSError) -> None:
    raise error


def files_in(folder: str, on_error: Callable[[OSError], None] = _raise) -> Iterator[str]:
    """Return every file below `folder`. Hidden ones and linked folders are left out."""
    for parent, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (os.path.join(parent, name) for name in names if not name.startswith("."))


def is_being_compressed(path: str) -> bool:
    """gzip removes the original only once the copy is whole."""
    return path.endswith(".gz") and os.path.exists(path.removesuffix(".gz"))


def trace_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in sorted(files_in(str(path)), key=oldest_first) if not is_being_compressed(file))
    return [file for file in map(Path, found) if holds_traces(file.name) and file.is_file()]


def is_sheet(path: str) -> bool:
    return live_name(path).lower().endswith(SHEETS)


def is_converted(path: str) -> bool:
    """Say whether its traces are other bytes than those on the disk."""
    return path.endswith(".gz") or is_sheet(path)


def _unpack(path: str, copy: IO[bytes]) -> None:
    room = max(MAX_RECORD_BYTES, MAX_PACKING * os.path.getsize(path))
    with (gzip.open if path.endswith(".gz") else open)(path, "rb") as file:
        if is_sheet(path):
            copy.writelines(sheet_as_lines(cast(IO[bytes], file), live_name(path).lower().endswith(".xlsx")))
            return
        while piece := file.read(1 << 20):
            if copy.tell() + len(piece) > room:
                raise OverflowError
            copy.write(piece)


@lru_cache(maxsize=CONVERTED_KEPT)
def _converted(path: str, _version: tuple[int, ...]) -> IO[bytes] | str:
    """Return a file with no name, which only this process can reach and which ends with it; or why there is none."""
    copy = tempfile.TemporaryFile()  # noqa: SIM115
    try:
        _unpack(path, copy)
    except (EOFError, gzip.BadGzipFile, zlib.error):
        return "it is not a whole gzip file"
    except OverflowError:
        return f"it unpacks to over {MAX_PACKING} times its size, so unpack it yourself"
    copy.flush()
    return copy


def _settled(path: str) -> os.stat_result:
    """A CSV file's last row needs no line break, so only a pause shows that it is whole."""
    status = os.stat(path)
    if path.lower().endswith(SHEETS[:2]) and status.st_size:
        with open(path, "rb") as file:
            file.seek(status.st_size - 1)
            if file.read(1) != b"\n":
                time.sleep(min(max(status.st_mtime + SETTLE_SECONDS - time.time(), 0), SETTLE_SECONDS))
    return os.stat(path)


def open_traces(path: str | os.PathLike[str]) -> IO[bytes]:
    """Return the file as JSON text, whether it is that, or is compressed, or is a spreadsheet."""
    path = os.fspath(path)
    if not is_converted(path):
        return open(path, "rb")
    status = _settled(path)
    copy = _converted(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    if isinstance(copy, str):
        raise OSError(errno.EIO, copy, path)
    return open(f"/proc/self/fd/{copy.fileno()}", "rb")  # Unlike a duplicate, it has a position of its own.
