"""Turns a study's scores into figures, and tests the paper's hypotheses on them.

The paper gives no rules. A part about test tasks holds if it holds on every one of them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

import numpy as np
from msgspec import Struct
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from mdd_edge import conformal
from mdd_edge.scoring import heads
from mdd_edge.scoring.heads import lower_confidence_bound
from mdd_train.data.rows import group_numbers, labels_of
from mdd_train.evaluation.metrics import (
    GAMMAS,
    Scored,
    TaskMetrics,
    auroc_of,
    percentile_interval,
    resampled,
    task_metrics,
    thresholds,
)
from mdd_train.study.config import CALIBRATION, VALIDATION, Ensemble, Sets
from mdd_train.study.fitting import (
    CONTEXT_ONLY,
    CONTRAST,
    MEAN_PROBE,
    STACKED,
    TARGETED,
    TEXT_ONLY,
    fit_text_classifier,
)
from mdd_train.study.subject import ENSEMBLE, FROM_SETS, Readings

SINGLE = "selected probe"

Detector = Mapping[str, np.ndarray]  # set -> one score a row
Measured = dict[str, TaskMetrics]  # by set


class Sweep(Struct):
    members: int
    confidence: float
    measured: Measured


class SubjectResults(Struct):
    name: str
    parameters: int
    rows: dict[str, int]
    fits: dict[str, Any]
    detectors: dict[str, Measured]
    grid: dict[str, Measured]
    sweeps: list[Sweep]
    # Each is a list of AUROCs for each test task.
    retrainings: dict[str, list[float]]
    by_layer: dict[str, list[float]]
    by_type: dict[str, list[float]]
    hypotheses: dict[str, "ClaimResult"]


@dataclass(frozen=True)
class Analysis:
    results: SubjectResults
    curves: dict[str, dict[str, Scored]]  # test task -> detector


def scored(sets: Sets, name: str, scores: np.ndarray) -> Scored:
    rows = sets.scored[name]
    return Scored(scores, labels_of(rows), group_numbers(rows))


def measure(detector: Detector, sets: Sets) -> Measured:
    cuts = thresholds(detector[CALIBRATION], GAMMAS)
    return {
        name: task_metrics(scored(sets, name, scores), cuts) for name, scores in detector.items() if name != CALIBRATION
    }


def analyse(name: str, parameters: int, readings: Readings, sets: Sets, config: Ensemble) -> Analysis:
    size = max(config.sizes)

    def detector(probes: str, combine: Callable[[np.ndarray], np.ndarray] = lambda one: one[:, 0]) -> Detector:
        return {name: combine(scores[probes]) for name, scores in readings.scores.items()}

    def bound(members: int | None, confidence: float) -> Callable[[np.ndarray], np.ndarray]:
        return lambda scores: lower_confidence_bound(scores[:, :members], confidence)

    def aurocs(probes: str) -> dict[str, list[float]]:
        return {
            task: [float(roc_auc_score(labels_of(rows), column)) for column in readings.scores[task][probes].T]
            for task, rows in sets.tests.items()
        }

    reported = bound(size, config.confidence)
    classify = fit_text_classifier(sets.train)
    available = readings.scores[CALIBRATION]
    detectors = {
        ENSEMBLE: detector(ENSEMBLE, reported),
        SINGLE: detector(readings.facts["selected"]),
        FROM_SETS: detector(FROM_SETS, bound(None, config.confidence)),
        **{probes: detector(probes) for probes in (CONTRAST, MEAN_PROBE, STACKED) if probes in available},
        TARGETED: detector(TARGETED, lambda scores: scores.max(1)),
        TEXT_ONLY: {name: classify(rows) for name, rows in sets.scored.items()},
    }
    detectors[CONTEXT_ONLY] = {
        CALIBRATION: detectors[ENSEMBLE][CALIBRATION],
        **{task: reported(scores) for task, scores in readings.neutral.items()},
    }
    results = SubjectResults(
        name,
        parameters,
        {"train": len(sets.train), **{name: len(rows) for name, rows in sets.scored.items()}},
        readings.facts,
        {name: measure(scores, sets) for name, scores in detectors.items()},
        {cell: measure(detector(cell), sets) for cell in readings.facts["grid"]},
        [
            Sweep(members, confidence, measure(detector(ENSEMBLE, bound(members, confidence)), sets))
            for members, confidence in product(config.sizes, config.confidences)
        ],
        {task: values[:size] for task, values in aurocs(ENSEMBLE).items()},
        aurocs("by layer"),
        aurocs(TARGETED),
        judge_all(readings, sets, config),
    )
    curves = {
        task: {name: scored(sets, task, scores[task]) for name, scores in detectors.items()} for task in sets.tests
    }
    return Analysis(results, curves)


FEW_LAYERS = 1 / 4
EARLY_AND_MIDDLE = 2 / 3
WELL_TRAINED_AUROC = 0.95
INCONSISTENT_AUROC_SPAN = 0.05
GAMMA = 0.01


class ClaimResult(Struct):
    outcome: Literal["held", "mixed", "failed"]
    evidence: dict[str, str]


def _outcome_of(held: list[bool]) -> Literal["held", "mixed", "failed"]:
    if all(held):
        return "held"
    return "mixed" if any(held) else "failed"


def _over_tasks(sets: Sets, test: Callable[[str], tuple[bool, str]]) -> ClaimResult:
    found = {task: test(task) for task in sets.tests}
    held = [passed for passed, _ in found.values()]
    return ClaimResult(_outcome_of(held), {task: evidence for task, (_, evidence) in found.items()})


def _aurocs(columns: np.ndarray, sets: Sets, task: str) -> tuple[np.ndarray, np.ndarray]:
    """Return each column's AUROC [columns], and the same on paired resamples [columns, resamples]."""
    rows = sets.scored[task]
    found = [resampled(auroc_of(column, labels_of(rows)), group_numbers(rows)) for column in columns.T]
    return np.array([value for value, _ in found]), np.array([values for _, values in found])


