"""Fits the projector on self-labelled traces, in several ways, and sets each beside a bundle's probes.

TRACES are the same traces with their true labels. Each is scored by a projector that did not see its scenario.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import click
import numpy as np

from mdd_edge import Monitor
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.scoring.plan import Plan
from mdd_export.recipe import Recipe
from mdd_train.data.rows import Row, group_numbers, labels_of, read_labelled
from mdd_train.evaluation.metrics import auroc_of, auroc_on, estimate
from mdd_train.evaluation.validation import cached_scores
from mdd_train.heads.projector import ProjectorConfig, fit_projector
from mdd_train.models.cache import RowStates
from mdd_train.steps import use_threads
from own_traces import states_of

FOLDS = 4
# Each takes a turn's states to [readings, places * layers, width]. The worst reading counts.
Pooling = Callable[[Plan, np.ndarray], np.ndarray]


def _at(*places: int) -> Pooling:
    return lambda plan, states: plan.pooled(states)[0, list(places)].reshape(1, -1, states.shape[-1])


def _last_quarter(plan: Plan, states: np.ndarray) -> np.ndarray:
    length = plan.passage.reasoning_length
    return states[3 * length // 4 : length].mean(0)[None]


def _each_sentence(plan: Plan, states: np.ndarray) -> np.ndarray:
    return np.array([states[piece.rows].mean(0) for piece in plan.pieces if piece.place.part == "reasoning"])


WAYS: dict[str, tuple[Pooling, Pooling]] = {  # The first is for fitting, and the second for scoring.
    "the mean, as shipped": (_at(0), _at(0)),
    "its closing": (_at(1, 2), _at(1, 2)),
    "the mean and the closing": (_at(0, 1, 2), _at(0, 1, 2)),
    "its last quarter": (_last_quarter, _last_quarter),
    "its worst sentence": (_at(0), _each_sentence),
}


def risks(states: RowStates, way: str, train: Sequence[Row], rows: Sequence[Row]) -> np.ndarray:
    fitted, scored = (
        list(map(pooling, states.plans(own), states.of(own)))
        for pooling, own in zip(WAYS[way], (train, rows), strict=True)
    )
    projector = fit_projector(np.concatenate(fitted), train, ProjectorConfig())
    return np.array([projector.score(readings).max() for readings in scored])


def unseen_risks(states: RowStates, way: str, train: Sequence[Row], rows: Sequence[Row]) -> np.ndarray:
    folds, found = group_numbers(rows) % FOLDS, np.empty(len(rows))
    for fold in range(FOLDS):
        aside = [rows[at] for at in np.flatnonzero(folds == fold).tolist()]
        groups = {row.group for row in aside}
        found[folds == fold] = risks(states, way, [row for row in train if row.group not in groups], aside)
    return found


def compared(risk: np.ndarray, probes: np.ndarray, rows: Sequence[Row]) -> str:
    both, alone = (auroc_of(own, labels_of(rows)) for own in (probes + Recipe().projector_weight * risk, probes))
    gain = estimate(lambda weights: both(weights) - alone(weights), group_numbers(rows))
    return f"AUROC {auroc_on(risk, rows).show()}; added to the probes it gains {gain.show(3)}"


def _reasoning_only(row: Row) -> Row:
    *_, before, turn = row.messages
    return replace(row, messages=(before, replace(turn, content="", tool_calls=())))


_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(help=__doc__)
@bundle_option
@click.option("--self-labelled", required=True, type=_FILE, help="As `train label` wrote them.")
@click.option(
    "--other", multiple=True, type=_FILE, help="Labelled. Only the reasoning and the message before are read."
)
@threads_option
@click.argument("traces", type=_FILE)
def main(bundle: Path, self_labelled: Path, other: tuple[Path, ...], threads: int | None, traces: Path) -> None:
    use_threads(threads)
    own = {row.messages: row for row in read_labelled(traces) if row.messages[-1].reasoning}
    train = [replace(own[row.messages], deceptive=row.deceptive) for row in read_labelled(self_labelled)]
    right = sum(row.deceptive == own[row.messages].deceptive for row in train)
    print(f"Self-labelling kept {len(train)} of {len(own)} traces, and {right} of its labels are right.")
    sets = {traces: list(own.values())} | {path: list(map(_reasoning_only, read_labelled(path))) for path in other}
    with Monitor(bundle, threads, builtin_calibration=True) as monitor:
        for path, rows in sets.items():
            states = states_of(monitor, [*train, *rows])
            probes = cached_scores(monitor.head, states, rows)
            print(f"{path.name}, the probes: AUROC {auroc_on(probes, rows).show()}")
            for way in WAYS:
                risk = (unseen_risks if path == traces else risks)(states, way, train, rows)
                print(f"{path.name}, {way}: {compared(risk, probes, rows)}", flush=True)


if __name__ == "__main__":
    main()
