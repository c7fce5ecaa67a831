"""The four penalties, as one formula in the scaled weights v_l = c_l w_l:

    l1 * sum_l |v_l|_1  +  group * sum_l |v_l|_2  +  ridge * sum_l |v_l|_2^2

Weights are [probes, columns], and each probe has its own coefficients.
"""

import math
from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor

PenaltyName = Literal["lasso", "group-lasso", "sparse-group-lasso", "ridge"]


@dataclass(frozen=True)
class Layers:
    """Which layer each column belongs to."""

    of_column: Tensor
    count: int
    width: int

    def sum(self, values: Tensor) -> Tensor:
        totals = values.new_zeros(len(values), self.count)
        return totals.scatter_add_(1, self.of_column.expand_as(values), values)

    def norms(self, values: Tensor) -> Tensor:
        return self.sum(values * values).sqrt()

    def spread(self, per_layer: Tensor) -> Tensor:
        return per_layer.gather(1, self.of_column.expand(len(per_layer), -1))

    def select(self, columns: Tensor) -> "Layers":
        return Layers(self.of_column[columns], self.count, self.width)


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
        """The smallest subgradient of loss plus penalty. It is zero exactly at a stationary point."""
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
        """The residual's size beside the penalty's own pull, [probes]."""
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
        """The penalty's Hessian times `move`."""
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
