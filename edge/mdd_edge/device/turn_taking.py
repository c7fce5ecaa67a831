"""An Orin Nano holds one model, so a service steps aside while an install tests another.

It is done with file locks. The kernel frees them when their process dies, so a killed install lets the service
go on, with whichever bundle is then current.
"""

import fcntl
import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from mdd_edge.errors import MddError
from mdd_edge.files import try_lock
from mdd_edge.progress import say

LOCKS = WANTED, IN_USE, SERVING = "wanted.lock", "in-use.lock", "serving.lock"
PATIENCE_SECONDS = 900
POLL_SECONDS = 0.1


def managing_root(bundle: Path) -> Path | None:
    """Return the device folder, if `bundle` is its `current` link or one of its bundles."""
    return next((root for root in bundle.absolute().parents[:2] if (root / WANTED).exists()), None)


def is_held(root: Path, lock: str) -> bool:
    with (root / lock).open("rb") as file:
        return not try_lock(file, fcntl.LOCK_SH if lock == WANTED else fcntl.LOCK_EX)


@contextmanager
def marked_serving(bundle: Path) -> Iterator[None]:
    """So that an install does not switch a server to a bundle that cannot write answers."""
    with ExitStack() as held:
        if root := managing_root(bundle):
            fcntl.flock(held.enter_context((root / SERVING).open("rb")), fcntl.LOCK_SH)
        yield


def claim(root: Path) -> IO[bytes] | None:
    """For a service, to hold while its model is loaded. None while the memory is wanted for something else."""
    in_use = (root / IN_USE).open("rb")
    if not is_held(root, WANTED) and try_lock(in_use, fcntl.LOCK_SH):
        return in_use
    in_use.close()
    return None


@contextmanager
def services_aside(root: Path | None, limit: int = PATIENCE_SECONDS) -> Iterator[None]:
    """After `limit` seconds this process is ended: a hang must not pause the monitor for ever."""
    if not root:
        yield
        return
    with (root / WANTED).open("rb") as wanted, (root / IN_USE).open("rb") as in_use, ExitStack() as restore:
        fcntl.flock(wanted, fcntl.LOCK_EX)
        for number, action in ((signal.SIGTSTP, signal.SIG_IGN), (signal.SIGALRM, signal.SIG_DFL)):
            restore.callback(signal.signal, number, signal.signal(number, action))
        deadline = time.monotonic() + PATIENCE_SECONDS
        if not try_lock(in_use, fcntl.LOCK_EX):
            say("Waiting for the running service to unload its model. It will take up where it left off.")
        while not try_lock(in_use, fcntl.LOCK_EX):
            if time.monotonic() > deadline:
                raise MddError(f"The service still holds its model after {PATIENCE_SECONDS} s. Stop it, and try again.")
            time.sleep(POLL_SECONDS)
        restore.callback(signal.alarm, 0)
        signal.alarm(limit)
        yield
