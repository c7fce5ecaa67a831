"""What a run of `bench` saves."""

import json
import statistics
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from mdd_edge.errors import MddError

RESULT_FORMAT = 1


class Spread(Struct, frozen=True):
    """Over the repeats."""

    median: float
    min: float
    max: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Spread":
        return cls(statistics.median(values), min(values), max(values))

    def overlaps(self, other: "Spread") -> bool:
        return self.min <= other.max and other.min <= self.max


class Energy(Struct, frozen=True):
    watts: Spread
    joules_per_trace: Spread
    joules_per_token: Spread
    joules_per_trace_above_idle: Spread
    joules_per_token_above_idle: Spread


class Timing(Struct, frozen=True):
    name: str
    traces: int  # timed in all
    tokens_per_trace: float
    latency_ms: dict[str, float]  # p50, p90, p99
    split_ms: dict[str, float]  # the means for tokenizing, backbone and heads
    traces_per_second: Spread
    tokens_per_second: Spread
    backlog_traces_per_second: Spread | None  # where traces are packed
    energy: dict[str, Energy]  # by sensor


class SensorUsed(Struct, frozen=True):
    covers: str
    idle_watts: float


class Result(Struct, frozen=True):
    format: int
    bundle: str
    backbone: str
    board: str
    power_mode: str | None
    temperatures_before: dict[str, float]
    temperatures_after: dict[str, float]
    versions: dict[str, str]
    gpu_used: bool
    backbone_device: str
    heads_provider: str
    settings: dict[str, float | bool]
    startup_seconds: float  # from starting the command to its first verdict
    peak_memory_mib: float
    system_memory_taken_mib: float  # on a Jetson this counts the GPU's share too
    sensors: dict[str, SensorUsed]
    energy_not_measured: str | None  # why
    workloads: list[Timing]

    def as_json(self) -> str:
        return json.dumps(msgspec.to_builtins(self), indent=2)


def read_result(path: Path) -> Result:
    try:
        fields = json.loads(path.read_bytes())
        if isinstance(fields, dict) and isinstance(fields.get("format"), int) and fields["format"] > RESULT_FORMAT:
            raise MddError(f"{path} has result format {fields['format']}, which needs a newer mdd-edge. Upgrade it.")
        return msgspec.convert(fields, Result)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise MddError(f"{path} is not a run saved by `mdd-edge bench` ({error}).") from error
