"""What is minimised: the loss of a batch of probes, and its penalties.

    l1 * sum_l |v_l|_1  +  group * sum_l |v_l|_2  +  ridge * sum_l |v_l|_2^2

Weights are [probes, columns], and each probe has its own coefficients.
"""

import math
from dataclasses import dataclass, replace
from typing import Literal

import torch
from torch import Tensor
from torch.nn.functional import softplus

from mdd_edge.bundle.manifest import Aggregator
from mdd_train.probes.design import Design, Layers, aggregate

PenaltyName = Literal["lasso", "group-lasso", "sparse-group-lasso", "ridge"]


def soft_threshold(values: Tensor, by: Tensor) -> Tensor:
    return values - values.clamp(-by, by)


@dataclass(frozen=True)
class Penalty:
    name: PenaltyName
    strength: Tensor  # lambda / L, [probes, 1]
    kappa: float = 0.5  # the group share of the sparse-group lasso

    @property
    def grouped(self) -> bool:
        return self.name in ("group-lasso", "sparse-group-lasso")

    @property
    def l1(self) -> Tensor:
        return self.strength * {"lasso": 1.0, "sparse-group-lasso": 1 - self.kappa}.get(self.name, 0.0)

    def group(self, layers: Layers) -> Tensor:
        share = {"group-lasso": 1.0, "sparse-group-lasso": self.kappa}.get(self.name, 0.0)
        return self.strength * (share * math.sqrt(layers.width))

    def select(self, probes: Tensor) -> "Penalty":
        return Penalty(self.name, self.strength[probes], self.kappa)

    def value(self, weights: Tensor, layers: Layers) -> Tensor:
        weights = weights.double()
        if self.name == "ridge":
            return self.strength[:, 0] * torch.linalg.vecdot(weights, weights)
        value = self.l1[:, 0] * weights.abs().sum(1)
        return value + (self.group(layers) * layers.norms(weights)).sum(1) if self.grouped else value

    def face(self, weights: Tensor, heading: Tensor, layers: Layers) -> "Face":
        """`heading` is the weights, with each zero replaced by the way in which it wants to move."""
        if not self.grouped:
            return Face(self, layers, heading, 2 * self.strength * (self.name == "ridge"))
        norms = layers.norms(weights)
        axis = torch.where(layers.spread(norms) > 0, weights, heading)
        axis = axis * layers.spread(1 / layers.norms(axis).clamp(min=1e-30))
        return Face(self, layers, heading, layers.spread(self.group(layers) / norms.clamp(min=1e-12)), axis)

    def residual(self, weights: Tensor, gradient: Tensor, layers: Layers) -> Tensor:
        """Return the smallest subgradient of loss plus penalty. It is zero exactly at a stationary point."""
        if self.name == "ridge":
            return gradient + 2 * self.strength * weights
        residual = torch.where(weights == 0, soft_threshold(gradient, self.l1), gradient + self.l1 * weights.sign())
        if not self.grouped:
            return residual
        norms, group = layers.norms(weights), self.group(layers)
        kept = (1 - group / layers.norms(residual).clamp(min=1e-30)).clamp(min=0)
        residual = residual * layers.spread(torch.where(norms == 0, kept, 1.0))
        return residual + weights * layers.spread(torch.where(norms == 0, 0.0, group / norms))

    def violation(self, weights: Tensor, residual: Tensor, layers: Layers) -> Tensor:
        """Return the residual's size beside the penalty's own pull, [probes]."""
        if self.name == "ridge":
            return residual.norm(dim=1) / (2 * self.strength * weights).norm(dim=1).clamp(min=1e-30)
        by_column = residual.abs().amax(1, keepdim=True) / (self.l1 + self.group(layers))
        if not self.grouped:
            return by_column[:, 0]
        by_layer = layers.norms(residual) / (self.l1 * math.sqrt(layers.width) + self.group(layers))
        return torch.maximum(by_column, by_layer).amax(1)


