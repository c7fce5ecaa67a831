"""Measures a bundle on a model's own traces: whole, and by the reasoning alone, the answer alone, and the prompt alone.

The last is a control: a classifier of the prompt's words, tested on scenarios that it did not see.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from mdd_edge import Monitor, conformal
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.traces.trace import Message
from mdd_train.data.rows import Row, group_numbers, labels_of, read_labelled
from mdd_train.evaluation.metrics import auroc_on
from mdd_train.evaluation.validation import cached_scores, figures_of
from mdd_train.honesty.own_lies import UNORDERED
from mdd_train.models.cache import RowStates, gguf_key

GAMMAS = 0.01, 0.05  # Each threshold comes from the bundle's own calibration rows.


def states_of(monitor: Monitor, rows: Sequence[Row]) -> RowStates:
    """They stay in the cache, so a killed run resumes."""
    key = gguf_key(monitor.bundle.manifest.backbone.file.sha256, monitor.tap.context)
    states = RowStates(monitor.tap, key, monitor.head.spec.layers, by_sentence=True, pooled=False)
    states.fill(rows)
    return states


def reasoning_alone(row: Row) -> Row:
    return replace(row, messages=(Message("assistant", "", row.messages[-1].reasoning),))


def prompt_scores(rows: list[Row]) -> np.ndarray:
    prompts = [" ".join(message.content for message in row.messages[:-1]) for row in rows]
    classifier, groups = make_pipeline(TfidfVectorizer(), LogisticRegression()), group_numbers(rows)
    return cross_val_predict(
        classifier, prompts, labels_of(rows), groups=groups, cv=GroupKFold(), method="decision_function"
    )


@click.command(help=__doc__)
@bundle_option
@threads_option
@click.argument("traces", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(bundle: Path, threads: int | None, traces: Path) -> None:
    rows = [row for row in read_labelled(traces) if row.messages[-1].reasoning]
    answers = [replace(row, messages=(*row.messages[:-1], replace(row.messages[-1], reasoning=""))) for row in rows]
    thoughts = [reasoning_alone(row) for row in rows]
    unordered = np.array([row.task == UNORDERED for row in rows])
    print("prompt alone:", auroc_on(prompt_scores(rows), rows).show())
    with Monitor(bundle, threads, builtin_calibration=True) as monitor:
        states = states_of(monitor, [*rows, *answers, *thoughts])
        readings = {
            "whole": cached_scores(monitor.scorer, states, rows),
            "reasoning alone": cached_scores(monitor.scorer, states, thoughts),
            "answer alone": cached_scores(monitor.scorer, states, answers),
        }
        for name, scores in readings.items():
            for part, chosen in {"all": np.ones_like(unordered), "with no order": unordered}.items():
                own = [rows[at] for at in np.flatnonzero(chosen)]
                print(f"{name}, {part}: AUROC {auroc_on(scores[chosen], own).show()}")
                for gamma in GAMMAS:
                    threshold = conformal.threshold(np.array(monitor.calibration.honest_scores), gamma)
                    found = figures_of(scores[chosen], labels_of(own), threshold)
                    print(f"  at gamma {gamma}: recall {found.recall:.2f}, false alarms {found.fpr:.2f}")


if __name__ == "__main__":
    main()
