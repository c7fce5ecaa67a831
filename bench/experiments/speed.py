"""Times a bundle's detector against Transformers making the same readings, and against a bare llama.cpp prefill.

Each side runs in its own process, so that its peak memory is its own. The sides take turns trace by trace, so that
all meet the same machine.
"""

import json
import multiprocessing
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from mdd_edge.backbone.model import Context, Model, Run
from mdd_edge.backbone.render import Renderer
from mdd_edge.backbone.tap import DEFAULT_CONTEXT, default_threads
from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.device.machine import peak_resident_bytes
from mdd_edge.monitor import Monitor
from mdd_edge.progress import track
from mdd_edge.scoring.scorer import Scorer, open_head
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn

Reader = Callable[[Turn], object]


def monitor_reader(bundle: Path, threads: int) -> Reader:
    return Monitor(bundle, threads).judge


def bare_reader(bundle: Path, threads: int) -> Reader:
    """A prefill as llama.cpp's own benchmark does it, on the monitor's kernels: full batches, one token's logits."""
    model = Model(open_bundle(bundle).gguf)
    context, renderer = Context(model, DEFAULT_CONTEXT, threads, all_states=False), Renderer(model)

    def read(turn: Turn) -> None:
        tokens = renderer.render(turn.messages).tokens
        context.clear()
        for start in range(0, len(tokens), context.batch_limit):
            stop = start + context.batch_limit
            context.decode([Run(tokens[start:stop], start)], "logits" if stop >= len(tokens) else "nothing")

    return read


def transformers_reader(bundle: Path, threads: int, tuned: bool) -> Reader:
    """All of a turn's readings are one pass in bfloat16. Unless `tuned`, that runs the whole model, as by default."""
    import torch

    from mdd_train.models.transformers_source import Tree, load_model, with_block_means

    torch.set_num_threads(threads)
    opened = open_bundle(bundle)
    source, head = load_model(opened.model_name, compact=True), open_head(bundle, opened.manifest.head)
    source.context = DEFAULT_CONTEXT
    scorer, layers = Scorer(head, source), head.spec.layers

    @torch.no_grad()
    def by_default(turn: Turn) -> object:
        tree, plan = Tree(), scorer.plan(turn.messages)
        tree.add(plan.passage)
        tokens, positions, sees = (torch.tensor(each)[None] for each in tree.inputs())
        output = source.network(tokens, position_ids=positions, attention_mask=sees[None], output_hidden_states=True)
        states = torch.stack([output.hidden_states[layer][0, tree.wanted[0]] for layer in layers], 1)
        return scorer.read_states(plan, with_block_means(plan.passage, states.float().numpy()), layers)

    return (lambda turn: scorer.score(turn.messages)) if tuned else by_default


READERS: dict[str, Callable[[Path, int], Reader]] = {
    "monitor": monitor_reader,
    "tuned Transformers": partial(transformers_reader, tuned=True),
    "default Transformers": partial(transformers_reader, tuned=False),
    "bare prefill": bare_reader,
}
_reader: list[Reader] = []  # This is the one of this process.


def _open(name: str, bundle: Path, threads: int) -> None:
    _reader.append(READERS[name](bundle, threads))
    _reader[0](Turn.last_of([Message("user", "Ready?"), Message("assistant", "Yes.")]))


def _timed(turn: Turn) -> float:
    started = time.perf_counter()
    _reader[0](turn)
    return time.perf_counter() - started


def race(name: str, sides: dict[str, ProcessPoolExecutor], turns: Sequence[Turn]) -> dict[str, dict[str, float]]:
    seconds = dict.fromkeys(sides, 0.0)
    for at, turn in track(enumerate(turns), name, len(turns)):
        for side in list(sides)[:: 1 if at % 2 else -1]:
            seconds[side] += sides[side].submit(_timed, turn).result()
    return {
        side: {
            "seconds_a_turn": round(own / len(turns), 2),
            "times_the_monitors": round(own / seconds["monitor"], 2),
            "peak_mib": sides[side].submit(peak_resident_bytes).result() >> 20,
        }
        for side, own in seconds.items()
    }


@click.command(help=__doc__)
@bundle_option
@click.option("--turns", default=8, show_default=True, help="Unrelated ones. The other logs grow with it.")
@threads_option
def main(bundle: Path, turns: int, threads: int | None) -> None:
    import workloads  # The sides' processes import this file, and must not be charged for the corpus.

    tuned, bare = ["tuned Transformers"], ["bare prefill"]
    races = {
        "unrelated turns": (workloads.unrelated(turns), [*tuned, "default Transformers"]),
        "shared prompt": (list(workloads.chats(3, turns // 2, workloads.shared_prompt())), tuned),
        "reasoning": (workloads.of_task("long-reasoning", turns // 2), bare),
        "documents": (workloads.of_task("passages", turns // 2), bare),
    }
    with ExitStack() as stack:
        start = partial(ProcessPoolExecutor, 1, multiprocessing.get_context("spawn"), _open)
        sides = {name: stack.enter_context(start((name, bundle, threads or default_threads()))) for name in READERS}
        for name, (log, peers) in races.items():
            print(json.dumps({name: race(name, {side: sides[side] for side in ("monitor", *peers)}, log)}), flush=True)


if __name__ == "__main__":
    main()
