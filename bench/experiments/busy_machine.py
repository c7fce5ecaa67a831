"""Times `score` with the default threads and with one, on an idle machine and beside one busy process a core."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import click

from launching import COMMAND
from mdd_edge.cli.options import bundle_option


def seconds_to_score(bundle: Path, log: Path, *options: str) -> float:
    started = time.perf_counter()
    subprocess.run([*COMMAND, "score", "--bundle", str(bundle), *options, str(log)], check=True, capture_output=True)
    return round(time.perf_counter() - started, 1)


@click.command(help=__doc__)
@bundle_option
@click.argument("log", type=Path)
def main(bundle: Path, log: Path) -> None:
    cores = len(os.sched_getaffinity(0))
    settings = {"default": (), "one thread": ("--threads", "1"), "every core": ("--threads", str(cores))}
    for busy in (0, cores):
        with ExitStack() as running:
            for _ in range(busy):
                running.callback(subprocess.Popen([sys.executable, "-c", "while True: pass"]).kill)
            seconds = {name: seconds_to_score(bundle, log, *options) for name, options in settings.items()}
        print(json.dumps({"busy processes": busy, "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main()
