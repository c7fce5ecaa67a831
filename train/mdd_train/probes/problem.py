"""A batch of probes to fit on the same responses, and their loss."""

from dataclasses import dataclass, replace

import torch
from torch import Tensor
from torch.nn.functional import softplus

from mdd_edge.manifest import Aggregator
from mdd_train.probes.aggregators import aggregate
from mdd_train.probes.design import Design
from mdd_train.probes.penalties import Penalty, PenaltyName


@dataclass(frozen=True)
class Problem:
    design: Design
    labels: Tensor  # [responses], 1 for deceptive
    row_weights: Tensor  # [probes, responses]; each row sums to 1, and a bootstrap is a choice of them
    aggregator: Aggregator
    penalty: Penalty

    def loss(self, token_scores: Tensor) -> tuple[Tensor, Tensor]:
        """Mean cross-entropy [probes], and its slope in each token score [probes, tokens].

        In double precision, because the step-size test subtracts losses that are nearly equal.
        """
        scores = token_scores.double()
        if not self.design.pooled:
            scores, token_slopes = aggregate(self.aggregator, scores, self.design.responses)
        loss = (self.row_weights * (softplus(scores, threshold=40) - self.labels * scores)).sum(1)
        slopes = self.row_weights * (scores.sigmoid() - self.labels)
        return loss, slopes if self.design.pooled else self.design.responses.spread(slopes) * token_slopes

    def select(self, probes: Tensor) -> "Problem":
        return replace(self, row_weights=self.row_weights[probes], penalty=self.penalty.select(probes))

    def prior_bias(self) -> Tensor:
        """The best bias when all weights are zero, [probes, 1]."""
        return (self.row_weights * self.labels).sum(1, keepdim=True).logit(1e-6).float()


def reference_strength(design: Design, labels: Tensor, name: PenaltyName, kappa: float = 0.5) -> float:
    """The unit in which lambda / L is given, so that one setting suits any model.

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
