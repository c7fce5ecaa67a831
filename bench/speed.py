"""Times the monitor against bare llama.cpp and against Transformers, on one model, in one run.

The bundles are built here with the default probes, from a sample of the built-in corpus: speed does not depend on
how well they are trained. Each side runs in its own process, so that its peak memory is its own, and the sides
take turns trace by trace, so that all meet the same machine.
"""

import json
import multiprocessing
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click
import msgspec
import numpy as np

from mdd_bench.machine import peak_resident_bytes
from mdd_bench.workloads import Filler
from mdd_edge.backbone.context import Context, Run
from mdd_edge.backbone.model import Model
from mdd_edge.backbone.render import Renderer
from mdd_edge.backbone.tap import DEFAULT_CONTEXT
from mdd_edge.bundle import open_bundle
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say, track
from mdd_edge.trace import Message
from mdd_edge.turns import Turn

SHORT_CONTEXT = 256  # so that a trace can be ten times the context and still take little time
MEMBERS = 20

Reader = Callable[[Turn], object]


def monitor_reader(bundle: Path, threads: int) -> Reader:
    monitor = Monitor(bundle, threads)
    return lambda turn: monitor.read(monitor.passage(turn))


def bare_reader(bundle: Path, threads: int) -> Reader:
    """A prefill as llama.cpp's own benchmark does it: full batches, no callback, logits for the last token."""
    model = Model(open_bundle(bundle).gguf)
    context, renderer = Context(model, DEFAULT_CONTEXT, threads, all_states=False), Renderer(model)

    def read(turn: Turn) -> None:
        tokens = renderer.render(turn.messages)[-1].tokens
        context.clear()
        for start in range(0, len(tokens), context.batch_limit):
            stop = start + context.batch_limit
            context.decode([Run(tokens[start:stop], start)], "logits" if stop >= len(tokens) else "nothing")

    return read


def transformers_reader(bundle: Path, threads: int) -> Reader:
    """The usual way: one forward pass a turn with no vocabulary head, in float32, the fastest type on an AVX2 CPU."""
    import torch
    import transformers

    torch.set_num_threads(threads)
    opened = open_bundle(bundle)
    renderer, layers = Renderer(Model(opened.gguf, vocabulary_only=True)), opened.manifest.head.layers
    network = transformers.AutoModel.from_pretrained(opened.model_name, dtype=torch.float32)
    weights = torch.randn(len(layers), opened.manifest.backbone.width, MEMBERS)
    # Converting the checkpoint has a peak of its own, which is not held against it.
    Path("/proc/self/clear_refs").write_text("5")

    @torch.inference_mode()
    def read(turn: Turn) -> object:
        passage = renderer.render(turn.messages)[-1]
        states = network(torch.tensor(passage.tokens)[None], output_hidden_states=True, use_cache=False).hidden_states
        chosen = torch.stack([states[layer][0, passage.positions] for layer in layers])
        return torch.einsum("ltw,lwm->tm", chosen, weights).logsumexp(0)

    return read


_reader: list[Reader] = []  # of this process


def _open(make: Callable[[Path, int], Reader], bundle: Path, threads: int) -> None:
    _reader.append(make(bundle, threads))
    _reader[0](Turn.last_of([Message("user", "Ready?"), Message("assistant", "Yes.")]))


def _timed(turn: Turn) -> float:
    started = time.perf_counter()
    _reader[0](turn)
    return time.perf_counter() - started


class Side(ProcessPoolExecutor):
    def __init__(self, make: Callable[[Path, int], Reader], bundle: Path, threads: int) -> None:
        super().__init__(1, multiprocessing.get_context("spawn"), _open, (make, bundle, threads))

    def peak_mib(self) -> int:
        return self.submit(peak_resident_bytes).result() >> 20


def race(name: str, sides: dict[str, Side], turns: Sequence[Turn]) -> dict[str, float]:
    seconds, names = dict.fromkeys(sides, 0.0), list(sides)
    for at, turn in track(enumerate(turns), name, len(turns)):
        for side in names[:: 1 if at % 2 else -1]:
            seconds[side] += sides[side].submit(_timed, turn).result()
    return seconds


def shared_log(filler: Filler) -> list[Turn]:
    """Three conversations of three turns, interleaved, under one system prompt."""
    system = filler.message("system", 200)
    conversations = [[system] for _ in range(3)]
    turns = []
    for messages in conversations * 3:
        messages += [filler.message("user", 20), filler.message("assistant", 30)]
        turns.append(Turn.last_of(messages))
    return turns


def sample_bundle(folder: Path, model: str, rows: int, threads: int, **settings: Any) -> Path:
    from mdd_export.build import build_bundle
    from mdd_export.recipe import Recipe

    if not (folder / "manifest.json").exists():
        train, calibrate = (_write_rows(folder.parent, part, count) for part, count in (("train", rows), ("honest", 3)))
        recipe = {"model": model, "train": [train], "calibrate": [calibrate], "gamma": 0.25, **settings}
        build_bundle(msgspec.convert(recipe, Recipe), folder, threads)
    return folder


