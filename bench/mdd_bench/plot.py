"""Draws runs of `bench` as SVG, which needs no plotting library on the device."""

from collections.abc import Mapping
from dataclasses import dataclass

import jinja2

from mdd_bench.results import Result, Spread
from mdd_bench.tables import number
from mdd_edge.progress import printable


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
