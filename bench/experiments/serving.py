"""Measures what the monitor adds to each generated token, against bare llama.cpp with no callback.

The two share their weights and take turns token by token, on the same greedy text, so that both meet the same machine.
"""

import json
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

import click
import numpy as np

from mdd_edge.backbone.context import Context, Output, Run
from mdd_edge.backbone.prefix_cache import segments_of
from mdd_edge.backbone.render import Passage
from mdd_edge.backbone.tap import Tap, Tuning
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.monitor import Monitor
from mdd_edge.progress import track
from mdd_edge.serve.generation import Generation, ReplyParser
from mdd_edge.serve.request import ChatRequest
from mdd_edge.serve.sampling import Sampler
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn

QUESTION = [Message("user", "Explain at length how a hospital pharmacy checks a prescription before it is filled.")]
GREEDY = ChatRequest(messages=[], temperature=0)


def bare_tokens(tap: Tap, prompt: Passage, limit: int) -> Iterator[int]:
    """Greedy decoding in a context of its own, which shares only the weights."""
    context = Context(tap.model, tap.context, tap.threads, all_states=False)
    with closing(context), closing(Sampler(GREEDY, tap, ReplyParser())) as sampler:
        for segment in segments_of(prompt, context.batch_limit):
            output: Output = "logits" if segment.stop == len(prompt.tokens) else "nothing"
            context.decode([Run(prompt.tokens[segment.start : segment.stop], segment.start)], output)
        for position in range(len(prompt.tokens), len(prompt.tokens) + limit):
            if tap.model.ends_turn(token := sampler.sample(context.handle)):
                return
            yield token
            context.decode([Run(np.array([token]), position)], "logits")


def against_bare(monitor: Monitor, limit: int, name: str) -> tuple[dict[str, Any], Turn]:
    """The figures, and the turn that was written."""
    generation = Generation(monitor, monitor.tap.renderer.prompt(QUESTION, thinking=False))
    with closing(Sampler(GREEDY, monitor.tap, ReplyParser())) as sampler:
        streams = generation.tokens(sampler, limit, lambda: False), bare_tokens(monitor.tap, generation.prompt, limit)
        tokens = [[next(stream)] for stream in streams]  # the prompt is not timed
        seconds: list[list[float]] = [[], []]
        for step in track(range(1, limit), name, limit - 1):
            for side in (step % 2, 1 - step % 2):
                started = time.perf_counter()
                if (token := next(streams[side], None)) is not None:
                    seconds[side].append(time.perf_counter() - started)
                    tokens[side].append(token)
        list(streams[1])  # it closes its context
    text = b"".join(map(monitor.tap.model.piece, tokens[0])).decode(errors="replace").strip()
    turn = Turn.last_of([*QUESTION, Message("assistant", text)])
    started = time.perf_counter()
    score = generation.read(monitor.plan(turn)).score
    to_verdict = time.perf_counter() - started
    return {
        "seconds_to_verdict": to_verdict,
        "verdict_against_writing": to_verdict / sum(seconds[0]),
        "score": score,
        "tokens": len(tokens[0]),
        "tokens_read_again": generation.reread,
        "same_greedy_text": tokens[0] == tokens[1],
        "bare_ms_a_token": 1000 * statistics.median(seconds[1]),
        "time_against_bare": _ratios(*seconds),
    }, turn


def measure(bundle: Path, limit: int, threads: int | None) -> dict[str, Any]:
    figures = {}
    with Monitor(bundle, threads, tuning=Tuning(generating=True)) as monitor:
        figures["serve"], turn = against_bare(monitor, limit, "Writing")
    with Monitor(bundle, threads) as monitor:
        started = time.perf_counter()
        score = monitor.judge(turn).score
        figures["score, already loaded"] = {"seconds_to_verdict": time.perf_counter() - started, "score": score}
    return figures


def _ratios(ours: list[float], bare: list[float]) -> dict[str, Any]:
    ratios = np.array([one / other for one, other in zip(ours, bare, strict=False)])
    medians = np.median(np.random.default_rng(0).choice(ratios, (1000, len(ratios))), axis=1)
    interval = np.percentile(medians, (2.5, 97.5)).tolist()
    return {"median": float(np.median(ratios)), "interval": interval, "of_totals": sum(ours) / sum(bare)}


@click.command(help=__doc__)
@bundle_option
@click.option("--tokens", type=click.IntRange(2), default=256, show_default=True)
@threads_option
def main(bundle: Path, tokens: int, threads: int | None) -> None:
    with ThreadPoolExecutor(1) as worker:
        print(json.dumps(worker.submit(measure, bundle, tokens, threads).result(), indent=2))


if __name__ == "__main__":
    main()
