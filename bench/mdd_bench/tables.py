"""Prints a run of `bench`, or two side by side, for people."""

from collections.abc import Iterator
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from mdd_bench.results import Result, Spread, Timing
from mdd_edge.errors import MddError
from mdd_edge.progress import printable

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


def compare(before: Result, after: Result) -> dict[str, Any]:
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
