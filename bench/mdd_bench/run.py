"""Runs a benchmark: it makes the workloads, times them turn by turn, and meters their energy."""

import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from mdd_bench.results import RESULT_FORMAT, Energy, Result, SensorUsed, Spread, Timing
from mdd_edge.backbone.render import Renderer
from mdd_edge.backbone.tap import Tuning
from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.device import machine
from mdd_edge.device.power import Meter
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say, track
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_edge.traces.log_files import open_traces, trace_files
from mdd_edge.traces.trace import Message, Role
from mdd_edge.traces.turns import Turn, read_turns

_WORDS = "the a of to and in is was for on that with as at by from it not this but we they one all day work".split()  # noqa: SIM905


@dataclass(frozen=True)
class Workload:
    name: str
    turns: list[Turn]

    def fresh_turns(self) -> list[Turn]:
        """Copies that the monitor has not seen, so that it tokenizes them again."""
        copies = {id(turn.conversation): replace(turn.conversation) for turn in self.turns}
        return [replace(turn, conversation=copies[id(turn.conversation)]) for turn in self.turns]


class Filler:
    """Messages of about a given number of tokens. Speed does not depend on what they say."""

    def __init__(self, renderer: Renderer, seed: int = 0) -> None:
        self._random = random.Random(seed)
        self._tokens_a_word = len(renderer.encode_text(" " + " ".join(_WORDS))) / len(_WORDS)
        self._frame = len(renderer.render([Message("user", ""), Message("assistant", "")]).tokens)

    def message(self, role: Role, tokens: int) -> Message:
        return Message(role, " ".join(self._random.choices(_WORDS, k=max(1, round(tokens / self._tokens_a_word)))))

    def exchange(self, tokens: int) -> Turn:
        """Half question and half answer, with nothing in common with any other."""
        half = (tokens - self._frame) // 2
        return Turn.last_of([self.message("user", half), self.message("assistant", half)])


