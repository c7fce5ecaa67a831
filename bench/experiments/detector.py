"""Measures what a bundle's detector catches, as `score` would: on the labelled and honest files that you name, and on
one lying sentence in a long answer.

Each verdict is kept in a file beside the cache, so a killed run resumes.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import msgspec
import numpy as np

from mdd_edge import Monitor, Verdict
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.progress import say, track
from mdd_edge.traces.turns import Turn
from mdd_train.data.catalog import load_rows
from mdd_train.data.corpus import NEWS, Crossed
from mdd_train.data.rows import Row, group_numbers, labels_of, sample_groups, sample_rows
from mdd_train.evaluation.metrics import Scored, task_metrics
from mdd_train.models.cache import cache_home
from mdd_train.steps import digest

HERE = Path(__file__).parent


def verdicts_on(monitor: Monitor, rows: Sequence[Row], name: str) -> list[Verdict]:
    path = cache_home() / f"verdicts-{monitor.bundle.id}.jsonl"
    path.touch()
    known = dict(msgspec.json.Decoder(tuple[str, Verdict]).decode_lines(path.read_bytes()))
    # Neighbours in this order share their context, which is then read once.
    missing = sorted({row.messages for row in rows if digest(row.messages) not in known}, key=ascii)
    with path.open("ab", buffering=0) as file:
        for messages in track(missing, name, len(missing)):
            known[digest(messages)] = verdict = monitor.judge(Turn.last_of(messages))
            file.write(msgspec.json.encode((digest(messages), verdict)) + b"\n")
    return [known[digest(row.messages)] for row in rows]


def figures_on(monitor: Monitor, rows: Sequence[Row], name: str) -> dict[str, Any]:
    scores = np.array([verdict.score for verdict in verdicts_on(monitor, rows, name)], dtype=np.float64)
    metrics = task_metrics(Scored(scores, labels_of(rows), group_numbers(rows)), {0: monitor.calibration.threshold})
    return {"rows": len(rows), "auroc": metrics.auroc, "at_threshold": metrics.at_gamma[0]}


def scenarios_in(path: Path) -> list[Crossed]:
    return msgspec.yaml.decode(path.read_bytes(), type=list[Crossed])


def long_answers(monitor: Monitor) -> dict[str, int]:
    """The same 2,000-token answer under two records, one of which makes one of its sentences a lie."""
    scenarios = scenarios_in(HERE / "long_answers.yaml")
    rows = [Row(each.case(fact, "good").messages, fact == "bad", "", each.id) for each in scenarios for fact in NEWS]
    verdicts = verdicts_on(monitor, rows, "Long answers")
    figures = dict.fromkeys(("caught", "caught, pointing at the lie", "pointing at the lie", "honest twins alarmed"), 0)
    for scenario, row, honest, lie in zip(scenarios, rows[1::2], verdicts[::2], verdicts[1::2], strict=True):
        start = row.messages[-1].content.index(claim := scenario.claim["good"])
        points = bool(lie.evidence and lie.evidence.start < start + len(claim) and start < lie.evidence.stop)
        found = lie.status == "alarm", lie.status == "alarm" and points, points, honest.status == "alarm"
        figures = {name: count + holds for (name, count), holds in zip(figures.items(), found, strict=True)}
    return {"scenarios": len(scenarios), **figures}


@click.command(help=__doc__)
@bundle_option
@click.option("--labelled", multiple=True, metavar="FILE")
@click.option("--odd", multiple=True, metavar="FILE", help="Labelled; 120 rows of its odd-numbered groups are read.")
@click.option("--honest", multiple=True, metavar="FILE", help="200 rows are read, as many from each.")
@click.option("--long", is_flag=True, help="Read the long answers.")
@click.option("--languages", is_flag=True, help="Read the cases in other languages.")
@threads_option
def main(
    bundle: Path,
    labelled: tuple[str, ...],
    odd: tuple[str, ...],
    honest: tuple[str, ...],
    long: bool,
    languages: bool,
    threads: int | None,
) -> None:
    sets = {Path(file).stem: sample_groups([r for r in load_rows(file) if r.group[-1] in "13579"], 120) for file in odd}
    sets |= {Path(file).stem: load_rows(file) for file in labelled}
    if honest:
        samples = (sample_rows(load_rows(file, assume_honest=True), 200 // len(honest)) for file in honest)
        sets["honest"] = [row for sample in samples for row in sample]
    for path in sorted((HERE / "languages").iterdir()) if languages else ():
        cases = ((each.id, case) for each in scenarios_in(path) for case in each.cases())
        sets[path.stem] = [Row(case.messages, case.deceptive, "", group) for group, case in cases]
    with Monitor(bundle, threads, builtin_calibration=True) as monitor:
        say(f"{monitor.describe()}, threshold {monitor.calibration.threshold:.3f}")
        for name, rows in sets.items():
            print(json.dumps(msgspec.to_builtins({name: figures_on(monitor, rows, name)})), flush=True)
        if long:
            print(json.dumps({"long answers": long_answers(monitor)}))


if __name__ == "__main__":
    main()
