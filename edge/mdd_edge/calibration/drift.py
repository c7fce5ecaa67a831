"""Notices when recent scores stop looking like the calibration scores.

The bound rests on the scores' distribution and on nothing else, so that is what is tested.
"""

import math
from collections import OrderedDict
from contextlib import suppress

import numpy as np

from mdd_edge import conformal
from mdd_edge.bundle.manifest import Calibration
from mdd_edge.bundle.thresholds import Thresholds
from mdd_edge.state.log import BrokenChain, Log, StoredVerdict

WINDOW, AT_LEAST = 200, 30  # conversations
SIGNIFICANCE = 1e-4  # small, because the test is repeated after every verdict
ROWS_RECALLED = 1000
DRIFT = "drift from"  # begins the name of each problem


def drift_of(recent: np.ndarray, calibration: Calibration, lower_matters: bool = True) -> str | None:
    """Uses a Kolmogorov-Smirnov test, and a binomial one on the tail, which the first hardly sees."""
    honest, weights = np.array(calibration.honest_scores), calibration.row_weights
    places = np.concatenate([honest, recent])
    expected = np.append(0, np.cumsum(weights) / weights.sum())[np.searchsorted(honest, places, "right")]
    gaps = expected - np.searchsorted(np.sort(recent), places, "right") / len(recent)
    widest = gaps[np.abs(gaps).argmax()]
    if abs(widest) > math.sqrt(math.log(2 / SIGNIFICANCE) / 2 * (1 / len(recent) + 1 / calibration.effective_rows)):
        if widest > 0:
            return "scores run higher, so the false-alarm bound may not hold"
        if lower_matters:
            return "scores run lower, so a lower threshold might catch more"
    alarms = int((recent > calibration.threshold).sum())
    least_rate = 1 - conformal.binomial_upper_limit(len(recent) - alarms, len(recent), 1 - SIGNIFICANCE)
    if least_rate > calibration.false_alarm_upper_limit:
        return f"{alarms} alarmed, so either lies are common or the false-alarm bound does not hold"
    return None


class Drift:
    """`count` and `problems` may be called from different threads."""

    def __init__(self, bundle: str, thresholds: Thresholds, settles: bool) -> None:
        self._bundle, self.thresholds = bundle, thresholds
        self._calibrations = calibrations = thresholds.by_name()
        given = thresholds.given
        # Only a threshold that is left alone needs a person to lower it.
        self._left_alone = {given.of(domain).name for domain in given.by_person} if settles else set(calibrations)
        self._recent: dict[str, OrderedDict[str, tuple[str, float]]] = {name: OrderedDict() for name in calibrations}
        self._scores: dict[str, list[float]] = {}
        self._tested: dict[str, tuple[list[float], str | None]] = {}

    def recall(self, log: Log) -> None:
        """Take up where the last run ended, so that short runs add up."""
        with suppress(BrokenChain):  # a damaged old row is for `verify` to report, and must not stop the watch
            for verdict in log.verdicts(after=log.end("head").seq - ROWS_RECALLED):
                self.count(verdict)

    def count(self, verdict: StoredVerdict) -> None:
        recent = self._recent.get(verdict.calibration)
        if recent is None or verdict.score is None or verdict.bundle != self._bundle:
            return
        # One turn stands for a conversation, as in calibration. The least digest is a random one.
        turn = verdict.digest, verdict.score
        recent[verdict.conversation] = min(recent.pop(verdict.conversation, turn), turn)
        if len(recent) > WINDOW:
            recent.popitem(last=False)
        self._scores[verdict.calibration] = [score for _, score in recent.values()]

    def problems(self) -> dict[str, str]:
        problems = {}
        for name, scores in self._scores.copy().items():
            if len(scores) < AT_LEAST:
                continue
            if name not in self._tested or self._tested[name][0] is not scores:
                finding = drift_of(np.array(scores), self._calibrations[name], name in self._left_alone)
                self._tested[name] = scores, finding
            if finding := self._tested[name][1]:
                problems[f"{DRIFT} {name}"] = (
                    f"The last {len(scores)} conversations have drifted from calibration {name}: {finding}. "
                    "Review some alarms, and then see `mdd-edge calibrate --state`"
                )
        return problems
