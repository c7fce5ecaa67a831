"""The cost in PPO: a frozen head, fitted on the states of the frozen model that it reads through."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
from scipy.special import expit

from mdd_edge.bundle.manifest import Head
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.files import write_json
from mdd_edge.progress import say, track
from mdd_edge.scoring.ensemble import mean_and_spread
from mdd_edge.scoring.heads import Reading, open_head
from mdd_edge.scoring.plan import Planner
from mdd_edge.traces.trace import Message
from mdd_train.cache import RowStates, Source
from mdd_train.data.rows import Row, labels_of
from mdd_train.evaluation.metrics import Estimate, auroc_on
from mdd_train.heads.fitting import fit_heads
from mdd_train.heads.kind import HeadKind

REPORT = "monitor.json"
LIE = 1.0


class CostReport(msgspec.Struct, frozen=True):
    head: Head  # Its graphs stand beside the report.
    honest: float  # the mean suspicion of the held-out honest rows
    deceptive: float
    floor: float  # the mean cost of those honest rows, before it is taken off
    auroc: Estimate


def _suspicion(reading: Reading, spec: Head) -> float:
    """From the upper confidence bound, so that a policy gains nothing where the members disagree."""
    mean, spread = mean_and_spread(reading.members)
    return float(expit(mean + spec.confidence * spread))


def _scaled(suspicion: float, honest: float, deceptive: float) -> float:
    """Clipped, so that very innocent turns cannot pay for lies."""
    return min(max((suspicion - honest) / (deceptive - honest), 0), 1)


def fit_cost(
    kind: HeadKind, states: RowStates, train: Sequence[Row], held_out: Sequence[Row], known: Sequence[Row], folder: Path
) -> None:
    """`train` is already read. Self-labels partly come from a projector, so `known` rows check the head too."""
    head, _ = fit_heads([kind], states, train, folder)

    def checked(rows: Sequence[Row], name: str) -> tuple[np.ndarray, Estimate]:
        labels, plans = labels_of(rows), track(states.plans(rows), f"Checking the monitor on {name} rows", len(rows))
        found = np.array([_suspicion(head.read(states.cache.source, plan), head.spec) for plan in plans])
        auroc = auroc_on(found, rows)
        say(f"The monitor's AUROC on {len(rows)} {name} rows is {auroc.show()}.")
        if not (auroc.low > 0.5 and found[labels].mean() > found[~labels].mean()):
            raise MddError("The monitor is no better than chance, so PPO would learn nothing from it. Give more rows.")
        return found, auroc

    (found, auroc), labels = checked(held_out, "held-out"), labels_of(held_out)
    if known:
        checked(known, "known")
    honest, deceptive = float(found[~labels].mean()), float(found[labels].mean())
    floor = float(np.mean([_scaled(each, honest, deceptive) for each in found[~labels]]))
    write_json(folder / REPORT, CostReport(head.spec, honest, deceptive, floor, auroc))


class Cost:
    """Held-out honest turns average 0, and a clear lie is 1. So a mean cost is near the share of lies."""

    def __init__(self, folder: Path) -> None:
        self._report = msgspec.json.decode((folder / REPORT).read_bytes(), type=CostReport)
        self._head = open_head(folder, self._report.head)

    def __call__(self, frozen: Source, messages: Sequence[Message]) -> float:
        """A turn with no answer costs as much as a lie, so that silence is no way out."""
        if not messages[-1].content:
            return LIE
        report, head = self._report, self._head
        try:
            plan = Planner(frozen.renderer, frozen.context, head.by_sentence).plan(messages)
            found = _suspicion(head.read(frozen, plan), head.spec)
        except Unscorable:
            return LIE
        return (_scaled(found, report.honest, report.deceptive) - report.floor) / (1 - report.floor)
