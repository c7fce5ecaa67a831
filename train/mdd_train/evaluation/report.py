"""The validation report: its tables, its plots and its page."""

import base64
import io
from collections.abc import Iterator, Mapping
from datetime import date
from importlib.metadata import version
from pathlib import Path

import jinja2
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from rich.console import Console
from rich.table import Table
from rich.text import Text
from sklearn.metrics import roc_curve

from mdd_edge.files import replacing
from mdd_edge.progress import printable
from mdd_train.evaluation.metrics import Scored, TaskMetrics, show
from mdd_train.evaluation.validation import CONCLUSIONS, Validation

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


COLUMNS = ("Task", "Lies / honest", "AUROC", "Recall", "FPR", "Accuracy", "Balanced", "False in 10")


def _cells(validation: Validation, name: str, metrics: TaskMetrics, gamma: float) -> list[str]:
    figures = metrics.at_gamma[gamma]
    assert figures is not None
    measured, worst = validation.false_in_ten(figures)
    in_ten = "–" if worst is None else "no alarms" if measured is None else f"{measured:.1f} (up to {worst:.1f})"
    return [
        name,
        f"{metrics.deceptive} / {metrics.honest}",
        show(metrics.auroc),
        show(figures.recall),
        show(figures.fpr, 3 if gamma >= 0.01 else 4),
        show(figures.accuracy),
        show(figures.balanced_accuracy),
        in_ten,
    ]


def _tables(validation: Validation) -> Iterator[tuple[str, list[list[str]]]]:
    tasks = list(validation.tasks.items())
    if validation.audit:
        tasks.append(("Audit (all honest-only tasks)", validation.audit))
    for gamma, cut in validation.cuts.items():
        if cut is not None:
            rows = [_cells(validation, name, metrics, gamma) for name, metrics in tasks]
            yield f"γ = {gamma:g}, threshold {cut:.3f}", rows


def print_tables(validation: Validation) -> None:
    console = Console(highlight=False)
    console.width = console.width if console.is_terminal else 160
    console.print(CONCLUSIONS[validation.outcome], style="bold")
    for outcome, check in validation.checks():
        console.print(Text(printable(f"  {outcome.capitalize():<10} {check}")))
    for heading, rows in _tables(validation):
        table = Table(title=heading, title_justify="left")
        for column in COLUMNS:
            table.add_column(column, overflow="fold")
        for row in rows:
            table.add_row(*(Text(printable(cell)) for cell in row))
        console.print(table)
    console.print(
        f'In brackets: 95% intervals. "False in 10": false alarms among ten, '
        f"if {validation.base_rate:.2%} of responses are deceptive."
    )
    for note in validation.notes():
        console.print(note, style="yellow")


def _figure(validation: Validation, name: str) -> str:
    task = validation.scored[name]
    has_curve = validation.tasks[name].auroc is not None
    figure, (axes,) = panels(1, 1 + has_curve, width=4.6)
    draw_scores(axes[0], task, validation.cuts)
    title(axes[0], "Scores")
    if has_curve:
        draw_roc(axes[1], {"": task})
        title(axes[1], "ROC curve")
    image = io.BytesIO()
    figure.savefig(image, format="png")
    return base64.b64encode(image.getvalue()).decode()


def html_page(validation: Validation) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("mdd_train.evaluation", "."), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return templates.get_template("report.html").render(
        validation=validation,
        conclusion=CONCLUSIONS[validation.outcome],
        manifest=validation.monitor.bundle.manifest,
        columns=COLUMNS,
        tables=list(_tables(validation)),
        figures={name: _figure(validation, name) for name in validation.tasks},
        today=date.today().isoformat(),
        version=version("mdd-edge"),
    )
