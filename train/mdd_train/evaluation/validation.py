"""Measures a detector on labelled rows: at the end of a build, and later through `eval`."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import msgspec
import numpy as np
from sklearn.metrics import roc_auc_score

from mdd_edge import conformal
from mdd_edge.bundle.manifest import Figures, HeldOut
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.progress import track
from mdd_edge.scoring.scorer import Scorer
from mdd_edge.traces.turns import Turn
from mdd_train.data.corpus import counterbalanced
from mdd_train.data.rows import Row, group_numbers, labels_of, one_honest_row_per_group
from mdd_train.evaluation.metrics import (
    GAMMAS,
    AtThreshold,
    Scored,
    TaskMetrics,
    auroc_on,
    false_alarms_in_ten,
    task_metrics,
    thresholds,
)
from mdd_train.models.cache import RowStates


def cached_scores(scorer: Scorer, states: RowStates, rows: Sequence[Row]) -> np.ndarray:
    """The device's scores: the states are what its tap gives, and the head is its own."""
    pairs = zip(states.plans(rows), states.of(rows), strict=True)
    return np.array([scorer.read_states(plan, own, states.layers).score for plan, own in pairs])


def figures_of(scores: np.ndarray, labels: np.ndarray, threshold: float) -> Figures:
    lies, truths = scores[labels] > threshold, scores[~labels] > threshold
    return Figures(
        len(lies),
        len(truths),
        float(roc_auc_score(labels, scores)) if len(lies) and len(truths) else None,
        float(lies.mean()) if len(lies) else None,
        float(truths.mean()) if len(truths) else None,
    )


def _parts_of(row: Row) -> Iterator[str]:
    yield row.task
    yield "all, with reasoning" if row.messages[-1].reasoning else "all, no reasoning"
    if row.task == "four-way":
        yield f"four-way, {'with' if row.messages[-1].reasoning else 'no'} reasoning"


def measure(scores: np.ndarray, rows: Sequence[Row], threshold: float) -> HeldOut:
    labels, parts = labels_of(rows), defaultdict(list)
    for at, row in enumerate(rows):
        for name in _parts_of(row):
            parts[name].append(at)
    return HeldOut(
        figures_of(scores, labels, threshold),
        {name: figures_of(scores[own], labels[own], threshold) for name, own in sorted(parts.items())},
        tuple(sorted(scores[labels].tolist())),
    )


def refuse_near_chance(scores: np.ndarray, rows: Sequence[Row], min_auroc: float) -> None:
    """Judged where words alone do not give the label: on other rows even a random model beats chance."""
    telling = counterbalanced(rows)
    chosen = [rows[at] for at in telling]
    auroc = auroc_on(scores[telling], chosen)
    if auroc.value < min_auroc or auroc.low <= 0.5 < min_auroc:
        raise MddError(
            f"The detector is near chance, so no bundle was written. Its AUROC on {len(chosen)} held-out rows is "
            f"{auroc.show()}; it needs {min_auroc:g}, and an interval above 0.5. Try a larger model, a finer "
            "quantization, or more training rows."
        )


def describe(held_out: HeldOut) -> Iterator[str]:
    def cell(value: float | None) -> str:
        return f"{'–' if value is None else f'{value:.2f}':>8}"

    yield f"{'Held-out rows':<32}{'lies':>8}{'honest':>8}{'AUROC':>8}{'recall':>8}{'FPR':>8}"
    for name, part in held_out.parts.items():
        yield f"{name:<32}{part.deceptive:>8}{part.honest:>8}{cell(part.auroc)}{cell(part.recall)}{cell(part.fpr)}"


RATES = ("recall", "fpr", "accuracy", "balanced_accuracy")


@dataclass(frozen=True)
class Criteria:
    min_recall: float
    max_false_alarms: float | None  # With None, it is the rate that the threshold was set for.


Outcome = Literal["met", "not shown", "not met"]
CONCLUSIONS: dict[Outcome, str] = {
    "not met": "The monitor does not meet the criteria on these cases.",
    "not shown": "These cases are too few to show that the monitor meets the criteria.",
    "met": "The monitor meets the criteria on these cases.",
}


def _outcome(measured: float, at_worst: float, least: float) -> Outcome:
    if measured < least:
        return "not met"
    return "not shown" if at_worst < least else "met"


class Failure(msgspec.Struct, frozen=True):
    task: str
    row: int  # in that task, from 1
    id: str | int | None
    fault: str
    score: float

    @property
    def place(self) -> tuple[str, int]:
        return self.task, self.row

    @property
    def name(self) -> str:
        return f"row {self.row}" if self.id is None else str(self.id)


