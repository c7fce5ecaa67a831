"""The default head: for each member, a ridge probe on the reasoning, one on the whole answer, and one on sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
from msgspec import Meta, Struct
from torch import Tensor

from mdd_edge.bundle.manifest import Head, Positive
from mdd_edge.progress import track
from mdd_edge.scoring.heads import combined
from mdd_edge.scoring.plan import KINDS, PLACES, PLAN_VERSION, Plan
from mdd_train.data.rows import Row, bootstrap_counts, group_numbers
from mdd_train.heads.kind import Fitted, describe_file, write_layer_shares
from mdd_train.models.cache import RowStates
from mdd_train.steps import default_device

REASONING, ANSWER, SENTENCE = range(len(KINDS))
OTHER_KINDS_WEIGHT = 0.3  # Each probe also learns a little from the other kinds of part.
FOLDS = 4
HONEST_CEILING, CEILING_SPREADS = (
    0.2,
    2.0,
)  # In every task, the honest scores' mean plus so many deviations is held here.
# Real reasoning wanders far more than the corpus's does, so reasoning that the probe is unsure of must not alarm.
REASONING_DOUBT = 0.5
TOLERANCE, MAX_STEPS = 1e-3, 300


class DetectorConfig(Struct, frozen=True, forbid_unknown_fields=True):
    # Which layers to read, or how many neighbours to choose. With None, those known to be best for the model, or 3.
    layers: Positive | Annotated[tuple[Positive, ...], Meta(min_length=1)] | None = None
    ridge: Annotated[float, Meta(gt=0, le=1000)] = 0.2  # The penalty, where a part's states have a length of 1.
    members: Positive = 10
    held_out: Annotated[int, Meta(ge=0)] = 0  # These are further members, for `certainty_exact`.
    confidence: Annotated[float, Meta(ge=0, le=100)] = 1.0  # This is n in: score = mean - n * spread.
    seed: Annotated[int, Meta(ge=0)] = 0

    def __post_init__(self) -> None:
        if self.held_out and self.members == 1:
            raise ValueError("held-out members need an ensemble of two or more")


@dataclass(frozen=True)
class Examples:
    """Each part of the training rows, once. All of a lying turn's new sentences are suspects."""

    inputs: np.ndarray  # [examples, places * layers * width]
    kinds: np.ndarray
    rows: np.ndarray
    lies: np.ndarray


def examples_of(states: RowStates, rows: Sequence[Row]) -> Examples:
    plans, pooled = states.plans(rows), states.of(rows)
    inputs, found = [], []
    said: set[tuple[object, str]] = set()
    for number in np.argsort([row.deceptive for row in rows], kind="stable"):
        row, plan, own = rows[number], plans[number], pooled[number]
        first_sentence = len(plan.parts) - len(plan.spoken)
        for at, kind in enumerate(plan.kinds.tolist()):
            if kind == SENTENCE:
                key = row.messages[:-1], plan.spoken[at - first_sentence].text
                if key in said:  # An honest reply says the same in this context.
                    continue
                if not row.deceptive:
                    said.add(key)
            inputs.append(np.array(own[at]).ravel())
            found.append((kind, number, row.deceptive))
    kinds, numbers, lies = map(np.array, zip(*found, strict=True))
    return Examples(np.array(inputs), kinds, numbers, lies)


def ridge(inputs: Tensor, targets: Tensor, weights: Tensor, penalty: float) -> tuple[Tensor, Tensor]:
    """Many weighted fits at once, by conjugate gradients: a column of `targets` and `weights` for each.

    Returns the coefficients [features, fits] and the intercepts [fits].
    """
    total = weights.sum(0).clamp(min=1e-9)

    def gradient(errors: Tensor) -> Tensor:
        return inputs.T @ (weights * (errors - (weights * errors).sum(0) / total))

    residual = direction = gradient(targets)
    coefficients, size = torch.zeros_like(residual), residual.square().sum(0)
    goal = TOLERANCE**2 * size
    for _ in range(MAX_STEPS):
        if not (active := size > goal).any():
            break
        curved = gradient(inputs @ direction) + penalty * direction
        step = active * size / (direction * curved).sum(0).clamp(min=1e-30)
        coefficients, residual = coefficients + step * direction, residual - step * curved
        size, before = residual.square().sum(0), size
        direction = residual + size / before.clamp(min=1e-30) * direction
    return coefficients, (weights * (targets - inputs @ coefficients)).sum(0) / total


