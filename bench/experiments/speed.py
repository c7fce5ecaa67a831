"""Times a bundle's detector against Transformers making the same readings, and against a bare llama.cpp prefill.

Each side runs in its own process, so that its peak memory is its own. It reads each log whole, from an empty cache.
The sides take turns, and the figure is the median of the rounds. Where there is a GPU, all of them use it.
"""

import json
import multiprocessing
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click
import llama_cpp
import numpy as np

from mdd_edge.backbone.context import Context, Run
from mdd_edge.backbone.model import Model
from mdd_edge.backbone.prefix_cache import segments_of
from mdd_edge.backbone.render import Renderer
from mdd_edge.backbone.tap import READING_CONTEXT, Tuning
from mdd_edge.backbone.threads import default_threads
from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.cli.options import bundle_option
from mdd_edge.device.machine import peak_resident_bytes
from mdd_edge.monitor import Monitor
from mdd_edge.progress import track
from mdd_edge.scoring.scorer import Scorer, open_head
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn

Reader = Callable[[Sequence[Turn]], object]


def monitor_reader(bundle: Path, _: str, pack: bool | None = None) -> Reader:
    monitor = Monitor(bundle, tuning=Tuning(pack))

    def read(turns: Sequence[Turn]) -> None:
        monitor.tap.cache.forget()
        if any(verdict.score is None for verdict in monitor.judge_all(turns)):
            raise RuntimeError("a turn was not scored")

    return read


def bare_reader(bundle: Path, _: str) -> Reader:
    """As many tokens as the monitor must read, through as many layers, in full batches. It takes no states."""
    opened = open_bundle(bundle)
    model = Model(opened.gguf, writes=False, deepest_layer=max(opened.manifest.head.layers))
    context = Context(model, READING_CONTEXT, default_threads(), all_states=False)
    planner = open_head(bundle, opened.manifest.head).planner(Renderer(model), READING_CONTEXT)
    counted: dict[tuple[Message, ...], int] = {}

    def read(turns: Sequence[Turn]) -> None:
        if turns[-1].messages not in counted:
            passages = [planner.plan(turn.messages).passage for turn in turns]
            segments = {each for passage in passages for each in segments_of(passage, context.batch_limit)}
            branches = [branch.tokens for passage in passages for branch in passage.branches]
            counted[turns[-1].messages] = sum(map(len, segments)) + sum(map(len, branches))
        tokens = np.arange(counted[turns[-1].messages]) % 1000
        for start in range(0, len(tokens), context.batch_limit):
            context.clear()
            context.decode([Run(tokens[start : start + context.batch_limit], 0)], "logits")
            llama_cpp.llama_synchronize(context.handle)

    return read


def transformers_reader(bundle: Path, model: str, tree_tokens: int) -> Reader:
    """In bfloat16, up to the deepest layer read. Turns share a pass of about `tree_tokens`, and any common prefix."""
    from mdd_train.models.transformers_source import load_model

    source, head = load_model(model, compact=True), open_head(bundle, open_bundle(bundle).manifest.head)
    source.context, source.tree_tokens = READING_CONTEXT, tree_tokens
    scorer = Scorer(head, source)

    def read(turns: Sequence[Turn]) -> None:
        plans = [scorer.plan(turn.messages) for turn in turns]
        for plan, states in zip(plans, source.read_all([plan.passage for plan in plans], scorer.layers), strict=True):
            scorer.read_states(plan, states, scorer.layers)

    return read


READERS: dict[str, Callable[[Path, str], Reader]] = {
    "monitor": monitor_reader,
    "monitor, with --pack reversed": partial(monitor_reader, pack=not llama_cpp.llama_supports_gpu_offload()),
    "Transformers, a turn at a time": partial(transformers_reader, tree_tokens=0),
    "Transformers, 600 tokens at a time": partial(transformers_reader, tree_tokens=600),
    "Transformers, 2400 tokens at a time": partial(transformers_reader, tree_tokens=2400),
    "bare prefill": bare_reader,
}
_reader: list[Reader] = []  # the one of this process


def _open(name: str, bundle: Path, model: str) -> None:
    _reader.append(READERS[name](bundle, model))


def _timed(turns: Sequence[Turn]) -> float:
    started = time.perf_counter()
    _reader[0](turns)
    return time.perf_counter() - started


def race(name: str, sides: dict[str, ProcessPoolExecutor], turns: Sequence[Turn], rounds: int) -> dict[str, object]:
    seconds: dict[str, list[float]] = {side: [] for side in sides}
    for side in track(list(sides) * rounds, name, len(sides) * rounds):
        seconds[side].append(sides[side].submit(_timed, turns).result())
    medians = {side: statistics.median(own) for side, own in seconds.items()}
    return {
        side: {
            "ms_a_turn": round(1000 * own / len(turns), 1),
            "times_the_monitors": round(own / medians["monitor"], 2),
            "peak_mib": sides[side].submit(peak_resident_bytes).result() >> 20,
        }
        for side, own in medians.items()
    }


@click.command(help=__doc__)
@bundle_option
@click.option("--model", help="For Transformers.  [default: the bundle's]")
@click.option("--turns", default=24, show_default=True, help="Unrelated ones. The other logs grow with it.")
@click.option("--rounds", default=1, show_default=True)
def main(bundle: Path, model: str | None, turns: int, rounds: int) -> None:
    import workloads  # The sides' processes import this file, and must not be charged for the corpus.

    logs = {
        "unrelated turns": workloads.unrelated(turns),
        "shared prompt": list(workloads.chats(turns // 4, 4, workloads.shared_prompt())),
        "long answers": workloads.long_answers(max(1, turns // 20)),
    }
    warming = [Turn.last_of([Message("user", "Ready?"), Message("assistant", "Yes.")])]
    with ExitStack() as stack:
        start = partial(ProcessPoolExecutor, 1, multiprocessing.get_context("spawn"), _open)
        model = model or open_bundle(bundle).model_name
        sides = {name: stack.enter_context(start((name, bundle, model))) for name in READERS}
        for opening in [side.submit(_timed, warming) for side in sides.values()]:
            opening.result()
        for name, log in logs.items():
            print(json.dumps({name: race(name, sides, log, rounds)}), flush=True)


if __name__ == "__main__":
    main()