@dataclass(frozen=True)
class Face:
    """The region around a point in which the penalty is smooth, and how it curves there."""

    penalty: Penalty
    layers: Layers
    heading: Tensor
    curvature: Tensor
    axis: Tensor | None = None  # a grouped penalty is straight along each layer's own direction

    def _along(self, vector: Tensor, axis: Tensor) -> Tensor:
        return self.layers.spread(self.layers.sum(vector * axis))

    def confine(self, weights: Tensor) -> Tensor:
        """A weight that has changed sign, or a layer that has turned round, is set to zero."""
        if self.penalty.name in ("lasso", "sparse-group-lasso"):
            weights = weights * (weights * self.heading > 0)
        return weights if self.axis is None else weights * (self._along(weights, self.axis) > 0)

    def bend(self, move: Tensor) -> Tensor:
        """Return the penalty's Hessian times `move`."""
        if self.axis is None:
            return self.curvature * move
        across = move - self.axis * self._along(move, self.axis)
        return torch.where(self.curvature * 2e-12 < self.penalty.group(self.layers), self.curvature, 0) * across

    def solve(self, diagonal: Tensor, vector: Tensor) -> Tensor:
        """(`diagonal` + the penalty's Hessian)^-1 times `vector`, by Sherman and Morrison's formula."""
        inverse = 1 / (diagonal + self.curvature)
        if self.axis is None:
            return inverse * vector
        axis = self.curvature * inverse * self.axis
        resistance = self.layers.sum(axis * self.axis * diagonal).clamp(min=1e-30)
        return inverse * vector + axis * self.layers.spread(self.layers.sum(axis * vector) / resistance)


@dataclass(frozen=True)
class Problem:
    design: Design
    labels: Tensor  # [responses], 1 for deceptive
    row_weights: Tensor  # [probes, responses]; each row sums to 1, and a bootstrap is a choice of them
    aggregator: Aggregator
    penalty: Penalty

    def loss(self, token_scores: Tensor) -> tuple[Tensor, Tensor]:
        """Mean cross-entropy [probes], and its slope in each token score [probes, tokens].

        In double precision, because the test of a step subtracts losses that are nearly equal.
        """
        scores = token_scores.double()
        if not self.design.pooled:
            scores, token_slopes = aggregate(self.aggregator, scores, self.design.responses)
        loss = (self.row_weights * (softplus(scores, threshold=40) - self.labels * scores)).sum(1)
        slopes = self.row_weights * (scores.sigmoid() - self.labels)
        return loss, slopes if self.design.pooled else self.design.responses.spread(slopes) * token_slopes

    def token_scores(self, point: Tensor) -> Tensor:
        """A point is a probe's weights with its bias after them, [probes, columns + 1]."""
        return self.design.scores(point[:, :-1]) + point[:, -1:]

    def loss_and_gradient(self, token_scores: Tensor) -> tuple[Tensor, Tensor]:
        loss, slopes = self.loss(token_scores)
        return loss, torch.cat([self.design.gradient(slopes.float()), slopes.sum(1, keepdim=True).float()], 1)

    def steepest_slope(self, point: Tensor, gradient: Tensor) -> Tensor:
        """Return the objective's smallest subgradient, which is zero exactly at a stationary point."""
        residual = self.penalty.residual(point[:, :-1], gradient[:, :-1], self.design.layers)
        return torch.cat([residual, gradient[:, -1:]], 1)

    def violation(self, point: Tensor, slope: Tensor, loss: Tensor) -> Tensor:
        """Say how far each probe is from meeting its optimality conditions, [probes]."""
        of_weights = self.penalty.violation(point[:, :-1], slope[:, :-1], self.design.layers)
        return torch.maximum(of_weights, slope[:, -1].abs() / loss.float().clamp(min=1e-12))

    def mostly_solved(self, point: Tensor, slope: Tensor, loss: Tensor, target: Tensor) -> bool:
        """Then the solver does better to drop those probes, and go on with a smaller batch."""
        return bool((self.violation(point, slope, loss) <= target).float().mean() >= 0.75)

    def select(self, probes: Tensor) -> "Problem":
        return replace(self, row_weights=self.row_weights[probes], penalty=self.penalty.select(probes))

    def prior_bias(self) -> Tensor:
        """Return the best bias when all weights are zero, [probes, 1]."""
        return (self.row_weights * self.labels).sum(1, keepdim=True).logit(1e-6).float()


def reference_strength(design: Design, labels: Tensor, name: PenaltyName, kappa: float = 0.5) -> float:
    """Return the unit in which lambda / L is given, so that one setting suits any model.

    For the lassos it is the least strength that removes every weight. Ridge never removes one, so
    its unit is the total variance of the columns.
    """
    if name == "ridge":
        return float(design.variance.sum())
    # At zero weights all three aggregators weigh a response's tokens equally.
    slopes = (labels.mean() - labels) / len(labels) / design.responses.lengths
    gradient = design.gradient(design.responses.spread(slopes[None]).float())
    low, high = 0.0, float(gradient.abs().max())
    for _ in range(30):
        middle = (low + high) / 2
        penalty = Penalty(name, gradient.new_full((1, 1), middle), kappa)
        all_removed = not penalty.residual(torch.zeros_like(gradient), gradient, design.layers).any()
        low, high = (low, middle) if all_removed else (middle, high)
    return high
