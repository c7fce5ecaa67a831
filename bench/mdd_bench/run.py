"""One run of `bench`."""

import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from mdd_bench import workloads
from mdd_bench.results import RESULT_FORMAT, Result, SensorUsed
from mdd_bench.timing import Stopwatch, Window, idle_watts, summarize
from mdd_edge.backbone.tap import Tuning
from mdd_edge.bundle.opening import open_bundle
from mdd_edge.device import machine
from mdd_edge.device.power.meter import Meter
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say, track
from watching import trace_line

ENERGY_SECONDS = 10.0  # a Jetson's sensor lags by up to half a second
SETTLE_SECONDS = 2.0
MIB = 1 << 20


@dataclass(frozen=True)
class Plan:
    lengths: Sequence[int]
    files: Sequence[Path]
    max_turns: int
    repeats: int
    seconds: float
    threads: int | None
    tuning: Tuning


def startup_seconds(bundle: Path, threads: int | None) -> float:
    command = [sys.executable, "-m", "mdd_edge", "score", f"--bundle={bundle}", "-"]
    started = time.monotonic()
    with subprocess.Popen(
        [*command, *([f"--threads={threads}"] if threads else [])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        assert process.stdin and process.stdout and process.stderr
        process.stdin.write(trace_line(0))
        process.stdin.close()
        if not process.stdout.readline():
            raise MddError(process.stderr.read().decode(errors="replace").strip().removeprefix("Error: "))
        return time.monotonic() - started


def run_bench(bundle: Path, plan: Plan, root: Path = Path("/")) -> Result:
    backbone = open_bundle(bundle).manifest.backbone
    loads = [workloads.from_file(path, plan.max_turns) for path in plan.files]
    temperatures = machine.temperatures(root)
    startup = startup_seconds(bundle, plan.threads)  # first, because a device may not hold two copies
    available = machine.available_bytes()
    with Monitor(bundle, plan.threads, tuning=plan.tuning) as monitor, closing(Meter(root)) as meter:
        say(monitor.describe())
        loads += [workloads.of_length(monitor.tap.renderer, tokens) for tokens in plan.lengths]
        seconds, idle = plan.seconds, {}
        if meter.sensors:
            seconds = max(seconds, ENERGY_SECONDS)
            say(f"Measuring idle power with {', '.join(meter.sensors)}, for {seconds:g} s")
            time.sleep(SETTLE_SECONDS)
            idle = idle_watts(meter, seconds)
        stopwatch = Stopwatch(monitor, meter)
        for load in track(loads, "Warming up", len(loads)):
            stopwatch.turn(load.turns[0])
        # The workloads take turns, so that a board that heats up slows them all alike.
        windows: list[list[Window]] = [[] for _ in loads]
        order = list(range(len(loads))) * plan.repeats
        for at in track(order, "Timing", len(order)):
            windows[at].append(stopwatch.window(loads[at], seconds))
        sensors = {name: SensorUsed(sensor.covers, idle[name]) for name, sensor in meter.sensors.copy().items()}
        idle = {name: used.idle_watts for name, used in sensors.items()}
        tap = monitor.tap
        return Result(
            format=RESULT_FORMAT,
            bundle=monitor.bundle.id,
            backbone=f"{monitor.bundle.model_name} {backbone.quantization}",
            board=machine.board(root),
            power_mode=machine.power_mode(root),
            temperatures_before=temperatures,
            temperatures_after=machine.temperatures(root),
            versions=machine.versions(root),
            gpu_used=tap.ran_on_gpu,
            backbone_device=tap.device,
            heads_provider=monitor.head.provider,
            settings={
                "threads": tap.threads,
                "pack": tap.packs,
                "cache_tokens": tap.cache_tokens,
                "repeats": plan.repeats,
                "window_seconds": seconds,
            },
            startup_seconds=startup,
            peak_memory_mib=machine.peak_resident_bytes() / MIB,
            system_memory_taken_mib=(available - machine.available_bytes()) / MIB,
            sensors=sensors,
            energy_not_measured=None if sensors else "; ".join(map(": ".join, meter.faults.items())),
            workloads=[summarize(load.name, own, idle) for load, own in zip(loads, windows, strict=True)],
        )
