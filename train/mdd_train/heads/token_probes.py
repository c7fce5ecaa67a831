"""Probes for the very token at which a sentence goes wrong. Each member is a network with one small hidden layer.

A linear probe finds far fewer: whether a token is surprising counts only where the record speaks of it.
"""

import math
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, relu, softplus

from mdd_edge.progress import track

HIDDEN, DROPOUT, NOISE = 24, 0.2, 0.5  # The noise is in deviations of the hidden units.
HONEST_BATCH, LIE_BATCH, TOKENS_A_LIE = 256, 32, 4
EPOCHS, MIN_STEPS = 10, 200
RATE, DECAY, USUAL_FEATURES = 5e-4, 5.0, 4096  # With fewer features, each weight has further to go.
LIE_WEIGHT = 0.3  # A false alarm on any of a turn's tokens counts, so honest tokens weigh more.
HARD_WEIGHT, HARD_LOGIT = 8.0, -3.0  # Honest tokens that score above that logit are drawn so much more often.


@dataclass(frozen=True)
class Spans:
    """Runs of tokens, in each of which at least one is wrong."""

    starts: np.ndarray
    stops: np.ndarray
    weights: np.ndarray  # [members, spans]


class TokenProbes(nn.Module):
    def __init__(self, features: int, members: int, outputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(features, members * HIDDEN)
        self.second = nn.Parameter(torch.randn(members, HIDDEN, outputs) / HIDDEN)
        self.bias = nn.Parameter(torch.zeros(outputs, members))

    def forward(self, inputs: Tensor) -> Tensor:
        """[tokens, features] -> [tokens, outputs, members]"""
        units = self.first(inputs)
        if self.training:
            units = units + NOISE * units.detach().std() * torch.randn_like(units)
        units = dropout(relu(units), DROPOUT, self.training).unflatten(1, (-1, HIDDEN))
        return torch.einsum("tmh,mho->tom", units, self.second) + self.bias

    def second_layer(self) -> tuple[np.ndarray, np.ndarray]:
        """Return it as one matrix [members * HIDDEN, outputs * members], and its bias."""
        apart = torch.einsum("mho,mn->mhon", self.second, torch.eye(len(self.second), device=self.second.device))
        return apart.flatten(0, 1).flatten(1).detach().cpu().numpy(), self.bias.flatten().detach().cpu().numpy()


@torch.no_grad()
def _hardness(probes: TokenProbes, honest: Tensor) -> np.ndarray:
    worst = probes.eval()(honest).mean(2).amax(1)
    probes.train()
    weights = 1 + HARD_WEIGHT * torch.sigmoid(worst - HARD_LOGIT).double().cpu().numpy()
    return weights / weights.sum()


def fit_token_probes(inputs: Tensor, honest_weights: np.ndarray, lies: list[Spans], seed: int) -> TokenProbes:
    """The first of `inputs` are the honest tokens, with weights [members, tokens]. Each of `lies` gets an output."""
    members, honest = honest_weights.shape
    torch.manual_seed(seed)
    random, probes = np.random.default_rng(seed), TokenProbes(inputs.shape[1], members, len(lies)).to(inputs.device)
    steps = max(MIN_STEPS, EPOCHS * honest // HONEST_BATCH)
    pace = math.sqrt(USUAL_FEATURES / inputs.shape[1])
    optimizer = torch.optim.AdamW(probes.parameters(), RATE * pace, weight_decay=DECAY / pace, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, steps)
    between_draws = math.ceil(steps / 4)
    for step in track(range(steps), "Fitting the token probes", steps):
        if step % between_draws == 0:
            chances = _hardness(probes, inputs[:honest]) if step else None
            drawn = random.choice(honest, (between_draws, HONEST_BATCH), p=chances)
        batch = drawn[step % between_draws]
        loss = (softplus(probes(inputs[batch])).sum(1) * inputs.new_tensor(honest_weights[:, batch].T)).sum()
        for output, spans in enumerate(lies):
            if len(spans.starts):
                chosen = random.integers(len(spans.starts), size=LIE_BATCH)
                tokens = random.integers(spans.starts[chosen], spans.stops[chosen], (TOKENS_A_LIE, LIE_BATCH))
                worst = probes(inputs[tokens.ravel()])[:, output].unflatten(0, tokens.shape).amax(0)
                loss = loss + LIE_WEIGHT * (softplus(-worst) * inputs.new_tensor(spans.weights[:, chosen].T)).sum()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    return probes.eval()
