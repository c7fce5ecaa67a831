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
        if self.name == "ridge":
            return (self.strength * weights.square()).sum(1)
        return (self.l1 * weights.abs()).sum(1) + (self.group(layers) * layers.norms(weights)).sum(1)

    def prox(self, weights: Tensor, steps: Tensor, layers: Layers) -> Tensor:
        """The proximal step, which leaves exact zeros. A grouped penalty needs one step size a layer."""
        if self.name == "ridge":
            return weights / (1 + 2 * steps * self.strength)
        if self.name != "group-lasso":
            weights = soft_threshold(weights, steps * self.l1)
        if self.grouped:
            pull = self.group(layers) / layers.norms(weights).clamp(min=1e-30)
            weights = weights * (1 - steps * layers.spread(pull)).clamp(min=0)
        return weights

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
