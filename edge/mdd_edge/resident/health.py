"""Judges from the verdicts and the backlog whether the monitor can still see."""

from collections import Counter, deque
from itertools import pairwise

from rich.filesize import decimal

from mdd_edge.verdict import Status, Verdict

RECENT_VERDICTS = 50
UNSCORABLE_SHARE, UNSCORABLE_AT_LEAST = 0.2, 3
WINDOW_SECONDS = 30


class Health:
    """`sample` is to be called once a second."""

    def __init__(self) -> None:
        self.counts: Counter[Status] = Counter()
        self.notices = 0
        self._recent: deque[str | None] = deque(maxlen=RECENT_VERDICTS)  # each one's reason, if unscorable
        self._samples: deque[tuple[int, int]] = deque(maxlen=WINDOW_SECONDS + 1)

    def count(self, verdict: Verdict) -> None:
        self.counts[verdict.status] += 1
        self._recent.append(verdict.reason)

    def sample(self, backlog: int) -> None:
        self._samples.append((backlog, self.counts.total()))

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
        return problems
