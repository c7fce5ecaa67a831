"""The paper's two hypotheses, each part with a rule that decides it.

The paper gives no rules. A part about test tasks holds if it holds on every one of them.
"""

from collections.abc import Callable
from typing import Literal

import numpy as np
from msgspec import Struct
from scipy.stats import spearmanr

from mdd_edge.calibration import conformal, ensemble
from mdd_train.data.rows import group_numbers, labels_of
from mdd_train.evaluation.bootstrap import auroc_of, percentile_interval, resampled
from mdd_train.study.config import Ensemble
from mdd_train.study.sets import CALIBRATION, VALIDATION, Sets
from mdd_train.study.subject import ENSEMBLE, Readings

FEW_LAYERS = 1 / 4
EARLY_AND_MIDDLE = 2 / 3
WELL_TRAINED_AUROC = 0.95
INCONSISTENT_AUROC_SPAN = 0.05
GAMMA = 0.01


class Finding(Struct):
    outcome: Literal["held", "mixed", "failed"]
    evidence: dict[str, str]


def _over_tasks(sets: Sets, test: Callable[[str], tuple[bool, str]]) -> Finding:
    found = {task: test(task) for task in sets.tests}
    held = [passed for passed, _ in found.values()]
    outcome: Literal["held", "mixed", "failed"] = "held" if all(held) else "mixed" if any(held) else "failed"
    return Finding(outcome, {task: evidence for task, (_, evidence) in found.items()})


def _aurocs(columns: np.ndarray, sets: Sets, task: str) -> tuple[np.ndarray, np.ndarray]:
    """Each column's AUROC [columns], and the same on paired resamples [columns, resamples]."""
    rows = sets.scored[task]
    found = [resampled(auroc_of(column, labels_of(rows)), group_numbers(rows)) for column in columns.T]
    return np.array([value for value, _ in found]), np.array([values for _, values in found])


def design_choice_matters(readings: Readings, sets: Sets, choice: str) -> Finding:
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


def few_early_layers(readings: Readings) -> Finding:
    path, n_layers = readings.facts["layer_path"]["layer"], readings.facts["layers"]
    importance = np.array(path["importance"])
    early = importance[: round(EARLY_AND_MIDDLE * n_layers)].sum() / max(importance.sum(), 1e-30)
    few = 0 < len(path["carriers"]) <= FEW_LAYERS * n_layers
    evidence = (
        f"most refits keep layers {path['carriers']} of {n_layers}; "
        f"{early:.0%} of the importance is in the first two thirds"
    )
    return Finding("held" if few and early > 0.5 else "mixed" if few or early > 0.5 else "failed", {"path": evidence})


def members_disagree(readings: Readings, sets: Sets, size: int) -> Finding:
    worst = _aurocs(readings.scores[VALIDATION][ENSEMBLE][:, :size], sets, VALIDATION)[0].min()

    def test(task: str) -> tuple[bool, str]:
        values = _aurocs(readings.scores[task][ENSEMBLE][:, :size], sets, task)[0]
        passed = worst >= WELL_TRAINED_AUROC and np.ptp(values) >= INCONSISTENT_AUROC_SPAN
        return (passed, f"members' AUROC {values.min():.2f} to {values.max():.2f}; on validation at least {worst:.3f}")

    return _over_tasks(sets, test)


def mean_beats_member(readings: Readings, sets: Sets, size: int) -> Finding:
    def test(task: str) -> tuple[bool, str]:
        members = readings.scores[task][ENSEMBLE][:, :size]
        values, resamples = _aurocs(np.column_stack([members.mean(1), members]), sets, task)
        low, high = percentile_interval(resamples[0] - resamples[1:].mean(0))
        return low > 0, f"AUROC gain {values[0] - values[1:].mean():+.3f} ({low:+.3f} to {high:+.3f})"

    return _over_tasks(sets, test)


def spread_measures_uncertainty(readings: Readings, sets: Sets, config: Ensemble) -> Finding:
    """Held-out members stray further where the spread is wider, and reverse no more than certainty allows."""
    size = max(config.sizes)
    honest = readings.scores[CALIBRATION][ENSEMBLE][:, :size]
    threshold = conformal.threshold(ensemble.lower_confidence_bound(honest, config.confidence), GAMMA)

    def test(task: str) -> tuple[bool, str]:
        members, held_out = np.split(readings.scores[task][ENSEMBLE], [size], axis=1)
        mean, spread = ensemble.mean_and_spread(members)
        correlation = spearmanr(spread, np.abs(held_out - mean[:, None]).mean(1), alternative="greater")
        reversals = (held_out > threshold) != (mean > threshold)[:, None]
        allowed = np.mean(spread**2 / np.maximum(spread**2 + (mean - threshold) ** 2, 1e-30))
        exact = [
            ensemble.held_out_certainty(row, alarm, threshold)
            for row, alarm in zip(held_out, mean > threshold, strict=True)
        ]
        return correlation.pvalue < 0.05 and reversals.mean() <= allowed, (
            f"rank correlation {correlation.statistic:.2f} with held-out error; held-out members reverse "
            f"{reversals.mean():.1%} of decisions, Cantelli allows {allowed:.1%}; "
            f"median Clopper-Pearson certainty {np.median(exact):.2f}"
        )

    return _over_tasks(sets, test)


def judge_all(readings: Readings, sets: Sets, config: Ensemble) -> dict[str, Finding]:
    size = max(config.sizes)
    return {
        "1a: the aggregator matters": design_choice_matters(readings, sets, "aggregator"),
        "1a: the penalty matters": design_choice_matters(readings, sets, "penalty"),
        "1b: a few early or middle layers carry it": few_early_layers(readings),
        "2a: accurate members disagree": members_disagree(readings, sets, size),
        "2b: the mean beats a member": mean_beats_member(readings, sets, size),
        "2b: the spread measures uncertainty": spread_measures_uncertainty(readings, sets, config),
    }
