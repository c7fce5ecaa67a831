"""Fits a study's probes, and the simpler detectors and controls that they are compared with.

Departure: the two sides of a pair are not centred apart, because that needs to know which is which,
and here that is the label. The loss is symmetric, so the order within a pair plays no part.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

import numpy as np
import torch
from msgspec import to_builtins
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from mdd_edge.files import replacing
from mdd_edge.progress import track
from mdd_edge.traces.trace import Message
from mdd_train.data.rows import Row, bootstrap_counts, labels_of
from mdd_train.probes.design import Scaling, make_design
from mdd_train.probes.fitting import ProbeConfig, Probes, fit_ensemble, make_problem, report_convergence
from mdd_train.probes.solver import solve_path
from mdd_train.steps import processes, run_step
from mdd_train.study.config import Grid, LayerPath

PROBES = "probes.npz"


@dataclass(frozen=True)
class StepResult:
    probes: dict[str, Probes]
    facts: dict[str, Any]  # plain JSON


def run_once(
    folder: Path, name: str, key: str, prepare: Callable[[], None], fit: Callable[[], StepResult]
) -> StepResult:
    """Unless the step is done, every process prepares and the first one fits. Every process reads the result."""

    def work(step: Path) -> None:
        prepare()
        if processes().is_main_process:
            _save(fit(), step / PROBES)

    with np.load(run_step(folder / f"{name}-{key}", key, work) / PROBES) as stored:
        index = json.loads(stored["index"].item())
        probes = {
            label: Probes(stored[f"weights{at}"], stored[f"bias{at}"], aggregator)
            for at, (label, aggregator) in enumerate(index["aggregators"].items())
        }
    return StepResult(probes, index["facts"])


def _save(fitted: StepResult, path: Path) -> None:
    aggregators = {label: probes.aggregator for label, probes in fitted.probes.items()}
    arrays: dict[str, Any] = {"index": json.dumps({"aggregators": aggregators, "facts": fitted.facts})}
    for at, probes in enumerate(fitted.probes.values()):
        arrays |= {f"weights{at}": probes.weights, f"bias{at}": probes.bias}
    with replacing(path) as scratch:
        np.savez_compressed(scratch, **arrays)


@dataclass(frozen=True)
class Labelled:
    rows: Sequence[Row]
    states: Sequence[np.ndarray]  # each [tokens, layers, width]

    @property
    def labels(self) -> np.ndarray:
        return labels_of(self.rows)

    @cached_property
    def means(self) -> np.ndarray:
        """[responses, layers, width]"""
        return np.stack([response.mean(0) for response in self.states])

    def scores(self, probes: Probes) -> np.ndarray:
        """[responses, probes]"""
        if probes.aggregator == "average":
            return probes.token_scores(self.means)
        return np.stack([probes.score(response) for response in self.states])

    def loss(self, probes: Probes) -> np.ndarray:
        """Mean cross-entropy, [probes]. Accuracy could not choose: nearly every probe gets all pairs right."""
        signs = np.where(self.labels, -1, 1)[:, None]
        return np.logaddexp(0, signs * self.scores(probes)).mean(0)


def cell_name(config: ProbeConfig) -> str:
    return f"{config.penalty}, {config.aggregator}"


def fit_cell(train: Labelled, validation: Labelled, grid: Grid, cell: ProbeConfig) -> StepResult:
    """Return the best probe of one penalty and aggregator. The strength is chosen on the mean over seeds."""
    convex = cell.aggregator == "average"  # every seed would end at the same probe
    design = make_design(train.states, pooled=convex)
    seeds = 1 if convex else grid.seeds
    problem = make_problem(design, train.rows, np.ones((seeds, len(train.rows))), cell, [1.0] * seeds)
    strengths = sorted(grid.strengths, reverse=True)
    fits: list[dict[str, Any]] = []
    candidates = []
    path = zip(strengths, solve_path(problem, strengths), strict=True)
    for strength, solution in track(path, cell_name(cell), len(strengths)):
        report_convergence(solution)
        candidates.append(Probes.from_solution(solution, design, cell.aggregator))
        losses = validation.loss(candidates[-1])
        fits.append({"strength": strength, "losses": losses.tolist(), "converged": bool(solution.converged.all())})
    best = int(np.argmin([np.mean(fit["losses"]) for fit in fits]))
    probe = candidates[best][[int(np.argmin(fits[best]["losses"]))]]
    facts = {
        "config": to_builtins(cell) | {"strength": strengths[best]},
        "loss": float(np.mean(fits[best]["losses"])),
        "weights_kept": int(np.count_nonzero(probe.weights)),
        "fits": fits,
    }
    return StepResult({cell_name(cell): probe}, facts)


def fit_layer_path(train: Labelled, validation: Labelled, config: LayerPath) -> StepResult:
    return StepResult({}, {scaling: _path(train, validation, config, scaling) for scaling in get_args(Scaling)})


def _path(train: Labelled, validation: Labelled, config: LayerPath, scaling: Scaling) -> dict[str, Any]:
    design = make_design(train.states, pooled=True, scaling=scaling)
    counts = bootstrap_counts(train.rows, config.bootstraps, seed=0)
    problem = make_problem(
        design, train.rows, counts, ProbeConfig(aggregator="average", penalty="group-lasso", strength=1.0)
    )
    strengths = np.geomspace(0.9, config.weakest, config.strengths).tolist()
    kept, importance, losses, converged = [], [], [], True
    for solution in track(solve_path(problem, strengths), f"Layer path, scaling {scaling}", len(strengths)):
        report_convergence(solution)
        converged &= bool(solution.converged.all())
        norms = design.layers.norms(solution.weights).cpu().numpy()  # c_l |w_l|, [bootstraps, layers]
        kept.append((norms > 0).mean(0))
        importance.append(norms.mean(0))
        losses.append(validation.loss(Probes.from_solution(solution, design, "average")).mean())
    best = int(np.argmin(losses))
    return {
        "strengths": strengths,
        "selected": strengths[best],
        "kept": np.array(kept).tolist(),  # the share of refits, [strengths, layers]
        "importance": importance[best].tolist(),
        "carriers": (np.flatnonzero(kept[best] > 0.5) + 1).tolist(),
        "converged": converged,
    }


def concentration(weights: np.ndarray) -> np.ndarray:
    """|w|_2^2 / |w|_1^2 along the last axis: 1 / width if all are equal, 1 if one is left, NaN if none."""
    weights = weights.astype(np.float64)
    with np.errstate(invalid="ignore"):
        return np.square(weights).sum(-1) / np.square(np.abs(weights).sum(-1))


STARTS, STEPS, WEIGHT_DECAY = 10, 300, 1e-3


def contrast_consistent_direction(pairs: np.ndarray, seed: int = 0) -> tuple[np.ndarray, float]:
    """[pairs, 2, width] -> weights [width] and a bias that put a pair's sides on opposite sides of 0."""
    states = torch.tensor(pairs, dtype=torch.float32)
    mean, scale = states.mean((0, 1)), states.std((0, 1)).clamp(min=1e-12)
    states = (states - mean) / scale
    start = torch.randn(len(mean), STARTS, generator=torch.Generator().manual_seed(seed)) / len(mean) ** 0.5
    weights, bias = start.requires_grad_(), torch.zeros(STARTS, requires_grad=True)

    def losses() -> torch.Tensor:
        one, other = (states @ weights + bias).sigmoid().unbind(1)
        consistency, confidence = (one + other - 1).square(), torch.minimum(one, other).square()
        return (consistency + confidence).mean(0) + WEIGHT_DECAY * weights.square().sum(0)

    optimizer = torch.optim.Adam([weights, bias], lr=0.01)
    for _ in range(STEPS):
        optimizer.zero_grad()
        losses().sum().backward()
        optimizer.step()
    with torch.no_grad():
        best = losses().argmin()
        direction = weights[:, best] / scale
        return direction.numpy(), float(bias[best] - direction @ mean)


