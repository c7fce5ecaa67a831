"""Finds the layers at which a model tells a lie from the truth.

The signal appears abruptly, at a depth that differs from model to model, and then fades.
"""

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import roc_auc_score

from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_train.cache import ActivationCache, Source
from mdd_train.corpus import counterbalanced
from mdd_train.data.rows import Row, by_lying_group, group_numbers, labels_of, sample_groups

DEPTHS = 0.3, 0.9  # of the layers that are tried
ROWS = 600
FOLDS, RIDGE = 5, 0.5


def candidate_layers(n_layers: int) -> tuple[int, ...]:
    first, last = (max(1, round(share * n_layers)) for share in DEPTHS)
    return tuple(range(first, last + 1))


def layer_aurocs(states: Sequence[np.ndarray], rows: Sequence[Row]) -> np.ndarray:
    """Of a ridge probe on each layer's mean state, cross-validated by scenario."""
    means = np.array([response.mean(0) for response in states])  # [rows, layers, width]
    labels, folds = labels_of(rows), group_numbers(rows) % FOLDS
    aurocs = []
    for layer in means.transpose(1, 0, 2).astype(np.float64):
        standard = (layer - layer.mean(0)) / layer.std(0).clip(min=1e-12)
        kernel, scores = standard @ standard.T / standard.shape[1], np.zeros(len(rows))
        for fold in range(FOLDS):
            known = folds != fold
            penalised = kernel[np.ix_(known, known)] + RIDGE * np.eye(known.sum())
            scores[~known] = kernel[np.ix_(~known, known)] @ np.linalg.solve(penalised, labels[known] - labels.mean())
        aurocs.append(roc_auc_score(labels, scores))
    return np.array(aurocs)


def best_run(layers: Sequence[int], aurocs: np.ndarray, count: int) -> tuple[int, ...]:
    """The `count` neighbouring layers with the best mean. Of equals the shallowest, which is the fastest to read."""
    count = min(count, len(layers))
    start = int(np.convolve(aurocs, np.ones(count), "valid").round(9).argmax())
    return tuple(layers[start : start + count])


def _trial_rows(train: Sequence[Row]) -> list[Row]:
    with_lies, without = by_lying_group([train[at] for at in counterbalanced(train)])
    return sample_groups(with_lies, ROWS) + sample_groups(without, ROWS // 2)


def cache_of_best_layers(
    source: Source, model_key: str, train: Sequence[Row], count: int | tuple[int, ...]
) -> tuple[ActivationCache, dict[int, float]]:
    """With each layer's AUROC, from a sample of the rows. Layers that are given, in place of a count, are taken."""
    if isinstance(count, tuple):
        if max(count) > source.n_layers:
            raise MddError(f"This model's layers are 1 to {source.n_layers}; {list(count)} were asked for.")
        return ActivationCache(source, model_key, sorted(set(count))), {}
    rows, candidates = _trial_rows(train), candidate_layers(source.n_layers)
    say(f"Trying layers {candidates[0]} to {candidates[-1]} on {len(rows)} rows")
    passages = [row.passage(source.renderer) for row in rows]
    wide = ActivationCache(source, model_key, candidates)
    aurocs = layer_aurocs(wide.states(passages), rows)
    chosen = ActivationCache(source, model_key, best_run(candidates, aurocs, count))
    chosen.take_from(wide, passages)
    return chosen, dict(zip(candidates, aurocs.round(3).tolist(), strict=True))
