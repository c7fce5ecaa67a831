"""When turns went unwatched. A service counts as running only for as long as the log holds signs of its life."""

from collections.abc import Iterator
from dataclasses import dataclass

from mdd_edge.state.log import Notice, StoredVerdict

STOPPED, KILLED = "It was stopped or paused.", "It ended with no stop. It may have been killed, or have lost power."
HUNG, LOST = "It ran, and gave no sign of life. It may have hung.", "Input may have been lost"
_RUNNING, _RESTING = ("start", "resume", "change", "alive"), ("stop", "pause")


@dataclass(frozen=True)
class Gap:
    service: str
    start: str
    end: str | None  # None while it lasts
    cause: str


@dataclass
class _Service:
    last_sign: str
    is_running: bool = True


class Coverage:
    """Give it every notice and verdict, in order."""

    def __init__(self) -> None:
        self._services: dict[str, _Service] = {}
        self._gaps: list[Gap] = []

    def count(self, entry: Notice | StoredVerdict) -> None:
        if isinstance(entry, Notice):
            self._note(entry)
            return
        # A verdict does not say which service stored it, and one with no score may come from a service that hangs.
        running = [service for service in self._services.values() if service.is_running]
        if len(running) == 1 and entry.score is not None:
            running[0].last_sign = entry.time

    def _note(self, notice: Notice) -> None:
        if notice.event is None:
            self._gaps.append(Gap("watch", notice.time, notice.time, f"{LOST}: {notice.message}"))
        if not (name := notice.service):
            return
        before = self._services.get(name)
        if notice.event == "hang":
            self._gaps.append(Gap(name, notice.since or notice.time, notice.time, HUNG))
        elif before and not before.is_running and notice.event in _RUNNING:
            self._gaps.append(Gap(name, before.last_sign, notice.time, STOPPED))
        elif before and notice.event == "start":
            self._gaps.append(Gap(name, before.last_sign, notice.time, KILLED))
        if notice.event in _RUNNING or not before or before.is_running:
            self._services[name] = _Service(notice.time, is_running=notice.event not in _RESTING)

    def gaps(self, running_now: set[str], silent_since: str) -> Iterator[Gap]:
        """A service that runs now, with no sign of life since `silent_since`, hangs."""
        yield from self._gaps
        for name, service in self._services.items():
            if not service.is_running:
                yield Gap(name, service.last_sign, None, STOPPED)
            elif name not in running_now:
                yield Gap(name, service.last_sign, None, KILLED)
            elif service.last_sign < silent_since:
                yield Gap(name, service.last_sign, None, HUNG)
