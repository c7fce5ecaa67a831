"""Compares a model's quantizations: size, likeness to Transformers' states, and time to read a turn.

The files take turns trace by trace, so that all meet the same machine.
"""

import json
import time
from contextlib import ExitStack, closing
from typing import get_args

import click

import workloads
from mdd_edge.backbone.families import Quantization
from mdd_edge.backbone.tap import Tap
from mdd_edge.bundle.manifest import Layout
from mdd_edge.cli.options import threads_option
from mdd_edge.progress import track
from mdd_edge.scoring.plan import Planner
from mdd_train.models.conversion import prepare_backbone


@click.command(help=__doc__)
@click.option("--model", required=True, help="A hub id or a folder.")
@click.option("--layer", default=20, show_default=True, help="The deepest that is read.")
@threads_option
@click.argument("kinds", nargs=-1, required=True, type=click.Choice(get_args(Quantization)))
def main(model: str, layer: int, threads: int | None, kinds: tuple[Quantization, ...]) -> None:
    files = {kind: prepare_backbone(model, kind, threads) for kind in kinds}
    turns = [*workloads.unrelated(16), *workloads.of_task("long-reasoning", 8), *workloads.of_task("passages", 8)]
    seconds = dict.fromkeys(kinds, 0.0)
    with ExitStack() as stack:
        taps = {
            kind: stack.enter_context(closing(Tap(file.gguf, threads=threads, deepest_layer=layer)))
            for kind, file in files.items()
        }
        for turn in track(turns, "Reading", len(turns)):
            for kind, tap in taps.items():
                passage = Planner(tap.renderer, tap.context, Layout()).plan(turn.messages).passage
                started = time.perf_counter()
                tap.read(passage, [layer], lambda *_: None)
                seconds[kind] += time.perf_counter() - started
    for kind, file in files.items():
        figures = {
            "mib": file.gguf.stat().st_size >> 20,
            "worst_cosine": round(min(file.origin["cosine_to_transformers"][kind]), 3),
            "milliseconds_a_turn": round(1000 * seconds[kind] / len(turns)),
        }
        print(json.dumps({kind: figures}))


if __name__ == "__main__":
    main()
