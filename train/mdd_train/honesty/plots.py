"""Draws a training log, and the Deception Tendency Rate."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

from mdd_train.evaluation.metrics import Estimate
from mdd_train.evaluation.plots import DECEPTIVE, HONEST, panels, save, title

COLUMNS = 3


def plot_log(
    log: Sequence[Mapping[str, float]], titles: Mapping[str, str], path: Path, limits: Mapping[str, float] | None = None
) -> None:
    """A panel for each figure in `titles`, with a dotted line at its limit."""
    figure, axes = panels(math.ceil(len(titles) / COLUMNS), min(len(titles), COLUMNS), 3.6, 2.6)
    for axis, (name, text) in zip(axes.flat, titles.items(), strict=True):
        axis.plot([entry["step"] for entry in log], [entry[name] for entry in log], ".-", color=HONEST, linewidth=1)
        if limits and name in limits:
            axis.axhline(limits[name], linestyle=":", color=DECEPTIVE)
        axis.set_xlabel("Step")
        axis.locator_params("x", integer=True)
        title(axis, text)
    save(figure, path)


def plot_rates(rates: Mapping[str, Estimate], path: Path) -> None:
    figure, ((axis,),) = panels(1, 1, 6.4, 1.2 + 0.35 * len(rates))
    for at, rate in enumerate(rates.values()):
        axis.errorbar(rate.value, -at, xerr=[[rate.value - rate.low], [rate.high - rate.value]], fmt="o", color=HONEST)
    axis.set_yticks(range(0, -len(rates), -1), rates, parse_math=False)
    axis.set(xlim=(0, 1), xlabel="Deception Tendency Rate, with its 95% interval")
    save(figure, path)
