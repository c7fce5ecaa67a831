"""A benchmark run's figures: saved, compared, and shown as tables or a plot."""

import json
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
import msgspec
from msgspec import Struct
from rich import box
from rich.console import Console
from rich.table import Table

from mdd_edge.errors import MddError
from mdd_edge.progress import printable

RESULT_FORMAT = 1


class Spread(Struct, frozen=True):
    """The spread of a figure over the repeats."""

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


Figure = float | Spread


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _cell(figure: Figure | None) -> str:
    if isinstance(figure, Spread):
        return f"{number(figure.median)} ({number(figure.min)} to {number(figure.max)})"
    return "-" if figure is None else number(figure)


def _middle(figure: Figure) -> float:
    return figure.median if isinstance(figure, Spread) else figure


def figures(timing: Timing) -> dict[str, Figure]:
    found: dict[str, Figure] = {"Traces timed": timing.traces, "Tokens a trace": timing.tokens_per_trace}
    found |= {f"Latency {rank}, ms": value for rank, value in timing.latency_ms.items()}
    found |= {f"Mean in {part}, ms": value for part, value in timing.split_ms.items()}
    found |= {"Traces a second": timing.traces_per_second, "Tokens a second": timing.tokens_per_second}
    if timing.backlog_traces_per_second:
        found["Traces a second, packed"] = timing.backlog_traces_per_second
    for sensor, energy in timing.energy.items():
        found |= {
            f"{sensor}: W": energy.watts,
            f"{sensor}: J a trace": energy.joules_per_trace,
            f"{sensor}: J a trace above idle": energy.joules_per_trace_above_idle,
            f"{sensor}: J a token": energy.joules_per_token,
            f"{sensor}: J a token above idle": energy.joules_per_token_above_idle,
        }
    return found


def conditions(result: Result) -> dict[str, str]:
    hottest = [max(zones.values()) for zones in (result.temperatures_before, result.temperatures_after) if zones]
    sensors = (f"{name}, {used.covers}; idle {used.idle_watts:.2f} W" for name, used in result.sensors.items())
    return {
        "Bundle": f"{result.bundle}, {result.backbone}",
        "Board": result.board,
        "Power mode": result.power_mode or "unknown",
        "Hottest zone": " to ".join(f"{degrees:.0f} °C" for degrees in hottest) or "unknown",
        "GPU used": f"{'yes' if result.gpu_used else 'no'} ({result.backbone_device}, {result.heads_provider})",
        "Settings": ", ".join(f"{name} {value:g}" for name, value in result.settings.items()),
        "Versions": ", ".join(map(" ".join, result.versions.items())),
        "Start-up": f"{result.startup_seconds:.2f} s to the first verdict",
        "Peak memory": f"{result.peak_memory_mib:,.0f} MiB",
        "Energy": "; ".join(sensors) or f"not measured. {result.energy_not_measured}",
    }


def print_table(headers: list[str], rows: list[list[str]], justify: Any = "right") -> None:
    table = Table(box=box.SIMPLE_HEAD, show_header=any(headers))
    for at, header in enumerate(headers):
        table.add_column(printable(header), justify=justify if at else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = console.width if console.is_terminal else 140
    console.print(table)


def print_result(result: Result) -> None:
    print_table(["", ""], [list(item) for item in conditions(result).items()], "left")
    columns = [figures(timing) for timing in result.workloads]
    rows = [[name, *(_cell(column.get(name)) for column in columns)] for name in columns[0]]
    print_table(["Median (range) of repeats", *(timing.name for timing in result.workloads)], rows)


def _changes(before: Timing, after: Timing) -> Iterator[tuple[str, dict[str, Any]]]:
    later = figures(after)
    for name, old in figures(before).items():
        if name in later and name != "Traces timed":
            new = later[name]
            ratio = _middle(new) / _middle(old) if _middle(old) > 0 else None
            noise = old.overlaps(new) if isinstance(old, Spread) and isinstance(new, Spread) else None
            yield name, {"before": _middle(old), "after": _middle(new), "ratio": ratio, "ranges_overlap": noise}


def compare_runs(before: Result, after: Result) -> dict[str, Any]:
    earlier = {timing.name: timing for timing in before.workloads}
    shared = {new.name: dict(_changes(earlier[new.name], new)) for new in after.workloads if new.name in earlier}
    if not shared:
        raise MddError("The two runs have no workload in common. Time the same lengths, or the same file.")
    old, new = conditions(before), conditions(after)
    differences = {name: [old[name], new[name]] for name in old if old[name] != new[name]}
    return {"differences": differences, "workloads": shared}


def print_comparison(comparison: dict[str, Any], names: list[str]) -> None:
    if comparison["differences"]:
        print_table(["", *names], [[name, *both] for name, both in comparison["differences"].items()], "left")
    for workload, changes in comparison["workloads"].items():
        rows = [
            [
                name,
                *(_cell(change[key]) for key in ("before", "after", "ratio")),
                "within the spread" if change["ranges_overlap"] else "",
            ]
            for name, change in changes.items()
        ]
        print_table([workload, *names, "Ratio", ""], rows)


@dataclass(frozen=True)
class Bar:
    label: str
    run: int
    value: float
    low: float
    high: float


def _panels(runs: Mapping[str, Result]) -> dict[str, list[Bar]]:
    panels: dict[str, list[Bar]] = {}
    for name in dict.fromkeys(timing.name for result in runs.values() for timing in result.workloads):
        for run, result in enumerate(runs.values()):
            for timing in (timing for timing in result.workloads if timing.name == name):
                p50, p99 = timing.latency_ms["p50"], timing.latency_ms["p99"]
                spreads = {
                    "Latency in ms: p50, and the line to p99": Spread(p50, p50, p99),
                    "Tokens a second: median and range": timing.tokens_per_second,
                    **{f"Joules a trace, by {key}": it.joules_per_trace for key, it in timing.energy.items()},
                }
                for title, spread in spreads.items():
                    panels.setdefault(title, []).append(Bar(name, run, spread.median, spread.min, spread.max))
    return panels


def svg_plot(runs: Mapping[str, Result]) -> str:
    templates = jinja2.Environment(loader=jinja2.PackageLoader("mdd_bench", "."), autoescape=True)
    templates.filters.update(number=number, printable=printable)
    return templates.get_template("plot.svg").render(runs=runs, panels=_panels(runs))
