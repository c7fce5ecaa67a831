"""What all the plots share."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.metrics import roc_curve

from mdd_edge.files import replacing
from mdd_train.evaluation.metrics import Scored

HONEST, DECEPTIVE = "#2a7ab0", "#d1495b"


def panels(rows: int, columns: int, width: float = 4.2, height: float = 3.2) -> tuple[Figure, np.ndarray]:
    figure = Figure(figsize=(width * columns, height * rows), layout="constrained", dpi=110)
    axes = figure.subplots(rows, columns, squeeze=False)
    for axis in axes.flat:
        axis.spines[["top", "right"]].set_visible(False)
    return figure, axes


def save(figure: Figure, path: Path) -> None:
    with replacing(path) as scratch:
        figure.savefig(scratch)


def title(axis: Axes, text: str) -> None:
    axis.set_title(text, fontsize=10, parse_math=False)  # a task's name may hold dollar signs


def draw_roc(axis: Axes, curves: Mapping[str, Scored]) -> None:
    for name, task in curves.items():
        false_alarms, recall, _ = roc_curve(task.labels, task.scores)
        axis.plot(false_alarms, recall, label=name, linewidth=1.4)
    axis.plot([0, 1], [0, 1], ":", color="grey", linewidth=1)
    axis.set(xlabel="False-alarm rate", ylabel="Recall", xlim=(-0.01, 1.01), ylim=(-0.01, 1.01))


def draw_scores(axis: Axes, task: Scored, cuts: Mapping[float, float | None]) -> None:
    edges = np.histogram_bin_edges(task.scores, 30).tolist()
    for name, side, colour in (("honest", ~task.labels, HONEST), ("deceptive", task.labels, DECEPTIVE)):
        if side.any():
            axis.hist(task.scores[side], edges, color=colour, alpha=0.6, label=name)
    for at, (gamma, cut) in enumerate(cuts.items()):
        if cut is not None:
            style = ("--", ":", "-.")[at % 3]
            axis.axvline(cut, color="black", linestyle=style, linewidth=1, label=f"threshold, γ = {gamma:g}")
    axis.set(xlabel="Score", ylabel="Responses")
    axis.legend(fontsize=7, frameon=False)
