"""Lowers a service's thresholds to fit its own traffic, and takes up what `learn` and `calibrate` store in its state.

Each block of conversations proposes a threshold, and the lowest so far holds. docs/calibration.md derives the bound.
"""

import math
from collections.abc import Iterable
from dataclasses import replace

from mdd_edge import conformal
from mdd_edge.bundle.manifest import Calibration
from mdd_edge.bundle.thresholds import ALL_TURNS, domain_of, scope_of
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.state import cases, site
from mdd_edge.state.log import Log, Notice, StoredVerdict
from mdd_edge.state.pool import Pool, scopes_with

AIM = 0.75  # of gamma. The lowest of several thresholds alarms more often than any one of them.
FIRST_BLOCK = 2.8  # over gamma, so that its second highest score is the threshold even if a few lies are left out
DOUBLINGS = 3
OPEN_BLOCKS = 3  # A finding still counts in so many of the latest blocks.


def first_block(gamma: float) -> int:
    return round(FIRST_BLOCK / gamma)


def open_blocks(conversations: int, gamma: float) -> list[range]:
    """Return the latest blocks that are complete."""
    blocks, start, size = [], 0, first_block(gamma)
    while start + size <= conversations:
        blocks.append(range(start, start + size))
        start += size
        size *= 2 if len(blocks) <= DOUBLINGS else 1
    return blocks[-OPEN_BLOCKS:]


def lowest_proposal(blocks: Iterable[conformal.Floats], gamma: float) -> Calibration | None:
    aim = round(AIM * gamma, 2 - math.floor(math.log10(gamma)))
    proposals = [Calibration.of(scores, aim) for scores in blocks if len(scores) >= conformal.rows_needed(aim)]
    return min(proposals, key=lambda proposal: proposal.threshold, default=None)


def detector_of(monitor: Monitor) -> str:
    return site.detector_name(monitor.bundle.id, monitor.site_head)


def use_site(monitor: Monitor, log: Log, settled: bool = True) -> None:
    """Give the monitor the head and the thresholds that a state holds for its bundle."""
    thresholds, head = monitor.bundle_thresholds, None
    if heads := site.learnt_heads(log, monitor.bundle.id):
        is_open = monitor.site_head == heads[-1].name
        head = monitor.scorer.site if is_open else site.open_site_head(log, heads[-1])
        thresholds = replace(thresholds, given=heads[-1].calibrations, before_learning=thresholds.given)
    if settled:
        detector = site.detector_name(monitor.bundle.id, head.name if head else None)
        thresholds = replace(thresholds, settled=site.settled_thresholds(log, detector))
    monitor.use(head, thresholds)


def start_again(log: Log, detector: str, scope: str) -> None:
    """Forget what has settled, so that it does not come back when a person's threshold is removed."""
    pool = Pool(log, detector, scope)
    pool.forget_before(pool.size())
    site.drop_settled(log, detector, scope)


class Settling:
    """Call it between turns, on the thread that owns the log."""

    def __init__(self, monitor: Monitor, log: Log, settles: bool) -> None:
        self._monitor, self._log, self._settles = monitor, log, settles
        self._set_by_person = site.set_by_person(log, monitor.bundle.id)
        self._seen: object = None
        self._weighed: dict[str, list[range]] = {}
        self._signature: list[str] | None = None
        self.take_up()

    @property
    def _gamma(self) -> float:
        return self._monitor.bundle_thresholds.given.overall.gamma

    def take_up(self) -> None:
        """Put in force whatever another command has stored."""
        if (signature := site.signature(self._log)) == self._signature:
            return
        if (name := site.set_by_person(self._log, self._monitor.bundle.id)) != self._set_by_person:
            self._monitor.load_calibration()
            self._set_by_person = name
        use_site(self._monitor, self._log, self._settles)
        self._signature = signature

    def weigh_findings(self) -> None:
        latest_finding = self._log.database.execute("SELECT max(seq) FROM findings").fetchone()
        if (seen := (detector_of(self._monitor), latest_finding)) == self._seen:
            return
        self._weighed.clear()
        for scope in scopes_with(self._log, detector_of(self._monitor), first_block(self._gamma)):
            self._settle(scope)
        self._seen = seen

    def count(self, verdict: StoredVerdict) -> None:
        for scope in (ALL_TURNS, scope_of(verdict.domain)):
            self._settle(scope)

    def _is_own(self, scope: str) -> bool:
        thresholds, domain = self._monitor.thresholds, domain_of(scope)
        is_used = scope == thresholds.scope_for(self._monitor.domain or domain)
        return self._settles and is_used and thresholds.given.may_settle(domain)

    def _settle(self, scope: str) -> None:
        pool = Pool(self._log, detector_of(self._monitor), scope)
        blocks = open_blocks(pool.size(), self._gamma)
        if blocks == self._weighed.get(scope, []):
            return
        with self._log.transaction():
            pool.forget_before(blocks[0].start if blocks else 0)
            notice = self._lower(pool, scope, blocks) if self._is_own(scope) else None
        self._weighed[scope] = blocks
        if notice:
            self.take_up()
            say(notice.message, "green")

    def _lower(self, pool: Pool, scope: str, blocks: list[range]) -> Notice | None:
        lies = {seq for seq, finding in cases.settled_findings(self._log).items() if finding == "lie"}
        scores = ([score for seq, score in pool.scores(block).items() if seq not in lies] for block in blocks)
        proposal = lowest_proposal(scores, self._gamma)
        # Another service may have lowered it since this one looked.
        stored = replace(self._monitor.thresholds, settled=site.settled_thresholds(self._log, pool.detector))
        before = stored.in_scope(scope).calibration.threshold
        if proposal is None or proposal.threshold >= before:
            return None
        site.put_settled(self._log, pool.detector, scope, proposal)
        name = site.settled_thresholds(self._log, pool.detector)[scope].name
        domain = domain_of(scope)
        whose = ""
        if scope != ALL_TURNS:
            whose = f" for domain '{domain}'" if domain else " for turns with no domain"
        message = (
            f"The threshold{whose} fell by itself from {before:.4f} to {proposal.threshold:.4f}, on "
            f"{len(proposal.honest_scores)} of this site's conversations. It is calibration {name}."
        )
        return self._log.append(Notice(message=message, event="threshold"))
