"""Fits the grid of penalties, aggregators, strengths and seeds, and selects on the validation pairs."""

from typing import Any

import numpy as np
from msgspec import to_builtins

from mdd_edge.progress import track
from mdd_train.probes.design import make_design
from mdd_train.probes.fitting import ProbeConfig, make_problem, report_convergence
from mdd_train.probes.probes import Probes
from mdd_train.probes.solver import solve_path
from mdd_train.study.config import Grid
from mdd_train.study.steps import Fitted
from mdd_train.study.training import Labelled


def cell_name(config: ProbeConfig) -> str:
    return f"{config.penalty}, {config.aggregator}"


def fit_cell(train: Labelled, validation: Labelled, grid: Grid, cell: ProbeConfig) -> Fitted:
    """The best probe of one penalty and aggregator. The strength is chosen on the mean over seeds."""
    convex = cell.aggregator == "average"  # every seed would end at the same probe
    design = make_design(train.states, pooled=convex)
    seeds = 1 if convex else grid.seeds
    problem = make_problem(design, train.rows, np.ones((seeds, len(train.rows))), cell, [1.0] * seeds)
    strengths = sorted(grid.strengths, reverse=True)
    fits: list[dict[str, Any]] = []
    candidates = []
    path = zip(strengths, solve_path(problem, strengths), strict=True)
    for strength, solution in track(path, cell_name(cell), len(strengths)):
        report_convergence(solution)
        candidates.append(Probes.from_solution(solution, design, cell.aggregator))
        losses = validation.loss(candidates[-1])
        fits.append({"strength": strength, "losses": losses.tolist(), "converged": bool(solution.converged.all())})
    best = int(np.argmin([np.mean(fit["losses"]) for fit in fits]))
    probe = candidates[best][[int(np.argmin(fits[best]["losses"]))]]
    facts = {
        "config": to_builtins(cell) | {"strength": strengths[best]},
        "loss": float(np.mean(fits[best]["losses"])),
        "weights_kept": int(np.count_nonzero(probe.weights)),
        "fits": fits,
    }
    return Fitted({cell_name(cell): probe}, facts)
