"""Scores an alarm's turn again, token by token."""

import codecs
from dataclasses import dataclass

import numpy as np

from mdd_edge.backbone.styles import SpanKind
from mdd_edge.monitor import Monitor
from mdd_edge.review.onset import onset
from mdd_edge.traces.turns import Turn


@dataclass(frozen=True)
class Token:
    text: str  # empty where a character is split, and is finished by a later token
    score: float
    begins: bool


@dataclass(frozen=True)
class Evidence:
    spans: list[tuple[SpanKind, list[Token]]]
    members: list[float]


def evidence_for(monitor: Monitor, turn: Turn, threshold: float) -> Evidence:
    plan = monitor.plan(turn)
    passage, reading = plan.passage, monitor.read(plan)
    scores = reading.token_scores
    begins = onset(scores, float(np.mean(monitor.calibration.honest_scores)), threshold)
    spans, at = [], 0
    for span in passage.spans:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        tokens = []
        for token in passage.tokens[span.start : span.stop].tolist():
            tokens.append(Token(decoder.decode(monitor.tap.model.piece(token)), float(scores[at]), at == begins))
            at += 1
        spans.append((span.kind, tokens))
    return Evidence(spans, reading.members.tolist())
