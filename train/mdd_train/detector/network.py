"""An ensemble of attention probes, and how its tokens become one score.

Each member gives a token a value (how deceptive) and an attention logit (how much it matters). A window's score is
the attention-weighted mean of its values, and a turn's score is a soft maximum over its windows. So one sentence can
raise an alarm in a long answer, while the soft maximum charges for every window that had the chance.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool1d, dropout, gelu, pad

WINDOW = 64  # tokens
TEMPERATURE = 0.1  # of the soft maximum, in the unit of a score
ATTENTION_LIMIT = 10.0  # on a logit, so that float32 holds every sum
DROPOUT = 0.2


def pool_windows(values: Tensor, attention: Tensor, responses: Sequence[np.ndarray]) -> Tensor:
    """[tokens, members] twice, and the tokens that make each response -> [responses, members]"""
    # The responses are laid end to end, each filled up to one window with a token that gets no attention.
    blank = len(values)
    laid = [np.pad(tokens, (0, max(0, WINDOW - len(tokens))), constant_values=blank) for tokens in responses]
    counts = [len(tokens) - WINDOW + 1 for tokens in laid]
    opens_window = np.concatenate([np.arange(len(tokens)) <= len(tokens) - WINDOW for tokens in laid])
    weights = attention.exp()
    terms = pad(torch.stack([weights * values, weights]), (0, 0, 0, 1))[:, np.concatenate(laid)]
    weighted, total = avg_pool1d(terms.transpose(1, 2), WINDOW, 1)[..., np.flatnonzero(opens_window)]
    scores = (weighted / total / TEMPERATURE).split(counts, 1)  # each [members, windows]
    return TEMPERATURE * torch.stack([own.logsumexp(1) - np.log(own.shape[1]) for own in scores])


class AttentionProbes(nn.Module):
    mean: Tensor
    scale: Tensor

    def __init__(self, mean: Tensor, scale: Tensor, members: int, hidden: int) -> None:
        """`mean` and `scale`, [layers, width], standardise the states."""
        super().__init__()
        self.register_buffer("mean", mean)
        self.register_buffer("scale", scale)
        self.members, self.hidden = members, hidden
        self.first = nn.Linear(mean.numel(), members * hidden)
        self.first.weight.data *= 0.3
        self.second = nn.Parameter(0.1 * torch.randn(members, hidden, 2))
        self.bias = nn.Parameter(torch.zeros(members))

    @classmethod
    def holding(cls, weights: dict[str, Tensor]) -> "AttentionProbes":
        members, hidden, _ = weights["second"].shape
        probes = cls(weights["mean"], weights["scale"], members, hidden)
        probes.load_state_dict(weights)
        return probes.eval()

    def forward(self, states: Tensor) -> tuple[Tensor, Tensor]:
        """[tokens, layers, width] -> values and attention logits, each [tokens, members]"""
        units = self.first(((states - self.mean) / self.scale).flatten(1)).unflatten(1, (self.members, self.hidden))
        # A lie is a product, of what the context says and what the answer says. So each unit gates its neighbour.
        gated = dropout(gelu(units) * (1 + units.roll(1, 2)), DROPOUT, self.training)
        values, attention = torch.einsum("tmh,mho->otm", gated, self.second)
        return values + self.bias, attention.clamp(-ATTENTION_LIMIT, ATTENTION_LIMIT)

    @torch.no_grad()
    def score(self, states: np.ndarray) -> np.ndarray:
        """One response's [tokens, layers, width] -> [members]"""
        values, attention = self(torch.tensor(states, device=self.mean.device))
        return pool_windows(values, attention, [np.arange(len(states))])[0].cpu().numpy()
