"""Lets one watcher at a time use a state folder. The kernel frees the lock when its process dies."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mdd_edge.errors import MddError


@contextmanager
def sole_watcher(folder: Path) -> Iterator[None]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise MddError(f"Another watcher is using {folder}. Stop it, or give this one its own state.") from error
        yield
    finally:
        os.close(descriptor)
