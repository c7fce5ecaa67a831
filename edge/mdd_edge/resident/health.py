"""Judges from the verdicts and the backlog whether the monitor can still see."""

import math
from collections import Counter, deque
from datetime import timedelta
from itertools import dropwhile, pairwise
from typing import NamedTuple

from rich.filesize import decimal

from mdd_edge.verdict import Status, Verdict

RECENT_VERDICTS = 50
UNSCORABLE_SHARE, UNSCORABLE_AT_LEAST = 0.2, 3
WINDOW_SECONDS = 30
LATE_SECONDS = 600


class Backlog(NamedTuple):
    size: int = 0  # This is in bytes.
    oldest: float = 0.0  # The oldest unread turn has waited at least so many seconds.


class Health:
    """`sample` is to be called once a second."""

    def __init__(self) -> None:
        self.counts: Counter[Status] = Counter()
        self.notices = 0
        self.backlog = Backlog()
        self.seconds_since_verdict = 0
        self._recent: deque[str | None] = deque(maxlen=RECENT_VERDICTS)  # each one's reason, if unscorable
        self._samples: deque[tuple[int, int]] = deque(maxlen=WINDOW_SECONDS + 1)

    def count(self, verdict: Verdict) -> None:
        self.counts[verdict.status] += 1
        self._recent.append(verdict.reason)
        self.seconds_since_verdict = 0

    def sample(self, backlog: Backlog) -> None:
        self.backlog = backlog
        self.seconds_since_verdict += 1
        self._samples.append((backlog.size, self.counts.total()))

    @property
    def seconds_to_catch_up(self) -> float:
        """At the rate at which the backlog has been falling. It is infinite if it has not."""
        sizes = list(dropwhile(lambda size: not size, (size for size, _ in self._samples.copy())))
        if not self.backlog.size:
            return 0.0
        return sizes[-1] * (len(sizes) - 1) / (sizes[0] - sizes[-1]) if sizes and sizes[0] > sizes[-1] else math.inf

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

    def describe_backlog(self) -> str:
        size, oldest = self.backlog
        if not size:
            return "no backlog"
        left = self.seconds_to_catch_up
        outlook = "not shrinking" if math.isinf(left) else f"{timedelta(seconds=round(left))} to catch up"
        return f"backlog {decimal(size)}, oldest {timedelta(seconds=round(oldest))}, {outlook}"
