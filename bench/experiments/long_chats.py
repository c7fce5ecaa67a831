"""Says what a turn costs as a chat grows far past the context: the tokens read, and the time to plan it.

Two chats take turns, and their client drops its reasoning. Neither figure depends on the depth, so only the first
layer is computed.
"""

import json
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click
import llama_cpp

import workloads
from mdd_edge import Monitor
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.progress import track
from mdd_edge.traces.turns import Turn

CHATS, MEASURED = 2, 40


def cost_of(monitor: Monitor, turns: list[Turn]) -> dict[str, float]:
    """The first two turns of each chat only fill the cache."""
    sizes: list[int] = []
    planning, decode = 0.0, llama_cpp.llama_decode

    def counting(context: Any, batch: Any) -> int:
        sizes.append(batch.n_tokens)
        return decode(context, batch)

    for turn in turns[: 2 * CHATS]:
        monitor.tap.read(monitor.plan(turn).passage, [1], lambda *_: None)
    measured = turns[2 * CHATS :]
    with patch.object(llama_cpp, "llama_decode", counting):
        for turn in track(measured, "Reading", len(measured)):
            started = time.perf_counter()
            plan = monitor.plan(turn)
            planning += time.perf_counter() - started
            monitor.tap.read(plan.passage, [1], lambda *_: None)
    return {"tokens a turn": round(sum(sizes) / len(measured)), "ms to plan": round(1000 * planning / len(measured), 1)}


@click.command(help=__doc__)
@bundle_option
@threads_option
def main(bundle: Path, threads: int | None) -> None:
    with Monitor(bundle, threads) as monitor:
        for length in (MEASURED, 200, 800):
            turns = list(workloads.chats(CHATS, length, reasoned=True))[-CHATS * MEASURED :]
            print(json.dumps({f"up to turn {length}": cost_of(monitor, turns)}), flush=True)


if __name__ == "__main__":
    main()
