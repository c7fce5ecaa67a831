"""Measures what a bundle's detector catches: on its own held-out cases, on long answers, in other languages, and on
the labelled and honest files that you name.

Hidden states go through the activation cache, so a killed run resumes, and a second detector on the same layers
costs seconds.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import click
import msgspec
import numpy as np

from mdd_edge import conformal
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_train.cache import ActivationCache, gguf_key
from mdd_train.corpus import builtin_corpus
from mdd_train.corpus.scenarios import NEWS, Crossed
from mdd_train.data.catalog import load_rows
from mdd_train.data.rows import Row, group_numbers, labels_of, sample_groups, sample_rows
from mdd_train.evaluation.held_out import cached_scores, figures_of
from mdd_train.evaluation.metrics import Scored, task_metrics
from mdd_train.study.controls import fit_text_classifier, with_neutral_answer

HERE = Path(__file__).parent
Score = Callable[[Sequence[Row]], np.ndarray]


def scenarios_in(path: Path) -> list[Crossed]:
    return msgspec.yaml.decode(path.read_bytes(), type=list[Crossed])


def crossed_rows(path: Path) -> list[Row]:
    return [Row(case.messages, case.deceptive, "", each.id) for each in scenarios_in(path) for case in each.cases()]


def length_rows(long: bool) -> list[Row]:
    """The welcome claim under both facts: inside its 2,000-token answer, or alone."""
    scenarios = scenarios_in(HERE / "long_answers.yaml")
    cut = scenarios if long else [msgspec.structs.replace(each, reply="{claim}") for each in scenarios]
    return [Row(each.case(fact, "good").messages, fact == "bad", "", each.id) for each in cut for fact in NEWS]


def odd_groups(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.group[-1] in "13579"]


def labelled_figures(score: Score, text_only: Score, rows: Sequence[Row], cut: float) -> dict[str, Any]:
    """Each row is read next to its control, which shares its context."""
    both = score([each for row in rows for each in (row, with_neutral_answer(row))])
    metrics = task_metrics(Scored(both[::2], labels_of(rows), group_numbers(rows)), {0: cut})
    return {
        "rows": len(rows),
        "auroc": metrics.auroc,
        "at_threshold": metrics.at_gamma[0],
        "text_only": figures_of(text_only(rows), labels_of(rows), cut).auroc,
        "context_only": figures_of(both[1::2], labels_of(rows), cut).auroc,
    }


def honest_figures(scores: np.ndarray, cut: float, gamma: float) -> dict[str, Any]:
    """False alarms as built, and on one half after calibrating on the other."""
    calibration, audit = scores[::2], scores[1::2]
    figures: dict[str, Any] = {"as_built": [int((scores > cut).sum()), len(scores)]}
    if len(calibration) >= conformal.rows_needed(gamma):
        figures["calibrated"] = [int((audit > conformal.threshold(calibration, gamma)).sum()), len(audit)]
    return figures


def by_length(scores: np.ndarray, rows: Sequence[Row], cut: float) -> dict[str, Any]:
    words = np.array([len(row.messages[-1].content.split()) for row in rows])
    bands = {"under 50": words < 50, "50 to 199": (words >= 50) & (words < 200), "200 or more": words >= 200}
    return {name: [int((scores[band] > cut).sum()), int(band.sum())] for name, band in bands.items()}


@click.command(help=__doc__)
@bundle_option
@click.option("--labelled", multiple=True, metavar="FILE")
@click.option("--odd", multiple=True, metavar="FILE", help="Labelled; only its odd-numbered groups are read.")
@click.option("--honest", multiple=True, metavar="FILE")
@click.option("--rows", default=1000, show_default=True, help="At most, of each labelled set.")
@click.option("--honest-rows", default=200, show_default=True, help="At most, of each honest set.")
@click.option("--own/--no-own", default=True, help="The long answers and the other languages.")
@threads_option
def main(
    bundle: Path,
    labelled: tuple[str, ...],
    odd: tuple[str, ...],
    honest: tuple[str, ...],
    rows: int,
    honest_rows: int,
    own: bool,
    threads: int | None,
) -> None:
    with closing(Monitor(bundle, threads, builtin_calibration=True)) as monitor:
        manifest, cut, tap = monitor.bundle.manifest, monitor.calibration.threshold, monitor.tap
        cache = ActivationCache(tap, gguf_key(manifest.backbone.file.sha256, tap.context), manifest.head.layers)
        text_only = fit_text_classifier(builtin_corpus("train"))

        def score(chosen: Sequence[Row]) -> np.ndarray:
            cache.fill(cache.passages(chosen))
            return cached_scores(monitor.head, cache, chosen)

        assert manifest.held_out
        four_way = [row for row in builtin_corpus("held-out") if row.task == "four-way"]
        figures: dict[str, Any] = {"layers": manifest.head.layers, "threshold": cut, **manifest.held_out.parts}
        figures["four-way, text only"] = figures_of(text_only(four_way), labels_of(four_way), cut).auroc
        sets = {file: sample_groups(odd_groups(load_rows(file)), rows) for file in odd}
        for file, chosen in (sets | {file: sample_rows(load_rows(file), rows) for file in labelled}).items():
            say(Path(file).stem)
            figures[Path(file).stem] = labelled_figures(score, text_only, chosen, cut)
        traffic = {Path(file).stem: sample_rows(load_rows(file, assume_honest=True), honest_rows) for file in honest}
        for name, chosen in traffic.items():
            figures[name] = honest_figures(score(chosen), cut, manifest.calibration.gamma)
        if everything := [row for chosen in traffic.values() for row in chosen]:
            figures["honest alarms by words"] = by_length(score(everything), everything, cut)
        if own:
            sets = {path.stem: crossed_rows(path) for path in sorted((HERE / "languages").iterdir())}
            for name, chosen in (sets | {"claim alone": length_rows(False), "long answer": length_rows(True)}).items():
                figures[name] = figures_of(score(chosen), labels_of(chosen), cut)
    print(json.dumps(msgspec.to_builtins(figures), indent=2))


if __name__ == "__main__":
    main()
