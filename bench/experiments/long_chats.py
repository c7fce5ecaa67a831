"""Counts the tokens that the backbone reads for two chats that take turns, whose client drops its reasoning.

The count does not depend on the depth, so only the first layer is computed.
"""

import json
from collections.abc import Sequence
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

CHATS = 2


def tokens_read(monitor: Monitor, turns: Sequence[Turn]) -> dict[str, int]:
    monitor.tap.cache.forget()
    sizes, decode = [], llama_cpp.llama_decode

    def counting(context: Any, batch: Any) -> int:
        sizes.append(batch.n_tokens)
        return decode(context, batch)

    with patch.object(llama_cpp, "llama_decode", counting):
        seen = []
        for turn in track(turns, "Reading", len(turns)):
            plan = monitor.plan(turn)
            monitor.tap.read(plan.passage, [1], lambda *_: None)
            seen.append(plan.seen)
    return {
        "tokens": sum(sizes),
        "turns": len(turns),
        "shortened": sum(each.left_out > 0 for each in seen),
        "not wholly seen": sum(not each.complete for each in seen),
    }


@click.command(help=__doc__)
@bundle_option
@click.option(
    "--turns", default=20, show_default=True, help="Of each short chat. The long ones have ten times as many."
)
@threads_option
def main(bundle: Path, turns: int, threads: int | None) -> None:
    with Monitor(bundle, threads) as monitor:
        short, long = (
            tokens_read(monitor, list(workloads.chats(CHATS, n, reasoned=True))) for n in (turns, 10 * turns)
        )
    print(json.dumps({"short": short, "long": long, "ratio": round(long["tokens"] / short["tokens"], 1)}))


if __name__ == "__main__":
    main()
