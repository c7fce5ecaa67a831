"""Minimises a problem, by Newton's method or a quasi-Newton one.

Such a probe keeps few columns, so each one's exact Hessian is small, and all are factored as a batch.

Within one pattern of signs and kept layers the objective is smooth. A step that would leave the
pattern stops at its edge, which is where the exact zeros come from. A point is [weights, bias].

Each probe takes its own steps, and all share each matrix product. A probe has converged when its
optimality conditions hold on every column, to within the tolerance.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import torch
from torch import Tensor

from mdd_train.probes.design import Blocks, Design, Layers
from mdd_train.probes.problem import Face, Problem

MAX_ROWS = 4000  # past this, the eigendecomposition costs more than it saves


def suits_row_space(design: Design) -> bool:
    return len(design.responses.of_token) <= min(MAX_ROWS, len(design.mean) // 2)


@dataclass(frozen=True)
class RowSpace:
    """The design on its principal axes. The rotation changes neither the loss nor the ridge penalty."""

    full: Design
    design: Design
    mix: Tensor  # [axes, rows]

    @classmethod
    def of(cls, full: Design) -> "RowSpace":
        gram = torch.cat([torch.cat([one.T @ other for other in full.blocks], 1) for one in full.blocks])
        values, vectors = torch.linalg.eigh(gram)
        real = values > 1e-7 * values[-1]
        roots, vectors = values[real].sqrt()[:, None], vectors.T[real]
        columns, variance = roots * vectors, values[real] / len(gram)
        layers = Layers(torch.zeros_like(variance, dtype=torch.long), 1, len(variance))
        blocks = Blocks(lambda _: columns, 1, full.blocks.budget)
        design = replace(full, blocks=blocks, layers=layers, mean=torch.zeros_like(variance), variance=variance)
        return cls(full, design, vectors / roots)

    def reduce(self, weights: Tensor) -> Tensor:
        return self.full.scores(weights) @ self.mix.T

    def expand(self, weights: Tensor) -> Tensor:
        return self.full.gradient(weights @ self.mix)


ENTERING = 24  # columns that may join a probe in one step
MAX_KEPT = 1000  # past this, a quasi-Newton step is cheaper
SIGN_ROUNDS = 3
LEAST_DAMPING = 1e-4
_LENGTHS = (1.0, 0.5, 0.2, 0.05, 0.0)


def suits_newton(problem: Problem, point: Tensor) -> bool:
    design = problem.design
    kept = int((point != 0).sum(1).max()) + ENTERING
    floats = max(len(point) * kept, point.shape[1]) * len(problem.labels)
    return design.pooled and problem.penalty.name == "lasso" and kept < MAX_KEPT and 8 * floats < design.blocks.budget


def _model_minimum(hessian: Tensor, slope: Tensor, weights: Tensor, signs: Tensor, free: Tensor) -> Tensor:
    """Return the move to the quadratic model's minimum, with the weights that would change sign held at zero."""
    for _ in range(SIGN_ROUNDS):
        to_zero = -weights * ~free
        system = hessian * free[:, None] * free[:, :, None]
        system.diagonal(dim1=1, dim2=2).add_(~free)
        pull = -(slope + (to_zero[:, None] @ hessian)[:, 0]) * free
        factor = torch.linalg.cholesky_ex(system).L
        half = torch.linalg.solve_triangular(factor, pull[:, :, None], upper=False)
        move = torch.linalg.solve_triangular(factor.mT, half, upper=True)[:, :, 0].nan_to_num(0, 0, 0) + to_zero
        crossed = (weights + move) * signs < 0
        if not crossed.any():
            break
        free = free & ~crossed
    return torch.where(crossed, -weights, move)


def descend_by_newton(problem: Problem, point: Tensor, target: Tensor, max_steps: int) -> tuple[Tensor, int]:
    """Go on until most probes are within their `target` of optimal. Returns the points and the steps taken."""
    design, penalty = problem.design, problem.penalty
    columns = torch.cat(list(design.blocks), 1)
    columns = torch.cat([columns, torch.ones_like(columns[:1])])
    scale = torch.cat([design.variance, design.variance.new_ones(1)]).clamp(min=1e-20).rsqrt()
    is_bias = torch.arange(len(columns), device=point.device) == len(columns) - 1
    lengths = point.new_tensor(_LENGTHS)[:, None, None]
    scores, damping = (point @ columns).double(), torch.full_like(point[:, :1], 1e-2)
    taken = 0
    while taken < max_steps:
        loss, gradient = problem.loss_and_gradient(scores)
        slope = problem.steepest_slope(point, gradient)
        if taken and problem.mostly_solved(point, slope, loss, target):
            break
        taken += 1
        kept = (point != 0) | is_bias
        size = min(int(kept.sum(1).max()) + ENTERING, len(columns))
        urge, chosen = (slope.abs() * scale).masked_fill(kept, torch.inf).topk(size)
        weights, slope = point.gather(1, chosen), slope.gather(1, chosen)
        signs = torch.where(weights == 0, -slope, weights).sign() * ~is_bias[chosen]

        chance = scores.sigmoid()
        rows = columns[chosen].mul_((problem.row_weights * chance * (1 - chance)).sqrt().float()[:, None])
        hessian = rows @ rows.mT
        hessian.diagonal(dim1=1, dim2=2).mul_(1 + damping).add_(1e-20)
        move = torch.zeros_like(point).scatter_(1, chosen, _model_minimum(hessian, slope, weights, signs, urge > 0))

        change = (move @ columns).double()
        best = torch.stack(
            [
                problem.loss(scores + length * change)[0]
                + penalty.value((point + length * move)[:, :-1], design.layers)
                for length in _LENGTHS
            ]
        ).argmin(0)
        length = lengths[best, 0]
        point, scores = point + length * move, scores + length * change
        damping = torch.where(length == 1, damping / 4, damping * 4).clamp(LEAST_DAMPING, 1e4)
    return point, taken


