"""Puts a watcher together with its feed, its alarm command, its status line and its metrics."""

import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from mdd_edge.progress import say
from mdd_edge.resident.loaded import Resident
from mdd_edge.resident.oversight import Oversight
from mdd_edge.resident.status import Status
from mdd_edge.state.entries import Notice, StoredVerdict
from mdd_edge.state.log import Log
from mdd_edge.watch.feed import Feed
from mdd_edge.watch.follower import Follower
from mdd_edge.watch.stream import SOURCE, Stream
from mdd_edge.watch.watcher import Watcher


@dataclass(frozen=True)
class Settings:
    state: Path
    paths: Sequence[str]
    once: bool
    on_alarm: str | None
    metrics_port: int | None


def _feed(log: Log, settings: Settings) -> Feed:
    if list(settings.paths) == [SOURCE]:
        # Not sys.stdin's own buffer, whose lock a blocked reader would hold while Python exits.
        return Stream(open(sys.stdin.fileno(), "rb", closefd=False))
    return Follower(log, settings.paths, settings.once)


def watch_until_done(resident: Resident, settings: Settings, show: Callable[[StoredVerdict], None]) -> None:
    """The caller holds the state's lock."""
    with ExitStack() as stack:
        log = stack.enter_context(Log(settings.state, create=True))
        feed = _feed(log, settings)
        oversight = Oversight(resident, log, settings.on_alarm, show)
        health, hook = oversight.health, oversight.hook

        def report(entry: StoredVerdict | Notice) -> None:
            if isinstance(entry, Notice):
                health.notices += 1
                say(f"WARNING: {entry.message}", "bold red")
            else:
                oversight.report(entry)

        watcher = Watcher(resident, log, feed, report, queue_alarms=bool(hook), patient=not settings.once)

        def problems() -> dict[str, str]:
            return watcher.problems() | oversight.problems()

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
        watcher.run(lambda: oversight.check_in(lambda: watcher.stopping))
