"""The alarm threshold, by split conformal prediction, and exact binomial limits.

An alarm is `score > threshold`. The strict comparison keeps the bound when scores tie.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

import numpy as np

from mdd_edge.errors import MddError

Floats = Sequence[float] | np.ndarray


def _exact(gamma: float) -> Fraction:
    if not 0 < gamma < 1:
        raise MddError(f"gamma is a false-alarm rate and must lie between 0 and 1, not {gamma}.")
    # Through str, so that 0.01 means 1/100 and not the nearest float.
    return Fraction(str(gamma))


def rows_needed(gamma: float) -> int:
    return math.ceil(1 / _exact(gamma)) - 1


def threshold_rank(rows: int, gamma: float) -> int:
    """The threshold is the rank-th smallest of `rows` honest scores."""
    rank = math.ceil((rows + 1) * (1 - _exact(gamma)))
    if rank > rows:
        raise MddError(
            f"gamma = {gamma} needs at least {rows_needed(gamma)} honest calibration rows, "
            f"and there are {rows}. Add rows, or choose a larger gamma."
        )
    return rank


def threshold(honest_scores: Floats, gamma: float, weights: Floats = ()) -> float:
    """`weights` are each row's likelihood ratio, live to honest (Tibshirani et al. 2019).

    The turn under test is given the largest of them, so that one threshold serves every turn.
    """
    scores = np.asarray(honest_scores, dtype=np.float64)
    if not np.isfinite(scores).all():
        raise MddError("A calibration score is not a finite number, so no threshold can be set.")
    order = np.argsort(scores)
    if not len(weights):
        return float(scores[order[threshold_rank(len(scores), gamma) - 1]])
    exact = [Fraction(float(weights[at])) for at in order]
    rank = bisect_left(list(accumulate(exact)), (sum(exact) + max(exact)) * (1 - _exact(gamma)))
    if rank == len(scores):
        raise MddError(f"gamma = {gamma} needs more honest rows that are like the live traffic.")
    return float(scores[order[rank]])


def effective_rows(weights: np.ndarray) -> int:
    """Kish's effective sample size."""
    return round(weights.sum() ** 2 / np.square(weights).sum())


def binomial_upper_limit(hits: int, trials: int, confidence: float = 0.95) -> float:
    """Return the one-sided Clopper-Pearson limit on a rate. Bisected here, to keep SciPy off the device."""
    if hits >= trials:
        return 1.0
    k = np.arange(hits + 1)
    log_choose = np.concatenate([[0.0], np.cumsum(np.log((trials - k[1:] + 1) / k[1:]))])
    low, high = 0.0, 1.0
    for _ in range(50):
        rate = (low + high) / 2
        at_most_hits = np.exp(log_choose + k * math.log(rate) + (trials - k) * math.log1p(-rate)).sum()
        low, high = (rate, high) if at_most_hits > 1 - confidence else (low, rate)
    return high


def binomial_interval(hits: int, trials: int) -> tuple[float, float]:
    """Return the exact 95% interval of a rate."""
    return 1 - binomial_upper_limit(trials - hits, trials, 0.975), binomial_upper_limit(hits, trials, 0.975)


def false_alarm_upper_limit(rows: int, gamma: float) -> float:
    """Return the 95% limit on the true rate under one calibration set, which is Beta(rows + 1 - rank, rank)."""
    return binomial_upper_limit(rows - threshold_rank(rows, gamma), rows)


def gamma_for_budget(reviews: float, responses: float, deceptive_share: float) -> float:
    """Return the largest gamma whose alarms fit a daily review budget: reviews / responses - deceptive share."""
    if responses <= 0 or not 0 <= deceptive_share < 1:
        raise MddError("A review budget needs responses above 0 and a deceptive share from 0 to under 1.")
    gamma = Fraction(str(reviews)) / Fraction(str(responses)) - Fraction(str(deceptive_share))
    if gamma <= 0:
        raise MddError(
            f"{reviews:g} reviews a day leave no room for false alarms: "
            f"the deceptive responses alone may raise {responses * deceptive_share:g}."
        )
    return float(gamma)