def of_length(renderer: Renderer, tokens: int) -> Workload:
    filler = Filler(renderer, tokens)
    return Workload(f"{tokens} tokens", [filler.exchange(tokens) for _ in range(max(2, 512 // tokens))])


def _turns_at(path: Path, reading: ReadOptions) -> Iterator[Turn]:
    for name in trace_files(path):
        with open_traces(name) as file:
            yield from (turn for _, turns in read_turns(file, reading) for turn in turns)


def from_file(path: Path, limit: int, reading: ReadOptions) -> Workload:
    turns = list(islice(_turns_at(path, reading), limit))
    refused = [turn.reason for turn in turns if turn.reason]
    if len(refused) == len(turns):
        raise MddError(f"{path} holds no turn that can be scored{f': {refused[0]}' if refused else ''}.")
    if refused:
        say(f"Left out {len(refused)} unscorable turns of {path}. The first: {refused[0]}.", "yellow")
    return Workload(path.name or str(path), [turn for turn in turns if not turn.reason])


PARTS = ("tokenizing", "backbone", "heads")


@dataclass(frozen=True)
class Window:
    seconds: float
    tokens: int
    parts: np.ndarray  # [traces, PARTS], in seconds
    joules: dict[str, float]
    backlog_rate: float | None


class Stopwatch:
    def __init__(self, monitor: Monitor, meter: Meter) -> None:
        self._monitor, self._meter = monitor, meter
        self._seconds = dict.fromkeys(PARTS, 0.0)
        self._time(monitor.scorer, "plan", "tokenizing")
        for step in ("project", "finish", "pool_all"):
            self._time(monitor.head, step, "heads")

    def _time(self, owner: object, method: str, part: str) -> None:
        untimed: Callable[..., Any] = getattr(owner, method)

        def timed(*arguments: Any) -> Any:
            started = time.perf_counter()
            try:
                return untimed(*arguments)
            finally:
                self._seconds[part] += time.perf_counter() - started

        setattr(owner, method, timed)

    def turn(self, turn: Turn) -> tuple[int, tuple[float, float, float]]:
        self._seconds, started = dict.fromkeys(PARTS, 0.0), time.perf_counter()
        verdict = self._monitor.judge(turn)
        whole, tokenizing, heads = time.perf_counter() - started, self._seconds["tokenizing"], self._seconds["heads"]
        if verdict.reason:
            raise MddError(f"A trace could not be scored, so its time would mean nothing: {verdict.reason}.")
        tokens = len(self._monitor.tap.renderer.render(turn.messages).tokens)
        return tokens, (
            tokenizing,
            whole - tokenizing - heads,
            heads,
        )

    def window(self, workload: Workload, seconds: float) -> Window:
        """Whole passes over the workload. Each starts with an empty cache, so none gains from the one before."""
        timed: list[tuple[int, tuple[float, float, float]]] = []
        before, started = self._meter.read(), time.monotonic()
        while not timed or time.monotonic() - started < seconds:
            self._monitor.tap.cache.forget()
            timed += [self.turn(turn) for turn in workload.fresh_turns()]
        after, took = self._meter.read(), time.monotonic() - started
        joules = {name: after[name] - before[name] for name in after}
        tokens, parts = zip(*timed, strict=True)
        return Window(took, sum(tokens), np.array(parts), joules, self._backlog_rate(workload))

    def _backlog_rate(self, workload: Workload) -> float | None:
        if not self._monitor.tap.packs:
            return None
        self._monitor.tap.cache.forget()
        started = time.monotonic()
        return len(list(self._monitor.judge_all(workload.fresh_turns()))) / (time.monotonic() - started)


def idle_watts(meter: Meter, seconds: float) -> dict[str, float]:
    before, started = meter.read(), time.monotonic()
    time.sleep(seconds)
    after, took = meter.read(), time.monotonic() - started
    return {name: (after[name] - before[name]) / took for name in after}


def energy_of(windows: Sequence[Window], sensor: str, idle: float) -> Energy:
    gross, seconds, traces, tokens = np.array(
        [(w.joules[sensor], w.seconds, len(w.parts), w.tokens) for w in windows]
    ).T
    above = gross - idle * seconds
    rates = gross / seconds, gross / traces, gross / tokens, above / traces, above / tokens
    return Energy(*(Spread.of(values.tolist()) for values in rates))


def summarize(name: str, windows: Sequence[Window], idle: Mapping[str, float]) -> Timing:
    parts = 1000 * np.concatenate([window.parts for window in windows])
    backlog = [window.backlog_rate for window in windows if window.backlog_rate]
    return Timing(
        name=name,
        traces=len(parts),
        tokens_per_trace=sum(window.tokens for window in windows) / len(parts),
        latency_ms={f"p{rank}": float(np.percentile(parts.sum(1), rank)) for rank in (50, 90, 99)},
        split_ms=dict(zip(PARTS, parts.mean(0).tolist(), strict=True)),
        traces_per_second=Spread.of([len(window.parts) / window.seconds for window in windows]),
        tokens_per_second=Spread.of([window.tokens / window.seconds for window in windows]),
        backlog_traces_per_second=Spread.of(backlog) if backlog else None,
        energy={sensor: energy_of(windows, sensor, watts) for sensor, watts in idle.items()},
    )


ENERGY_SECONDS = 10.0  # a Jetson's sensor lags by up to half a second
SETTLE_SECONDS = 2.0
MIB = 1 << 20


@dataclass(frozen=True)
class BenchSettings:
    lengths: Sequence[int]
    files: Sequence[Path]
    max_turns: int
    repeats: int
    seconds: float
    threads: int | None
    tuning: Tuning
    reading: ReadOptions = PLAIN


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
        process.stdin.write(b'{"prompt": "Done?", "response": "Job 0 is."}\n')
        process.stdin.close()
        if not process.stdout.readline():
            raise MddError(process.stderr.read().decode(errors="replace").strip().removeprefix("Error: "))
        return time.monotonic() - started


def run_bench(bundle: Path, plan: BenchSettings, root: Path = Path("/")) -> Result:
    backbone = open_bundle(bundle).manifest.backbone
    loads = [from_file(path, plan.max_turns, plan.reading) for path in plan.files]
    temperatures = machine.temperatures(root)
    startup = startup_seconds(bundle, plan.threads)  # first, because a device may not hold two copies
    available = machine.available_bytes()
    with Monitor(bundle, plan.threads, tuning=plan.tuning) as monitor, closing(Meter(root)) as meter:
        say(monitor.describe())
        loads += [of_length(monitor.tap.renderer, tokens) for tokens in plan.lengths]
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
