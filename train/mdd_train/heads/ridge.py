"""Ridge probes for a whole ensemble at once."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from mdd_train.heads.kind import Linear
from mdd_train.steps import default_device

TOLERANCE, MAX_STEPS = 1e-3, 300


def ridge(inputs: Tensor, targets: Tensor, weights: Tensor, penalty: float) -> tuple[Tensor, Tensor]:
    """Makes many weighted fits at once, by conjugate gradients: a column of `targets` and `weights` for each.

    Returns the coefficients [features, fits] and the intercepts [fits].
    """
    total = weights.sum(0).clamp(min=1e-9)

    def gradient(errors: Tensor) -> Tensor:
        return inputs.T @ (weights * (errors - (weights * errors).sum(0) / total))

    residual = direction = gradient(targets)
    coefficients, size = torch.zeros_like(residual), residual.square().sum(0)
    goal = TOLERANCE**2 * size
    for _ in range(MAX_STEPS):
        if not (active := size > goal).any():
            break
        curved = gradient(inputs @ direction) + penalty * direction
        step = active * size / (direction * curved).sum(0).clamp(min=1e-30)
        coefficients, residual = coefficients + step * direction, residual - step * curved
        size, before = residual.square().sum(0), size
        direction = residual + size / before.clamp(min=1e-30) * direction
    return coefficients, (weights * (targets - inputs @ coefficients)).sum(0) / total


@dataclass(frozen=True)
class Labels:
    """What one probe is to learn. An example of weight 0 is left out."""

    positive: np.ndarray
    weights: np.ndarray

    @property
    def learnable(self) -> bool:
        return len(set(self.positive[self.weights > 0].tolist())) == 2

    def balanced(self) -> np.ndarray:
        """Go half way to equal classes. All the way, the rare one's few examples would be learnt by heart."""
        share = self.weights[self.positive].sum() / self.weights.sum()
        return self.weights / np.sqrt(2 * np.where(self.positive, share, 1 - share))


class Standardised:
    """Examples' states, with each coordinate centred and scaled. It takes over the memory of `states`."""

    def __init__(self, states: np.ndarray) -> None:
        self.shape = states.shape[1:]
        inputs = torch.from_numpy(states).flatten(1).to(default_device())
        self._mean, spread = inputs.mean(0), inputs.std(0, correction=0)
        self._scale = spread.clamp(min=max(1e-4 * float(spread.mean()), 1e-12))
        self.inputs = inputs.sub_(self._mean).div_(self._scale)

    def maps(self, coefficients: Tensor, intercepts: Tensor) -> list[Linear]:
        """Turn [features, units] on the inputs into a map of the raw states for each place."""
        weights = (coefficients / self._scale[:, None]).cpu().double().numpy()
        weights = weights.reshape(-1, *self.shape[-2:], weights.shape[-1])
        means = self._mean.cpu().double().numpy().reshape(weights.shape[:3])
        bias = intercepts.cpu().double().numpy() / len(weights)
        return [Linear(own, mean, bias) for own, mean in zip(weights, means, strict=True)]

    def fit(self, labels: Labels, counts: np.ndarray, penalty: float) -> tuple[Tensor, Tensor]:
        """`counts` [members, examples] says how often each member draws each. `penalty` is for inputs of length 1."""
        used = np.flatnonzero(labels.weights)
        weights = self.inputs.new_tensor((labels.balanced() * counts)[:, used].T)
        targets = self.inputs.new_tensor(np.where(labels.positive[used], 1.0, -1.0))[:, None].expand_as(weights)
        return ridge(self.inputs[used], targets, weights, penalty * self.inputs.shape[1])

    def scores(self, labels: Labels, penalty: float) -> np.ndarray:
        """Score every example by one probe that is fitted on them all."""
        coefficients, intercept = self.fit(labels, np.ones((1, len(self.inputs))), penalty)
        return (self.inputs @ coefficients + intercept)[:, 0].cpu().numpy()
