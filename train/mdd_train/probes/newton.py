"""Active-set Newton steps for the lasso on mean activations.

Such a probe keeps few columns, so each one's exact Hessian is small, and all are factored as a batch.
"""

import torch
from torch import Tensor

from mdd_train.probes.problem import Problem

ENTERING = 24  # columns that may join a probe in one step
MAX_KEPT = 1000  # past this, a quasi-Newton step is cheaper
SIGN_ROUNDS = 3
LEAST_DAMPING = 1e-4
_LENGTHS = (1.0, 0.5, 0.2, 0.05, 0.0)


def suits(problem: Problem, point: Tensor) -> bool:
    design = problem.design
    kept = int((point != 0).sum(1).max()) + ENTERING
    floats = max(len(point) * kept, point.shape[1]) * len(problem.labels)
    return design.pooled and problem.penalty.name == "lasso" and kept < MAX_KEPT and 8 * floats < design.blocks.budget


def _model_minimum(hessian: Tensor, slope: Tensor, weights: Tensor, signs: Tensor, free: Tensor) -> Tensor:
    """The move to the quadratic model's minimum, with the weights that would change sign held at zero."""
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


def descend(problem: Problem, point: Tensor, target: Tensor, max_steps: int) -> tuple[Tensor, int]:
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
