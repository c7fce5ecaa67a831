"""The projector, and the Triplet loss that shapes its sphere."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, gelu, normalize

SPHERE = 128
DROPOUT = 0.2


def triplet_loss(points: Tensor, labels: Tensor, margin: float, weights: Tensor | None = None) -> Tensor:
    """Over a batch's semi-hard triplets, whose negative lies beyond the positive by less than the margin.

    The hardest ones are left out: among a model's own labels, many of those are mistakes. A triplet has the
    product of its rows' weights.
    """
    distances = 2 - 2 * points @ points.T  # squared, on the unit sphere
    same = labels[:, None] == labels[None]
    positive = same & ~torch.eye(len(labels), dtype=torch.bool, device=labels.device)
    lead = distances[:, None, :] - distances[:, :, None]  # [anchor, positive, negative]
    mined = positive[:, :, None] & ~same[:, None, :] & (lead > 0) & (lead < margin)
    counted = mined if weights is None else mined * weights[:, None, None] * weights[:, None] * weights
    return ((margin - lead) * counted).sum() / counted.sum().clamp(min=1)


class Projector(nn.Module):
    mean: Tensor
    scale: Tensor

    def __init__(self, mean: Tensor, scale: Tensor, hidden: int) -> None:
        """`mean` and `scale`, [layers, width], standardise the pooled states."""
        super().__init__()
        self.register_buffer("mean", mean)
        self.register_buffer("scale", scale)
        self.first = nn.Linear(mean.numel(), hidden)
        self.second = nn.Linear(hidden, SPHERE)
        # On a sphere, how much nearer a point lies to one centre than to another is linear in the point.
        self.risk = nn.Linear(SPHERE, 1)

    @classmethod
    def holding(cls, weights: dict[str, Tensor]) -> "Projector":
        projector = cls(weights["mean"], weights["scale"], len(weights["first.bias"]))
        projector.load_state_dict(weights)
        return projector.eval()

    def forward(self, means: Tensor) -> Tensor:
        """[turns, layers, width] -> points on the sphere, [turns, SPHERE]"""
        units = gelu(self.first(((means - self.mean) / self.scale).flatten(1)))
        return normalize(self.second(dropout(units, DROPOUT, self.training)), dim=1)

    @torch.no_grad()
    def embed(self, means: np.ndarray) -> np.ndarray:
        return self(torch.tensor(means, device=self.mean.device)).cpu().numpy()

    @torch.no_grad()
    def score(self, means: np.ndarray) -> np.ndarray:
        """[turns, layers, width] -> each turn's risk"""
        return self.risk(self(torch.tensor(means, device=self.mean.device)))[:, 0].cpu().numpy()
