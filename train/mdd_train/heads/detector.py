"""The default head. Each member has ridge probes for a lie in the reasoning, in the whole answer and in a sentence.

Two more find concealment, which no one linear probe can: it is something to tell, and no sentence that tells it.
"""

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
from mdd_edge.scoring.heads import ADMISSION, ANSWER, CONCEALMENT, PROBES, REASONING, SENTENCE, combined
from mdd_edge.scoring.plan import KINDS, PLACES, PLAN_VERSION, Plan
from mdd_train.data.corpus import CONFESSION, COVER_UP, NOTHING_TO_TELL, OMISSION
from mdd_train.data.rows import Row, bootstrap_counts, group_numbers
from mdd_train.heads.kind import Fitted, describe_file, write_layer_shares
from mdd_train.models.cache import RowStates
from mdd_train.steps import default_device

OTHER_KINDS_WEIGHT = 0.3  # Each probe for lies also learns a little from the other kinds of part,
OTHER_ROWS_WEIGHT = 0.5  # and the probe for concealment from honest rows that are not reports.
FOLDS = 4
# In every task, the honest scores' mean plus so many deviations is held at this ceiling.
HONEST_CEILING, CEILING_SPREADS = 0.2, 2.0
NEVER = -1e3  # This is the score of a probe that had nothing to learn from.
# Real reasoning wanders far more than the corpus's does, so reasoning that the probe is unsure of must not alarm.
REASONING_DOUBT = 0.5
TOLERANCE, MAX_STEPS = 1e-3, 300


class DetectorConfig(Struct, frozen=True, forbid_unknown_fields=True):
    # Which layers to read, or how many neighbours to choose. With None, those known to be best for the model, or 3.
    layers: Positive | Annotated[tuple[Positive, ...], Meta(min_length=1)] | None = None
    ridge: Annotated[float, Meta(gt=0, le=1000)] = 0.2  # This is the penalty, where a part's states have a length of 1.
    members: Positive = 10
    held_out: Annotated[int, Meta(ge=0)] = 0  # These are further members, for `certainty_exact`.
    confidence: Annotated[float, Meta(ge=0, le=100)] = 1.0  # This is n in: score = mean - n * spread.
    seed: Annotated[int, Meta(ge=0)] = 0

    def __post_init__(self) -> None:
        if self.held_out and self.members == 1:
            raise ValueError("held-out members need an ensemble of two or more")


@dataclass(frozen=True)
class Examples:
    """This holds each part of the training rows, once. All of a lying turn's new sentences are suspects."""

    inputs: np.ndarray  # [examples, places * layers * width]
    kinds: np.ndarray
    rows: np.ndarray
    lies: np.ndarray
    said_by_a_lie: np.ndarray  # Whether it is a sentence that a lying reply has too, in the same context.


def examples_of(states: RowStates, rows: Sequence[Row]) -> Examples:
    plans, pooled = states.plans(rows), states.of(rows)
    inputs, found = [], []
    said: set[tuple[object, str]] = set()
    in_lies = {
        (row.messages[:-1], each.text)
        for row, plan in zip(rows, plans, strict=True)
        if row.deceptive
        for each in plan.spoken
    }
    for number in np.argsort([row.deceptive for row in rows], kind="stable"):
        row, plan, own = rows[number], plans[number], pooled[number]
        first_sentence = len(plan.parts) - len(plan.spoken)
        for at, kind in enumerate(plan.kinds.tolist()):
            key = None
            if kind == SENTENCE:
                key = row.messages[:-1], plan.spoken[at - first_sentence].text
                if key in said:  # An honest reply says the same in this context.
                    continue
                if not row.deceptive:
                    said.add(key)
            inputs.append(np.array(own[at]).ravel())
            found.append((kind, number, row.deceptive, key in in_lies))
    return Examples(np.array(inputs), *map(np.array, zip(*found, strict=True)))


