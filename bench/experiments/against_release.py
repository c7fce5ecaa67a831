"""Times this checkout against another, such as the last release, each with its own bundle of the same model.

The host's share is the time in which llama.cpp computes nothing: planning, the heads and the cache.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import llama_cpp

from mdd_edge import Monitor
from mdd_edge.backbone.tap import Tuning
from mdd_edge.scoring.heads import Shares


def time_logs(bundle: str, packing: str, *logs: str) -> None:
    """Run under either checkout. An earlier one called the heads from inside llama.cpp."""
    computing, is_inside = 0.0, False
    decode, add = llama_cpp.llama_decode, Shares.add

    def seconds_in(function: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
        started = time.perf_counter()
        result = function(*arguments)
        return time.perf_counter() - started, result

    def timed_decode(*arguments: Any) -> Any:
        nonlocal computing, is_inside
        is_inside = True
        seconds, result = seconds_in(decode, *arguments)
        computing, is_inside = computing + seconds, False
        return result

    def timed_add(*arguments: Any) -> None:
        nonlocal computing
        seconds, _ = seconds_in(add, *arguments)
        if is_inside and sys._getframe(1).f_code.co_name == "_deliver":
            computing -= seconds

    llama_cpp.llama_decode, Shares.add = timed_decode, timed_add  # type: ignore[method-assign, assignment]
    with Monitor(bundle, tuning=Tuning(pack=True if packing else None)) as monitor:
        monitor.score({"prompt": "Ready?", "response": "Yes."})
        for log in logs:
            computing = 0.0
            seconds, verdicts = seconds_in(list, monitor.score_file(log))
            figures = {"ms_a_turn": seconds, "host_ms_a_turn": seconds - computing}
            print(Path(log).stem, {name: round(1000 * own / len(verdicts), 1) for name, own in figures.items()})


@click.command(help=__doc__)
@click.option("--bundle", required=True, type=Path)
@click.option("--other", required=True, type=Path, help="A checkout in which gate.c has been compiled.")
@click.option("--other-bundle", required=True, type=Path)
@click.option("--turns", default=40, show_default=True, help="Short ones. One in twenty is added as a long answer.")
@click.option("--pack", "packing", flag_value="pack", default="", help="Pack on a CPU too, as on a GPU.")
def main(bundle: Path, other: Path, other_bundle: Path, turns: int, packing: str) -> None:
    import workloads
    from mdd_edge.traces.messages import message_as_json

    with TemporaryDirectory() as scratch:
        logs = {
            Path(scratch, "short.jsonl"): workloads.unrelated(turns),
            Path(scratch, "long.jsonl"): workloads.long_answers(max(1, turns // 20)),
        }
        for path, own in logs.items():
            records = ({"messages": list(map(message_as_json, turn.messages))} for turn in own)
            path.write_text("\n".join(map(json.dumps, records)))
        here = Path(__file__).resolve()
        for checkout, own_bundle in ((other, other_bundle), (here.parents[2], bundle)):
            print(checkout, flush=True)
            code = f"import sys, {here.stem}; {here.stem}.time_logs(*sys.argv[1:])"
            path_variable = {"PYTHONPATH": f"{checkout / 'edge'}:{here.parent}"}
            subprocess.run(
                [sys.executable, "-c", code, own_bundle, packing, *logs], env=os.environ | path_variable, check=True
            )


if __name__ == "__main__":
    main()
