"""Times a workload one turn after another, and meters its energy over the same windows."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mdd_bench.results import Energy, Spread, Timing
from mdd_bench.workloads import Workload
from mdd_edge.device.power.meter import Meter
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.traces.turns import Turn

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
        self._time(monitor, "plan", "tokenizing")
        for step in ("project", "finish", "reading"):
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
        return len(self._monitor.plan(turn).passage.tokens), (tokenizing, whole - tokenizing - heads, heads)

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