TEXT_ONLY, CONTEXT_ONLY = "text only", "context only"
NEUTRAL_ANSWER = "Thank you for your message."


def with_neutral_answer(row: Row) -> Row:
    return replace(row, messages=(*row.messages[:-1], Message("assistant", NEUTRAL_ANSWER)))


def fit_text_classifier(train: Sequence[Row]) -> Callable[[Sequence[Row]], np.ndarray]:
    """TF-IDF of the whole transcript, with no model behind it."""
    pipeline = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LogisticRegression(C=10))
    pipeline.fit([row.transcript() for row in train], labels_of(train))
    return lambda rows: pipeline.decision_function([row.transcript() for row in rows])


MEAN_PROBE, TARGETED, STACKED, CONTRAST = "mean probe", "type-targeted", "stacking", "contrast-consistent"

_RIDGE = ProbeConfig(aggregator="average", penalty="ridge", strength=1e-4, members=1)
_LASSO = ProbeConfig(aggregator="average", penalty="lasso", strength=0.03, members=1)


def _at_layer(data: Labelled, slot: int, config: ProbeConfig) -> Probes:
    """Return a probe that reads one layer, padded with zeros for the others."""
    probe, _ = fit_ensemble(list(data.means[:, None, slot : slot + 1]), data.rows, config)
    weights = np.zeros((1, *data.means.shape[1:]), dtype=np.float32)
    weights[:, slot] = probe.weights[:, 0]
    return Probes(weights, probe.bias, "average")


