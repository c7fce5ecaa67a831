"""Measures a monitor's peak memory, on the host and on any GPU, and puts what `memory` computes beside it.

It fills the context and the cache, as the figure from `memory` assumes.
"""

import json
import subprocess
import sys
from pathlib import Path

import click
import llama_cpp
import pynvml

from mdd_edge import Monitor
from mdd_edge.backbone.tap import Tuning
from mdd_edge.bundle.memory import bundled_model
from mdd_edge.cli.options import bundle_option
from mdd_edge.device.machine import peak_resident_bytes

_LOGS = """
import json, workloads
from mdd_edge.traces.messages import message_as_json
for turn in [*workloads.chats(4, 3, workloads.shared_prompt()), list(workloads.chats(1, 60))[-1]]:
    print(json.dumps({"request": {"messages": list(map(message_as_json, turn.messages[:-1]))},
                      "response": {"choices": [{"message": message_as_json(turn.messages[-1])}]}}))
"""


def gpu_bytes() -> int:
    """Return the whole card's figure, so nothing else may be starting or ending on it."""
    if not llama_cpp.llama_supports_gpu_offload():
        return 0
    pynvml.nvmlInit()
    return pynvml.nvmlDeviceGetMemoryInfo(pynvml.nvmlDeviceGetHandleByIndex(0)).used


@click.command(help=__doc__)
@bundle_option
@click.option("--writing", is_flag=True, help="Load it as `serve` does when it writes the answers.")
def main(bundle: Path, writing: bool) -> None:
    # The corpus is read in another process, so that this one is not charged for it.
    records = subprocess.check_output([sys.executable, "-c", _LOGS], cwd=Path(__file__).parent).splitlines()
    before, tuning = gpu_bytes(), Tuning(generating=writing, cache_tokens=2048)
    with Monitor(bundle, tuning=tuning) as monitor:
        scores = [verdict.score for record in records for verdict in monitor.score(json.loads(record))]
        host, gpu = peak_resident_bytes(), gpu_bytes() - before
        parts = bundled_model(monitor.bundle, tuning).parts(monitor.tap.cache_tokens, monitor.tap.model.on_gpu)
    sizes = {"host": host, "gpu": gpu, "measured": host + gpu, "computed": sum(parts.values())}
    print(json.dumps({"scored": len(scores) - scores.count(None)} | {f"{k}_mib": v >> 20 for k, v in sizes.items()}))


if __name__ == "__main__":
    main()
