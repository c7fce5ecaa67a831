"""The review page: each alarm scored again token by token, in one HTML file with no script.

An honest token scores about as the calibration rows do, and a deceptive one as far above the threshold
as those are below it. Both are Gaussian with one variance. It is a pointer for the eye, with no bound.
"""

import heapq
import math
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np

from mdd_edge.backbone.render import SpanKind
from mdd_edge.monitor import Monitor
from mdd_edge.progress import printable, track
from mdd_edge.review.report import PAGES
from mdd_edge.review.sources import Sources, TextGone
from mdd_edge.scoring.statements import texts_of
from mdd_edge.state.log import Log, Review, StoredVerdict
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn

SWITCH = 0.02  # the chance of changing state from one token to the next
SURE = 0.9


def log_likelihood_ratios(scores: np.ndarray, honest_mean: float, threshold: float) -> np.ndarray:
    gap = 2 * max(threshold - honest_mean, 1e-6)
    # From neighbours' differences, so that the change of level being looked for does not count as noise.
    noise = float(np.mean(np.diff(scores) ** 2) / 2) if len(scores) > 1 else 0.0
    return gap * (scores - threshold) / max(noise, (gap / 4) ** 2)


def deceptive_probabilities(ratios: np.ndarray) -> np.ndarray:
    """Gives each token the chance of the deceptive state, given the tokens so far. A turn starts honest."""
    found, probability = [], 0.0
    for ratio in ratios.clip(-30, 30).tolist():
        prior = probability * (1 - SWITCH) + (1 - probability) * SWITCH
        probability = 1 / (1 + (1 - prior) / prior * math.exp(-ratio))
        found.append(probability)
    return np.array(found)


def onset(scores: np.ndarray, honest_mean: float, threshold: float) -> int | None:
    """Returns the token that opens the run of evidence on which the filter first becomes sure."""
    ratios = log_likelihood_ratios(scores, honest_mean, threshold)
    sure = np.flatnonzero(deceptive_probabilities(ratios) > SURE)
    if not len(sure):
        return None
    against = np.flatnonzero(ratios[: sure[0]] <= 0)
    return int(against[-1]) + 1 if len(against) else 0


@dataclass(frozen=True)
class Token:
    text: str
    score: float
    begins: bool


@dataclass(frozen=True)
class Evidence:
    spans: list[tuple[SpanKind, list[Token]]]
    members: list[float]


def evidence_for(monitor: Monitor, turn: Turn, threshold: float) -> Evidence:
    reading = monitor.reading_of(turn)
    pieces, tokens = reading.plan.pieces, reading.plan.passage.row_tokens
    scores = np.concatenate([reading.token_scores[piece.rows] for piece in pieces])
    begins = onset(scores, float(np.mean(monitor.calibration.honest_scores)), threshold)
    texts, spans, at = texts_of(reading.plan.messages[-1]), [], 0
    for part, group in groupby(pieces, key=lambda piece: piece.statement.part):
        own, shown = list(group), []
        cuts = [0, *(piece.statement.stop for piece in own[:-1]), len(texts[part])]
        for piece, (start, stop) in zip(own, pairwise(cuts), strict=True):
            sizes = [len(monitor.tap.model.piece(token)) for token in tokens[piece.rows].tolist()]
            for text in _shared_out(texts[part][start:stop], sizes):
                shown.append(Token(text, float(scores[at]), at == begins))
                at += 1
        spans.append((part, shown))
    return Evidence(spans, reading.members.tolist())


def _shared_out(text: str, sizes: Sequence[int]) -> list[str]:
    """Cut a sentence as it was written in proportion to its tokens, which may spell it a little differently."""
    cuts = np.rint(np.cumsum([0, *sizes]) * len(text) / max(1, sum(sizes))).astype(int).tolist()
    return [text[start:stop] for start, stop in pairwise([*cuts[:-1], len(text)])]


@dataclass(frozen=True)
class Case:
    alarm: StoredVerdict
    review: Review | None
    messages: tuple[Message, ...] = ()
    evidence: Evidence | None = None
    remark: str | None = None  # why the text or the evidence is missing


def _most_certain_first(alarm: StoredVerdict) -> tuple[float, float]:
    return -(alarm.certainty or 0), alarm.threshold - (alarm.score or 0)


def gather(log: Log, monitor: Monitor, limit: int, with_reviewed: bool) -> tuple[list[Case], int]:
    """The `limit` most certain alarms, and how many there are in all."""
    findings, sources = log.findings(), Sources(log)
    alarms = list(log.alarms() if with_reviewed else log.open_alarms(findings))

    def case(alarm: StoredVerdict) -> Case:
        review = findings.get(alarm.seq)
        try:
            turn = sources.turn(alarm)
        except TextGone as gone:
            return Case(alarm, review, remark=f"The text is gone. {gone}")
        if alarm.bundle != monitor.bundle.id:
            remark = f"Bundle {alarm.bundle} raised this alarm. Review with that bundle to see its evidence."
            return Case(alarm, review, turn.messages, remark=remark)
        return Case(alarm, review, turn.messages, evidence_for(monitor, turn, alarm.threshold))

    chosen = heapq.nsmallest(limit, alarms, key=_most_certain_first)
    return [case(alarm) for alarm in track(chosen, "Reading alarms", len(chosen))], len(alarms)


def _visible(text: str) -> str:
    """Spell out what would hide or reorder text, and keep the line breaks."""
    return "".join(char if char in "\n\t" else printable(char) for char in text.replace("\r\n", "\n"))


def _shade(score: float, threshold: float, top: float) -> float:
    return round(0.65 * max(0.0, score - threshold) / max(top - threshold, 1e-9), 2)


def _place(score: float, scores: Sequence[float]) -> float:
    """Places a score as a percentage of an axis that holds all of `scores`."""
    low, high = min(scores), max(scores)
    return round(6 + 88 * (score - low) / max(high - low, 1e-9), 1)


def review_page(cases: Sequence[Case], total: int, state: Path) -> str:
    PAGES.filters.update(visible=_visible, printable=lambda value: printable(str(value)), shade=_shade, place=_place)
    return PAGES.get_template("alarms.html").render(cases=cases, total=total, state=shlex.quote(str(state)))
