"""Fits many probes at once, by accelerated proximal gradient on a growing working set of columns.

Each probe has its own step size, momentum and restarts, and all share each matrix product. A probe
has converged when its optimality conditions hold on every column, to within the tolerance.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from mdd_train.probes.problem import Problem

TOLERANCE = 3e-3
MAX_STEPS = 20_000
STEPS_BETWEEN_CHECKS = 10
NEW_COLUMNS = 32  # that one probe may bring into the working set in a round
NEW_LAYERS = 2
BIAS_STEP = 0.2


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
    design = problem.design
    n_probes = len(problem.row_weights)
    weights = start.weights.clone() if start else design.mean.new_zeros(n_probes, len(design.mean))
    bias = start.bias.clone() if start else problem.prior_bias()
    # With average pooling the problem is convex, and the starting point cannot matter.
    random_start = start is None and problem.aggregator != "average"
    objective = torch.zeros(n_probes, dtype=torch.float64, device=weights.device)
    converged = torch.zeros(n_probes, dtype=torch.bool, device=weights.device)
    open_probes = torch.arange(n_probes, device=weights.device)
    scores = design.scores(weights) + bias
    steps = 0
    while True:
        batch, own = problem.select(open_probes), weights[open_probes]
        loss, slopes = batch.loss(scores)
        objective[open_probes] = loss + batch.penalty.value(own, design.layers)
        violation, residual = _violation(batch, own, design.gradient(slopes.float()), slopes, loss)
        converged[open_probes] = violation <= tolerance
        still_open = ~converged[open_probes]
        if not still_open.any() or steps >= max_steps:
            return Solution(weights, bias, objective, converged, steps)

        open_probes, batch, own = open_probes[still_open], batch.select(still_open), own[still_open]
        columns = _working_set(batch, own, residual[still_open])
        batch, own = replace(batch, design=design.select(columns)), own[:, columns]
        if random_start:
            own, random_start = _random_weights(batch, seed), False
        # While columns are still joining, a rough answer is enough to find the next ones.
        target = (0.1 * violation[still_open].clamp(max=1)).clamp(min=0.7 * tolerance)
        own, bias[open_probes], taken = _descend(batch, own, bias[open_probes], target, max_steps - steps)
        weights[open_probes[:, None], columns] = own
        scores = batch.design.scores(own) + bias[open_probes]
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


def _violation(
    problem: Problem, weights: Tensor, gradient: Tensor, slopes: Tensor, loss: Tensor
) -> tuple[Tensor, Tensor]:
    layers = problem.design.layers
    residual = problem.penalty.residual(weights, gradient, layers)
    of_bias = (slopes.sum(1).abs() / loss.clamp(min=1e-12)).float()
    return torch.maximum(problem.penalty.violation(weights, residual, layers), of_bias), residual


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


def _column_steps(problem: Problem) -> Tensor:
    """Step sizes that undo the columns' unequal variances, as far as the penalty allows."""
    variance, layers = problem.design.variance[None], problem.design.layers
    if problem.penalty.grouped:
        variance = layers.spread(layers.sum(variance) / layers.sum(torch.ones_like(variance)).clamp(min=1))
    return 1 / (variance.clamp(min=1e-6 * float(variance.mean()) + 1e-20) * variance.shape[1])


def _random_weights(problem: Problem, seed: int) -> Tensor:
    """Token scores start with a variance of about 1."""
    steps = _column_steps(problem)
    shape = (len(problem.row_weights), steps.shape[1])
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed)).to(steps) * steps.sqrt()


def _descend(
    problem: Problem, weights: Tensor, bias: Tensor, target: Tensor, max_steps: int
) -> tuple[Tensor, Tensor, int]:
    """FISTA, with a step size that grows until it is refused, and a restart when momentum misleads."""
    design, penalty = problem.design, problem.penalty
    column_steps = _column_steps(problem)
    scores = design.scores(weights) + bias
    before = (weights, bias, scores)
    step, age = torch.full_like(bias, 8.0), torch.zeros_like(bias)
    for taken in range(1, max_steps + 1):
        # Scores are linear in the weights, so those of the look-ahead point cost no matrix product.
        momentum = -age / (age + 3)
        now = (weights, bias, scores)
        ahead, ahead_bias, ahead_scores = (new.lerp(old, momentum) for new, old in zip(now, before, strict=True))
        loss, slopes = problem.loss(ahead_scores)
        steps = step * column_steps
        trial = penalty.prox(ahead - steps * design.gradient(slopes.float()), steps, design.layers)
        trial_bias = ahead_bias - step * BIAS_STEP * slopes.sum(1, keepdim=True).float()
        trial_scores = design.scores(trial) + trial_bias
        trial_loss, trial_slopes = problem.loss(trial_scores)

        move, bias_move = trial - ahead, trial_bias - ahead_bias
        pull, bias_pull = move / steps, bias_move / (step * BIAS_STEP)
        allowed = ((move * pull).sum(1) + (bias_move * bias_pull)[:, 0]) / 2
        curvature = trial_loss - loss - (slopes * (trial_scores.double() - ahead_scores.double())).sum(1)
        accepted = (curvature <= allowed + 1e-13)[:, None]
        misled = (pull * (trial - weights)).sum(1, keepdim=True) + bias_pull * (trial_bias - bias) < 0

        trials = (trial, trial_bias, trial_scores)
        if accepted.all():
            before, (weights, bias, scores) = now, trials
        else:
            before = tuple(torch.where(accepted, new, old) for new, old in zip(now, before, strict=True))
            weights, bias, scores = (torch.where(accepted, new, old) for new, old in zip(trials, now, strict=True))
        age = torch.where(accepted, torch.where(misled, 0.0, age + 1), age)
        step = torch.where(accepted, step * 1.1, step / 2).clamp(max=1e8)

        if taken % STEPS_BETWEEN_CHECKS == 0:
            gradient = design.gradient(trial_slopes.float())
            violation, _ = _violation(problem, trial, gradient, trial_slopes, trial_loss)
            # Once most are there, the caller drops them and goes on with a smaller batch.
            if (violation <= target).float().mean() >= 0.75:
                break
    return weights, bias, taken
