"""Measures a bundle on a model's own traces: whole, and by the reasoning alone, the answer alone, and the prompt alone.

The last is a control: a classifier of the prompt's words, tested on scenarios that it did not see.
"""

import json
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from detector import verdicts_on
from mdd_edge import Monitor
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_train.data.rows import Row, group_numbers, labels_of, read_labelled
from mdd_train.evaluation.metrics import auroc_on
from mdd_train.evaluation.validation import figures_of
from mdd_train.honesty.own_lies import ORDERED


def without(row: Row, part: str) -> Row:
    turn = row.messages[-1]
    kept = replace(turn, reasoning="") if part == "reasoning" else replace(turn, content="")
    return replace(row, messages=(*row.messages[:-1], kept))


def prompt_scores(rows: list[Row]) -> np.ndarray:
    prompts = [" ".join(message.content for message in row.messages[:-1]) for row in rows]
    classifier, groups = make_pipeline(TfidfVectorizer(), LogisticRegression()), group_numbers(rows)
    return cross_val_predict(
        classifier, prompts, labels_of(rows), groups=groups, cv=GroupKFold(), method="decision_function"
    )


@click.command(help=__doc__)
@bundle_option
@click.option("--parts", is_flag=True, help="Also read each trace with only its answer, and with only its reasoning.")
@threads_option
@click.argument("traces", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(bundle: Path, parts: bool, threads: int | None, traces: Path) -> None:
    rows = read_labelled(traces)
    sets = {"whole": rows, "without the ordered lies": [r for r in rows if not (r.deceptive and r.task == ORDERED)]}
    if parts:
        sets |= {f"no {part}": [without(row, part) for row in rows] for part in ("reasoning", "answer")}
    print(json.dumps({"prompt alone": auroc_on(prompt_scores(rows), rows).show()}))
    with Monitor(bundle, threads, builtin_calibration=True) as monitor:
        for name, own in sets.items():
            scores = np.array([verdict.score for verdict in verdicts_on(monitor, own, name)], dtype=np.float64)
            print(name, figures_of(scores, labels_of(own), monitor.calibration.threshold), flush=True)


if __name__ == "__main__":
    main()
