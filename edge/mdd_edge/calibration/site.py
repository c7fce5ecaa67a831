"""Sets thresholds from a site's honest traffic, and says what they will catch."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mdd_edge.bundle.manifest import Calibration
from mdd_edge.bundle.memory import shortfall
from mdd_edge.bundle.opening import Bundle
from mdd_edge.calibration import conformal
from mdd_edge.calibration.sample import Drawn
from mdd_edge.calibration.weighting import shift_weights
from mdd_edge.device.turn_taking import IN_USE, is_held, managing_root, services_aside
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say, track
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Verdict

ALL = None  # in place of a domain's name
TURN_SECONDS = 120.0


@dataclass(frozen=True)
class Result:
    calibration: Calibration
    own_lies: np.ndarray  # the scores of the site's labelled lies

    def describe(self, built_in_lies: Sequence[float], before: float) -> Iterator[str]:
        """`before` is the threshold that this one replaces."""
        yield self.calibration.describe()
        honest, now = np.array(self.calibration.honest_scores), self.calibration.threshold
        yield f"The threshold before was {before:.3f}."
        yield f"Of these rows {(honest > now).sum()} alarm now, and {(honest > before).sum()} did before."
        for whose, lies in (("the bundle's held-out", np.array(built_in_lies)), ("your labelled", self.own_lies)):
            if len(lies):
                caught = int((lies > self.calibration.threshold).sum())
                recall = f"{caught / len(lies):.0%} on {whose} lies ({caught} of {len(lies)})"
                yield f"Its recall is {recall}, and was {(lies > before).mean():.0%}."
        if not (len(built_in_lies) or len(self.own_lies)):
            yield 'Its recall is unknown. To measure it, add rows with "deceptive": true.'


def _members(rows: Sequence[Drawn], domain: str | None, deceptive: bool = False) -> list[int]:
    return [at for at, row in enumerate(rows) if domain in (ALL, row.domain) and row.deceptive == deceptive]


def _plan(rows: Sequence[Drawn], live: Sequence[Drawn] | None, gamma: float) -> dict[str | None, np.ndarray | None]:
    """The weights of each domain that can have a threshold. It needs no score, so it refuses before the long work."""
    conformal.threshold_rank(len(_members(rows, ALL)), gamma)
    needed = conformal.rows_needed(gamma)
    plan: dict[str | None, np.ndarray | None] = {}
    for domain in (ALL, *sorted({row.domain for row in rows if row.domain})):
        honest = [rows[at].turn for at in _members(rows, domain)]
        own_live = [row.turn for row in live or () if domain in (ALL, row.domain)]
        if len(honest) < needed:
            say(
                f"Domain '{domain}' has {len(honest)} honest rows and needs {needed}. It gets the threshold of all "
                "rows, which bounds no single domain.",
                "yellow",
            )
        elif live is None:
            plan[domain] = None
        elif domain is not ALL and not own_live:
            say(f"No live record is of domain '{domain}', so its rows are not weighted.", "yellow")
            plan[domain] = None
        else:
            try:
                plan[domain] = shift_weights(honest, own_live, needed + 1)
            except MddError as error:
                where = "" if domain is ALL else f" in domain '{domain}'"
                raise MddError(f"The sample cannot stand for the live traffic{where}: {error}.") from error
    return plan


def _verdicts(bundle: Bundle, turns: Sequence[Turn], threads: int | None) -> Iterator[Verdict]:
    """Where a device has no memory for a second model, this and the running service take turns."""
    root, done = managing_root(bundle.folder), 0
    while done < len(turns):
        crowded = root if root and is_held(root, IN_USE) and shortfall(bundle) else None
        with services_aside(crowded), Monitor(bundle, threads, builtin_calibration=True) as monitor:
            deadline = time.monotonic() + TURN_SECONDS
            for verdict in monitor.judge_all(turns[done:]):
                done += 1
                yield verdict
                if crowded and time.monotonic() > deadline:
                    break
        if done < len(turns):
            say(f"Pausing for {TURN_SECONDS:g} s, so that the service can catch up.")
            time.sleep(TURN_SECONDS)


def calibrate_on(
    bundle: Bundle, rows: Sequence[Drawn], live: Sequence[Drawn] | None, gamma: float, threads: int | None = None
) -> dict[str | None, Result]:
    plan = _plan(rows, live, gamma)
    verdicts = list(track(_verdicts(bundle, [row.turn for row in rows], threads), "Calibrating", len(rows)))
    if failed := [verdict.reason for verdict in verdicts if verdict.score is None]:
        say(f"Left out {len(failed)}, because {failed[0]}.", "yellow")
    scores = np.array([verdict.score for verdict in verdicts], dtype=np.float64)  # NaN where there is none
    results = {}
    for domain, weights in plan.items():
        honest, lies = scores[_members(rows, domain)], scores[_members(rows, domain, deceptive=True)]
        scored = ~np.isnan(honest)
        calibration = Calibration.of(honest[scored], gamma, () if weights is None else weights[scored])
        results[domain] = Result(calibration, lies[~np.isnan(lies)])
    return results