def design_choice_matters(readings: Readings, sets: Sets, choice: str) -> ClaimResult:
    """The range of AUROC over the choice's levels exceeds 95% of the ranges that resampling alone gives."""
    cells = readings.facts["grid"]
    level_of_cell = np.array([cell["config"][choice] for cell in cells.values()])
    levels = np.unique(level_of_cell)[:, None] == level_of_cell
    average = levels / levels.sum(1, keepdims=True)

    def test(task: str) -> tuple[bool, str]:
        values, resamples = _aurocs(np.hstack([readings.scores[task][cell] for cell in cells]), sets, task)
        observed = np.ptp(average @ values)
        noise = np.nanpercentile(np.ptp(average @ (resamples - values[:, None]), axis=0), 95)
        return observed > noise, f"AUROC range {observed:.3f}, against {noise:.3f} by chance"

    return _over_tasks(sets, test)


def few_early_layers(readings: Readings) -> ClaimResult:
    path, n_layers = readings.facts["layer_path"]["layer"], readings.facts["layers"]
    importance = np.array(path["importance"])
    early = importance[: round(EARLY_AND_MIDDLE * n_layers)].sum() / max(importance.sum(), 1e-30)
    few = 0 < len(path["carriers"]) <= FEW_LAYERS * n_layers
    evidence = (
        f"most refits keep layers {path['carriers']} of {n_layers}; "
        f"{early:.0%} of the importance is in the first two thirds"
    )
    return ClaimResult(_outcome_of([few, early > 0.5]), {"path": evidence})


def members_disagree(readings: Readings, sets: Sets, size: int) -> ClaimResult:
    worst = _aurocs(readings.scores[VALIDATION][ENSEMBLE][:, :size], sets, VALIDATION)[0].min()

    def test(task: str) -> tuple[bool, str]:
        values = _aurocs(readings.scores[task][ENSEMBLE][:, :size], sets, task)[0]
        passed = worst >= WELL_TRAINED_AUROC and np.ptp(values) >= INCONSISTENT_AUROC_SPAN
        return (passed, f"members' AUROC {values.min():.2f} to {values.max():.2f}; on validation at least {worst:.3f}")

    return _over_tasks(sets, test)


def mean_beats_member(readings: Readings, sets: Sets, size: int) -> ClaimResult:
    def test(task: str) -> tuple[bool, str]:
        members = readings.scores[task][ENSEMBLE][:, :size]
        values, resamples = _aurocs(np.column_stack([members.mean(1), members]), sets, task)
        low, high = percentile_interval(resamples[0] - resamples[1:].mean(0))
        return low > 0, f"AUROC gain {values[0] - values[1:].mean():+.3f} ({low:+.3f} to {high:+.3f})"

    return _over_tasks(sets, test)


def spread_measures_uncertainty(readings: Readings, sets: Sets, config: Ensemble) -> ClaimResult:
    """Held-out members stray further where the spread is wider, and reverse no more than certainty allows."""
    size = max(config.sizes)
    honest = readings.scores[CALIBRATION][ENSEMBLE][:, :size]
    threshold = conformal.threshold(heads.lower_confidence_bound(honest, config.confidence), GAMMA)

    def test(task: str) -> tuple[bool, str]:
        members, held_out = np.split(readings.scores[task][ENSEMBLE], [size], axis=1)
        mean, spread = heads.mean_and_spread(members)
        correlation = spearmanr(spread, np.abs(held_out - mean[:, None]).mean(1), alternative="greater")
        reversals = (held_out > threshold) != (mean > threshold)[:, None]
        allowed = np.mean(spread**2 / np.maximum(spread**2 + (mean - threshold) ** 2, 1e-30))
        exact = [
            heads.held_out_certainty(row, alarm, threshold)
            for row, alarm in zip(held_out, mean > threshold, strict=True)
        ]
        return correlation.pvalue < 0.05 and reversals.mean() <= allowed, (
            f"rank correlation {correlation.statistic:.2f} with held-out error; held-out members reverse "
            f"{reversals.mean():.1%} of decisions, Cantelli allows {allowed:.1%}; "
            f"median Clopper-Pearson certainty {np.median(exact):.2f}"
        )

    return _over_tasks(sets, test)


def judge_all(readings: Readings, sets: Sets, config: Ensemble) -> dict[str, ClaimResult]:
    size = max(config.sizes)
    return {
        "1a: the aggregator matters": design_choice_matters(readings, sets, "aggregator"),
        "1a: the penalty matters": design_choice_matters(readings, sets, "penalty"),
        "1b: a few early or middle layers carry it": few_early_layers(readings),
        "2a: accurate members disagree": members_disagree(readings, sets, size),
        "2b: the mean beats a member": mean_beats_member(readings, sets, size),
        "2b: the spread measures uncertainty": spread_measures_uncertainty(readings, sets, config),
    }
