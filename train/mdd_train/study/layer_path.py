"""Which layers carry the feature: the group-lasso path, refitted on bootstraps, in both scalings."""

from typing import Any, get_args

import numpy as np

from mdd_edge.progress import track
from mdd_train.data.rows import bootstrap_counts
from mdd_train.probes.design import Scaling, make_design
from mdd_train.probes.fitting import ProbeConfig, make_problem, report_convergence
from mdd_train.probes.probes import Probes
from mdd_train.probes.solver import solve_path
from mdd_train.study.config import LayerPath
from mdd_train.study.steps import Fitted
from mdd_train.study.training import Labelled


def fit_layer_path(train: Labelled, validation: Labelled, config: LayerPath) -> Fitted:
    return Fitted({}, {scaling: _path(train, validation, config, scaling) for scaling in get_args(Scaling)})


def _path(train: Labelled, validation: Labelled, config: LayerPath, scaling: Scaling) -> dict[str, Any]:
    design = make_design(train.states, pooled=True, scaling=scaling)
    counts = bootstrap_counts(train.rows, config.bootstraps, seed=0)
    problem = make_problem(
        design, train.rows, counts, ProbeConfig(aggregator="average", penalty="group-lasso", strength=1.0)
    )
    strengths = np.geomspace(0.9, config.weakest, config.strengths).tolist()
    kept, importance, losses, converged = [], [], [], True
    for solution in track(solve_path(problem, strengths), f"Layer path, scaling {scaling}", len(strengths)):
        report_convergence(solution)
        converged &= bool(solution.converged.all())
        norms = design.layers.norms(solution.weights).cpu().numpy()  # c_l |w_l|, [bootstraps, layers]
        kept.append((norms > 0).mean(0))
        importance.append(norms.mean(0))
        losses.append(validation.loss(Probes.from_solution(solution, design, "average")).mean())
    best = int(np.argmin(losses))
    return {
        "strengths": strengths,
        "selected": strengths[best],
        "kept": np.array(kept).tolist(),  # the share of refits, [strengths, layers]
        "importance": importance[best].tolist(),
        "carriers": (np.flatnonzero(kept[best] > 0.5) + 1).tolist(),
        "converged": converged,
    }


def concentration(weights: np.ndarray) -> np.ndarray:
    """|w|_2^2 / |w|_1^2 along the last axis: 1 / width if all are equal, 1 if one is left, NaN if none."""
    weights = weights.astype(np.float64)
    with np.errstate(invalid="ignore"):
        return np.square(weights).sum(-1) / np.square(np.abs(weights).sum(-1))
