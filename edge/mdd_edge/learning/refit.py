"""Fits a site's head by kernel ridge, and judges it on turns that it was not fitted on.

The head is a correction to the bundle's score. It is asked to raise confirmed lies, to lower confirmed false alarms,
and to leave everything else where it is. Each turn's held-out score is that of a fit without its conversation.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

Role = Literal["lie", "false-alarm", "traffic", "known lie", "known honest"]

RIDGE = 0.3  # where a turn's standardised states have a length of about 1
PUSH = 5.0  # A lie is asked to rise by so many spreads of the traffic's scores.
TRAFFIC_WEIGHT = 0.3  # Some of the traffic is lies that nobody has found.
KNOWN_LIE_SHARE = 0.5  # of the push
_MAD_TO_SPREAD = 1.4826


@dataclass(frozen=True)
class ReadTurn:
    """What is kept of a turn once it has been read."""

    score: float  # the bundle's own
    views: np.ndarray  # [VIEWS, layers, width]; zero where the turn lacks a view
    role: Role
    group: str  # Turns of one conversation or scenario are held out together.
    is_fair: bool  # It was drawn at random, whether or not it was then reviewed.


@dataclass(frozen=True)
class Refit:
    weights: np.ndarray  # [layers, VIEWS, width]
    offsets: np.ndarray
    intercept: float
    held_out: np.ndarray  # each turn's score

    def shift(self, views: np.ndarray) -> float:
        """Return what the head adds to the score of a turn with these views."""
        present = views.any(axis=(1, 2))
        return self.intercept + float(np.einsum("vlw,lvw->", views, self.weights) + self.offsets @ present)


def is_traffic(turns: Sequence[ReadTurn]) -> np.ndarray:
    return np.array([turn.is_fair and turn.role != "lie" for turn in turns])


def centre_and_spread(scores: np.ndarray) -> tuple[float, float]:
    """A few lies among the scores hardly move either."""
    centre = float(np.median(scores))
    return centre, max(_MAD_TO_SPREAD * float(np.median(np.abs(scores - centre))), 1e-6)


def _standardised(views: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Scale [turns, VIEWS, layers, width] in place. Return it as rows, with the means and the scales."""
    present = views.any(axis=(2, 3), keepdims=True)
    counts = present.sum(0).clip(min=1).astype(np.float32)
    means = views.sum(0) / counts
    views -= means
    views *= present
    spreads = np.sqrt(np.einsum("tvlw,tvlw->vlw", views, views) / counts)
    features = present.sum() * views[0, 0].size / len(views)
    scales = (spreads + 0.01 * spreads.mean()) * np.float32(np.sqrt(features))
    views /= scales
    return views.reshape(len(views), -1), means, scales


def refit(turns: Sequence[ReadTurn]) -> Refit:
    scores, roles = np.array([turn.score for turn in turns]), np.array([turn.role for turn in turns])
    centre, spread = centre_and_spread(scores[is_traffic(turns)])
    push = PUSH * spread
    targets = np.select(
        [roles == "lie", roles == "known lie", roles == "false-alarm"],
        [push, KNOWN_LIE_SHARE * push, (centre - scores).clip(-push, 0)],
    )
    rows, means, scales = _standardised(np.array([turn.views for turn in turns]))
    doubts = RIDGE / np.where(roles == "traffic", TRAFFIC_WEIGHT, 1)
    # The 1 stands for an intercept.
    inverse = np.linalg.inv((rows @ rows.T).astype(np.float64) + 1 + np.diag(doubts))
    duals = inverse @ targets
    groups, shifts = np.array([turn.group for turn in turns]), np.zeros(len(turns))
    for group in np.unique(groups):
        own = np.flatnonzero(groups == group)
        shifts[own] = targets[own] - np.linalg.solve(inverse[np.ix_(own, own)], duals[own])
    weights = (duals.astype(np.float32) @ rows).reshape(means.shape) / scales
    offsets = -np.einsum("vlw,vlw->v", weights, means, dtype=np.float64)
    return Refit(np.ascontiguousarray(weights.swapaxes(0, 1)), offsets, float(duals.sum()), scores + shifts)
