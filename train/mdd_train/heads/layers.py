"""Finds the layers at which a model tells a lie from the truth.

The signal appears abruptly, at a depth that differs from model to model, and then fades.
"""

from collections.abc import Callable, Sequence

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.preprocessing import scale

from mdd_edge.backbone.families import MODELS
from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_train.data.corpus import counterbalanced
from mdd_train.data.rows import Row, by_lying_group, group_numbers, labels_of, sample_groups
from mdd_train.models.cache import RowStates

DEPTHS = 0.4, 0.8  # of the layers that are tried
NEIGHBOURS = 3
ROWS = 300
FOLDS, RIDGE = 5, 0.5


def candidate_layers(n_layers: int) -> tuple[int, ...]:
    first, last = (max(1, round(share * n_layers)) for share in DEPTHS)
    return tuple(range(first, last + 1))


def layer_aurocs(states: np.ndarray, rows: Sequence[Row]) -> np.ndarray:
    """Scores a ridge probe on each layer of `states` [rows, places, layers, width], cross-validated by scenario."""
    labels, folds = labels_of(rows), PredefinedSplit(group_numbers(rows) % FOLDS)
    by_layer = np.moveaxis(states, 2, 0).reshape(states.shape[2], len(rows), -1).astype(np.float64)
    probe = Ridge(RIDGE * by_layer.shape[2])
    return np.array([roc_auc_score(labels, cross_val_predict(probe, scale(own), labels, cv=folds)) for own in by_layer])


def best_run(layers: Sequence[int], aurocs: np.ndarray, count: int) -> tuple[int, ...]:
    """The `count` neighbouring layers with the best mean. Of equals the shallowest, which is the fastest to read."""
    count = min(count, len(layers))
    start = int(np.convolve(aurocs, np.ones(count), "valid").round(9).argmax())
    return tuple(layers[start : start + count])


def _trial_rows(train: Sequence[Row]) -> list[Row]:
    telling = [train[at] for at in counterbalanced(train)]
    with_lies, without = by_lying_group(telling if len({row.group for row in telling}) >= FOLDS else train)
    return sample_groups(with_lies, ROWS) + sample_groups(without, ROWS // 2)


def wanted_layers(model: str, choice: int | tuple[int, ...] | None, n_layers: int) -> int | tuple[int, ...]:
    """The layers to read, or how many to look for."""
    if isinstance(choice, tuple):
        if max(choice) > n_layers:
            raise MddError(f"This model's layers are 1 to {n_layers}; {list(choice)} were asked for.")
        return tuple(sorted(set(choice)))
    known = next((each.layers for each in MODELS.values() if each.hub_id.lower() == model.lower()), ())
    return choice or known or NEIGHBOURS


def deepest_of(wanted: int | tuple[int, ...], n_layers: int) -> int:
    return max(wanted if isinstance(wanted, tuple) else candidate_layers(n_layers))


def at_best_layers(
    states_at: Callable[[Sequence[int]], RowStates], n_layers: int, train: Sequence[Row], wanted: int | tuple[int, ...]
) -> tuple[list[RowStates], dict[int, float]]:
    """Return the states to use, then any that served only to choose; and each layer's AUROC on a sample."""
    if isinstance(wanted, tuple):
        return [states_at(wanted)], {}
    rows, candidates = _trial_rows(train), candidate_layers(n_layers)
    say(f"Trying layers {candidates[0]} to {candidates[-1]} on {len(rows)} rows")
    wide = states_at(candidates)
    wide.fill(rows)
    aurocs = layer_aurocs(wide.turns(rows), rows)
    chosen = states_at(best_run(candidates, aurocs, wanted))
    chosen.cache.take_from(wide.cache, wide.passages(rows))
    return [chosen, wide], dict(zip(candidates, aurocs.round(3).tolist(), strict=True))
