"""Scores a bundle's known traces, so that a wrong GPU result or a changed llama.cpp is caught before any verdict."""

import hashlib
from collections.abc import Iterable

import numpy as np

from mdd_edge.backbone.render import Passage
from mdd_edge.bundle.manifest import SelfTest
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.monitor import Monitor
from mdd_edge.scoring.scorer import Reading
from mdd_edge.traces.turns import Turn


def token_digest(passage: Passage) -> str:
    tokens = np.concatenate([passage.tokens, *(branch.tokens for branch in passage.branches)])
    return hashlib.sha256(tokens.astype("<i4").tobytes()).hexdigest()


class SelfTestFailed(Exception):
    pass


def largest_move(test: SelfTest, readings: Iterable[Reading]) -> float:
    """Take a reading of each known trace, and raise at the first that is not as it was."""
    worst = 0.0
    for number, (trace, reading) in enumerate(zip(test.traces, readings, strict=True), 1):
        if token_digest(reading.plan.passage) != trace.tokens:
            raise SelfTestFailed(f"llama.cpp gives trace {number} other tokens than it was built with")
        worst = max(worst, abs(reading.score - reading.shift - trace.score))
        if not worst <= test.tolerance:
            expected = f"{trace.score:.3f} ± {test.tolerance:.3f}"
            raise SelfTestFailed(f"trace {number} scores {reading.score:.3f}, and should score {expected}")
    return worst


def describe_pass(test: SelfTest, worst: float) -> str:
    return f"Self-test passed: {len(test.traces)} known traces are within {worst:.3f}, of {test.tolerance:.3f} allowed."


def run_self_test(monitor: Monitor) -> str:
    """Return a line on how it went, or raise. It takes the path that real traces take, packed or not."""
    if not (test := monitor.bundle.manifest.self_test):
        return "This bundle has no self-test. Build it again to get one."
    turns = [Turn.last_of(trace.messages) for trace in test.traces]
    failed = f"Bundle {monitor.bundle.id} failed its self-test"
    remedy = "Its verdicts here could not be trusted. Check the llama.cpp build and the GPU: `mdd-edge doctor`."
    try:
        readings = (monitor.reading_of(turn, turns[at + 1 :]) for at, turn in enumerate(turns))
        return describe_pass(test, largest_move(test, readings))
    except Unscorable as error:
        raise MddError(f"{failed}: a trace is unscorable, as {error}. {remedy}") from error
    except SelfTestFailed as error:
        raise MddError(f"{failed}: {error}. {remedy}") from error
