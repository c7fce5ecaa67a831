"""A batch of probes to fit on the same responses, and their loss."""

from dataclasses import dataclass, replace

import torch
from torch import Tensor
from torch.nn.functional import softplus

from mdd_edge.bundle.manifest import Aggregator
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
        """The objective's smallest subgradient, which is zero exactly at a stationary point."""
        residual = self.penalty.residual(point[:, :-1], gradient[:, :-1], self.design.layers)
        return torch.cat([residual, gradient[:, -1:]], 1)

    def violation(self, point: Tensor, slope: Tensor, loss: Tensor) -> Tensor:
        """How far each probe is from meeting its optimality conditions, [probes]."""
        of_weights = self.penalty.violation(point[:, :-1], slope[:, :-1], self.design.layers)
        return torch.maximum(of_weights, slope[:, -1].abs() / loss.float().clamp(min=1e-12))

    def mostly_solved(self, point: Tensor, slope: Tensor, loss: Tensor, target: Tensor) -> bool:
        """Then the solver does better to drop those probes, and go on with a smaller batch."""
        return bool((self.violation(point, slope, loss) <= target).float().mean() >= 0.75)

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
