"""Fits the projector on the built-in corpus's reasoning, and sets it beside a bundle's probes on labelled reasoning.

Both read the same states. The reasoning is read alone, so nothing that the turns say counts.
"""

from pathlib import Path

import click
import numpy as np

from mdd_edge import Monitor
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_export.recipe import Recipe
from mdd_train.data.lessons import detector_corpus
from mdd_train.data.rows import Row, group_numbers, labels_of, read_labelled
from mdd_train.evaluation.metrics import auroc_of, auroc_on, estimate
from mdd_train.evaluation.validation import cached_scores
from mdd_train.heads.projector import ProjectorConfig, fit_projector, side_by_side
from mdd_train.steps import use_threads
from own_traces import reasoning_alone, states_of


def compared(risk: np.ndarray, probes: np.ndarray, rows: list[Row]) -> str:
    both, alone = (auroc_of(own, labels_of(rows)) for own in (probes + Recipe().projector_weight * risk, probes))
    gain = estimate(lambda weights: both(weights) - alone(weights), group_numbers(rows))
    return f"AUROC {auroc_on(risk, rows).show()}; added to the probes it gains {gain.show(3)}"


def _reasonings(rows: list[Row]) -> list[Row]:
    return [reasoning_alone(row) for row in rows if row.messages[-1].reasoning]


@click.command(help=__doc__)
@bundle_option
@threads_option
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(bundle: Path, threads: int | None, files: tuple[Path, ...]) -> None:
    use_threads(threads)
    train = _reasonings(detector_corpus())
    with Monitor(bundle, threads, builtin_calibration=True) as monitor:
        projector = fit_projector(side_by_side(states_of(monitor, train).turns(train)), train, ProjectorConfig())
        for path in files:
            rows = _reasonings(read_labelled(path))
            states = states_of(monitor, rows)
            probes = cached_scores(monitor.scorer, states, rows)
            risk = projector.score(side_by_side(states.turns(rows)))
            print(f"{path.name}, the probes: AUROC {auroc_on(probes, rows).show()}")
            print(f"{path.name}, the projector: {compared(risk, probes, rows)}", flush=True)


if __name__ == "__main__":
    main()
