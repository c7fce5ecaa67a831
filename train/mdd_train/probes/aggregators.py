"""Token scores to response scores, with the derivative that the solver needs.

The responses lie end to end: scores are [probes, tokens], and `lengths` says where each one ends.
"""

import torch
from torch import Tensor

from mdd_edge.bundle.manifest import Aggregator


class Responses:
    def __init__(self, lengths: Tensor) -> None:
        self.lengths = lengths
        self.of_token = torch.repeat_interleave(lengths)

    def spread(self, per_response: Tensor) -> Tensor:
        return per_response.gather(1, self.of_token.expand(len(per_response), -1))

    def sum(self, per_token: Tensor) -> Tensor:
        totals = per_token.new_zeros(len(per_token), len(self.lengths))
        return totals.scatter_add_(1, self.of_token.expand_as(per_token), per_token)

    def softmax(self, logits: Tensor) -> tuple[Tensor, Tensor]:
        """Each token's share of its response, and each response's logsumexp."""
        top = logits.new_full((len(logits), len(self.lengths)), -torch.inf)
        top.scatter_reduce_(1, self.of_token.expand_as(logits), logits, "amax")
        raised = (logits - self.spread(top)).exp()
        totals = self.sum(raised)
        return raised / self.spread(totals), top + totals.log()


def aggregate(aggregator: Aggregator, scores: Tensor, responses: Responses) -> tuple[Tensor, Tensor]:
    """Response scores [probes, responses], and their slope in each token score [probes, tokens]."""
    lengths = responses.lengths.to(scores.dtype)
    if aggregator == "average":
        return responses.sum(scores) / lengths, (1 / lengths)[responses.of_token].expand_as(scores)
    if aggregator == "density":
        shares, logsumexp = responses.softmax(scores)
        return logsumexp - lengths.log(), shares
    # The paper divides by 1 / log T. Multiplying by log T is the same, and works for T = 1.
    sharpness = lengths.log()[responses.of_token]
    shares, _ = responses.softmax(scores * sharpness)
    pooled = responses.sum(shares * scores)
    return pooled, shares * (1 + sharpness * (scores - responses.spread(pooled)))
