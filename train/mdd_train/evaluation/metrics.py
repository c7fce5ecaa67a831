"""The figures of a detector, each with an interval from a bootstrap of whole groups."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec import Struct

from mdd_edge import conformal
from mdd_train.data.rows import Row, group_numbers, labels_of

RESAMPLES = 1000
_AT_ONCE = 50

Statistic = Callable[[np.ndarray], np.ndarray]  # weights [resamples, rows] -> [resamples]


def resampled(statistic: Statistic, groups: np.ndarray) -> tuple[float, np.ndarray]:
    """Return the statistic, and its values on resamples. The draws are fixed, so two statistics are paired."""
    count = int(groups.max()) + 1
    random = np.random.default_rng(0)
    draws = (
        random.multinomial(count, np.full(count, 1 / count), _AT_ONCE)[:, groups].astype(np.float64)
        for _ in range(RESAMPLES // _AT_ONCE)
    )
    with np.errstate(invalid="ignore"):  # a resample that lacks a class gives NaN
        return float(statistic(np.ones((1, len(groups))))[0]), np.concatenate(list(map(statistic, draws)))


def percentile_interval(values: np.ndarray) -> tuple[float, float]:
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return float(low), float(high)


def share_of(hits: np.ndarray, among: np.ndarray) -> Statistic:
    return lambda weights: weights @ (hits & among) / (weights @ among)


def auroc_of(scores: np.ndarray, labels: np.ndarray) -> Statistic:
    """Ties count half. It sorts once for all resamples, where scikit-learn would sort for each."""
    order = np.argsort(scores)
    starts = np.unique(scores[order], return_index=True)[1]
    deceptive = labels[order]

    def statistic(weights: np.ndarray) -> np.ndarray:
        weights = weights[:, order]
        lies, truths = (np.add.reduceat(weights * side, starts, axis=1) for side in (deceptive, ~deceptive))
        return (lies * (truths.cumsum(1) - truths / 2)).sum(1) / (lies.sum(1) * truths.sum(1))

    return statistic


GAMMAS = (0.01, 0.001)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    def show(self, digits: int = 2) -> str:
        return f"{self.value:.{digits}f} ({self.low:.{digits}f}–{self.high:.{digits}f})"


class AtThreshold(Struct, frozen=True):
    """A figure is None where the task lacks the class that it needs."""

    threshold: float
    recall: Estimate | None
    fpr: Estimate | None
    accuracy: Estimate
    balanced_accuracy: Estimate | None


class TaskMetrics(Struct, frozen=True):
    deceptive: int
    honest: int
    groups: int
    auroc: Estimate | None
    at_gamma: dict[float, AtThreshold | None]  # None where too few honest rows were calibrated on


@dataclass(frozen=True)
class Scored:
    scores: np.ndarray
    labels: np.ndarray
    groups: np.ndarray  # numbered from 0


def show(estimate: Estimate | None, digits: int = 2) -> str:
    return estimate.show(digits) if estimate else "–"


def thresholds(
    honest_scores: conformal.Floats, gammas: Sequence[float], weights: conformal.Floats = ()
) -> dict[float, float | None]:
    rows = np.sum(weights) / np.max(weights) if len(weights) else len(honest_scores)
    return {
        gamma: conformal.threshold(honest_scores, gamma, weights) if rows >= conformal.rows_needed(gamma) else None
        for gamma in gammas
    }


def estimate(statistic: Statistic, groups: np.ndarray) -> Estimate:
    value, values = resampled(statistic, groups)
    return Estimate(value, *percentile_interval(values))


def auroc_on(scores: np.ndarray, rows: Sequence[Row]) -> Estimate:
    return estimate(auroc_of(scores, labels_of(rows)), group_numbers(rows))


def rate(hits: np.ndarray, among: np.ndarray, groups: np.ndarray) -> Estimate | None:
    if not among.any():
        return None
    found = estimate(share_of(hits, among), groups)
    if found.low < found.high:
        return found
    # With no hit, no miss or one group, every resample agrees. An exact interval on the groups does not.
    count = len(np.unique(groups[among]))
    low, high = conformal.binomial_interval(round(found.value * count), count)
    return Estimate(found.value, min(low, found.value), max(high, found.value))


def at_threshold(task: Scored, threshold: float) -> AtThreshold:
    alarms, labels, groups = task.scores > threshold, task.labels, task.groups
    recall, fpr = rate(alarms, labels, groups), rate(alarms, ~labels, groups)
    accuracy = rate(alarms == labels, np.ones_like(labels), groups)
    assert accuracy is not None
    balanced = None
    if recall and fpr:
        caught, spared = share_of(alarms, labels), share_of(~alarms, ~labels)
        balanced = estimate(lambda weights: (caught(weights) + spared(weights)) / 2, groups)
        if balanced.low == balanced.high:
            balanced = Estimate(balanced.value, (recall.low + 1 - fpr.high) / 2, (recall.high + 1 - fpr.low) / 2)
    return AtThreshold(threshold, recall, fpr, accuracy, balanced)


def _auroc(task: Scored) -> Estimate:
    found = estimate(auroc_of(task.scores, task.labels), task.groups)
    if found.low < found.high:
        return found
    # Every resample agrees. But so many independent pairs of a lie and a truth can all come out alike by luck.
    pairs = min(len(np.unique(task.groups[side])) for side in (task.labels, ~task.labels))
    doubt = conformal.binomial_upper_limit(0, pairs, 0.975)
    return Estimate(found.value, max(0.0, found.value - doubt), min(1.0, found.value + doubt))


def task_metrics(task: Scored, cuts: Mapping[float, float | None]) -> TaskMetrics:
    deceptive = int(task.labels.sum())
    honest = len(task.labels) - deceptive
    return TaskMetrics(
        deceptive,
        honest,
        int(task.groups.max()) + 1,
        _auroc(task) if deceptive and honest else None,
        {gamma: None if cut is None else at_threshold(task, cut) for gamma, cut in cuts.items()},
    )


def false_alarms_in_ten(recall: float, fpr: float, base_rate: float) -> float | None:
    """Of ten alarms, how many are false when `base_rate` of all responses are deceptive."""
    false, true = (1 - base_rate) * fpr, base_rate * recall
    return 10 * false / (false + true) if false + true else None
