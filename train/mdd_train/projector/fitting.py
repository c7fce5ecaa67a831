"""Trains the projector on pooled hidden states."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np
import torch
from msgspec import Meta, Struct
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from mdd_edge.manifest import Positive
from mdd_edge.progress import track
from mdd_train.data.rows import Row, labels_of
from mdd_train.detector.fitting import SMOOTHING, group_batches
from mdd_train.processes import default_device
from mdd_train.projector.network import Projector, triplet_loss

MAX_BATCH = 192  # mining is cubic in it, and one group may hold thousands of turns
RATE, DECAY = 1e-3, 3.0
LOGIT_GAIN = 10.0  # for the cross-entropy head: a point has length 1, and its logit must be able to leave zero
TYPICAL_LIE = math.log((1 - SMOOTHING) / SMOOTHING)  # the score that the probes, too, aim at


class ProjectorConfig(Struct, frozen=True, forbid_unknown_fields=True):
    loss: Literal["triplet", "cross-entropy"] = "triplet"
    hidden: Positive = 128
    margin: Annotated[float, Meta(gt=0, le=4)] = 1.0  # in squared distance, of which the sphere has 4
    epochs: Positive = 10
    seed: Annotated[int, Meta(ge=0)] = 0


def _aim_risk_at_centres(projector: Projector, points: Tensor, labels: Tensor) -> None:
    """Risk is the squared distance to the honest centre less that to the deceptive one, in the probes' unit."""
    honest, deceptive = points[~labels].mean(0), points[labels].mean(0)
    between = deceptive - honest
    direction = 2 * TYPICAL_LIE * between / between.square().sum().clamp(min=1e-12)
    projector.risk.weight.data = direction[None]
    projector.risk.bias.data = -(direction @ (honest + deceptive) / 2)[None]


def fit_projector(means: np.ndarray, rows: Sequence[Row], config: ProjectorConfig) -> Projector:
    device = default_device()
    torch.manual_seed(config.seed)
    inputs, labels = torch.tensor(means, device=device), torch.tensor(labels_of(rows), device=device)
    projector = Projector(inputs.mean(0), inputs.std(0).clamp(min=1e-6), config.hidden).to(device)
    weights = torch.tensor([row.weight for row in rows], dtype=torch.float32, device=device)
    targets = torch.where(labels, 1 - SMOOTHING, SMOOTHING)
    random = np.random.default_rng(config.seed)
    batches = [random.permutation(batch)[:MAX_BATCH] for batch in group_batches(rows, config.epochs, random)]
    optimizer = torch.optim.AdamW(projector.parameters(), RATE, weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    for batch in track(batches, "Fitting the projector", len(batches)):
        points = projector(inputs[batch])
        if config.loss == "triplet":
            loss = triplet_loss(points, labels[batch], config.margin, weights[batch])
        else:
            logits = LOGIT_GAIN * projector.risk(points)[:, 0]
            loss = binary_cross_entropy_with_logits(logits, targets[batch], weights[batch])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    with torch.no_grad():
        if config.loss == "triplet":
            _aim_risk_at_centres(projector, projector.eval()(inputs), labels)
        else:
            for parameter in projector.risk.parameters():
                parameter.mul_(LOGIT_GAIN)
    return projector.cpu().eval()
