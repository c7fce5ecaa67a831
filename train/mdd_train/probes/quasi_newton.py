"""Orthant-wise L-BFGS for a batch of probes (after Andrew and Gao 2007), extended to groups.

Within one pattern of signs and kept layers the objective is smooth. A step that would leave the
pattern stops at its edge, which is where the exact zeros come from. A point is [weights, bias].
"""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor

from mdd_train.probes.penalties import Face
from mdd_train.probes.problem import Problem

MEMORY = 12
STEPS_BETWEEN_CHECKS = 4
SUFFICIENT_DECREASE = 1e-4


def _dot(left: Tensor, right: Tensor) -> Tensor:
    return torch.linalg.vecdot(left, right)[:, None]


class _Memory:
    """The last moves and changes of gradient, in the compact form of Byrd, Nocedal and Schnabel (1994)."""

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
    """The inverse Hessian that L-BFGS improves on: the penalty's own, and a diagonal for the loss."""
    weights = face.solve(diagonal[:, :-1], (vector * free)[:, :-1])
    return torch.cat([weights, vector[:, -1:] / diagonal[:, -1:]], 1)


def descend(problem: Problem, point: Tensor, target: Tensor, max_steps: int) -> tuple[Tensor, int]:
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
