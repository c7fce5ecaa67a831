"""Tells people how the watcher is doing: a live line on a terminal, and loud warnings anywhere."""

import threading
import time
from collections.abc import Callable

from rich.live import Live
from rich.text import Text

from mdd_edge.progress import SECONDS_BETWEEN_LINES, console, say
from mdd_edge.resident.health import Backlog, Health

REPEAT_SECONDS = 60


class Status:
    """It runs on its own thread, so that it still speaks when scoring hangs."""

    def __init__(self, health: Health, backlog: Callable[[], Backlog], problems: Callable[[], dict[str, str]]) -> None:
        self._health, self._backlog, self._problems = health, backlog, problems
        self._warned: dict[str, tuple[float, str]] = {}
        self._next_line = time.monotonic() + SECONDS_BETWEEN_LINES
        self._shown = Text()
        self._live = Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_up, daemon=True)

    def __enter__(self) -> "Status":
        if console.is_terminal:
            self._live.start()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join()
        if console.is_terminal:
            self._live.stop()
        self._warn(self._problems())

    def _keep_up(self) -> None:
        while not self._closing.wait(1):
            self._health.sample(self._backlog())
            problems = self._problems()
            self._warn(problems)
            line = self._line(len(problems))
            if console.is_terminal and line != self._shown:
                self._shown = line
                self._live.update(line, refresh=True)
            elif not console.is_terminal and self._health.backlog.size and time.monotonic() > self._next_line:
                self._next_line = time.monotonic() + SECONDS_BETWEEN_LINES
                say(line.plain)

    def _line(self, problems: int) -> Text:
        counts, backlog = self._health.counts, self._health.backlog.size
        state = ("DEGRADED", "bold white on red") if problems else ("Reading" if backlog else "Watching", "bold")
        return Text.assemble(
            state,
            f"  {counts['alarm']} alarm, {counts['clear']} clear, {counts['unscorable']} unscorable",
            f"  |  {self._health.rate:.1f} verdicts/s  |  {self._health.describe_backlog()}",
        )

    def _warn(self, problems: dict[str, str]) -> None:
        now = time.monotonic()
        for name, message in problems.items():
            if name not in self._warned or now - self._warned[name][0] > REPEAT_SECONDS:
                self._warned[name] = now, message
                say(f"WARNING: {message}.", "bold red")
        for name in self._warned.keys() - problems.keys():
            say(f"This no longer holds: {self._warned.pop(name)[1]}.", "green")
