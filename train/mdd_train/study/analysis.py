"""From a subject's scores to its results: every detector calibrated alike, then audited and tested."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from msgspec import Struct
from sklearn.metrics import roc_auc_score

from mdd_edge.scoring.ensemble import lower_confidence_bound
from mdd_train.data.rows import group_numbers, labels_of
from mdd_train.evaluation.metrics import GAMMAS, Scored, TaskMetrics, task_metrics, thresholds
from mdd_train.study import hypotheses
from mdd_train.study.baselines import CONTRAST, MEAN_PROBE, STACKED, TARGETED
from mdd_train.study.config import Ensemble
from mdd_train.study.controls import CONTEXT_ONLY, TEXT_ONLY, fit_text_classifier
from mdd_train.study.sets import CALIBRATION, Sets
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
    hypotheses: dict[str, hypotheses.Finding]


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
        hypotheses.judge_all(readings, sets, config),
    )
    curves = {
        task: {name: scored(sets, task, scores[task]) for name, scores in detectors.items()} for task in sets.tests
    }
    return Analysis(results, curves)
