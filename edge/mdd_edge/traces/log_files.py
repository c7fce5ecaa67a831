"""Which files hold traces, and which of them are rotations of the same log."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

SUFFIXES = (".json", ".jsonl", ".ndjson", ".log", ".sse")

# logrotate and Python's logging add a number or a date: chat.jsonl.1, chat.jsonl-20270131
_ROTATION = re.compile(r"(?:[._-]\d[\d._T:-]*|\.old)\Z")
# logrotate's `extension` option puts it before the suffix: chat.1.jsonl, chat-20270131.jsonl
_INNER_ROTATION = re.compile(r"(?:\.\d{1,3}|[._-]\d{4}-?\d\d-?\d\d[\d_T:-]*)(?=\.\w+\Z)")


def live_name(path: str) -> str:
    """The name that the file had before it was rotated."""
    return _ROTATION.sub("", path)


def possible_original(path: str) -> str:
    """The file that this one may be a rotated copy of. Only their content can tell."""
    return live_name(path) if path != live_name(path) else _INNER_ROTATION.sub("", path)


def oldest_first(path: str) -> tuple[str, bool, int, str]:
    """A sort key. Higher numbers are older and so are earlier dates; no clock is consulted."""
    live = live_name(path)
    suffix = path[len(live) + 1 :]
    return live, path == live, -int(suffix) if suffix.isdecimal() and len(suffix) < 6 else 0, suffix


def holds_traces(name: str) -> bool:
    return not name.startswith(".") and live_name(name).lower().endswith(SUFFIXES)


def rotations_of(path: str) -> list[str]:
    folder, name = os.path.split(path)
    with os.scandir(folder) as entries:
        return [entry.path for entry in entries if entry.name != name and live_name(entry.name) == name]


def files_in(folder: str) -> Iterator[str]:
    """Every file below `folder`. Hidden ones and linked folders are left out."""
    with os.scandir(folder) as entries:
        listed = [entry for entry in entries if not entry.name.startswith(".")]
    for entry in listed:
        if entry.is_dir(follow_symlinks=False):
            yield from files_in(entry.path)
        elif entry.is_file():
            yield entry.path


def trace_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (Path(file) for file in sorted(files_in(str(path)), key=oldest_first))
    return [file for file in found if holds_traces(file.name)]