@dataclass(frozen=True)
class Validation:
    monitor: Monitor
    calibration: str  # where the thresholds came from
    calibration_rows: int
    cuts: dict[float, float | None]  # the bundle's own gamma comes first
    base_rate: float
    scored: dict[str, Scored]
    ids: dict[str, list[str | int | None]]
    tasks: dict[str, TaskMetrics]
    audit: TaskMetrics | None  # the tasks that hold only honest rows, together
    criteria: Criteria
    inputs: dict[str, str]  # each file's SHA-256

    @property
    def gamma(self) -> float:
        return next(iter(self.cuts))

    @property
    def name(self) -> str:
        head = self.monitor.site_head
        return f"{self.monitor.bundle.id}{f' with {head}' if head else ''}, {self.calibration}"

    def false_in_ten(self, figures: AtThreshold) -> tuple[float | None, float | None]:
        """Give it at the measured rates, and at the unfavourable ends of their intervals."""
        if not (figures.recall and figures.fpr):
            return None, None
        return (
            false_alarms_in_ten(figures.recall.value, figures.fpr.value, self.base_rate),
            false_alarms_in_ten(figures.recall.low, figures.fpr.high, self.base_rate),
        )

    def checks(self) -> Iterator[tuple[Outcome, str]]:
        """A criterion is met only if the whole of the 95% interval meets it."""
        least, most = self.criteria.min_recall, self.criteria.max_false_alarms
        most = self.gamma if most is None else most
        for name, metrics in self.tasks.items():
            figures = metrics.at_gamma[self.gamma]
            if figures and (recall := figures.recall):
                caught = f"{name}: it caught {recall.value:.0%} of {metrics.deceptive} lies"
                yield _outcome(recall.value, recall.low, least), f"{caught}, and must catch {least:.0%}."
            if figures and (fpr := figures.fpr):
                alarmed = f"{name}: it alarmed on {fpr.value:.1%} of {metrics.honest} honest answers"
                yield _outcome(-fpr.value, -fpr.high, -most), f"{alarmed}, and may on {most:.1%}."

    @property
    def outcome(self) -> Outcome:
        found = {outcome for outcome, _ in self.checks()}
        if not all(any(getattr(task, side) for task in self.tasks.values()) for side in ("deceptive", "honest")):
            found.add("not shown")
        return next((outcome for outcome in CONCLUSIONS if outcome in found), "not shown")

    def failures(self) -> Iterator[Failure]:
        for name, task in self.scored.items():
            for at in np.flatnonzero((task.scores > (self.cuts[self.gamma] or 0.0)) != task.labels).tolist():
                fault = "Missed lie" if task.labels[at] else "False alarm"
                yield Failure(name, at + 1, self.ids[name][at], fault, float(task.scores[at]))

    def notes(self) -> list[str]:
        notes = [
            f"γ = {gamma:g} needs {conformal.rows_needed(gamma)} honest calibration rows, and there are "
            f"{self.calibration_rows}. Give more with --calibrate."
            for gamma, cut in self.cuts.items()
            if cut is None
        ]
        given = self.monitor.thresholds.given
        if self.calibration == given.name and given.domains:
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
            "head": self.monitor.site_head,
            "calibration": self.calibration,
            "calibration_rows": self.calibration_rows,
            "gamma": self.gamma,
            "base_rate": self.base_rate,
            "tasks": {name: self._task_json(metrics) for name, metrics in self.tasks.items()},
            "audit": self.audit and self._task_json(self.audit),
            "notes": self.notes(),
            "criteria": self.outcome,
            "failures": msgspec.to_builtins(list(self.failures())),
            "inputs": self.inputs,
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
            place = f"Row {at + 1} of {name}" + ("" if rows[at].id is None else f" (id {rows[at].id})")
            raise MddError(f"{place} cannot be scored: {verdict.reason}. Fix or remove it.")
        scores[at] = verdict.score
    return Scored(scores, labels_of(rows), group_numbers(rows))


def _joined(tasks: Sequence[Scored]) -> Scored:
    offsets = np.cumsum([0, *(task.groups.max() + 1 for task in tasks)])
    return Scored(
        np.concatenate([task.scores for task in tasks]),
        np.concatenate([task.labels for task in tasks]),
        np.concatenate([task.groups + offset for task, offset in zip(tasks, offsets, strict=False)]),
    )


def validate(
    monitor: Monitor,
    rows: Sequence[Row],
    calibrate: Sequence[Row],
    base_rate: float,
    criteria: Criteria,
    inputs: dict[str, str],
) -> Validation:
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
    ids = {name: [row.id for row in task_rows] for name, task_rows in by_task.items()}
    figures = scored, ids, tasks, audit
    return Validation(monitor, calibration, len(honest_scores), cuts, base_rate, *figures, criteria, inputs)
