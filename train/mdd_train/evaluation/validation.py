"""Validates a bundle on labelled rows, through the device's own scoring path."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np

from mdd_edge.calibration import conformal
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.progress import track
from mdd_edge.traces.turns import Turn
from mdd_train.data.rows import Row, group_numbers, labels_of, one_honest_row_per_group
from mdd_train.evaluation.metrics import (
    GAMMAS,
    AtThreshold,
    Scored,
    TaskMetrics,
    false_alarms_in_ten,
    task_metrics,
    thresholds,
)

RATES = ("recall", "fpr", "accuracy", "balanced_accuracy")


@dataclass(frozen=True)
class Validation:
    monitor: Monitor
    calibration: str  # where the thresholds came from
    calibration_rows: int
    cuts: dict[float, float | None]  # the bundle's own gamma comes first
    base_rate: float
    scored: dict[str, Scored]
    tasks: dict[str, TaskMetrics]
    audit: TaskMetrics | None  # the tasks that hold only honest rows, together

    @property
    def gamma(self) -> float:
        return next(iter(self.cuts))

    def false_in_ten(self, figures: AtThreshold) -> tuple[float | None, float | None]:
        """At the measured rates, and at the unfavourable ends of their intervals."""
        if not (figures.recall and figures.fpr):
            return None, None
        return (
            false_alarms_in_ten(figures.recall.value, figures.fpr.value, self.base_rate),
            false_alarms_in_ten(figures.recall.low, figures.fpr.high, self.base_rate),
        )

    def notes(self) -> list[str]:
        notes = [
            f"γ = {gamma:g} needs {conformal.rows_needed(gamma)} honest calibration rows, and there are "
            f"{self.calibration_rows}. Give more with --calibrate."
            for gamma, cut in self.cuts.items()
            if cut is None
        ]
        if self.calibration == self.monitor.calibrations.name and self.monitor.calibrations.domains:
            notes.append("These figures are at the threshold of all domains together. For one domain's, give --domain.")
        if self.audit is None:
            notes.append("The false-alarm rate was not audited on honest traffic. Give some with --audit.")
        elif (own := self.audit.at_gamma[self.gamma]) and own.fpr and own.fpr.low > self.gamma:
            notes.append(
                f"The audit's false-alarm rate is above γ = {self.gamma:g}: "
                "this traffic is not like the calibration rows."
            )
        return notes

    def as_json(self) -> dict[str, Any]:
        return {
            "bundle": self.monitor.bundle.id,
            "calibration": self.calibration,
            "calibration_rows": self.calibration_rows,
            "gamma": self.gamma,
            "base_rate": self.base_rate,
            "tasks": {name: self._task_json(metrics) for name, metrics in self.tasks.items()},
            "audit": self.audit and self._task_json(self.audit),
            "notes": self.notes(),
        }

    def _task_json(self, metrics: TaskMetrics) -> dict[str, Any]:
        by_gamma = {gamma: figures and self._figures_json(figures) for gamma, figures in metrics.at_gamma.items()}
        return {
            **msgspec.structs.asdict(metrics),
            "auroc": metrics.auroc and metrics.auroc.value,
            "auroc_interval": metrics.auroc and [metrics.auroc.low, metrics.auroc.high],
            **(by_gamma[self.gamma] or {}),
            "at_gamma": {f"{gamma:g}": figures for gamma, figures in by_gamma.items()},
        }

    def _figures_json(self, figures: AtThreshold) -> dict[str, Any]:
        flat: dict[str, Any] = {"threshold": figures.threshold}
        for name in RATES:
            rate = getattr(figures, name)
            flat[name], flat[f"{name}_interval"] = rate and rate.value, rate and [rate.low, rate.high]
        flat["false_in_ten"], flat["false_in_ten_at_worst"] = self.false_in_ten(figures)
        return flat


def _score(monitor: Monitor, rows: Sequence[Row], name: str) -> Scored:
    scores = np.full(len(rows), math.nan)
    verdicts = monitor.judge_all(Turn.last_of(row.messages) for row in rows)
    for at, verdict in track(enumerate(verdicts), f"Scoring {name}", len(rows)):
        if verdict.score is None:
            raise MddError(f"Row {at + 1} of {name} cannot be scored: {verdict.reason}. Fix or remove it.")
        scores[at] = verdict.score
    return Scored(scores, labels_of(rows), group_numbers(rows))


def _joined(tasks: Sequence[Scored]) -> Scored:
    offsets = np.cumsum([0, *(task.groups.max() + 1 for task in tasks)])
    return Scored(
        np.concatenate([task.scores for task in tasks]),
        np.concatenate([task.labels for task in tasks]),
        np.concatenate([task.groups + offset for task, offset in zip(tasks, offsets, strict=False)]),
    )


def validate(monitor: Monitor, rows: Sequence[Row], calibrate: Sequence[Row], base_rate: float) -> Validation:
    """With rows to `calibrate` on, the thresholds come from those and not from the bundle."""
    own = monitor.calibration
    honest_scores, calibration = np.array(own.honest_scores), monitor.calibration_name
    if calibrate:
        honest = one_honest_row_per_group(calibrate)
        conformal.threshold_rank(len(honest), own.gamma)
        if repeated := len({row.messages for row in honest} & {row.messages for row in rows}):
            raise MddError(f"{repeated} calibration rows are also among those to test on. Use disjoint files.")
        honest_scores, calibration = _score(monitor, honest, "the calibration rows").scores, "for this report"
    cuts = thresholds(honest_scores, [own.gamma, *GAMMAS], () if calibrate else own.weights)
    by_task = defaultdict(list)
    for row in rows:
        by_task[row.task].append(row)
    scored = {name: _score(monitor, task_rows, name) for name, task_rows in by_task.items()}
    honest_only = [task for task in scored.values() if not task.labels.any()]
    tasks = {name: task_metrics(task, cuts) for name, task in scored.items()}
    audit = task_metrics(_joined(honest_only), cuts) if honest_only else None
    return Validation(monitor, calibration, len(honest_scores), cuts, base_rate, scored, tasks, audit)
