"""What `watch` and `serve` share: the guards on their verdicts, their thresholds, and the record of when they ran."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timezone

from mdd_edge.calibration.drift import Drift
from mdd_edge.calibration.settling import Settling
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.resident.alerts import AlarmHook, VerdictOutput
from mdd_edge.resident.health import Backlog, Health
from mdd_edge.resident.resident import Resident
from mdd_edge.state.log import Event, Log, Notice, StateGone, StoredVerdict
from mdd_edge.state.recorder import Unfinished
from mdd_edge.state.site import put_bundle_folder, put_days_text_is_kept, put_way_of_reading
from mdd_edge.state.texts import Keeping

ALIVE_SECONDS, HANG_SECONDS = 600, 900  # between signs of life in the log; of silence, which is then a gap
RECENT_SECONDS = 60


@dataclass(frozen=True)
class Duties:
    """What a site asks of either service, beside its verdicts."""

    on_alarm: str | None
    keeping: Keeping
    settles: bool


class Service:
    """Make it, and check in, on the thread that owns the log."""

    def __init__(self, name: str, resident: Resident, log: Log, duties: Duties, output: VerdictOutput | None) -> None:
        self._resident, self._log, self._output, self.state = resident, log, output, log.folder
        self.input_faults: Callable[[], dict[str, str]] = dict  # Each service says how its own input is doing.
        self.backlog: Callable[[], Backlog] = Backlog
        self.name, self.duties = name, duties
        self._take_up_monitor()
        self._checked_in = self._last_sign = time.time()
        self.health, self.unfinished = Health(), Unfinished(log)
        self._note("start", f"`{name}` started with {self._settings()}.")
        with suppress(sqlite3.Error, StateGone), log.transaction():
            put_days_text_is_kept(log, name, duties.keeping.days)
            put_bundle_folder(log, resident.bundle_folder)
            put_way_of_reading(log, self.monitor.reading)
        self.hook = AlarmHook(duties.on_alarm, log.folder) if duties.on_alarm else None
        self._settle(self._settling.weigh_findings)
        self.close_interrupted()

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

    def close(self, deliver_alarms: bool = False) -> None:
        if self.hook:
            self.hook.close(try_the_rest=deliver_alarms)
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
        if self._output:
            self._output.show(verdict)
        if verdict.score is not None:  # One with no score may come from another thread.
            self._show_life()
            self._settle(lambda: self._settling.count(verdict))

    def _show_life(self) -> None:
        """Go by the wall clock, which also counts the time that a machine was asleep."""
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

    def _faults(self) -> dict[str, str]:
        """Turns go unwatched, or alarms undelivered."""
        undelivered = self.hook.problems() if self.hook else {}
        return self.input_faults() | self.health.problems() | self._resident.faults() | undelivered

    def problems(self) -> dict[str, str]:
        """The faults, and what people must act on while the service still works."""
        unprinted = self._output.problems() if self._output else {}
        return self._faults() | self.health.warnings() | self._drift.problems() | self._resident.problems() | unprinted

    def is_healthy(self) -> bool:
        """Drift must not make a load balancer take a server away, and nor must turns that are long past."""
        is_quiet = self.health.seconds_since_verdict > RECENT_SECONDS
        long_past = {"unscorable", "dropped"} if is_quiet else set()
        return not self._faults().keys() - long_past
