"""The Triplet projector: its network, its loss, its training, and its two graphs."""

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
import torch
from msgspec import Meta, Struct
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, dropout, gelu, normalize

from mdd_edge.bundle.manifest import PLAN_VERSION, Head, Layout, Positive
from mdd_edge.progress import track
from mdd_edge.scoring.plan import PLACES, Plan, whole_turn
from mdd_train.data.rows import Row, group_numbers, labels_of
from mdd_train.heads.kind import OPSET, Fitted, Linear, describe_file, write_linear_map
from mdd_train.models.cache import RowStates
from mdd_train.steps import default_device

SPHERE = 128
DROPOUT = 0.2
GROUPS_A_STEP, MIN_STEPS = 16, 150
SMOOTHING = 0.1  # a small model cannot see some lies, and hard labels would make it learn those by heart
MAX_BATCH = 192  # mining is cubic in it, and one group may hold thousands of turns
RATE, DECAY = 1e-3, 3.0
LOGIT_GAIN = 10.0  # for the cross-entropy head: a point has length 1, and its logit must be able to leave zero
TYPICAL_LIE = math.log((1 - SMOOTHING) / SMOOTHING)  # the risk of a typical lie


class ProjectorConfig(Struct, frozen=True, forbid_unknown_fields=True):
    loss: Literal["triplet", "cross-entropy"] = "triplet"  # or "cross-entropy"
    hidden: Positive = 128
    margin: Annotated[float, Meta(gt=0, le=4)] = 1.0  # A squared distance. The sphere's largest is 4.
    epochs: Positive = 10
    seed: Annotated[int, Meta(ge=0)] = 0


def triplet_loss(points: Tensor, labels: Tensor, margin: float, weights: Tensor | None = None) -> Tensor:
    """Cover a batch's semi-hard triplets, whose negative lies beyond the positive by less than the margin.

    The hardest ones are left out: among a model's own labels, many of those are mistakes. A triplet has the
    product of its rows' weights.
    """
    distances = 2 - 2 * points @ points.T  # squared, on the unit sphere
    same = labels[:, None] == labels[None]
    positive = same & ~torch.eye(len(labels), dtype=torch.bool, device=labels.device)
    lead = distances[:, None, :] - distances[:, :, None]  # [anchor, positive, negative]
    mined = positive[:, :, None] & ~same[:, None, :] & (lead > 0) & (lead < margin)
    counted = mined if weights is None else mined * weights[:, None, None] * weights[:, None] * weights
    return ((margin - lead) * counted).sum() / counted.sum().clamp(min=1)


class Projector(nn.Module):
    mean: Tensor
    scale: Tensor

    def __init__(self, mean: Tensor, scale: Tensor, hidden: int) -> None:
        """`mean` and `scale`, [layers, width], standardise the pooled states."""
        super().__init__()
        self.register_buffer("mean", mean)
        self.register_buffer("scale", scale)
        self.first = nn.Linear(mean.numel(), hidden)
        self.second = nn.Linear(hidden, SPHERE)
        # On a sphere, how much nearer a point lies to one centre than to another is linear in the point.
        self.risk = nn.Linear(SPHERE, 1)

    @classmethod
    def holding(cls, weights: dict[str, Tensor]) -> "Projector":
        projector = cls(weights["mean"], weights["scale"], len(weights["first.bias"]))
        projector.load_state_dict(weights)
        return projector.eval()

    def forward(self, means: Tensor) -> Tensor:
        """[turns, layers, width] -> points on the sphere, [turns, SPHERE]"""
        return self.onto_sphere(self.first(((means - self.mean) / self.scale).flatten(1)))

    def onto_sphere(self, units: Tensor) -> Tensor:
        return normalize(self.second(dropout(gelu(units), DROPOUT, self.training)), dim=1)

    @torch.no_grad()
    def embed(self, means: np.ndarray) -> np.ndarray:
        return self(torch.tensor(means, device=self.mean.device)).cpu().numpy()

    @torch.no_grad()
    def score(self, means: np.ndarray) -> np.ndarray:
        """[turns, layers, width] -> each turn's risk"""
        return self.risk(self(torch.tensor(means, device=self.mean.device)))[:, 0].cpu().numpy()


