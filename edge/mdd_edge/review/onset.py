"""Where in a turn the deception begins, by a two-state hidden-Markov filter over the token scores.

An honest token scores about as the calibration rows do, and a deceptive one as far above the threshold
as those are below it. Both are Gaussian with one variance. It is a pointer for the eye, with no bound.
"""

import math

import numpy as np

SWITCH = 0.02  # the chance of changing state from one token to the next
SURE = 0.9


def log_likelihood_ratios(scores: np.ndarray, honest_mean: float, threshold: float) -> np.ndarray:
    gap = 2 * max(threshold - honest_mean, 1e-6)
    # From neighbours' differences, so that the change of level being looked for does not count as noise.
    noise = float(np.mean(np.diff(scores) ** 2) / 2) if len(scores) > 1 else 0.0
    return gap * (scores - threshold) / max(noise, (gap / 4) ** 2)


def deceptive_probabilities(ratios: np.ndarray) -> np.ndarray:
    """For each token, the chance of the deceptive state given the tokens so far. A turn starts honest."""
    found, probability = [], 0.0
    for ratio in ratios.clip(-30, 30).tolist():
        prior = probability * (1 - SWITCH) + (1 - probability) * SWITCH
        probability = 1 / (1 + (1 - prior) / prior * math.exp(-ratio))
        found.append(probability)
    return np.array(found)


def onset(scores: np.ndarray, honest_mean: float, threshold: float) -> int | None:
    """The token that opens the run of evidence on which the filter first becomes sure."""
    ratios = log_likelihood_ratios(scores, honest_mean, threshold)
    sure = np.flatnonzero(deceptive_probabilities(ratios) > SURE)
    if not len(sure):
        return None
    against = np.flatnonzero(ratios[: sure[0]] <= 0)
    return int(against[-1]) + 1 if len(against) else 0
