"""An Orin Nano holds one model, so a service steps aside while an install tests another.

It is done with two file locks. The kernel frees them when their process dies, so a killed install lets the service
go on, with whichever bundle is then current.
"""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from mdd_edge.errors import MddError
from mdd_edge.progress import say

WANTED, IN_USE = "wanted.lock", "in-use.lock"
PATIENCE_SECONDS = 900
POLL_SECONDS = 0.1


def try_lock(file: IO[bytes], kind: int) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def managing_root(bundle: Path) -> Path | None:
    """The device folder, if `bundle` is its `current` link."""
    return bundle.parent if bundle.is_symlink() and (bundle.parent / WANTED).exists() else None


def is_wanted(root: Path) -> bool:
    with (root / WANTED).open("rb") as wanted:
        return not try_lock(wanted, fcntl.LOCK_SH)


def claim(root: Path) -> IO[bytes] | None:
    """For a service, to hold while its model is loaded. None while the memory is wanted for something else."""
    in_use = (root / IN_USE).open("rb")
    if not is_wanted(root) and try_lock(in_use, fcntl.LOCK_SH):
        return in_use
    in_use.close()
    return None


@contextmanager
def services_aside(root: Path) -> Iterator[None]:
    with (root / WANTED).open("rb") as wanted, (root / IN_USE).open("rb") as in_use:
        fcntl.flock(wanted, fcntl.LOCK_EX)
        deadline = time.monotonic() + PATIENCE_SECONDS
        if not try_lock(in_use, fcntl.LOCK_EX):
            say("Waiting for the running service to unload its model. It will take up where it left off.")
        while not try_lock(in_use, fcntl.LOCK_EX):
            if time.monotonic() > deadline:
                raise MddError(f"The service still holds its model after {PATIENCE_SECONDS} s. Stop it, and try again.")
            time.sleep(POLL_SECONDS)
        yield
