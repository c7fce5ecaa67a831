"""Whether the monitor can still see: judged from its verdicts and its backlog, and told on the terminal."""

import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from datetime import timedelta
from itertools import dropwhile, pairwise
from typing import NamedTuple

from rich.filesize import decimal
from rich.live import Live
from rich.text import Text

from mdd_edge.progress import SECONDS_BETWEEN_LINES, console, say
from mdd_edge.verdict import Status, Verdict

RECENT_VERDICTS = 50
UNSCORABLE_SHARE, UNSCORABLE_AT_LEAST = 0.2, 3
WINDOW_SECONDS = 30
LEAST_FALL = 0.1  # of the backlog. One small turn before a large one says nothing of the rate.
LATE_SECONDS = 600
OVERLOADED = "the answer reached its client while the monitor was too far behind to judge it"


class Backlog(NamedTuple):
    size: int = 0  # in bytes
    oldest: float = 0.0  # The oldest unread turn has waited at least so many seconds.
    is_known: bool = True  # False until the input has been looked at


class Health:
    """`sample` is to be called once a second."""

    def __init__(self) -> None:
        self.counts: Counter[Status] = Counter()
        self.notices = self.without_context = 0
        self.backlog = Backlog(is_known=False)
        self.seconds_since_verdict = 0
        self._recent: deque[str | None] = deque(maxlen=RECENT_VERDICTS)  # each one's reason, if unscorable
        self._recently_without_context: deque[bool] = deque(maxlen=RECENT_VERDICTS)
        self._samples: deque[tuple[int, int]] = deque(maxlen=WINDOW_SECONDS + 1)

    def count(self, verdict: Verdict) -> None:
        self.counts[verdict.status] += 1
        self._recent.append(verdict.reason)
        self.without_context += verdict.lacks_context
        self._recently_without_context.append(verdict.lacks_context)
        self.seconds_since_verdict = 0

    def sample(self, backlog: Backlog) -> None:
        self.backlog = backlog
        self.seconds_since_verdict += 1
        self._samples.append((backlog.size, self.counts.total()))

    @property
    def seconds_to_catch_up(self) -> float:
        """Assume the rate at which the backlog has been falling. It is infinite if it has not."""
        sizes = list(dropwhile(lambda size: not size, (size for size, _ in self._samples.copy())))
        if not self.backlog.size:
            return 0.0
        fall = sizes[0] - sizes[-1] if sizes else 0
        is_shrinking = fall > 0 and fall >= LEAST_FALL * sizes[-1]
        return sizes[-1] * (len(sizes) - 1) / fall if is_shrinking else math.inf

    @property
    def rate(self) -> float:
        """Verdicts a second."""
        samples = self._samples.copy()
        return (samples[-1][1] - samples[0][1]) / (len(samples) - 1) if len(samples) > 1 else 0.0

    def problems(self) -> dict[str, str]:
        problems = {}
        recent = self._recent.copy()
        reasons = [reason for reason in recent if reason]
        if len(reasons) >= max(UNSCORABLE_AT_LEAST, UNSCORABLE_SHARE * len(recent)):
            problems["unscorable"] = (
                f"{len(reasons)} of the last {len(recent)} verdicts are unscorable, so those turns go unwatched. "
                f"The latest reason: {reasons[-1]}"
            )
        if dropped := reasons.count(OVERLOADED):
            problems["dropped"] = f"{dropped} of the last {len(recent)} answers went unjudged: the monitor was too busy"
        backlogs = [backlog for backlog, _ in self._samples.copy()]
        # One burst is no trend: it must have risen more than once, and never have been cleared.
        rises = sum(later > earlier for earlier, later in pairwise(backlogs))
        if len(backlogs) > WINDOW_SECONDS and min(backlogs) > 0 and backlogs[-1] > backlogs[0] and rises > 1:
            problems["backlog"] = (
                f"The backlog grew from {decimal(backlogs[0])} to {decimal(backlogs[-1])} in {WINDOW_SECONDS} s: "
                "traces arrive faster than they are scored"
            )
        elif len(backlogs) > WINDOW_SECONDS and min(self.backlog.oldest, self.seconds_to_catch_up) > LATE_SECONDS:
            problems["backlog"] = f"The monitor is far behind: {self.describe_backlog()}"
        return problems

    def warnings(self) -> dict[str, str]:
        """Return what limits what the monitor can see, though it works."""
        recent = self._recently_without_context.copy()
        if sum(recent) < max(UNSCORABLE_AT_LEAST, UNSCORABLE_SHARE * len(recent)):
            return {}
        lacking = f"{sum(recent)} of the last {len(recent)} turns came without their context"
        return {"no_context": f"{lacking}, so a lie against the record cannot be seen in them"}

    def describe_backlog(self) -> str:
        size, oldest, _ = self.backlog
        if not size:
            return "no backlog"
        left = self.seconds_to_catch_up
        outlook = "not yet shrinking" if math.isinf(left) else f"{timedelta(seconds=round(left))} to catch up"
        return f"backlog {decimal(size)}, oldest {timedelta(seconds=round(oldest))}, {outlook}"


REPEAT_SECONDS = 60


class StatusLine:
    """Runs on its own thread, so that it still speaks when scoring hangs."""

    def __init__(
        self,
        health: Health,
        backlog: Callable[[], Backlog],
        problems: Callable[[], dict[str, str]],
        tell: Callable[[dict[str, str]], None] = lambda _: None,
    ) -> None:
        """`tell` gets the problems each second."""
        self._health, self._backlog, self._problems, self._tell = health, backlog, problems, tell
        self._warned: dict[str, tuple[float, str]] = {}
        self._next_line = time.monotonic() + SECONDS_BETWEEN_LINES
        self._shown = Text()
        self._live = Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_up, daemon=True)

    def __enter__(self) -> "StatusLine":
        if console.is_terminal:
            self._live.start()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join()
        if console.is_terminal:
            self._live.stop()
        self._warn(self._problems(), is_last_word=True)

    def _keep_up(self) -> None:
        while not self._closing.wait(1):
            self._health.sample(self._backlog())
            problems = self._problems()
            self._warn(problems)
            self._tell(problems)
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

    def _warn(self, problems: dict[str, str], is_last_word: bool = False) -> None:
        """A run must end on its final counts, and not on those of whichever second first saw the problem."""
        now = time.monotonic()
        for name, message in problems.items():
            said_at, said = self._warned.get(name, (-math.inf, ""))
            if now - said_at > REPEAT_SECONDS or (is_last_word and message != said):
                self._warned[name] = now, message
                say(f"WARNING: {message}.", "bold red")
        for name in self._warned.keys() - problems.keys():
            say(f"This no longer holds: {self._warned.pop(name)[1]}.", "green")
