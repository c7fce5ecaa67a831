"""Follows a service's verdicts: it counts them, looks for drift, and wakes the alarm command."""

from collections.abc import Callable

from mdd_edge.calibration.drift import Drift
from mdd_edge.resident.health import Health
from mdd_edge.resident.hook import AlarmHook
from mdd_edge.resident.loaded import Resident
from mdd_edge.state.entries import StoredVerdict
from mdd_edge.state.log import Log


class Oversight:
    """Make it, and check in, on the thread that owns the log."""

    def __init__(
        self, resident: Resident, log: Log, on_alarm: str | None, show: Callable[[StoredVerdict], None]
    ) -> None:
        self._resident, self._log, self._show = resident, log, show
        self._drift = self._drift_so_far()
        self.health = Health()
        self.hook = AlarmHook(on_alarm, log.folder) if on_alarm else None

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
        if self._resident.check_in(stopping):
            self._drift = self._drift_so_far()

    def faults(self) -> dict[str, str]:
        """Turns go unwatched, or alarms undelivered."""
        return self.health.problems() | (self.hook.problems() if self.hook else {})

    def problems(self) -> dict[str, str]:
        """With those that people must act on, while the service still works."""
        return self.faults() | self._drift.problems() | self._resident.problems()
