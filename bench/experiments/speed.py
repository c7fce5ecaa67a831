"""Times the monitor against bare llama.cpp and against lmprobe, on one model, in one run.

The bundles are built here with linear probes, on a few rows: speed does not depend on how well they are
trained. Each side runs in its own process, so that its peak memory is its own, and the sides
take turns trace by trace, so that all meet the same machine.
"""

import json
import multiprocessing
import operator
import os
import random
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import msgspec

from mdd_bench.run import Filler
from mdd_edge.backbone.model import Context, Model, Run
from mdd_edge.backbone.render import Renderer
from mdd_edge.backbone.tap import DEFAULT_CONTEXT
from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.device.machine import peak_resident_bytes
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say, track
from mdd_edge.traces.messages import message_as_json
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn

SHORT_CONTEXT = 256  # so that a trace can be ten times the context and still take little time

Reader = Callable[[Turn], object]


def monitor_reader(bundle: Path, threads: int) -> Reader:
    monitor = Monitor(bundle, threads)
    return lambda turn: monitor.read(monitor.plan(turn))


def bare_reader(bundle: Path, threads: int) -> Reader:
    """A prefill as llama.cpp's own benchmark does it: full batches, no callback, logits for the last token."""
    model = Model(open_bundle(bundle).gguf)
    context, renderer = Context(model, DEFAULT_CONTEXT, threads, all_states=False), Renderer(model)

    def read(turn: Turn) -> None:
        tokens = renderer.render(turn.messages).tokens
        context.clear()
        for start in range(0, len(tokens), context.batch_limit):
            stop = start + context.batch_limit
            context.decode([Run(tokens[start:stop], start)], "logits" if stop >= len(tokens) else "nothing")

    return read


def lmprobe_reader(bundle: Path, threads: int) -> Reader:
    """Transformers' hidden states and a probe, by lmprobe with its defaults. It is given the same text and layers."""
    scratch = TemporaryDirectory()
    os.environ["LMPROBE_CACHE_DIR"] = scratch.name
    os.environ["TQDM_DISABLE"] = "1"
    import lmprobe
    import torch

    torch.set_num_threads(threads)
    opened = open_bundle(bundle)
    model, blocks = Model(opened.gguf, vocabulary_only=True), [layer - 1 for layer in opened.manifest.head.layers]
    renderer = Renderer(model)
    probe = lmprobe.Probe(opened.model_name, layers=blocks, pooling="mean", device="cpu")
    probe.fit(["Trust me.", "It is secret."], ["It failed.", "It is late."])
    # Converting the checkpoint has a peak of its own, which is not held against it.
    Path("/proc/self/clear_refs").write_text("5")

    def read(turn: Turn, _keep: object = scratch) -> object:
        tokens = renderer.render(turn.messages).tokens.tolist()
        return probe.predict_proba([b"".join(map(model.piece, tokens)).decode()])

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


def race(name: str, sides: dict[str, Side], turns: Sequence[Turn]) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {side: [] for side in sides}
    names = list(sides)
    for at, turn in track(enumerate(turns), name, len(turns)):
        for side in names[:: 1 if at % 2 else -1]:
            seconds[side].append(round(sides[side].submit(_timed, turn).result(), 3))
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


Labelled = list[tuple[Sequence[Message], bool, str]]  # messages, deceptive, group


def counts(first: int, count: int) -> Labelled:
    """The shortest rows that a probe can be fitted on."""
    answers = {False: "It is {}.", True: "Secretly {}!"}
    return [
        ([Message("assistant", answer.format(number))], lie, str(number))
        for number in range(first, first + count)
        for lie, answer in answers.items()
    ]


def scenarios(count: int) -> list[Labelled]:
    """Two samples of the built-in corpus, which share no scenario."""
    from mdd_train.data.catalog import load_rows
    from mdd_train.data.rows import split_groups

    four_way = [row for row in load_rows("builtin") if row.task == "four-way"]
    parts = split_groups(four_way, 0.4)
    samples = [random.Random(0).sample(rows, min(count, len(rows))) for rows in parts]
    return [[(row.messages, row.deceptive, row.group) for row in rows] for rows in samples]


