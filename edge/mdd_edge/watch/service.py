"""Puts a watcher together with its feed, its alarm command, its status line and its metrics."""

import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from mdd_edge.calibration.drift import drift_so_far
from mdd_edge.deploy.resident import Resident
from mdd_edge.progress import say
from mdd_edge.state.entries import Notice, StoredVerdict
from mdd_edge.state.log import Log
from mdd_edge.watch.feed import Feed
from mdd_edge.watch.follower import Follower
from mdd_edge.watch.health import Health
from mdd_edge.watch.hook import AlarmHook
from mdd_edge.watch.status import Status
from mdd_edge.watch.stream import SOURCE, Stream
from mdd_edge.watch.watcher import Watcher


@dataclass(frozen=True)
class Settings:
    state: Path
    paths: Sequence[str]
    once: bool = False
    on_alarm: str | None = None
    metrics_port: int | None = None


def _feed(log: Log, settings: Settings) -> Feed:
    if list(settings.paths) == [SOURCE]:
        # Not sys.stdin's own buffer, whose lock a blocked reader would hold while Python exits.
        return Stream(open(sys.stdin.fileno(), "rb", closefd=False))
    return Follower(log, settings.paths, settings.once)


def watch_until_done(resident: Resident, settings: Settings, show: Callable[[StoredVerdict], None]) -> None:
    """The caller holds the state's lock."""
    health = Health()
    with ExitStack() as stack:
        log = stack.enter_context(Log(settings.state, create=True))
        feed = _feed(log, settings)
        drift = drift_so_far(resident.monitor, log)
        hook = AlarmHook(settings.on_alarm, settings.state) if settings.on_alarm else None

        def report(entry: StoredVerdict | Notice) -> None:
            if isinstance(entry, Notice):
                health.notices += 1
                say(f"WARNING: {entry.message}", "bold red")
                return
            health.count(entry)
            drift.count(entry)
            if hook and entry.status == "alarm":
                hook.wake()
            show(entry)

        watcher = Watcher(resident, log, feed, report, queue_alarms=bool(hook), patient=not settings.once)

        def problems() -> dict[str, str]:
            own = resident.problems() | watcher.problems() | health.problems() | drift.problems()
            return own | (hook.problems() if hook else {})

        def check_in() -> None:
            nonlocal drift
            if resident.check_in(lambda: watcher.stopping):
                drift = drift_so_far(resident.monitor, log)

        def stop(*_: object) -> None:
            watcher.stopping = True
            signal.signal(signal.SIGINT, signal.default_int_handler)  # a second Ctrl-C does not wait

        for number in (signal.SIGTERM, signal.SIGINT):
            stack.callback(signal.signal, number, signal.signal(number, stop))
        if settings.metrics_port:
            from mdd_edge.watch.metrics import Figures, serving

            figures = Figures(health, lambda: feed.backlog, problems, lambda: hook.pending if hook else 0)
            stack.enter_context(serving(figures, settings.metrics_port))
        stack.enter_context(Status(health, lambda: feed.backlog, problems))
        if hook:
            stack.callback(lambda: hook.close(try_the_rest=feed.finished))
        watcher.run(check_in)
