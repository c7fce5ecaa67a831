"""Fitted probes, as plain weights on the raw hidden states."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from mdd_edge.bundle.manifest import Aggregator
from mdd_train.probes.aggregators import Responses, aggregate
from mdd_train.probes.design import Design
from mdd_train.probes.solver import Solution


def pool(aggregator: Aggregator, token_scores: np.ndarray) -> np.ndarray:
    """One response's [tokens, probes] -> [probes]"""
    responses = Responses(torch.tensor([len(token_scores)]))
    return aggregate(aggregator, torch.tensor(token_scores.T, dtype=torch.float64), responses)[0][:, 0].numpy()


@dataclass(frozen=True)
class Probes:
    weights: np.ndarray  # [probes, layers, width], float32
    bias: np.ndarray  # [probes], float32
    aggregator: Aggregator

    @classmethod
    def from_solution(cls, solution: Solution, design: Design, aggregator: Aggregator) -> "Probes":
        """Undo the design's centring and scaling. Zeros stay zeros."""
        layers = design.layers
        weights = solution.weights / design.scales[layers.of_column]
        bias = solution.bias[:, 0].double() - weights.double() @ design.mean.double()
        shaped = weights.reshape(-1, layers.count, layers.width)
        return cls(shaped.cpu().numpy(), bias.float().cpu().numpy(), aggregator)

    @classmethod
    def joined(cls, parts: Sequence["Probes"]) -> "Probes":
        weights, bias = [part.weights for part in parts], [part.bias for part in parts]
        return cls(np.concatenate(weights), np.concatenate(bias), parts[0].aggregator)

    def __getitem__(self, chosen: list[int]) -> "Probes":
        return Probes(self.weights[chosen], self.bias[chosen], self.aggregator)

    def token_scores(self, states: np.ndarray) -> np.ndarray:
        """[tokens, layers, width] -> [tokens, probes]"""
        rows = states.reshape(len(states), -1).astype(np.float64)
        return rows @ self.weights.reshape(len(self.bias), -1).T + self.bias

    def score(self, states: np.ndarray) -> np.ndarray:
        """One response's [tokens, layers, width] -> [probes]"""
        return pool(self.aggregator, self.token_scores(states))