def _group_batches(rows: Sequence[Row], epochs: int, random: np.random.Generator) -> list[np.ndarray]:
    """A group's rows come together: what they share then cancels out of the gradient."""
    groups = group_numbers(rows)
    members = np.split(np.argsort(groups, kind="stable"), np.bincount(groups).cumsum()[:-1])
    steps = math.ceil(len(members) / GROUPS_A_STEP)
    return [
        np.concatenate([members[group] for group in chosen])
        for _ in range(max(epochs, math.ceil(MIN_STEPS / steps)))
        for chosen in np.array_split(random.permutation(len(members)), steps)
    ]


def _aim_risk_at_centres(projector: Projector, points: Tensor, labels: Tensor) -> None:
    """Risk is the squared distance to the honest centre less that to the deceptive one."""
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
    batches = [random.permutation(batch)[:MAX_BATCH] for batch in _group_batches(rows, config.epochs, random)]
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


class _Risk(nn.Module):
    """What follows the first layer's product."""

    def __init__(self, projector: Projector, weight: float) -> None:
        super().__init__()
        self.projector, self.weight = projector, weight

    def forward(self, units: Tensor) -> Tensor:
        return self.weight * self.projector.risk(self.projector.onto_sphere(units + self.projector.first.bias))[:, 0]


def _write_pool(projector: Projector, weight: float, path: Path) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It advises the newer exporter, which needs another package.
        torch.onnx.export(
            _Risk(projector, weight).eval(),
            (torch.zeros(3, projector.first.out_features),),
            path,
            input_names=["units"],
            output_names=["risks"],
            dynamic_axes={"units": {0: "readings"}, "risks": {0: "readings"}},
            opset_version=OPSET,
            dynamo=False,
        )


def export_projector(projector: Projector, weight: float, layers: tuple[int, ...], folder: Path) -> Head:
    """Take a projector of [places * layers, width]. Its first layer is linear, so that can come before the pooling."""
    project, pool = folder / "projector.project.onnx", folder / "projector.pool.onnx"
    first = projector.first.weight.detach().T.reshape(*projector.mean.shape, -1) / projector.scale[..., None]
    weights = first.unflatten(0, (PLACES, len(layers))).double().numpy()
    mean = projector.mean.unflatten(0, (PLACES, len(layers))).double().numpy()
    by_place = [Linear(weights[place], mean[place], np.zeros(weights.shape[-1])) for place in range(PLACES)]
    write_linear_map(Linear.side_by_side(by_place), project)
    _write_pool(projector, weight, pool)
    return Head(
        kind="projector",
        project=describe_file(project),
        pool=describe_file(pool),
        layers=layers,
        aggregator="reasoning",
        plan=PLAN_VERSION,
        layout=Layout(),
        members=1,
        held_out=0,
        confidence=0.0,
        certainty="none",
    )


def side_by_side(turns: np.ndarray) -> np.ndarray:
    """[turns, places, layers, width] -> [turns, places * layers, width]"""
    return turns.reshape(len(turns), -1, turns.shape[-1])


@dataclass(frozen=True)
class ProjectorKind:
    config: ProjectorConfig
    weight: float = 1.0  # Its risk is multiplied by this.
    by_sentence = pooled = True

    def fit(self, states: RowStates, rows: Sequence[Row], folder: Path) -> Fitted:
        projector = fit_projector(side_by_side(states.turns(rows)), rows, self.config)

        def scores(plan: Plan, own: np.ndarray) -> np.ndarray:
            return self.weight * projector.score(side_by_side(whole_turn(plan, own)[None]))

        spec = export_projector(projector, self.weight, states.layers, folder)
        return Fitted(spec, scores, {"projector": self.config, "projector_weight": self.weight})
