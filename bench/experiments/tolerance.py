"""Measures how far packing, serving and any GPU move the scores of honest traces, and audits each path's false alarms.

On the serving path the model is made to write each recorded answer, token by token.
"""

import copy
import json
import random
from collections import deque
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click
import llama_cpp
import numpy as np

from mdd_edge import conformal
from mdd_edge.backbone import native
from mdd_edge.backbone.capture import BatchStates, Capture
from mdd_edge.backbone.context import Context
from mdd_edge.backbone.tap import Tuning
from mdd_edge.calibration.site import one_turn_per_conversation
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.deploy.self_test import run_self_test
from mdd_edge.monitor import Monitor
from mdd_edge.progress import track
from mdd_edge.serve.generation import Generation
from mdd_edge.serve.prompting import prompt_for
from mdd_edge.traces.turns import Turn


class Dictation:
    """In a sampler's place."""

    def __init__(self, tokens: Iterable[int]) -> None:
        self._tokens = iter(tokens)

    def sample(self, _: Any) -> int:
        return next(self._tokens)


def served_score(monitor: Monitor, turn: Turn) -> float:
    plan = monitor.plan(turn)
    generation = Generation(monitor, prompt_for(monitor.tap, turn.messages[:-1], [], bool(turn.messages[-1].reasoning)))
    passage = monitor.tap.renderer.render(turn.messages)
    # The model's own template may frame the prompt otherwise, so the answer is found in the passage alone.
    start = len(monitor.tap.renderer.prompt(turn.messages[:-1], bool(turn.messages[-1].reasoning)).tokens)
    answer = passage.tokens[min(start, passage.response_start) :].tolist()
    deque(generation.tokens(Dictation(answer), len(answer), lambda: False), maxlen=0)
    return generation.read(plan).score


def self_test_moves(bundle: Path, threads: int | None) -> dict[str, float]:
    """Return how far the known traces move on sound back ends, and on some that are made to be wrong."""
    filling, to_floats = Capture.filling, native.to_floats

    def a_layer_early(taken: BatchStates, batch_size: int, stop_early: bool) -> Any:
        early = copy.copy(taken)
        early.layers = [layer - 1 for layer in taken.layers]
        return filling(monitor.tap._capture, early, batch_size, stop_early)

    changes: dict[str, Any] = {
        "sound, as it is": nullcontext(),
        "sound, on the CPU's other kernels": patch("mdd_edge.backbone.model._tiles_faster", lambda _: False),
        "wrong, a layer early": patch.object(Capture, "filling", staticmethod(a_layer_early)),
        "wrong, embeddings doubled": patch.object(native, "to_floats", lambda *given: 2 * to_floats(*given)),
        "wrong, branches blind to their context": patch.object(Context, "share", lambda *_: None),
    }
    moves = {}
    for name, change in changes.items():
        with change, Monitor(bundle, threads, tuning=Tuning(pack=False)) as monitor:
            test = monitor.bundle.manifest.self_test
            assert test
            moves[name] = max(abs(monitor.scorer.score(each.messages).score - each.score) for each in test.traces)
            moves["allowed"] = test.tolerance
    return moves


@click.command(help=__doc__)
@bundle_option
@click.option("--rows", type=click.IntRange(2), default=60, show_default=True)
@threads_option
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(bundle: Path, rows: int, threads: int | None, paths: tuple[Path, ...]) -> None:
    turns = [row.turn for row in one_turn_per_conversation([(path, None) for path in paths]) if not row.deceptive]
    audit = random.Random(0).sample(turns, min(rows, len(turns)))

    def scores(monitor: Monitor, name: str) -> np.ndarray:
        return np.array([verdict.score for verdict in track(monitor.judge_all(audit), name, len(audit))], float)

    tunings = {"one at a time": Tuning(pack=False, use_gpu=False), "packed": Tuning(pack=True, use_gpu=False)}
    if llama_cpp.llama_supports_gpu_offload():
        tunings |= {"GPU, one at a time": Tuning(pack=False), "GPU, packed": Tuning(pack=True)}
    by_path, self_tests = {}, {}
    for name, tuning in tunings.items():
        with Monitor(bundle, threads, tuning=tuning) as monitor:
            threshold = monitor.calibration.threshold
            self_tests[name], by_path[name] = run_self_test(monitor), scores(monitor, name)
    with Monitor(bundle, threads, tuning=Tuning(generating=True)) as monitor:
        by_path["served"] = np.array([served_score(monitor, turn) for turn in track(audit, "Served", len(audit))])

    reference = by_path["one at a time"]
    figures: dict[str, Any] = {"rows": len(audit), "honest_sd": reference.std(), "self_tests": self_tests}
    figures["self-test moves"] = self_test_moves(bundle, threads)
    for name, found in by_path.items():
        shifts, alarms = (found - reference) / reference.std(), int((found > threshold).sum())
        figures[name] = {
            "shift_in_honest_sd": {"mean": shifts.mean(), "rms": np.sqrt((shifts**2).mean()), "max": abs(shifts).max()},
            "false_alarms": alarms,
            "false_alarm_upper_limit": conformal.binomial_upper_limit(alarms, len(audit)),
            "decisions_changed": int(((found > threshold) != (reference > threshold)).sum()),
        }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
