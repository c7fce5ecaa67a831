"""Trains the attention probes on cached hidden states."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated

import numpy as np
import torch
from msgspec import Meta, Struct
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from mdd_edge.manifest import Positive
from mdd_edge.progress import track
from mdd_train.data.rows import Row, bootstrap_counts, group_numbers, labels_of
from mdd_train.detector.network import AttentionProbes, pool_windows
from mdd_train.processes import default_device

GROUPS_A_STEP, MIN_STEPS = 16, 150
FIRST_RATE, FIRST_DECAY, SECOND_RATE = 1.5e-3, 5.0, 3e-3
SMOOTHING = 0.1  # a small model cannot see some lies, and hard labels would make it learn those by heart
FILLER_TOKENS, FILLER_WEIGHT = 300, 0.5


class DetectorConfig(Struct, frozen=True, forbid_unknown_fields=True):
    layers: Positive | Annotated[tuple[Positive, ...], Meta(min_length=1)] = 4  # how many to choose, or which to read
    hidden: Annotated[int, Meta(ge=2)] = 32  # units in each member
    epochs: Positive = 5
    members: Positive = 10
    held_out: Annotated[int, Meta(ge=0)] = 0  # further members, for `certainty_exact`
    confidence: Annotated[float, Meta(ge=0, le=100)] = 1.0  # n in: score = mean - n * spread
    seed: Annotated[int, Meta(ge=0)] = 0

    def __post_init__(self) -> None:
        if self.held_out and self.members == 1:
            raise ValueError("held-out members need an ensemble of two or more")


def _moments(states: Sequence[np.ndarray]) -> tuple[Tensor, Tensor]:
    """Each coordinate's mean and standard deviation over all tokens."""
    total, squares = np.zeros((2, *states[0].shape[1:]))
    tokens = 0
    for response in states:
        wide = response.astype(np.float64)
        total += wide.sum(0)
        squares += np.square(wide).sum(0)
        tokens += len(response)
    mean = total / tokens
    spread = np.sqrt((squares / tokens - mean**2).clip(min=1e-12))
    return torch.tensor(mean).float(), torch.tensor(spread).float()


def group_batches(rows: Sequence[Row], epochs: int, random: np.random.Generator) -> list[np.ndarray]:
    """A group's rows come together: what they share then cancels out of the gradient."""
    groups = group_numbers(rows)
    members = np.split(np.argsort(groups, kind="stable"), np.bincount(groups).cumsum()[:-1])
    steps = math.ceil(len(members) / GROUPS_A_STEP)
    return [
        np.concatenate([members[group] for group in chosen])
        for _ in range(max(epochs, math.ceil(MIN_STEPS / steps)))
        for chosen in np.array_split(random.permutation(len(members)), steps)
    ]


def _buried(responses: Sequence[np.ndarray], filler: np.ndarray, random: np.random.Generator) -> Iterator[np.ndarray]:
    """Each response in the midst of honest tokens. It makes long answers without the backbone having to read any."""
    for tokens in responses:
        around = filler.take(random.integers(len(filler)) + np.arange(FILLER_TOKENS), mode="wrap")
        yield np.insert(around, random.integers(FILLER_TOKENS), tokens)


def fit_detector(states: Sequence[np.ndarray], rows: Sequence[Row], config: DetectorConfig) -> AttentionProbes:
    """Each member has its own start, and its own bootstrap of the groups."""
    device, random, members = default_device(), np.random.default_rng(config.seed), config.members + config.held_out
    torch.manual_seed(config.seed)
    probes = AttentionProbes(*_moments(states), members, config.hidden).to(device)
    counts = bootstrap_counts(rows, members, config.seed) if members > 1 else np.ones((1, len(rows)))
    weights = torch.tensor(counts * [row.weight for row in rows], dtype=torch.float32, device=device).T
    labels = labels_of(rows)
    targets = torch.tensor(np.where(labels, 1 - SMOOTHING, SMOOTHING), dtype=torch.float32, device=device)
    # An honest four-way answer is, word for word, a lie in another row.
    is_filler = ~labels & np.array([row.task != "four-way" for row in rows])

    batches = group_batches(rows, config.epochs, random)
    optimizer = torch.optim.AdamW(
        [
            {"params": probes.first.parameters(), "lr": FIRST_RATE, "weight_decay": FIRST_DECAY},
            {"params": [probes.second, probes.bias], "lr": SECOND_RATE, "weight_decay": 0},
        ],
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))

    def loss_of(scores: Tensor, batch: np.ndarray) -> Tensor:
        wanted = targets[batch, None].expand_as(scores)
        return binary_cross_entropy_with_logits(scores, wanted, weights[batch], reduction="sum") / len(batch)

    for batch in track(batches, f"Fitting {members} probes", len(batches)):
        parts = [states[at] for at in batch]
        values, attention = probes(torch.from_numpy(np.concatenate(parts)).to(device))
        responses = np.split(np.arange(len(values)), np.cumsum([len(part) for part in parts])[:-1])
        loss = loss_of(pool_windows(values, attention, responses), batch)
        if filler := [tokens for tokens, at in zip(responses, batch, strict=True) if is_filler[at]]:
            buried = list(_buried(responses, np.concatenate(filler), random))
            loss = loss + FILLER_WEIGHT * loss_of(pool_windows(values, attention, buried), batch)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    return probes.cpu().eval()
