"""Puts a watcher together with its feed, its alarm command, its status line and its metrics."""

import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from mdd_edge.progress import say
from mdd_edge.resident.health import Health
from mdd_edge.resident.loaded import Resident
from mdd_edge.resident.outlet import Outlet, Printer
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
    fields: Sequence[str]


def _feed(log: Log, settings: Settings) -> Feed:
    if list(settings.paths) == [SOURCE]:
        # Not sys.stdin's own buffer, whose lock a blocked reader would hold while Python exits.
        return Stream(open(sys.stdin.fileno(), "rb", closefd=False), settings.fields)
    return Follower(log, settings.paths, settings.once, settings.fields)


def _shortcomings(feed: Feed, oversight: Oversight) -> list[str]:
    """Why a run that has caught up must not count as a success."""
    counts, found = oversight.health.counts, feed.failures()
    if not (counts["alarm"] or counts["clear"]) and (counts["unscorable"] or "ignored" in feed.problems()):
        found.append("No turn could be scored. `mdd-edge read` shows how the files are understood")
    if oversight.hook and oversight.hook.pending:
        found.append(f"Alarms that the command has not taken: {oversight.hook.pending}. The next run sends them again")
    return found


def watch_until_done(resident: Resident, settings: Settings, printer: Printer) -> tuple[Health, list[str]]:
    """The caller holds the state's lock. The list says what went wrong in a run that read its input to the end."""
    with ExitStack() as stack:
        log = stack.enter_context(Log(settings.state, create=True))
        feed = _feed(log, settings)
        outlet = Outlet(printer, stopping=lambda: watcher.stopping, may_drop=not settings.once)
        oversight = stack.enter_context(closing(Oversight("watch", resident, log, settings.on_alarm, outlet.show)))
        health, hook = oversight.health, oversight.hook

        def report(entry: StoredVerdict | Notice) -> None:
            if isinstance(entry, Notice):
                health.notices += 1
                say(f"WARNING: {entry.message}", "bold red")
            else:
                oversight.report(entry)

        watcher = Watcher(resident, log, feed, report, queue_alarms=bool(hook), patient=not settings.once)

        def problems() -> dict[str, str]:
            return watcher.problems() | oversight.problems() | outlet.problems()

        def stop(*_: object) -> None:
            watcher.stopping = True
            signal.signal(signal.SIGINT, signal.default_int_handler)  # a second Ctrl-C does not wait

        for number in (signal.SIGTERM, signal.SIGINT):
            stack.callback(signal.signal, number, signal.signal(number, stop))
        stack.callback(outlet.close)
        if settings.metrics_port:
            from mdd_edge.resident.metrics import Figures, serving

            stack.enter_context(
                serving(Figures(health, problems, lambda: hook.pending if hook else 0), settings.metrics_port)
            )
        stack.enter_context(Status(health, feed.backlog, problems))
        if hook:
            stack.callback(lambda: hook.close(try_the_rest=feed.finished and not watcher.stopping))
        resident.abandoned = lambda: watcher.may_abandon_turn
        oversight.close_interrupted()

        def between() -> None:
            log.check_in_place()
            oversight.check_in(lambda: watcher.stopping)

        watcher.run(between)
    return health, _shortcomings(feed, oversight) if feed.finished and not watcher.stopping else []
