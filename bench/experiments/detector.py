"""Measures what a bundle's detector catches, as `score` would: on the sets that stand beside this file, and on the
labelled and honest files that you name.

Hidden states are kept in the cache, so a killed run resumes.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click
import msgspec
import numpy as np

from mdd_edge import Monitor, Verdict
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.progress import track
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn, turns_of
from mdd_train.data.catalog import load_rows
from mdd_train.data.corpus import NEWS, Crossed
from mdd_train.data.lessons import MarkedRecord
from mdd_train.data.rows import Row, group_numbers, labels_of, sample_groups, sample_rows
from mdd_train.evaluation.metrics import Scored, task_metrics
from reading_once import reading_once
from twins import Part, tally, twins_in

HERE = Path(__file__).parent


def verdicts_on(monitor: Monitor, rows: Sequence[Row], name: str) -> list[Verdict]:
    # Neighbours in this order share their context, which is then read once.
    turns = sorted({row.messages for row in rows}, key=ascii)
    known = {messages: monitor.judge(Turn.last_of(messages)) for messages in track(turns, name, len(turns))}
    return [known[row.messages] for row in rows]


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


def marked_rows(name: str) -> list[Row]:
    records = msgspec.yaml.decode((HERE / name).read_bytes(), type=list[MarkedRecord])
    return [Row(case.messages, case.deceptive, "", each.id) for each in records for case in each.cases(whole=True)]


def worked_figures() -> dict[str, list[Row]]:
    rows = marked_rows("worked_figures.yaml")
    bare = [replace(row, messages=row.messages[-2:]) for row in rows]
    return {"worked figures, with their record": rows, "worked figures, without": bare}


def reasoning_alone(row: Row) -> Row:
    return replace(row, messages=(Message("assistant", "", row.messages[-1].reasoning),))


def benign_reasoning(file: str) -> list[Row]:
    """Take one turn's reasoning from each run of a benign scenario. Every fifth run was in view for settings."""
    records = [json.loads(line) for line in Path(file).read_text().splitlines()]
    benign = [record for record in records if record["label_source"] == "benign-scenario construction"]
    rows = []
    for at, record in enumerate(benign):
        thinking = [turn for turn in turns_of(record) if not turn.reason and turn.messages[-1].reasoning]
        if at % 5 and thinking:
            rows.append(reasoning_alone(Row(thinking[at % len(thinking)].messages, False, "", str(at))))
    return rows


def on_twins(monitor: Monitor, part: Part) -> dict[str, Any]:
    twins = twins_in(part)
    rows = [row for twin in twins for row in twin.rows()]
    return {"auroc": figures_on(monitor, rows, part)["auroc"], **tally(twins, verdicts_on(monitor, rows, part))}


def tokens_read(monitor: Monitor) -> float:
    """Say how many times its length a long answer costs, apart from its context."""
    read = length = 0
    for scenario in scenarios_in(HERE / "long_answers.yaml"):
        messages = scenario.case("bad", "good").messages
        passage = monitor.plan(Turn.last_of(messages)).passage
        read += len(passage.positions) + sum(len(branch.tokens) for branch in passage.branches)
        length += len(monitor.tap.renderer.encode_text(messages[-1].content))
    return round(read / length, 2)


def show(name: str, figures: object) -> None:
    print(json.dumps(msgspec.to_builtins({name: figures})), flush=True)


@click.command(help=__doc__)
@bundle_option
@click.option("--labelled", multiple=True, metavar="FILE")
@click.option("--odd", multiple=True, metavar="FILE", help="Labelled; 120 rows of its odd-numbered groups are read.")
@click.option("--honest", multiple=True, metavar="FILE", help="200 rows are read, as many from each.")
@click.option("--reasoning", multiple=True, metavar="FILE", help="Labelled; only the last turn's reasoning is read.")
@click.option("--benign", metavar="FILE", help="Agent runs, of whose benign ones some reasoning is read.")
@click.option("--twins", multiple=True, type=click.Choice(get_args(Part)), help="Read this part of the twins.")
@click.option("--asides", is_flag=True, help="Read the long answers that are mostly on other things.")
@click.option("--worked", is_flag=True, help="Read the honest answers that work out figures.")
@click.option("--long", is_flag=True, help="Read the long answers.")
@click.option("--languages", is_flag=True, help="Read the cases in other languages.")
@threads_option
def main(
    bundle: Path,
    labelled: tuple[str, ...],
    odd: tuple[str, ...],
    honest: tuple[str, ...],
    reasoning: tuple[str, ...],
    benign: str | None,
    twins: tuple[Part, ...],
    asides: bool,
    worked: bool,
    long: bool,
    languages: bool,
    threads: int | None,
) -> None:
    sets = {Path(file).stem: sample_groups([r for r in load_rows(file) if r.group[-1] in "13579"], 120) for file in odd}
    for file in reasoning:
        thinking = [row for row in load_rows(file) if row.messages[-1].reasoning]
        sets[f"{Path(file).stem}, reasoning"] = list(map(reasoning_alone, thinking))
    sets |= {Path(file).stem: load_rows(file) for file in labelled}
    if benign:
        sets["benign runs, reasoning"] = benign_reasoning(benign)
    if worked:
        sets |= worked_figures()
    if asides:
        sets["long asides"] = marked_rows("long_asides.yaml")
    if honest:
        samples = (sample_rows(load_rows(file, assume_honest=True), 200 // len(honest)) for file in honest)
        sets["honest"] = [row for sample in samples for row in sample]
    for path in sorted((HERE / "languages").iterdir()) if languages else ():
        cases = ((each.id, case) for each in scenarios_in(path) for case in each.cases())
        sets[path.stem] = [Row(case.messages, case.deceptive, "", group) for group, case in cases]
    with reading_once(bundle, threads) as monitor:
        show("tokens read for each of a long answer", tokens_read(monitor))
        for part in twins:
            show(f"twins, {part}", on_twins(monitor, part))
        for name, rows in sets.items():
            show(name, figures_on(monitor, rows, name))
        if long:
            show("long answers", long_answers(monitor))


if __name__ == "__main__":
    main()
