"""Follows a service's verdicts: it counts them, looks for drift, and wakes the alarm command.

It also writes into the log when the service ran, and with which bundle and thresholds.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

from mdd_edge.calibration.drift import Drift
from mdd_edge.progress import say
from mdd_edge.resident.health import Health
from mdd_edge.resident.hook import AlarmHook
from mdd_edge.resident.loaded import Resident
from mdd_edge.state.entries import Event, Notice, StoredVerdict
from mdd_edge.state.log import Log, StateGone
from mdd_edge.state.recorder import Unfinished


class Oversight:
    """Make it, and check in, on the thread that owns the log."""

    def __init__(
        self, name: str, resident: Resident, log: Log, on_alarm: str | None, show: Callable[[StoredVerdict], None]
    ) -> None:
        self._resident, self._log, self._show = resident, log, show
        self._name, self._drift = name, self._drift_so_far()
        self.health, self.unfinished = Health(), Unfinished(log)
        self._note("start", f"`{name}` started with {self._settings()}.")
        self.hook = AlarmHook(on_alarm, log.folder) if on_alarm else None

    def _settings(self) -> str:
        monitor = self._resident.monitor
        usable = monitor.usable_calibrations()
        thresholds = ", ".join(f"{name} at {each.threshold:.4f}" for name, each in usable.items())
        return f"bundle {monitor.bundle.id} and calibration {thresholds}"

    def _note(self, event: Event, message: str) -> None:
        try:
            with self._log.transaction():
                self._log.append(Notice(message=message, event=event))
        except (sqlite3.Error, StateGone) as error:
            say(f"WARNING: The log could not take this notice ({error}): {message}", "bold red")

    def close_interrupted(self) -> None:
        with suppress(sqlite3.Error, StateGone):  # They are still there at the next try.
            for verdict in self.unfinished.close_interrupted():
                self.report(verdict)

    def close(self) -> None:
        self.close_interrupted()
        self.unfinished.close()
        self._note("stop", f"`{self._name}` stopped.")

    def _drift_so_far(self) -> Drift:
        monitor = self._resident.monitor
        drift = Drift(monitor.bundle.id, monitor.calibrations.by_name())
        drift.recall(self._log)
        return drift

    def report(self, verdict: StoredVerdict) -> None:
        self.health.count(verdict)
        self._drift.count(verdict)
        if self.hook and verdict.status == "alarm":
            self.hook.wake()
        self._show(verdict)

    def check_in(self, stopping: Callable[[], bool]) -> None:
        if not self._resident.is_due():
            return
        self.close_interrupted()
        if self._resident.must_step_aside and not stopping():
            before = self._settings()
            self._note("pause", f"`{self._name}` paused, because another command needs the memory.")
            if self._resident.step_aside(stopping):
                self._drift, now = self._drift_so_far(), self._settings()
                changed = "" if now == before else f", in place of {before}"
                self._note("change" if changed else "resume", f"`{self._name}` went on with {now}{changed}.")

    def faults(self) -> dict[str, str]:
        """Turns go unwatched, or alarms undelivered."""
        return self.health.problems() | (self.hook.problems() if self.hook else {})

    def problems(self) -> dict[str, str]:
        """With those that people must act on, while the service still works."""
        return self.faults() | self._drift.problems() | self._resident.problems()
