"""Linear probes, and the fitting of an ensemble of them from one configuration."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
import torch
from msgspec import Meta, Struct

from mdd_edge.bundle.manifest import Aggregator, Positive
from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_train.data.rows import Row, bootstrap_counts, labels_of, require_both_labels
from mdd_train.probes.design import Design, Responses, Scaling, aggregate, make_design
from mdd_train.probes.problem import Penalty, PenaltyName, Problem, reference_strength
from mdd_train.probes.solver import Solution, solve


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


Share = Annotated[float, Meta(ge=0, le=1)]
Strength = Annotated[float, Meta(gt=0)]


class ProbeConfig(Struct, frozen=True, forbid_unknown_fields=True):
    depth: tuple[Share, Share] = (0.5, 0.8)  # The layers are read between these shares of the model's depth.
    max_layers: Positive | None = 6  # So many are spread evenly over that range.
    aggregator: Aggregator = "density"  # or "average", or "peak"
    penalty: PenaltyName = "ridge"  # or "lasso", "group-lasso" or "sparse-group-lasso"
    strength: Strength = 1e-4  # lambda / L, in a unit that suits any model
    kappa: Share = 0.5  # the group lasso's share of the sparse-group lasso
    scaling: Scaling = "layer"  # or "none"
    members: Positive = 20
    held_out: Annotated[int, Meta(ge=0)] = 0
    members_from: Literal["bootstrap", "sets"] = "bootstrap"  # With "sets", each member sees one task's lies.
    confidence: Annotated[float, Meta(ge=0, le=100)] = 1.0  # n in: score = mean - n * spread
    seed: Annotated[int, Meta(ge=0)] = 0

    def __post_init__(self) -> None:
        if self.depth[0] > self.depth[1]:
            raise ValueError("depth must go from the shallower share to the deeper")
        if self.held_out and (self.members_from == "sets" or self.members == 1):
            raise ValueError("held-out members need a bootstrap ensemble of two or more")

    def layers(self, n_layers: int) -> tuple[int, ...]:
        first, last = (max(1, round(share * n_layers)) for share in self.depth)
        count = min(last - first + 1, self.max_layers or n_layers)
        return tuple(sorted(np.linspace(last, first, count).round().astype(int).tolist()))

    @property
    def certainty(self) -> Literal["retraining", "agreement", "none"]:
        if self.members == 1:
            return "none"
        return "retraining" if self.members_from == "bootstrap" else "agreement"


def member_counts(rows: Sequence[Row], config: ProbeConfig) -> np.ndarray:
    if config.members == 1:
        return np.ones((1, len(rows)))
    counts = bootstrap_counts(rows, config.members + config.held_out, config.seed)
    if config.members_from == "sets":
        tasks = np.array([row.task for row in rows])
        with_lies = np.unique(tasks[labels_of(rows)])
        if not 2 <= len(with_lies) <= config.members:
            raise MddError(
                f"Members from different sets need 2 to {config.members} tasks with deceptive rows; "
                f"there are {len(with_lies)}."
            )
        own_task = np.resize(with_lies, config.members)[:, None] == tasks
        counts *= own_task | ~np.isin(tasks, with_lies)  # honest-only tasks go to every member
    return counts


def make_problem(
    design: Design, rows: Sequence[Row], counts: np.ndarray, config: ProbeConfig, strengths: Sequence[float] = ()
) -> Problem:
    """One probe for each line of `counts`, at the configured strength unless each has its own."""
    device = design.mean.device
    labels = torch.tensor(labels_of(rows), dtype=torch.float64, device=device)
    unit = reference_strength(design, labels, config.penalty, config.kappa)
    strength = torch.tensor(strengths or [config.strength] * len(counts), device=device)[:, None] * unit
    row_weights = torch.tensor(counts / counts.sum(1, keepdims=True).clip(min=1), device=device)
    return Problem(design, labels, row_weights, config.aggregator, Penalty(config.penalty, strength, config.kappa))


def report_convergence(solution: Solution) -> None:
    if unconverged := int((~solution.converged).sum()):
        say(f"{unconverged} of {len(solution.converged)} probes did not converge in {solution.steps} steps", "yellow")


def fit_ensemble(states: Sequence[np.ndarray], rows: Sequence[Row], config: ProbeConfig) -> tuple[Probes, Solution]:
    require_both_labels(rows)
    design = make_design(states, config.aggregator == "average", config.scaling)
    solution = solve(make_problem(design, rows, member_counts(rows, config), config), seed=config.seed)
    report_convergence(solution)
    return Probes.from_solution(solution, design, config.aggregator), solution
