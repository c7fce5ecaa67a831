"""Ridge weights are a mix of the training rows. With fewer rows than columns, that is the smaller problem."""

from dataclasses import dataclass, replace

import torch
from torch import Tensor

from mdd_train.probes.design import Blocks, Design
from mdd_train.probes.penalties import Layers

MAX_ROWS = 4000  # past this, the eigendecomposition costs more than it saves


def suits(design: Design) -> bool:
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
