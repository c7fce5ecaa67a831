"""The state folders that one console shows, and the slow work that it has done on each in the background."""

import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from mdd_edge.errors import MddError
from mdd_edge.resident.status import device_of
from mdd_edge.state.log import Log


class BackgroundCommand:
    """Runs a verb in a process of its own, at low priority, so that it holds up neither a page nor the monitor."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._started = -float("inf")
        self.is_running = False
        self.failure = ""

    def start(self, *arguments: str | Path, unless_within: float = 0) -> None:
        with self._lock:
            if not self.is_running and time.monotonic() - self._started > unless_within:
                self.is_running, self._started = True, time.monotonic()
                threading.Thread(target=self._run, args=arguments, daemon=True).start()

    def _run(self, *arguments: str | Path) -> None:
        try:
            command = ["nice", sys.executable, "-m", "mdd_edge", *arguments]
            run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
            _, has_reason, reason = run.stderr.rpartition("Error: ")
            failure = reason.strip() if has_reason else "It was stopped."
            self.failure = failure if run.returncode else ""
        except OSError as error:
            self.failure = f"It could not be started: {error.strerror}."
        self.is_running = False


@dataclass(frozen=True)
class ShownDevice:
    name: str
    folder: Path
    verifying: BackgroundCommand = field(default_factory=BackgroundCommand)
    learning: BackgroundCommand = field(default_factory=BackgroundCommand)


def devices_in(folders: Sequence[Path]) -> dict[str, ShownDevice]:
    """Return them by a key that stays the same wherever a folder is put, so that links to cases last."""
    found: dict[str, tuple[str, Path]] = {}
    for folder in folders:
        with Log(folder) as log:
            key = log.keyed("device", b"")[:8]
            if key in found:
                raise MddError(f"{found[key][1]} and {folder} hold the same device's log. Give only one of them.")
            found[key] = device_of(log), folder
    names = Counter(name for name, _ in found.values())
    return {
        key: ShownDevice(name if names[name] == 1 else f"{name} ({folder})", folder)
        for key, (name, folder) in found.items()
    }
