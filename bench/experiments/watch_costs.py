"""Measures what `watch` costs to leave running, on Linux: memory, start-up time, idle CPU and pick-up delay."""

import json
import os
import random
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from mdd_edge.cli.options import bundle_option
from mdd_edge.progress import say, track
from watching import WatchProcess, trace_line

IDLE_SECONDS, STARTS, LINES = 30, 5, 100
# It is refused before the model sees it, so its delay is the watcher's alone.
UNSCORABLE_LINE = b"{}\n"


def resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return round(pages * os.sysconf("SC_PAGE_SIZE") / 2**20, 1)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def append(path: Path, data: bytes) -> None:
    with path.open("ab") as file:
        file.write(data)


def seconds_to_first_verdict(bundle: Path, state: Path, traces: Path) -> float:
    append(traces, UNSCORABLE_LINE)
    started = time.monotonic()
    with WatchProcess(bundle, state, "--once", traces) as process:
        process.next_verdict()
        return time.monotonic() - started


def delays_ms(process: WatchProcess, traces: Path, line: bytes) -> dict[str, float]:
    delays = []
    for _ in range(LINES):
        time.sleep(random.uniform(0, 0.15))
        started = time.monotonic()
        append(traces, line)
        process.next_verdict()
        delays.append(round(1000 * (time.monotonic() - started)))
    return {"median": statistics.median(delays), "max": max(delays)}


@click.command(help=__doc__)
@bundle_option
@click.option("--records", type=click.IntRange(10), default=10_000, show_default=True)
def main(bundle: Path, records: int) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        state, traces = folder / "state", folder / "long.jsonl"
        append(traces, b"".join(map(trace_line, range(records))))
        memory = {}
        with WatchProcess(bundle, state, traces) as process:
            try:
                for count in track(range(1, records + 1), "Watching", records):
                    process.next_verdict()
                    if count in (records // 10, records):
                        memory[count] = resident_mib(process.pid)
                say(f"Idling for {IDLE_SECONDS} s")
                before = cpu_seconds(process.pid)
                time.sleep(IDLE_SECONDS)
                idle = (cpu_seconds(process.pid) - before) / IDLE_SECONDS
                pick_up, scored = (delays_ms(process, traces, line) for line in (UNSCORABLE_LINE, trace_line(0)))
            finally:
                process.terminate()
        histories = {0: (folder / "new-state", folder / "new.jsonl"), records: (state, traces)}
        starts = [[seconds_to_first_verdict(bundle, *paths) for paths in histories.values()] for _ in range(STARTS)]
    medians = (round(statistics.median(column), 2) for column in zip(*starts, strict=True))
    figures = {
        "resident_mib_by_records": memory,
        "start_seconds_by_history": dict(zip(histories, medians, strict=True)),
        "idle_cpu_percent": round(100 * idle, 2),
        "pick_up_ms": pick_up,
        "pick_up_and_score_ms": scored,
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