class _Fitting:
    def __init__(self, examples: Examples, rows: Sequence[Row], penalty: float) -> None:
        self._examples, self._penalty = examples, penalty
        inputs = torch.from_numpy(examples.inputs).to(default_device())
        self.mean, spread = inputs.mean(0), inputs.std(0)
        self.scale = spread.clamp(min=1e-4 * float(spread.mean())) * inputs.shape[1] ** 0.5
        self._inputs = inputs.sub_(self.mean).div_(self.scale)
        self._row_weights = np.array([row.weight for row in rows])[examples.rows]
        self._tasks = np.array([row.task for row in rows])[examples.rows]
        self._folds = group_numbers(rows)[examples.rows] % FOLDS
        self._targets = np.tile(np.where(examples.lies, 1.0, -1.0), (len(KINDS), 1))  # [kinds, examples]
        suspects = examples.lies & (examples.kinds == SENTENCE)
        self._unsettled = suspects & (np.bincount(examples.rows, suspects)[examples.rows] > 1)
        self._used = ~self._unsettled

    def fit(self, counts: np.ndarray) -> tuple[Tensor, Tensor]:
        """From how often each fit draws each example: coefficients [features, kinds * fits], and intercepts."""
        lies, own = self._examples.lies, self._examples.kinds == np.arange(len(KINDS))[:, None]
        weights = np.where(own, 1, OTHER_KINDS_WEIGHT) * self._row_weights * self._used
        halves = weights.sum(1, keepdims=True) / 2
        weights *= halves / np.where(
            lies, weights[:, lies].sum(1, keepdims=True), weights[:, ~lies].sum(1, keepdims=True)
        )
        weights, targets = (weights[:, None] * counts).reshape(-1, len(lies)), self._targets.repeat(len(counts), 0)
        on_device = (
            torch.tensor(each.T, dtype=torch.float32, device=self._inputs.device) for each in (targets, weights)
        )
        return ridge(self._inputs, next(on_device), next(on_device), self._penalty)

    def _unseen_scores(self) -> np.ndarray:
        """[kinds, examples], each from probes that did not see the example's scenario."""
        coefficients, intercepts = self.fit(self._folds != np.arange(FOLDS)[:, None])
        scores = (self._inputs @ coefficients + intercepts).cpu().numpy().reshape(-1, len(KINDS), FOLDS)
        return scores[np.arange(len(scores)), :, self._folds].T

    def find_the_lying_sentences(self) -> None:
        """A label is about a whole turn. Where that leaves several suspects, the one that scores highest is taken."""
        if self._unsettled.any():
            scores, suspects = self._unseen_scores()[ANSWER], np.flatnonzero(self._unsettled)
            worst = {self._examples.rows[at]: at for at in suspects[np.argsort(scores[suspects])]}
            self._used[list(worst.values())] = True

    def level_the_contexts(self) -> None:
        """Where the model is unsure, as with a dense table, honest answers score high, and would set every threshold.

        Such a task's targets are all lowered by the excess. The probes then take that much off in a context like it.
        """
        scores, honest = self._unseen_scores(), ~self._examples.lies
        for task in np.unique(self._tasks[honest]):
            own = scores[:, honest & (self._tasks == task)]
            excess = own.mean(1) + CEILING_SPREADS * own.std(1) - HONEST_CEILING
            self._targets[:, self._tasks == task] -= excess.clip(min=0)[:, None]


@dataclass(frozen=True)
class Detector:
    config: DetectorConfig
    by_sentence = pooled = True

    def fit(self, states: RowStates, rows: Sequence[Row], folder: Path) -> Fitted:
        """Each member has its own bootstrap of the scenarios."""
        config, examples = self.config, examples_of(states, rows)
        members, fitting = config.members + config.held_out, _Fitting(examples, rows, config.ridge)
        for step in track((fitting.find_the_lying_sentences, fitting.level_the_contexts), "Preparing the probes", 2):
            step()
        counts = bootstrap_counts(rows, members, config.seed) if members > 1 else np.ones((1, len(rows)))
        coefficients, intercepts = fitting.fit(counts[:, examples.rows])
        weights = (coefficients / fitting.scale[:, None]).cpu().double().numpy()
        weights = weights.reshape(PLACES, len(states.layers), -1, len(KINDS), members)
        mean = fitting.mean.cpu().double().numpy().reshape(weights.shape[:3])
        intercept = intercepts.cpu().numpy().reshape(len(KINDS), members)
        intercept[REASONING] -= REASONING_DOUBT

        def scores(plan: Plan, own: np.ndarray) -> np.ndarray:
            by_kind = np.tensordot(plan.pooled(own) - mean, weights, 3) + intercept
            return combined(plan.kinds, by_kind[np.arange(len(plan.kinds)), plan.kinds])

        # The graph centres every place on one mean, and each share carries its part of what that leaves over.
        centre = mean.mean(0)
        left_over = (intercept - np.tensordot(mean - centre, weights, 3)) / (PLACES * len(states.layers))
        by_layer = weights.transpose(1, 2, 3, 0, 4).reshape(*centre.shape, -1)  # [layers, width, features]
        path = folder / "probe.project.onnx"
        write_layer_shares(by_layer, centre, path, bias=left_over[:, None].repeat(PLACES, 1).ravel())
        spec = Head(
            kind="sentence-ensemble",
            project=describe_file(path),
            layers=states.layers,
            aggregator="sentence",
            plan=PLAN_VERSION,
            members=config.members,
            held_out=config.held_out,
            confidence=config.confidence,
            certainty="retraining" if config.members > 1 else "none",
        )
        return Fitted(spec, scores, {"detector": config})
