"""The hidden states as the solver sees them, and the ways of pooling token scores.

The responses lie end to end: scores are [probes, tokens], and `lengths` says where each one ends.

A column is one coordinate of one layer, centred and divided by the layer's scale. The matrix is held
in blocks of responses; those past the memory budget are read again on each pass.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import torch
from torch import Tensor

from mdd_edge.bundle.manifest import Aggregator
from mdd_train.steps import default_device


@dataclass(frozen=True)
class Layers:
    """The layer that each column belongs to."""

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
        """Return each token's share of its response, and each response's logsumexp."""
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


Scaling = Literal["layer", "none"]

CPU_BUDGET_BYTES = 4 << 30
BLOCKS_IN_BUDGET = 16


class Blocks:
    """A [columns, tokens] matrix, in blocks of tokens."""

    def __init__(self, load: Callable[[int], Tensor], count: int, budget: int) -> None:
        self._load, self.count, self.budget = load, count, budget
        self._resident: dict[int, Tensor] = {}
        self._free = budget

    def __getitem__(self, index: int) -> Tensor:
        if index in self._resident:
            return self._resident[index]
        block = self._load(index)
        if block.nbytes <= self._free:
            self._resident[index] = block
            self._free -= block.nbytes
        return block

    def __iter__(self) -> Iterator[Tensor]:
        return (self[index] for index in range(self.count))


@dataclass(frozen=True)
class Design:
    blocks: Blocks
    responses: Responses
    layers: Layers
    pooled: bool  # each response is already its mean, which is all that the average aggregator needs
    mean: Tensor  # [columns], of the raw states
    variance: Tensor  # [columns], after scaling
    scales: Tensor  # c_l, [layers]

    def scores(self, weights: Tensor) -> Tensor:
        """[probes, columns] -> [probes, tokens]"""
        parts = [weights @ block for block in self.blocks]
        return parts[0] if len(parts) == 1 else torch.cat(parts, 1)

    def gradient(self, slopes: Tensor) -> Tensor:
        """[probes, tokens] -> [probes, columns]"""
        total, start = None, 0
        for block in self.blocks:
            part = slopes[:, start : start + block.shape[1]]
            total = part @ block.T if total is None else total.addmm_(part, block.T)
            start += block.shape[1]
        assert total is not None
        return total

    def select(self, columns: Tensor) -> "Design":
        if len(columns) == len(self.mean):
            return self
        return replace(
            self,
            blocks=Blocks(lambda index: self.blocks[index][columns], self.blocks.count, self.blocks.budget),
            layers=self.layers.select(columns),
            mean=self.mean[columns],
            variance=self.variance[columns],
        )


def make_design(
    states: Sequence[np.ndarray],
    pooled: bool,
    scaling: Scaling = "layer",
    device: torch.device | None = None,
    budget: int | None = None,
) -> Design:
    """`states[i]` is response i, [tokens, layers, width]. It is fetched when needed, and not kept."""
    device = device or default_device()
    if budget is None:
        budget = torch.cuda.mem_get_info(device)[0] // 3 if device.type == "cuda" else CPU_BUDGET_BYTES
    _, n_layers, width = states[0].shape

    def rows_of(response: np.ndarray) -> Tensor:
        rows = torch.tensor(response, dtype=torch.float32, device=device).flatten(1)
        return rows.mean(0, keepdim=True) if pooled else rows

    # Moments are taken about the first response, because some coordinates have a huge mean.
    origin = rows_of(states[0]).mean(0)
    total, squares = torch.zeros(2, n_layers * width, dtype=torch.float64, device=device)
    energy = np.zeros(n_layers)
    lengths, n_tokens = [], 0
    for response in states:
        rows = rows_of(response) - origin
        total += rows.sum(0)
        squares += rows.square().sum(0)
        energy += np.einsum("tld,tld->l", response, response)
        lengths.append(len(rows))
        n_tokens += len(response)
    shift = total / sum(lengths)
    mean = (origin + shift).float()
    root_mean_square = np.sqrt(energy / n_tokens).clip(min=1e-12) if scaling == "layer" else np.ones(n_layers)
    scales = torch.tensor(root_mean_square, dtype=torch.float32, device=device)
    column_scales = scales.repeat_interleave(width)
    variance = (squares / sum(lengths) - shift.square()).clamp(min=0).float() / column_scales.square()

    tokens_per_block = max(1, budget // BLOCKS_IN_BUDGET // mean.nbytes)
    block_of_response = (np.cumsum(lengths) - 1) // tokens_per_block
    members = np.split(np.arange(len(states)), np.flatnonzero(np.diff(block_of_response)) + 1)

    def load(index: int) -> Tensor:
        rows = torch.cat([rows_of(states[response]) for response in members[index]])
        return rows.sub_(mean).div_(column_scales).T.contiguous()

    return Design(
        Blocks(load, len(members), budget),
        Responses(torch.tensor(lengths, device=device)),
        Layers(torch.arange(n_layers, device=device).repeat_interleave(width), n_layers, width),
        pooled,
        mean,
        variance,
        scales,
    )