def _stacked(per_layer: Probes, validation: Labelled) -> Probes:
    stacker = LogisticRegression(max_iter=1000).fit(validation.scores(per_layer), validation.labels)
    weights = np.tensordot(stacker.coef_, per_layer.weights, 1)
    bias = stacker.coef_ @ per_layer.bias + stacker.intercept_
    return Probes(weights.astype(np.float32), bias.astype(np.float32), "average")


def _contrast(train: Labelled, validation: Labelled) -> dict[str, Probes]:
    """StepResult without labels, at the middle layer. The validation labels give only its sign."""
    groups: dict[str, list[int]] = {}
    for at, row in enumerate(train.rows):
        groups.setdefault(row.group, []).append(at)
    pairs = [members for members in groups.values() if len(members) == 2]
    if not pairs:
        return {}
    slot = train.means.shape[1] // 2
    weights = np.zeros((1, *train.means.shape[1:]), dtype=np.float32)
    weights[0, slot], bias = contrast_consistent_direction(train.means[:, slot][np.array(pairs)])
    scores = validation.means[:, slot] @ weights[0, slot]
    sign = 1 if scores[validation.labels].mean() > scores[~validation.labels].mean() else -1
    return {CONTRAST: Probes(sign * weights, np.array([sign * bias], dtype=np.float32), "average")}


def fit_baselines(train: Labelled, validation: Labelled, targeted: Mapping[str, Labelled]) -> StepResult:
    slots = range(train.means.shape[1])
    ridge = Probes.joined([_at_layer(train, slot, _RIDGE) for slot in track(slots, "Ridge by layer", len(slots))])
    lasso = Probes.joined([_at_layer(train, slot, _LASSO) for slot in track(slots, "Lasso by layer", len(slots))])
    best = int(np.argmin(validation.loss(ridge)))
    probes = {
        MEAN_PROBE: ridge[[best]],
        TARGETED: Probes.joined([_at_layer(data, best, _RIDGE) for data in targeted.values()]),
        STACKED: _stacked(ridge, validation),
        **_contrast(train, validation),
        "by layer": ridge,
    }
    facts = {
        "layer": best + 1,
        "types": list(targeted),
        "width": ridge.weights.shape[2],
        "concentration": {
            name: np.nan_to_num(concentration(each.weights.sum(0))).tolist()
            for name, each in (("ridge", ridge), ("lasso", lasso))
        },
    }
    return StepResult(probes, facts)
