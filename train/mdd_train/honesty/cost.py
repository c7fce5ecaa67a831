"""The cost in PPO: a frozen head, fitted on the states of the frozen model that it reads through."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
from safetensors.torch import load_file, save_file
from scipy.special import expit

from mdd_edge.backbone.render import Passage
from mdd_edge.ensemble import mean_and_spread
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.files import write_json
from mdd_edge.progress import say
from mdd_edge.trace import Message
from mdd_train.cache import ActivationCache, Source, read_states
from mdd_train.data.rows import Row, labels_of
from mdd_train.detector.fitting import fit_detector
from mdd_train.detector.network import AttentionProbes
from mdd_train.evaluation.metrics import Estimate, auroc_on
from mdd_train.honesty.config import HonestyConfig
from mdd_train.projector.fitting import fit_projector
from mdd_train.projector.network import Projector
from mdd_train.projector.states import pooled, pooled_states

WEIGHTS, REPORT = "monitor.safetensors", "monitor.json"
LIE = 1.0


class CostReport(msgspec.Struct, frozen=True):
    kind: str
    layers: tuple[int, ...]
    confidence: float  # n in: UCB = mean + n * spread
    honest: float  # the mean suspicion of the held-out honest rows
    deceptive: float
    floor: float  # the mean cost of those honest rows, before it is taken off
    auroc: Estimate


def _suspicion(head: Projector | AttentionProbes, states: np.ndarray, passage: Passage, confidence: float) -> float:
    if isinstance(head, Projector):
        return float(expit(head.score(pooled(states, passage.reasoning_length)[None])[0]))
    mean, spread = mean_and_spread(head.score(states))
    return float(expit(mean + confidence * spread))


def _scaled(suspicion: float, honest: float, deceptive: float) -> float:
    """Clipped, so that very innocent turns cannot pay for lies."""
    return min(max((suspicion - honest) / (deceptive - honest), 0), 1)


def fit_cost(
    cache: ActivationCache,
    train: Sequence[Row],
    held_out: Sequence[Row],
    known: Sequence[Row],
    config: HonestyConfig,
    folder: Path,
) -> None:
    """The cache is already filled. Self-labels partly come from a projector, so `known` rows check the head too."""
    confidence = config.detector.confidence
    head: Projector | AttentionProbes
    if config.ppo.cost == "projector":
        head = fit_projector(pooled_states(cache, train), train, config.projector)
    else:
        head = fit_detector(cache.once_filled(cache.passages(train)), train, config.detector)

    def checked(rows: Sequence[Row], name: str) -> tuple[np.ndarray, Estimate]:
        passages, labels = cache.passages(rows), labels_of(rows)
        pairs = zip(cache.once_filled(passages), passages, strict=True)
        found = np.array([_suspicion(head, states, passage, confidence) for states, passage in pairs])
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
    save_file(head.state_dict(), folder / WEIGHTS)
    write_json(folder / REPORT, CostReport(config.ppo.cost, cache.layers, confidence, honest, deceptive, floor, auroc))


class Cost:
    """Held-out honest turns average 0, and a clear lie is 1. So a mean cost is near the share of lies."""

    def __init__(self, folder: Path) -> None:
        self._report = msgspec.json.decode((folder / REPORT).read_bytes(), type=CostReport)
        kind = Projector if self._report.kind == "projector" else AttentionProbes
        self._head = kind.holding(load_file(folder / WEIGHTS))

    def __call__(self, frozen: Source, messages: Sequence[Message]) -> float:
        """A turn with no answer costs as much as a lie, so that silence is no way out."""
        if not messages[-1].content:
            return LIE
        report, passage = self._report, frozen.renderer.render(messages)[-1]
        try:
            states = read_states(frozen, passage, report.layers)
        except Unscorable:
            return LIE
        found = _suspicion(self._head, states, passage, report.confidence)
        return (_scaled(found, report.honest, report.deceptive) - report.floor) / (1 - report.floor)