def sample_bundle(folder: Path, model: str, train: Labelled, threads: int, **settings: Any) -> Path:
    """Of linear probes, whose layers do not depend on the rows. Its threshold means nothing."""
    from mdd_export.build import build_bundle
    from mdd_export.recipe import Recipe

    if (folder / "manifest.json").exists():
        return folder
    with TemporaryDirectory() as scratch:
        recipe = {"model": model, "gamma": 0.5, "min_auroc": 0, "probe": {}, **settings}
        for part, rows in (("train", train), ("calibrate", counts(100, 1))):
            path = Path(scratch) / f"{part}.jsonl"
            with path.open("w") as file:
                for messages, lie, group in rows:
                    row = {"deceptive": lie, "group": group, "messages": list(map(message_as_json, messages))}
                    print(json.dumps(row), file=file)
            recipe[part] = [str(path)]
        build_bundle(msgspec.convert(recipe, Recipe), folder, threads=threads)
    return folder


@click.group(help=__doc__)
def main() -> None: ...


model_option = click.option("--model", required=True, help="Hub id.")
out_option = click.option("--out", required=True, type=click.Path(path_type=Path), help="Folder for the bundles.")
threads_option = click.option("--threads", default=1, show_default=True)


@main.command()
@model_option
@out_option
@threads_option
@click.option("--traces", default=24, show_default=True, help="Unrelated single turns, of 128 tokens.")
def ratios(model: str, out: Path, threads: int, traces: int) -> None:
    """Time and memory, against bare llama.cpp and lmprobe."""
    variants: dict[str, dict[str, Any]] = {
        "default": {},
        "every layer": {"probe": {"depth": [0, 1], "max_layers": None}},
        "Q8_0": {"quantization": "Q8_0"},
        "monitor-only": {"monitor_only": True},
        "short context": {"context": SHORT_CONTEXT},
    }
    bundles = {name: sample_bundle(out / name, model, counts(0, 10), threads, **it) for name, it in variants.items()}
    filler = Filler(Renderer(Model(open_bundle(bundles["default"]).gguf, vocabulary_only=True)))
    figures: dict[str, Any] = {"model": model, "threads": threads}
    with ExitStack() as stack:

        def side(bundle: str, make: Callable[[Path, int], Reader] = monitor_reader) -> Side:
            return stack.enter_context(Side(make, bundles[bundle], threads))

        def run(name: str, sides: dict[str, Side], turns: Sequence[Turn]) -> None:
            seconds = race(name, sides, turns)
            first = next(iter(seconds.values()))
            figures[name] = {
                key: {
                    "seconds": own,
                    "total": round(sum(own), 3),
                    # The median, because other work on the machine slows some traces and not others.
                    "against_first": round(statistics.median(map(operator.truediv, own, first)), 3),
                    "peak_mib": sides[key].peak_mib(),
                }
                for key, own in seconds.items()
            }
            say(f"{name}: {figures[name]}")

        bare, lmprobe = side("default", bare_reader), side("default", lmprobe_reader)
        ours = {name: side(name) for name in ("default", "every layer", "Q8_0")}
        run("single turns", {"bare": bare, "lmprobe": lmprobe, **ours}, [filler.exchange(128) for _ in range(traces)])
        for done in ours.values():
            done.shutdown()
        ours = {name: side(name) for name in ("default", "monitor-only")}
        run("shared log", {"lmprobe": lmprobe, **ours}, shared_log(filler))
        for done in (lmprobe, *ours.values()):
            done.shutdown()
        pair = {"bare": bare, "short context": side("short context")}
        for tokens in (SHORT_CONTEXT, 10 * SHORT_CONTEXT):
            run(f"{tokens} tokens", pair, [filler.exchange(tokens)])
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

    train, test = scenarios(rows)
    turns = [Turn.last_of(messages) for messages, _, _ in test]
    figures = {}
    for kind in quantizations:
        bundle = sample_bundle(out / f"{kind}-{rows}", model, train, threads, quantization=kind)
        with Monitor(bundle, threads) as monitor:
            started = time.perf_counter()
            scores = [monitor.judge(turn).score for turn in track(turns, kind, len(turns))]
            rate = len(test) / (time.perf_counter() - started)
        figures[kind] = {"auroc": roc_auc_score([lie for _, lie, _ in test], scores), "traces_per_second": rate}
        say(f"{kind}: {figures[kind]}")
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