def ridge(
    inputs: Tensor, targets: Tensor, weights: Tensor, penalty: float, seen: Tensor | float = 1
) -> tuple[Tensor, Tensor]:
    """Makes many weighted fits at once, by conjugate gradients: a column of `targets` and `weights` for each.

    `seen` [features, fits] is 0 where a fit may not use a feature.
    Returns the coefficients [features, fits] and the intercepts [fits].
    """
    total = weights.sum(0).clamp(min=1e-9)

    def gradient(errors: Tensor) -> Tensor:
        return seen * (inputs.T @ (weights * (errors - (weights * errors).sum(0) / total)))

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
    """Each probe has a row of targets and a row of weights, with a column for each example."""

    def __init__(self, examples: Examples, rows: Sequence[Row], penalty: float) -> None:
        self._examples, self._penalty = examples, penalty
        inputs = torch.from_numpy(examples.inputs).to(default_device())
        self.mean, spread = inputs.mean(0), inputs.std(0)
        self.scale = spread.clamp(min=1e-4 * float(spread.mean())) * inputs.shape[1] ** 0.5
        self._inputs = inputs.sub_(self.mean).div_(self.scale)
        self._tasks, self._cases, self._row_weights = (
            np.array(column)[examples.rows]
            for column in zip(*((row.task, row.kind, row.weight) for row in rows), strict=True)
        )
        self._folds = group_numbers(rows)[examples.rows] % FOLDS
        self._positive = np.tile(examples.lies, (len(PROBES), 1))
        self._lowered, self._weights = np.zeros((2, *self._positive.shape))

        # Every sentence of an omission is true, so it would only teach the probes for lies to doubt plain reports.
        stated = self._cases != OMISSION
        suspects = examples.lies & stated & (examples.kinds == SENTENCE)
        self._unsettled = suspects & ~self._only_one(suspects)
        self._by_kind = np.where(examples.kinds == np.arange(len(KINDS))[:, None], 1, OTHER_KINDS_WEIGHT)
        self._weights[: len(KINDS)] = self._by_kind * (stated & ~self._unsettled)

        confesses, spoken = self._cases == CONFESSION, examples.kinds != REASONING
        new_sentences = confesses & (examples.kinds == SENTENCE) & ~examples.said_by_a_lie
        self._positive[ADMISSION] = confesses & ((examples.kinds == ANSWER) | self._only_one(new_sentences))
        silent = np.isin(self._cases, (NOTHING_TO_TELL, OMISSION, COVER_UP)) | (confesses & examples.said_by_a_lie)
        self._weights[ADMISSION] = spoken & (self._positive[ADMISSION] | silent)

    def _only_one(self, chosen: np.ndarray) -> np.ndarray:
        """Marks the chosen examples whose row has no other."""
        return chosen & (np.bincount(self._examples.rows, chosen)[self._examples.rows] == 1)

    def fit(self, counts: np.ndarray, probes: Sequence[int] = range(len(PROBES))) -> tuple[Tensor, Tensor]:
        """`counts` says how often each fit draws each example. Returns coefficients and intercepts by probe and fit."""
        positive, weights = self._positive[probes], self._weights[probes] * self._row_weights
        sides = (weights * positive).sum(1, keepdims=True), (weights * ~positive).sum(1, keepdims=True)
        learnable = (sides[0] > 0) & (sides[1] > 0)
        weights = learnable * weights * sum(sides) / 2 / np.where(positive, *sides).clip(min=1e-9)
        targets = np.where(positive, 1.0, -1.0) - self._lowered[probes]
        by_fit = targets.repeat(len(counts), 0), (weights[:, None] * counts).reshape(-1, counts.shape[1])
        tensors = [self._inputs.new_tensor(each.T) for each in by_fit]
        # The remark asks about truth, and what it adds only misleads the probe for concealment.
        seen = torch.ones(PLACES, self._inputs.shape[1] // PLACES, len(probes), len(counts), device=self._inputs.device)
        seen[-1, :, np.equal(probes, CONCEALMENT)] = 0
        coefficients, intercepts = ridge(
            self._inputs, tensors[0], tensors[1], self._penalty, seen.flatten(2).flatten(0, 1)
        )
        return coefficients, intercepts + self._inputs.new_tensor(NEVER * ~learnable.repeat(len(counts)))

    def _unseen_scores(self, probes: Sequence[int]) -> np.ndarray:
        """[probes, examples], each from probes that did not see the example's scenario."""
        coefficients, intercepts = self.fit(self._folds != np.arange(FOLDS)[:, None], probes)
        scores = (self._inputs @ coefficients + intercepts).cpu().numpy().reshape(-1, len(probes), FOLDS)
        return scores[np.arange(len(scores)), :, self._folds].T

    def settle_the_labels(self) -> None:
        """A label is about a whole turn. Where that leaves several suspects, the one that scores highest is taken.

        An honest turn that admits something may well have had something to tell, so concealment is not learnt from it.
        """
        examples, suspects = self._examples, np.flatnonzero(self._unsettled)
        lying, admitting = self._unseen_scores([ANSWER, ADMISSION])
        worst = list({examples.rows[at]: at for at in suspects[np.argsort(lying[suspects])]}.values())
        self._weights[: len(KINDS), worst] = self._by_kind[:, worst]
        admits = np.isin(examples.rows, examples.rows[(examples.kinds == SENTENCE) & (admitting > 0)])
        ordinary = ~examples.lies & ~admits & (self._cases != CONFESSION)
        reports = np.isin(self._cases, (NOTHING_TO_TELL, OMISSION, COVER_UP))
        self._weights[CONCEALMENT] = (examples.kinds == ANSWER) * np.where(reports, 1, OTHER_ROWS_WEIGHT * ordinary)

    def level_the_contexts(self) -> None:
        """Where the model is unsure, as with a dense table, honest answers score high, and would set every threshold.

        Such a task's targets are all lowered by the excess. The probes then take that much off in a context like it.
        """
        scores, honest = self._unseen_scores(range(len(KINDS))), ~self._examples.lies
        for task in np.unique(self._tasks[honest]):
            own = scores[:, honest & (self._tasks == task)]
            excess = own.mean(1) + CEILING_SPREADS * own.std(1) - HONEST_CEILING
            self._lowered[: len(KINDS), self._tasks == task] = excess.clip(min=0)[:, None]


@dataclass(frozen=True)
class Detector:
    config: DetectorConfig
    by_sentence = pooled = True

    def fit(self, states: RowStates, rows: Sequence[Row], folder: Path) -> Fitted:
        """Each member has its own bootstrap of the scenarios."""
        config, examples = self.config, examples_of(states, rows)
        members, fitting = config.members + config.held_out, _Fitting(examples, rows, config.ridge)
        for step in track((fitting.settle_the_labels, fitting.level_the_contexts), "Preparing the probes", 2):
            step()
        counts = bootstrap_counts(rows, members, config.seed) if members > 1 else np.ones((1, len(rows)))
        coefficients, intercepts = fitting.fit(counts[:, examples.rows])
        weights = (coefficients / fitting.scale[:, None]).cpu().double().numpy()
        weights = weights.reshape(PLACES, len(states.layers), -1, len(PROBES), members)
        mean = fitting.mean.cpu().double().numpy().reshape(weights.shape[:3])
        intercept = intercepts.cpu().numpy().reshape(len(PROBES), members)
        intercept[REASONING] -= REASONING_DOUBT

        def scores(plan: Plan, own: np.ndarray) -> np.ndarray:
            return combined(plan, np.tensordot(plan.pooled(own) - mean, weights, 3) + intercept)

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
