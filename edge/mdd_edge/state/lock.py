"""Lets one watcher at a time use a state folder. The kernel frees the lock when its process dies."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mdd_edge.errors import MddError
from mdd_edge.files import try_lock


@contextmanager
def sole_watcher(folder: Path) -> Iterator[None]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        if not try_lock(descriptor, fcntl.LOCK_EX):
            raise MddError(f"Another watcher is using {folder}. Stop it, or give this one its own state.")
        yield
    finally:
        os.close(descriptor)