MEMORY = 12
STEPS_BETWEEN_CHECKS = 4
SUFFICIENT_DECREASE = 1e-4


def _dot(left: Tensor, right: Tensor) -> Tensor:
    return torch.linalg.vecdot(left, right)[:, None]


class _Memory:
    """Holds the last moves and changes of gradient, in the compact form of Byrd, Nocedal and Schnabel (1994)."""

    def __init__(self, like: Tensor) -> None:
        probes, size = like.shape
        self._moves, self._changes = like.new_zeros(2, probes, MEMORY, size)
        self._curvatures = like.new_zeros(probes, 1, MEMORY)
        self._inverse = like.new_zeros(probes, MEMORY, MEMORY)  # of the triangle of moves times changes
        self._count = 0

    def add(self, move: Tensor, change: Tensor) -> None:
        slot, self._count = self._count % MEMORY, self._count + 1
        curvature = _dot(move, change)
        share = torch.where(curvature > 1e-20, 1 / curvature, 0)  # a pair that curves the wrong way is left out
        self._inverse[:, slot], self._inverse[:, :, slot] = 0, 0
        self._inverse[:, :, slot] = -(change[:, None] @ self._moves.mT @ self._inverse.mT)[:, 0] * share
        self._inverse[:, slot, slot], self._curvatures[:, 0, slot] = share[:, 0], curvature[:, 0]
        self._moves[:, slot], self._changes[:, slot] = move, change

    def forget(self, probes: Tensor) -> None:
        self._inverse *= ~probes[:, None]

    def direction(self, slope: Tensor, first_guess: Callable[[Tensor], Tensor]) -> Tensor:
        shares = slope[:, None] @ self._moves.mT @ self._inverse.mT
        guess = first_guess(slope - (shares @ self._changes)[:, 0])[:, None]
        corrections = (self._curvatures * shares - guess @ self._changes.mT) @ self._inverse
        return -(guess + corrections @ self._moves)[:, 0]


def _by_diagonal(face: Face, diagonal: Tensor, free: Tensor, vector: Tensor) -> Tensor:
    """Return the inverse Hessian that L-BFGS improves on: the penalty's own, and a diagonal for the loss."""
    weights = face.solve(diagonal[:, :-1], (vector * free)[:, :-1])
    return torch.cat([weights, vector[:, -1:] / diagonal[:, -1:]], 1)


def descend_by_quasi_newton(problem: Problem, point: Tensor, target: Tensor, max_steps: int) -> tuple[Tensor, int]:
    """Go on until most probes are within their `target` of optimal. Returns the points and the steps taken."""
    design, penalty, layers = problem.design, problem.penalty, problem.design.layers
    variance = torch.cat([design.variance, design.variance.new_ones(1)])[None]
    variance = variance.clamp(min=1e-6 * float(design.variance.mean()) + 1e-20)
    scores = problem.token_scores(point).double()
    loss, gradient = problem.loss_and_gradient(scores)
    objective = loss + penalty.value(point[:, :-1], layers)
    memory, length = _Memory(point), torch.ones_like(point[:, :1])
    stiffness = length.clone()  # the loss's curvature, as a multiple of the columns' variances
    taken = 0
    while taken < max_steps:
        slope = problem.steepest_slope(point, gradient)
        if taken and taken % STEPS_BETWEEN_CHECKS == 0 and problem.mostly_solved(point, slope, loss, target):
            break
        taken += 1
        heading = torch.where(point == 0, -slope, point)
        free = heading != 0
        face = penalty.face(point[:, :-1], heading[:, :-1], layers)
        first_guess = partial(_by_diagonal, face, stiffness * variance, free)
        trial = point + length * memory.direction(slope, first_guess) * free
        trial[:, :-1] = face.confine(trial[:, :-1])
        move = trial - point
        # From the move, and not from the new point, so that rounding cannot hide a small gain.
        trial_scores = scores + problem.token_scores(move)
        trial_loss, trial_gradient = problem.loss_and_gradient(trial_scores)
        trial_objective = trial_loss + penalty.value(trial[:, :-1], layers)
        gain = (objective - trial_objective)[:, None]
        accepted = gain >= -SUFFICIENT_DECREASE * _dot(slope, move).clamp(max=0)

        change = (trial_gradient - gradient) * free
        curvature = _dot(move, change)
        stiffness = torch.where(curvature > 1e-20, _dot(change, change / variance) / curvature, stiffness)
        change[:, :-1] += face.bend(move[:, :-1])
        memory.add(move, change)
        length = torch.where(accepted, (2 * length).clamp(max=1), length / 3)
        memory.forget(length < 0.01)
        point, gradient = torch.where(accepted, trial, point), torch.where(accepted, trial_gradient, gradient)
        scores = torch.where(accepted, trial_scores, scores)
        loss, objective = (trial_loss.where(accepted[:, 0], loss), trial_objective.where(accepted[:, 0], objective))
    return point, taken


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
    if problem.penalty.name == "ridge" and suits_row_space(problem.design) and problem.design.variance.any():
        space = RowSpace.of(problem.design)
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
        descend = descend_by_newton if suits_newton(batch, own) else descend_by_quasi_newton
        own, taken = descend(batch, own, target, max_steps - steps)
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
    """Return the columns that some probe uses, and those that each most wants."""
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