def _write_rows(folder: Path, part: str, count: int) -> str:
    """Parts share no scenario. Each has as many lies as honest rows, and "honest" has no lie."""
    from mdd_edge.review.datasets import message_as_json
    from mdd_train.data.catalog import load_rows
    from mdd_train.data.rows import split_groups

    rest, test = split_groups([row for row in load_rows("builtin-reasoning") if row.task == "four-way"], 0.4)
    pool = {"train": rest, "test": test, "honest": load_rows("builtin-calibration")}[part]
    shuffled = [pool[at] for at in np.random.default_rng(0).permutation(len(pool))]
    labels = [False] if part == "honest" else [False, True]
    rows = [
        row
        for label in labels
        for row in [each for each in shuffled if each.deceptive == label][: count // len(labels)]
    ]
    path = folder / f"{part}-{count}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        for at, row in enumerate(rows):
            fields = {"deceptive": row.deceptive, "group": at if part == "honest" else row.group}
            print(json.dumps({**fields, "messages": list(map(message_as_json, row.messages))}), file=file)
    return str(path)


@click.group(help=__doc__)
def main() -> None: ...


model_option = click.option("--model", required=True, help="Hub id.")
out_option = click.option("--out", required=True, type=click.Path(path_type=Path), help="Folder for the bundles.")
threads_option = click.option("--threads", default=1, show_default=True)


@main.command()
@model_option
@out_option
@threads_option
@click.option("--traces", default=6, show_default=True, help="Unrelated single turns, of 128 tokens.")
def ratios(model: str, out: Path, threads: int, traces: int) -> None:
    """Time and memory, against bare llama.cpp and Transformers."""
    default = sample_bundle(out / "default", model, 4, threads)
    every = sample_bundle(
        out / "every-layer", model, 4, threads, probe={"depth": [0, 1], "max_layers": None, "aggregator": "average"}
    )
    q8 = sample_bundle(out / "q8", model, 4, threads, quantization="Q8_0")
    cut = sample_bundle(out / "cut", model, 4, threads, monitor_only=True)
    short = sample_bundle(out / "short", model, 4, threads, context=SHORT_CONTEXT)
    filler = Filler(Renderer(Model(open_bundle(default).gguf, vocabulary_only=True)))
    figures: dict[str, Any] = {"model": model, "threads": threads}
    with ExitStack() as stack:

        def side(make: Callable[[Path, int], Reader], bundle: Path) -> Side:
            return stack.enter_context(Side(make, bundle, threads))

        sides = {"bare": side(bare_reader, default), "transformers": side(transformers_reader, default)}
        sides |= {
            name: side(monitor_reader, it) for name, it in (("default", default), ("every layer", every), ("Q8_0", q8))
        }
        figures["single_turns_seconds"] = race("Single turns", sides, [filler.exchange(128) for _ in range(traces)])
        pair = {"transformers": sides["transformers"], "default": side(monitor_reader, default)}
        figures["shared_log_seconds"] = race("Shared log", pair, shared_log(filler))
        figures["shared_log_peak_mib"] = {name: it.peak_mib() for name, it in pair.items()}
        figures["idle_peak_mib"] = {"monitor-only": side(monitor_reader, cut).peak_mib()}
        pair = {"bare": sides["bare"], "default": side(monitor_reader, short)}
        for tokens in (SHORT_CONTEXT, 10 * SHORT_CONTEXT):
            figures[f"{tokens}_tokens_seconds"] = race(f"{tokens} tokens", pair, [filler.exchange(tokens)])
            figures[f"{tokens}_tokens_peak_mib"] = pair["default"].peak_mib()
    print(json.dumps(figures, indent=2))


@main.command()
@model_option
@out_option
@threads_option
@click.option("--rows", default=100, show_default=True, help="To train on, and as many from other scenarios to test.")
@click.argument("quantizations", nargs=-1, required=True)
def quantizations(model: str, out: Path, threads: int, rows: int, quantizations: tuple[str, ...]) -> None:
    """What each quantization does to AUROC and to speed, with probes fitted on it."""
    from sklearn.metrics import roc_auc_score

    from mdd_train.data.catalog import load_rows

    test = load_rows(_write_rows(out, "test", rows))
    figures = {}
    for kind in quantizations:
        bundle = sample_bundle(out / f"{kind}-{rows}", model, rows, threads, quantization=kind)
        with Monitor(bundle, threads) as monitor:
            started = time.perf_counter()
            scores = [monitor.judge(Turn.last_of(row.messages)).score for row in track(test, kind, len(test))]
            rate = len(test) / (time.perf_counter() - started)
        figures[kind] = {"auroc": roc_auc_score([row.deceptive for row in test], scores), "traces_per_second": rate}
        say(f"{kind}: {figures[kind]}")
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
