"""Looks after a running service: its monitor across installs, its verdicts, and the record of when it ran.

It also writes into the log when the service ran, and with which bundle and thresholds.
"""

import os
import socket
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path

from mdd_edge.bundle.self_test import run_self_test
from mdd_edge.calibration.drift import Drift
from mdd_edge.calibration.settling import Settling
from mdd_edge.device import machine
from mdd_edge.device.turn_taking import POLL_SECONDS, WANTED, claim, is_held, managing_root
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.resident.alerts import AlarmHook
from mdd_edge.resident.health import Health
from mdd_edge.state.log import Event, Log, Notice, StateGone, StoredVerdict
from mdd_edge.state.recorder import Unfinished
from mdd_edge.state.site import put_days_text_is_kept
from mdd_edge.state.texts import Keeping
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Verdict

CHECK_SECONDS = 0.5
STUCK_SECONDS = 300
ALIVE_SECONDS, HANG_SECONDS = 600, 900  # between signs of life in the log; of silence, which is then a gap


def notify_systemd(state: str) -> None:
    """Follows the protocol of sd_notify(3). A supervisor that cannot be reached is no reason to stop."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel, suppress(OSError):
            channel.sendto(state.encode(), socket.MSG_DONTWAIT, f"\0{address[1:]}" if address[0] == "@" else address)


class Resident:
    def __init__(self, bundle: Path, open_monitor: Callable[[Path], Monitor]) -> None:
        self._bundle, self._open_monitor, self._root = bundle, open_monitor, managing_root(bundle)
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
            monitor = held.enter_context(self._open_monitor(self._bundle))
            say(monitor.describe())
            say(run_self_test(monitor))
            monitor.tap.abandoned = lambda: self.abandoned()
            fallen_back = machine.is_jetson() and not monitor.tap.ran_on_gpu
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


@dataclass(frozen=True)
class Duties:
    """What a site asks of either service, beside its verdicts."""

    on_alarm: str | None
    keeping: Keeping
    settles: bool


class Oversight:
    """Make it, and check in, on the thread that owns the log."""

    def __init__(
        self, name: str, resident: Resident, log: Log, duties: Duties, show: Callable[[StoredVerdict], None]
    ) -> None:
        self._resident, self._log, self._show = resident, log, show
        self.name, self.duties = name, duties
        self._take_up_monitor()
        self._checked_in = self._last_sign = time.time()
        self.health, self.unfinished = Health(), Unfinished(log)
        self._note("start", f"`{name}` started with {self._settings()}.")
        with suppress(sqlite3.Error, StateGone), log.transaction():
            put_days_text_is_kept(log, name, duties.keeping.days)
        self.hook = AlarmHook(duties.on_alarm, log.folder) if duties.on_alarm else None
        self._settle(self._settling.weigh_findings)

    @property
    def monitor(self) -> Monitor:
        return self._resident.monitor

    def _settings(self) -> str:
        monitor = self._resident.monitor
        usable = monitor.usable_calibrations()
        thresholds = ", ".join(f"{name} at {each.threshold:.4f}" for name, each in usable.items())
        head = f", site head {monitor.site_head}" if monitor.site_head else ""
        return f"bundle {monitor.bundle.id}{head} and calibration {thresholds}"

    def _note(self, event: Event, message: str, since: str | None = None) -> None:
        try:
            with self._log.transaction():
                self._log.append(Notice(message=message, event=event, since=since))
        except (sqlite3.Error, StateGone) as error:
            say(f"WARNING: The log could not take this notice ({error}): {message}", "bold red")

    def close_interrupted(self) -> None:
        with suppress(sqlite3.Error, StateGone):  # They are still there at the next try.
            for verdict in self.unfinished.close_interrupted():
                self.report(verdict)

    def close(self) -> None:
        self._show_life()
        self.close_interrupted()
        self.unfinished.close()
        self._note("stop", f"`{self.name}` stopped.")

    def _take_up_monitor(self) -> None:
        self._settling = Settling(self.monitor, self._log, self.duties.settles)
        self._drift = self._drift_so_far()

    def _drift_so_far(self) -> Drift:
        drift = Drift(self.monitor.bundle.id, self.monitor.thresholds, self.duties.settles)
        drift.recall(self._log)
        return drift

    def _settle(self, step: Callable[[], None]) -> None:
        with suppress(sqlite3.Error, StateGone):  # The verdicts' own writes report it, and this is tried again.
            step()
        if self._drift.thresholds != self.monitor.thresholds:
            self._drift = self._drift_so_far()

    def _take_up_site(self) -> None:
        """The log shows what a service really went on with, whoever changed the state and however."""
        before = self._settings()
        self._settle(self._settling.take_up)
        if (now := self._settings()) != before:
            self._note("threshold", f"`{self.name}` went on with {now}, in place of {before}.")
        self._settle(self._settling.weigh_findings)

    def report(self, verdict: StoredVerdict) -> None:
        self.health.count(verdict)
        self._drift.count(verdict)
        if self.hook and verdict.status == "alarm":
            self.hook.wake()
        self._show(verdict)
        if verdict.score is not None:  # One with no score may come from another thread.
            self._show_life()
            self._settle(lambda: self._settling.count(verdict))

    def _show_life(self) -> None:
        """It goes by the wall clock, which also counts the time that a machine was asleep."""
        before, self._checked_in = self._checked_in, time.time()
        if self._checked_in - before > HANG_SECONDS:
            since = datetime.fromtimestamp(before, timezone.utc).isoformat(timespec="seconds")
            self._note("hang", f"`{self.name}` gave no sign of life since {since}.", since)
        elif abs(self._checked_in - self._last_sign) > ALIVE_SECONDS:
            self._note("alive", f"`{self.name}` is running.")
        else:
            return
        self._last_sign = self._checked_in

    def check_in(self, stopping: Callable[[], bool]) -> None:
        if not self._resident.is_due():
            return
        self._show_life()
        self.close_interrupted()
        self._take_up_site()
        if self._resident.must_step_aside and not stopping():
            before = self._settings()
            self._note("pause", f"`{self.name}` paused, because another command needs the memory.")
            if self._resident.step_aside(stopping):
                self._take_up_monitor()
                now = self._settings()
                changed = "" if now == before else f", in place of {before}"
                self._note("change" if changed else "resume", f"`{self.name}` went on with {now}{changed}.")
            self._checked_in = time.time()

    def undelivered(self) -> int:
        return self.hook.pending if self.hook else 0

    def faults(self) -> dict[str, str]:
        """Turns go unwatched, or alarms undelivered."""
        return self.health.problems() | self._resident.faults() | (self.hook.problems() if self.hook else {})

    def problems(self) -> dict[str, str]:
        """They include those that people must act on while the service still works."""
        return self.faults() | self.health.warnings() | self._drift.problems() | self._resident.problems()
