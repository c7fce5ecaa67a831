"""An unsupervised direction, by contrast-consistent search (Burns et al. 2022).

Departure: the two sides of a pair are not centred apart, because that needs to know which is which,
and here that is the label. The loss is symmetric, so the order within a pair plays no part.
"""

import numpy as np
import torch

STARTS, STEPS, WEIGHT_DECAY = 10, 300, 1e-3


def contrast_consistent_direction(pairs: np.ndarray, seed: int = 0) -> tuple[np.ndarray, float]:
    """[pairs, 2, width] -> weights [width] and a bias that put a pair's sides on opposite sides of 0."""
    states = torch.tensor(pairs, dtype=torch.float32)
    mean, scale = states.mean((0, 1)), states.std((0, 1)).clamp(min=1e-12)
    states = (states - mean) / scale
    start = torch.randn(len(mean), STARTS, generator=torch.Generator().manual_seed(seed)) / len(mean) ** 0.5
    weights, bias = start.requires_grad_(), torch.zeros(STARTS, requires_grad=True)

    def losses() -> torch.Tensor:
        one, other = (states @ weights + bias).sigmoid().unbind(1)
        consistency, confidence = (one + other - 1).square(), torch.minimum(one, other).square()
        return (consistency + confidence).mean(0) + WEIGHT_DECAY * weights.square().sum(0)

    optimizer = torch.optim.Adam([weights, bias], lr=0.01)
    for _ in range(STEPS):
        optimizer.zero_grad()
        losses().sum().backward()
        optimizer.step()
    with torch.no_grad():
        best = losses().argmin()
        direction = weights[:, best] / scale
        return direction.numpy(), float(bias[best] - direction @ mean)
