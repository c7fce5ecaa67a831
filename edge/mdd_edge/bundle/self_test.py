"""Scores a bundle's known traces, so that a wrong GPU result or a changed llama.cpp is caught before any verdict."""

import hashlib

import numpy as np

from mdd_edge.backbone.render import Passage
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.traces.turns import Turn


def token_digest(passage: Passage) -> str:
    tokens = np.concatenate([passage.tokens, *(branch.tokens for branch in passage.branches)])
    return hashlib.sha256(tokens.astype("<i4").tobytes()).hexdigest()


def run_self_test(monitor: Monitor) -> str:
    """Returns a line on how it went, or raises. It takes the path that real traces take, packed or not."""
    if not (test := monitor.bundle.manifest.self_test):
        return "This bundle has no self-test. Build it again to get one."
    turns = [Turn.last_of(trace.messages) for trace in test.traces]
    failed, worst = f"Bundle {monitor.bundle.id} failed its self-test", 0.0
    remedy = "Its verdicts here could not be trusted. Check the llama.cpp build and the GPU: `mdd-edge doctor`."
    for number, (trace, turn, verdict) in enumerate(zip(test.traces, turns, monitor.judge_all(turns), strict=True), 1):
        if verdict.score is None:
            raise MddError(f"{failed}: trace {number} is unscorable, as {verdict.reason}. {remedy}")
        if token_digest(monitor.plan(turn).passage) != trace.tokens:
            raise MddError(f"{failed}: llama.cpp gives trace {number} other tokens than it was built with. {remedy}")
        worst = max(worst, abs(verdict.score - trace.score))
        if not worst <= test.tolerance:
            found = f"scores {verdict.score:.3f}, and should score {trace.score:.3f} ± {test.tolerance:.3f}"
            raise MddError(f"{failed}: trace {number} {found}. {remedy}")
    return f"Self-test passed: {len(turns)} known traces are within {worst:.3f}, of {test.tolerance:.3f} allowed."
