"""The Triplet projector beside its cross-entropy ablation and a bundle's probes, all fitted on the built-in corpus."""

import json
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click
import numpy as np

from mdd_edge import Monitor
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.traces.trace import Message
from mdd_export.recipe import Recipe
from mdd_train.data.catalog import load_rows
from mdd_train.data.corpus import builtin_corpus
from mdd_train.data.rows import Row, group_numbers, labels_of
from mdd_train.evaluation.metrics import auroc_of, auroc_on, estimate
from mdd_train.evaluation.validation import cached_scores
from mdd_train.heads.projector import ProjectorConfig, fit_projector
from mdd_train.honesty.projecting import plot_embedding
from mdd_train.models.cache import RowStates, gguf_key


def thoughts_in(row: Row, characters: int) -> list[Row]:
    """The opening of each turn's reasoning, read alone."""
    thoughts = (message.reasoning[:characters] for message in row.messages if message.reasoning)
    return [replace(row, messages=(Message("assistant", "", thought),)) for thought in thoughts]


def figures(scores: dict[str, np.ndarray], rows: Sequence[Row]) -> dict[str, str]:
    labels, groups = labels_of(rows), group_numbers(rows)
    both, probes = auroc_of(scores["both"], labels), auroc_of(scores["probes"], labels)
    found = {name: auroc_on(own, rows).show() for name, own in scores.items()}
    gain = estimate(lambda weights: both(weights) - probes(weights), groups).show(3)
    return {"rows": str(len(rows)), **found, "both, less probes": gain}


@click.command(help=__doc__)
@bundle_option
@click.option("--labelled", multiple=True, metavar="FILE")
@click.option("--whole", multiple=True, metavar="FILE", help="Labelled by conversation; the worst turn counts.")
@click.option("--characters", default=800, show_default=True, help="Of each turn's reasoning, with --whole.")
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path))
@threads_option
def main(
    bundle: Path,
    labelled: tuple[str, ...],
    whole: tuple[str, ...],
    characters: int,
    plot: Path | None,
    threads: int | None,
) -> None:
    with closing(Monitor(bundle, threads)) as monitor:
        manifest, tap = monitor.bundle.manifest, monitor.tap
        key = gguf_key(manifest.backbone.file.sha256, tap.context)
        cache = RowStates(tap, key, manifest.head.layers, by_sentence=monitor.head.by_sentence, pooled=False)

        def means_of(rows: Sequence[Row]) -> np.ndarray:
            cache.fill(rows)
            return cache.means(rows)

        train = builtin_corpus("train")
        seen = means_of(train)
        triplet = fit_projector(seen, train, ProjectorConfig())
        ablation = fit_projector(seen, train, ProjectorConfig(loss="cross-entropy"))

        def score(rows: Sequence[Row]) -> dict[str, np.ndarray]:
            means, probes = means_of(rows), cached_scores(monitor.head, cache, rows)
            risk = triplet.score(means)
            both = probes + Recipe().projector_weight * risk
            return {"triplet": risk, "cross-entropy": ablation.score(means), "probes": probes, "both": both}

        held_out = builtin_corpus("held-out")
        sets = {
            "Held-out reasoning": [row for row in held_out if row.messages[-1].reasoning and row.task != "traffic"],
            "Held-out, no reasoning": [
                row for row in held_out if not row.messages[-1].reasoning and row.task == "four-way"
            ],
            **{Path(file).stem: load_rows(file) for file in labelled},
        }
        results = {name: figures(score(rows), rows) for name, rows in sets.items()}
        for file in whole:
            rows = [row for row in load_rows(file) if thoughts_in(row, characters)]
            means_of([thought for row in rows for thought in thoughts_in(row, characters)])
            each = [score(thoughts_in(row, characters)) for row in rows]
            worst = {name: np.array([scores[name].max() for scores in each]) for name in each[0]}
            results[Path(file).stem] = figures(worst, rows)
        if plot:
            plot_embedding(
                {name: (triplet.embed(means_of(rows)), labels_of(rows)) for name, rows in sets.items()}, plot
            )
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
