"""Statistics under a bootstrap of whole groups. A resample is a vector of row weights."""

from collections.abc import Callable

import numpy as np

RESAMPLES = 1000
_AT_ONCE = 50

Statistic = Callable[[np.ndarray], np.ndarray]  # weights [resamples, rows] -> [resamples]


def resampled(statistic: Statistic, groups: np.ndarray) -> tuple[float, np.ndarray]:
    """The statistic, and its values on resamples. The draws are fixed, so two statistics are paired."""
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
