"""The monitor that a service keeps in memory. It steps aside for an install, and tells systemd how it is."""

import os
import socket
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mdd_edge.deploy.self_test import run_self_test
from mdd_edge.device import machine
from mdd_edge.device.turn_taking import POLL_SECONDS, WANTED, claim, is_held, managing_root
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Verdict

CHECK_SECONDS = 0.5
STUCK_SECONDS = 300


def notify_systemd(state: str) -> None:
    """Follows the protocol of sd_notify(3). A supervisor that cannot be reached is no reason to stop."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel, suppress(OSError):
            channel.sendto(state.encode(), socket.MSG_DONTWAIT, f"\0{address[1:]}" if address[0] == "@" else address)


class Resident:
    def __init__(self, bundle: Path, open_monitor: Callable[[Path], Monitor]) -> None:
        self.bundle_folder, self._open_monitor, self._root = bundle, open_monitor, managing_root(bundle)
        self._held, self._next_check = ExitStack(), 0.0
        self._problems: dict[str, str] = {}
        self._scoring_since: float | None = None
        self.abandoned: Callable[[], bool] = lambda: False  # Whether nobody waits for the turn in hand any more.
        self._open(lambda: False)
        notify_systemd("READY=1")

    def _open(self, stopping: Callable[[], bool]) -> bool:
        with ExitStack() as held:
            if self._root:
                while not (lock := claim(self._root)):
                    if stopping():
                        return False
                    self._problems = self._problems | {"paused": "No trace is scored while another command runs"}
                    notify_systemd("WATCHDOG=1")
                    time.sleep(POLL_SECONDS)
                held.enter_context(lock)
            monitor = held.enter_context(self._open_monitor(self.bundle_folder))
            say(monitor.describe())
            say(run_self_test(monitor))
            monitor.tap.abandoned = lambda: self.abandoned()
            fallen_back = machine.must_use_gpu() and not monitor.tap.ran_on_gpu
            self._problems = {"gpu": f"{machine.ON_CPU}. Run `sudo mdd-edge doctor`"} if fallen_back else {}
            notify_systemd(f"STATUS={machine.ON_CPU if fallen_back else monitor.describe()}")
            self.monitor, self._held, self.loaded = monitor, held.pop_all(), True
        return True

    def problems(self) -> dict[str, str]:
        return self._problems

    @contextmanager
    def scoring(self) -> Iterator[None]:
        self._scoring_since = time.monotonic()
        try:
            yield
        finally:
            self._scoring_since = None

    def faults(self) -> dict[str, str]:
        since = self._scoring_since
        is_stuck = since is not None and time.monotonic() - since > STUCK_SECONDS
        return {"stuck": f"One turn has been in scoring for over {STUCK_SECONDS} s"} if is_stuck else {}

    def is_due(self) -> bool:
        """Call it often, between traces. True twice a second."""
        if time.monotonic() < self._next_check:
            return False
        self._next_check = time.monotonic() + CHECK_SECONDS
        notify_systemd("WATCHDOG=1")
        return True

    @property
    def must_step_aside(self) -> bool:
        return bool(self._root and is_held(self._root, WANTED))

    def step_aside(self, stopping: Callable[[], bool]) -> bool:
        """True once the monitor has been opened anew, which may be another bundle's."""
        self.close()
        return self._open(stopping)

    def judge(self, turn: Turn, upcoming: Iterable[Turn] = ()) -> Verdict:
        notify_systemd("WATCHDOG=1")
        if not self.loaded:
            return self.unscorable(turn, "the service was stopped during an install")
        with self.scoring():
            return self.monitor.judge(turn, upcoming)

    def unscorable(self, turn: Turn, reason: str) -> Verdict:
        return self.monitor.unscorable(turn, reason)

    def close(self) -> None:
        self.loaded = False
        self._held.close()
