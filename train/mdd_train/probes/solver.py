"""Fits many probes at once, on a growing working set of columns that they share.

Each probe takes its own steps, and all share each matrix product. A probe has converged when its
optimality conditions hold on every column, to within the tolerance.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from mdd_train.probes import newton, quasi_newton, row_space
from mdd_train.probes.problem import Problem

TOLERANCE = 1e-2  # of the penalty's own pull; the objective's error goes with its square
MAX_STEPS = 20_000
NEW_COLUMNS = 128  # that one probe may bring into the working set in a round
NEW_LAYERS = 2


@dataclass(frozen=True)
class Solution:
    weights: Tensor  # [probes, columns], for the centred and scaled columns
    bias: Tensor  # [probes, 1]
    objective: Tensor  # [probes]
    converged: Tensor  # [probes]
    steps: int


def solve(
    problem: Problem,
    start: Solution | None = None,
    seed: int = 0,
    tolerance: float = TOLERANCE,
    max_steps: int = MAX_STEPS,
) -> Solution:
    if problem.penalty.name == "ridge" and row_space.suits(problem.design) and problem.design.variance.any():
        space = row_space.RowSpace.of(problem.design)
        start = start and replace(start, weights=space.reduce(start.weights))
        start = _solve(replace(problem, design=space.design), start, seed, tolerance / 2, max_steps)
        start = replace(start, weights=space.expand(start.weights))
        rest = _solve(problem, start, seed, tolerance, max_steps - start.steps)  # mostly just the check
        return replace(rest, steps=start.steps + rest.steps)
    return _solve(problem, start, seed, tolerance, max_steps)


def _solve(problem: Problem, start: Solution | None, seed: int, tolerance: float, max_steps: int) -> Solution:
    design = problem.design
    n_probes = len(problem.row_weights)
    if start:
        point = torch.cat([start.weights, start.bias], 1)
        scores = problem.token_scores(point)
    else:
        point = design.mean.new_zeros(n_probes, len(design.mean) + 1)
        point[:, -1:] = problem.prior_bias()
        scores = point[:, -1:].expand(-1, len(design.responses.of_token))
    # With average pooling the problem is convex, and the starting point cannot matter.
    random_start = start is None and problem.aggregator != "average"
    objective = torch.zeros(n_probes, dtype=torch.float64, device=point.device)
    converged = torch.zeros(n_probes, dtype=torch.bool, device=point.device)
    open_probes = torch.arange(n_probes, device=point.device)
    steps = 0
    while True:
        batch, own = problem.select(open_probes), point[open_probes]
        loss, gradient = batch.loss_and_gradient(scores)
        slope = batch.steepest_slope(own, gradient)
        violation = batch.violation(own, slope, loss)
        objective[open_probes], converged[open_probes] = loss, violation <= tolerance
        still_open = ~converged[open_probes]
        if not still_open.any() or steps >= max_steps:
            objective += problem.penalty.value(point[:, :-1], design.layers)
            return Solution(point[:, :-1], point[:, -1:], objective, converged, steps)

        open_probes, batch, own = open_probes[still_open], batch.select(still_open), own[still_open]
        columns = _working_set(batch, own[:, :-1], slope[still_open, :-1])
        batch = replace(batch, design=design.select(columns))
        columns = torch.cat([columns, columns.new_full((1,), len(design.mean))])
        own = own[:, columns]
        if random_start:
            own[:, :-1], random_start = _random_weights(batch, seed), False
        # While columns are still joining, a rough answer is enough to find the next ones.
        target = (0.1 * violation[still_open].clamp(max=0 if batch.design is design else 30)).clamp(min=0.7 * tolerance)
        method = newton if newton.suits(batch, own) else quasi_newton
        own, taken = method.descend(batch, own, target, max_steps - steps)
        point[open_probes[:, None], columns] = own
        scores = batch.token_scores(own)
        steps += taken


def solve_path(
    problem: Problem, shares: Sequence[float], seed: int = 0, tolerance: float = TOLERANCE
) -> Iterator[Solution]:
    """Solve at each share of the problem's strength, strongest first, each from the one before."""
    solution = None
    for share in shares:
        penalty = replace(problem.penalty, strength=problem.penalty.strength * share)
        # Zero weights are no start: every seed would then take the same road.
        start = solution if solution and solution.weights.any() else None
        solution = solve(replace(problem, penalty=penalty), start, seed, tolerance)
        yield solution


def _working_set(problem: Problem, weights: Tensor, residual: Tensor) -> Tensor:
    """The columns that some probe uses, and those that each most wants."""
    layers = problem.design.layers
    used = weights != 0
    if problem.penalty.name == "ridge":
        wanted = torch.ones_like(used)
    elif problem.penalty.grouped:
        in_use = layers.norms(weights) > 0
        pull = layers.norms(residual).masked_fill(in_use, 0)
        in_use.scatter_(1, pull.topk(min(NEW_LAYERS, layers.count)).indices, True)
        wanted = layers.spread(in_use) & (residual != 0)
    else:
        pull = residual.abs().masked_fill(used, 0)
        top = pull.topk(min(NEW_COLUMNS, pull.shape[1]))
        wanted = torch.zeros_like(used).scatter_(1, top.indices, top.values > 0)
    columns = (used | wanted).any(0).nonzero()[:, 0]
    return columns if len(columns) else columns.new_zeros(1)  # only the bias is off


def _random_weights(problem: Problem, seed: int) -> Tensor:
    """Token scores start with a variance of about 1."""
    variance = problem.design.variance
    noise = torch.randn(len(problem.row_weights), len(variance), generator=torch.Generator().manual_seed(seed))
    return noise.to(variance) / variance.sum().clamp(min=1e-20).sqrt()
