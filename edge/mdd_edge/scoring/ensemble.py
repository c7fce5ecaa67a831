"""From the members' scores to one score, and how firmly the members stand behind a decision."""

import numpy as np

from mdd_edge.calibration.conformal import binomial_upper_limit


def mean_and_spread(members: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """[..., J] -> two [...]. The spread is the sample standard deviation; one member has none."""
    members = members.astype(np.float64)
    return members.mean(-1), members.std(-1, ddof=min(1, members.shape[-1] - 1))


def lower_confidence_bound(members: np.ndarray, confidence: float) -> np.ndarray:
    mean, spread = mean_and_spread(members)
    return mean - confidence * spread


def certainty(mean: float, spread: float, score: float, threshold: float) -> float | None:
    """Cantelli's lower bound on the chance that a retrained member makes the same decision.

    It is not the probability of a lie. Where the mean and the score fall on opposite sides of the
    threshold, the bound would be about the other decision, so there is none.
    """
    margin = mean - threshold
    if (mean > threshold) != (score > threshold) or margin == spread == 0:
        return None
    return margin**2 / (margin**2 + spread**2)


def held_out_certainty(held_out: np.ndarray, alarm: bool, threshold: float) -> float:
    """The exact 95% lower limit on that same chance, from members that took no part in the score."""
    reversals = int(np.count_nonzero((held_out.astype(np.float64) > threshold) != alarm))
    return 1 - binomial_upper_limit(reversals, len(held_out))
