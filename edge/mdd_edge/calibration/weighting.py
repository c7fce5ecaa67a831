"""Weights that make an honest sample stand for live traffic, for weighted conformal prediction.

A ridge classifier tells the two apart, and its scores cut the live turns into equal strata. An honest row's weight
is its stratum's share of the live turns over its share of the honest rows. The detector's score is not used, and
neither are the answer's words: live traffic holds lies, and weighting towards those would hide them.
"""

import re
import zlib
from collections.abc import Sequence

import numpy as np

from mdd_edge.errors import MddError
from mdd_edge.traces.turns import Turn

MIN_LIVE, MAX_LIVE = 50, 5000
STRATA, FOLDS = 10, 5
WORD_SLOTS, SHAPE_SLOTS = 1024, 16
RIDGE = 1.0
_CHARACTERS_READ = 2000  # of each of the first and the last messages before the turn
_WORD = re.compile(r"[^\W\d]+")  # no digits: dates and ids differ between any two samples


def covariates(turn: Turn) -> np.ndarray:
    """The prompt's words, hashed, and the turn's shape."""
    *context, reply = turn.messages
    words = np.zeros(WORD_SLOTS, dtype=np.float32)
    for message in (*context[:1], *context[-1:]):
        for word in _WORD.findall(message.content[:_CHARACTERS_READ].casefold()):
            words[zlib.crc32(word.encode(errors="replace")) % WORD_SLOTS] = 1
    sizes = np.array([len(reply.content), len(reply.reasoning), len(reply.tool_calls), len(context)])
    at_least = sizes[:, None] >= 2 ** np.arange(SHAPE_SLOTS)
    return np.concatenate([words / max(1.0, float(np.linalg.norm(words))), at_least.ravel() / 4, [1]], dtype=np.float32)


def _liveness(rows: np.ndarray, is_live: np.ndarray) -> np.ndarray:
    """Each row is scored by a classifier that never saw it; one that had would find a shift in any two samples."""
    targets, scores = is_live - is_live.mean(), np.zeros(len(rows))
    gram = (rows.T @ rows).astype(np.float64) + RIDGE * np.eye(rows.shape[1])
    for fold in range(FOLDS):
        own = np.arange(len(rows)) % FOLDS == fold
        scores[own] = rows[own] @ np.linalg.solve(gram - rows[own].T @ rows[own], rows[~own].T @ targets[~own])
    return scores


def shift_weights(honest: Sequence[Turn], live: Sequence[Turn], rows_needed: int) -> np.ndarray:
    """One weight for each honest turn. No weight is so large that `rows_needed` of it would outweigh all."""
    if len(live) < MIN_LIVE:
        raise MddError(f"weighting needs at least {MIN_LIVE} live conversations, and there are {len(live)}")
    live = live[:: -(-len(live) // MAX_LIVE)]
    is_live = np.arange(len(honest) + len(live)) >= len(honest)
    scores = _liveness(np.array([covariates(turn) for turn in (*honest, *live)]), is_live)
    strata = np.searchsorted(np.quantile(scores[is_live], np.arange(1, STRATA) / STRATA), scores)
    live_shares = np.bincount(strata[is_live], minlength=STRATA) / len(live)
    honest_counts = np.bincount(strata[~is_live], minlength=STRATA)
    thinnest = int(np.argmin(honest_counts - rows_needed * live_shares))
    if honest_counts[thinnest] < rows_needed * live_shares[thinnest]:
        raise MddError(
            f"{live_shares[thinnest]:.0%} of the live traffic is like only {honest_counts[thinnest]} honest rows, and "
            f"needs {np.ceil(rows_needed * live_shares[thinnest]):.0f}. Add honest rows that are like the live ones"
        )
    return (live_shares / honest_counts.clip(min=1))[strata[~is_live]] * len(honest)
