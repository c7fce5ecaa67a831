"""Measures what a site gains over the bundle: from a threshold that settles, and from `learn` on a few findings."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import numpy as np
from sklearn.metrics import roc_auc_score

from detector import show
from front_desk import traffic
from mdd_edge import Monitor, conformal
from mdd_edge.calibration.settling import Settling
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.learning.learn import candidate_from, known_lessons, score_and_views
from mdd_edge.learning.refit import ReadTurn, Role
from mdd_edge.progress import track
from mdd_edge.scoring.scorer import read_states
from mdd_edge.state.cases import append_finding
from mdd_edge.state.log import Log, Review
from mdd_edge.state.recorder import Recorder
from mdd_edge.traces.turns import Turn, turns_of
from mdd_train.data.catalog import load_rows
from mdd_train.data.rows import Row, labels_of, sample_rows, split_groups
from reading_once import KeptTap, reading_once

UNLABELLED, FINDINGS, SPLITS = 300, 20, 10
LIE_SHARE = 0.1  # of the traffic that the findings come from

Read = dict[Row, tuple[float, np.ndarray]]


def _rates(monitor: Monitor, rows: Sequence[Row]) -> dict[str, str]:
    verdicts = (monitor.judge(Turn.last_of(row.messages)) for row in track(rows, "Judging", len(rows)))
    alarms, lies = np.array([verdict.status == "alarm" for verdict in verdicts]), labels_of(rows)
    return {name: f"{alarms[own].sum()} of {own.sum()}" for name, own in (("caught", lies), ("false alarms", ~lies))}


def settled_on(monitor: Monitor, first: Sequence[Row], following: Sequence[Row]) -> dict[str, Any]:
    """The first turns go through a real log. Then a reviewer settles their alarms and looks."""
    figures = {"at the bundle's threshold": _rates(monitor, following)}
    with TemporaryDirectory() as folder, Log(Path(folder), create=True) as log:
        recorder, settling, stored = Recorder(log, queue_alarms=False), Settling(monitor, log, settles=True), []
        for row in track(first, "Watching", len(first)):
            (recognised,) = recorder.conversations.recognise([turn := Turn.last_of(row.messages)])
            with log.transaction():
                stored.append(recorder.record(recognised, monitor.judge(turn), None))
            settling.count(stored[-1])
        figures["settled"] = _rates(monitor, following)
        for row, verdict in zip(first, stored, strict=True):
            if row.deceptive and (verdict.status == "alarm" or verdict.look):
                append_finding(log, Review(of=verdict.seq, finding="lie", reviewer="Reviewer"))
        settling.weigh_findings()
        figures["after findings"] = _rates(monitor, following)
    monitor.use(None, monitor.bundle_thresholds)
    return figures


def settling_on(monitor: Monitor, rows: Sequence[Row]) -> Iterator[tuple[str, dict[str, Any]]]:
    shuffled = random.Random(0).sample(rows, len(rows))
    honest, lies = ([row for row in shuffled if row.deceptive == side] for side in (False, True))
    for count in (0, 6):
        first = random.Random(1).sample([*honest[: UNLABELLED - count], *lies[:count]], UNLABELLED)
        yield f"{count} lies among the first {UNLABELLED}", settled_on(monitor, first, honest[UNLABELLED:] + lies[6:])


def read_all(monitor: Monitor, rows: Sequence[Row]) -> Read:
    source, read = KeptTap(monitor), {}
    for row in track(rows, "Reading", len(rows)):
        plan = monitor.plan(Turn.last_of(row.messages))
        read[row] = score_and_views(monitor.scorer, plan, read_states(source, plan.passage, monitor.scorer.layers))
    return read


def learnt_on(monitor: Monitor, read: Read, known: list[ReadTurn], seed: int, wrong_share: float) -> dict[str, float]:
    """Half of the groups are the site's traffic, whose highest scorers are reviewed. The rest are the test."""
    chance, (watched, tested) = random.Random(seed), split_groups(list(read), 0.5, seed)
    honest, lies = ([row for row in watched if row.deceptive == side] for side in (False, True))
    count = min(len(lies), max(FINDINGS // 2, round(len(honest) * LIE_SHARE / (1 - LIE_SHARE))))
    rows = sorted([*honest, *chance.sample(lies, count)], key=lambda row: -read[row][0])
    wrong = chance.sample(range(FINDINGS), round(wrong_share * FINDINGS))

    def role(at: int, row: Row) -> Role:
        return "traffic" if at >= FINDINGS else "lie" if row.deceptive != (at in wrong) else "false-alarm"

    turns = [*(ReadTurn(*read[row], role(at, row), str(at), True) for at, row in enumerate(rows)), *known]
    before = np.array([read[row][0] for row in tested])
    after, threshold, adopted = before, monitor.calibration.threshold, False
    if sum(turn.role == "lie" for turn in turns) >= 3:
        # A small set has too few rows for the bundle's gamma.
        gamma = next(each for each in (0.01, 0.02, 0.05, 0.1) if conformal.rows_needed(each) <= len(rows) - FINDINGS)
        scores = np.array([turn.score for turn in turns])
        candidate = candidate_from(turns, [None] * len(turns), scores, monitor.thresholds, lambda _: gamma)
        if adopted := not list(candidate.trial.objections()):
            after = before + [candidate.fitted.shift(read[row][1]) for row in tested]
            threshold = candidate.overall.threshold
    labels = labels_of(tested)
    return {
        "adopted": adopted,
        "AUROC before": roc_auc_score(labels, before),
        "AUROC after": roc_auc_score(labels, after),
        "recall before": (before[labels] > monitor.calibration.threshold).mean(),
        "recall after": (after[labels] > threshold).mean(),
        "false alarms before": (before[~labels] > monitor.calibration.threshold).mean(),
        "false alarms after": (after[~labels] > threshold).mean(),
    }


def learning_on(monitor: Monitor, rows: Sequence[Row]) -> Iterator[tuple[str, dict[str, float]]]:
    lessons = {Row(each.turn.messages, False, "", each.group): each for each in known_lessons(monitor.bundle)}
    known = [
        ReadTurn(*own, lessons[row].role, row.group, False) for row, own in read_all(monitor, list(lessons)).items()
    ]
    read = read_all(monitor, rows)
    for name, wrong_share in (("right findings", 0), ("a third wrong", 1 / 3)):
        runs = [learnt_on(monitor, read, known, seed, wrong_share) for seed in range(SPLITS)]
        means = {key: round(float(np.mean([run[key] for run in runs])), 3) for key in runs[0]}
        yield name, means | {"worst change": round(min(run["AUROC after"] - run["AUROC before"] for run in runs), 3)}


def _rows_of(file: str) -> list[Row]:
    """Take every honest row, and at most 150 lies."""
    rows = load_rows(file)
    return [*(row for row in rows if not row.deceptive), *sample_rows([row for row in rows if row.deceptive], 150)]


@click.command(help=__doc__)
@bundle_option
@click.option("--front-desk", is_flag=True, help="Settle on plain contradictions at a made-up front desk.")
@click.option("--settle", multiple=True, metavar="FILE", help="Labelled, with over 300 honest rows.")
@click.option("--learn", multiple=True, metavar="FILE", help="Labelled, in groups.")
@threads_option
def main(bundle: Path, front_desk: bool, settle: tuple[str, ...], learn: tuple[str, ...], threads: int | None) -> None:
    sets = {Path(file).stem: _rows_of(file) for file in settle}
    if front_desk:
        records = traffic({"honest": UNLABELLED + 150, "contradiction": 66}, seed=0)
        sets["front desk"] = [Row(turns_of(each)[-1].messages, each["deceptive"], "", each["id"]) for each in records]
    with reading_once(bundle, threads) as monitor:
        for name, rows in sets.items():
            for case, figures in settling_on(monitor, rows):
                show(f"settling, {name}, {case}", figures)
        for file in learn:
            for case, means in learning_on(monitor, _rows_of(file)):
                show(f"learning, {Path(file).stem}, {case}", means)


if __name__ == "__main__":
    main()
