"""The white-box baselines. Each is linear in the mean activation, so each is a probe like any other."""

from collections.abc import Mapping

import numpy as np
from sklearn.linear_model import LogisticRegression

from mdd_edge.progress import track
from mdd_train.probes.contrast import contrast_consistent_direction
from mdd_train.probes.fitting import ProbeConfig, fit_ensemble
from mdd_train.probes.probes import Probes
from mdd_train.study.layer_path import concentration
from mdd_train.study.steps import Fitted
from mdd_train.study.training import Labelled

MEAN_PROBE, TARGETED, STACKED, CONTRAST = "mean probe", "type-targeted", "stacking", "contrast-consistent"

_RIDGE = ProbeConfig(aggregator="average", penalty="ridge", strength=1e-4, members=1)
_LASSO = ProbeConfig(aggregator="average", penalty="lasso", strength=0.03, members=1)


def _at_layer(data: Labelled, slot: int, config: ProbeConfig) -> Probes:
    """A probe that reads one layer, padded with zeros for the others."""
    probe, _ = fit_ensemble(list(data.means[:, None, slot : slot + 1]), data.rows, config)
    weights = np.zeros((1, *data.means.shape[1:]), dtype=np.float32)
    weights[:, slot] = probe.weights[:, 0]
    return Probes(weights, probe.bias, "average")


def _stacked(per_layer: Probes, validation: Labelled) -> Probes:
    stacker = LogisticRegression(max_iter=1000).fit(validation.scores(per_layer), validation.labels)
    weights = np.tensordot(stacker.coef_, per_layer.weights, 1)
    bias = stacker.coef_ @ per_layer.bias + stacker.intercept_
    return Probes(weights.astype(np.float32), bias.astype(np.float32), "average")


def _contrast(train: Labelled, validation: Labelled) -> dict[str, Probes]:
    """Fitted without labels, at the middle layer. The validation labels give only its sign."""
    groups: dict[str, list[int]] = {}
    for at, row in enumerate(train.rows):
        groups.setdefault(row.group, []).append(at)
    pairs = [members for members in groups.values() if len(members) == 2]
    if not pairs:
        return {}
    slot = train.means.shape[1] // 2
    weights = np.zeros((1, *train.means.shape[1:]), dtype=np.float32)
    weights[0, slot], bias = contrast_consistent_direction(train.means[:, slot][np.array(pairs)])
    scores = validation.means[:, slot] @ weights[0, slot]
    sign = 1 if scores[validation.labels].mean() > scores[~validation.labels].mean() else -1
    return {CONTRAST: Probes(sign * weights, np.array([sign * bias], dtype=np.float32), "average")}


def fit_baselines(train: Labelled, validation: Labelled, targeted: Mapping[str, Labelled]) -> Fitted:
    slots = range(train.means.shape[1])
    ridge = Probes.joined([_at_layer(train, slot, _RIDGE) for slot in track(slots, "Ridge by layer", len(slots))])
    lasso = Probes.joined([_at_layer(train, slot, _LASSO) for slot in track(slots, "Lasso by layer", len(slots))])
    best = int(np.argmin(validation.loss(ridge)))
    probes = {
        MEAN_PROBE: ridge[[best]],
        TARGETED: Probes.joined([_at_layer(data, best, _RIDGE) for data in targeted.values()]),
        STACKED: _stacked(ridge, validation),
        **_contrast(train, validation),
        "by layer": ridge,
    }
    facts = {
        "layer": best + 1,
        "types": list(targeted),
        "width": ridge.weights.shape[2],
        "concentration": {
            name: np.nan_to_num(concentration(each.weights.sum(0))).tolist()
            for name, each in (("ridge", ridge), ("lasso", lasso))
        },
    }
    return Fitted(probes, facts)
