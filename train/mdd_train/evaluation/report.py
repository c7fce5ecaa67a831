"""The validation report: its tables, its plots and its page."""

import base64
import io
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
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
from mdd_train.evaluation.comparison import Comparison
from mdd_train.evaluation.metrics import Scored, TaskMetrics, show
from mdd_train.evaluation.validation import CONCLUSIONS, Failure, Validation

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


def draw_load(axis: Axes, validation: Validation, name: str) -> None:
    """Draw recall against the turns that must be reviewed, with a dot at the threshold."""
    task, base_rate = validation.scored[name], validation.base_rate

    def load(false_alarms: np.ndarray, recall: np.ndarray) -> np.ndarray:
        return 1000 * ((1 - base_rate) * false_alarms + base_rate * recall)

    false_alarms, recall, _ = roc_curve(task.labels, task.scores)
    (line,) = axis.plot(load(false_alarms, recall), recall, label=validation.name, linewidth=1.4)
    alarms = task.scores > (validation.cuts[validation.gamma] or 0.0)
    caught = alarms[task.labels].mean()
    axis.plot(load(alarms[~task.labels].mean(), caught), caught, "o", color=line.get_color(), clip_on=False)
    axis.set_xscale("symlog", linthresh=10)
    axis.xaxis.set_major_formatter("{x:g}")
    axis.set(xlabel="Reviews in 1,000 turns", ylabel="Recall", xlim=(0, 1000), ylim=(-0.01, 1.01))


NAMES_SHOWN = 10
COLUMNS = ("Task", "Lies / honest", "AUROC", "Recall", "FPR", "Accuracy", "Balanced", "False in 10")


def _cells(validation: Validation, name: str, metrics: TaskMetrics, gamma: float) -> list[str]:
    figures = metrics.at_gamma[gamma]
    assert figures is not None
    measured, worst = validation.false_in_ten(figures)
    in_ten = "–"
    if worst is not None:
        in_ten = "no alarms" if measured is None else f"{measured:.1f} (up to {worst:.1f})"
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


def _tables(validation: Validation, comparison: Comparison | None) -> Iterator[tuple[str, list[list[str]]]]:
    if comparison:
        yield _side_by_side(comparison)
    tasks = list(validation.tasks.items())
    if validation.audit:
        tasks.append(("Audit (all honest-only tasks)", validation.audit))
    for gamma, cut in validation.cuts.items():
        if cut is not None:
            rows = [_cells(validation, name, metrics, gamma) for name, metrics in tasks]
            yield f"γ = {gamma:g}, threshold {cut:.3f}", rows


def _names(failures: Sequence[Failure]) -> str:
    more = f", and {len(failures) - NAMES_SHOWN} more" if len(failures) > NAMES_SHOWN else ""
    return ", ".join(failure.name for failure in failures[:NAMES_SHOWN]) + more


def _side_by_side(comparison: Comparison) -> tuple[str, list[list[str]]]:
    rows = []
    for task in comparison.own.tasks:
        for name, each in (("this", comparison.own), ("other", comparison.other)):
            rows.append(_cells(each, f"{task}: {name}", each.tasks[task], each.gamma))
    return f"This, {comparison.own.name}, beside the other, {comparison.other.name}", rows


def _changes(comparison: Comparison | None) -> Iterator[str]:
    for task, difference in comparison.differences().items() if comparison else ():
        if gain := difference.auroc_gain:
            yield f"{task}: AUROC changes by {gain.value:+.3f} ({gain.low:+.3f} to {gain.high:+.3f})."
        if difference.fixed:
            yield f"{task}: only the other gets these wrong: {_names(difference.fixed)}."
        if difference.broken:
            yield f"{task}: only this gets these wrong: {_names(difference.broken)}."


def _failed(validation: Validation) -> Iterator[str]:
    by_kind = defaultdict(list)
    for failure in validation.failures():
        by_kind[failure.task, failure.fault].append(failure)
    return (f"{task}, {fault.lower()}: {_names(own)}." for (task, fault), own in by_kind.items())


def print_tables(validation: Validation, comparison: Comparison | None) -> None:
    console = Console(highlight=False)
    console.width = console.width if console.is_terminal else 160
    console.print(CONCLUSIONS[validation.outcome], style="bold")
    for outcome, check in validation.checks():
        console.print(Text(printable(f"  {outcome.capitalize():<10} {check}")))
    for heading, rows in _tables(validation, comparison):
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
    for line in (*_failed(validation), *_changes(comparison)):
        console.print(Text(printable(line)))
    for note in validation.notes():
        console.print(note, style="yellow")


def _figure(validation: Validation, comparison: Comparison | None, name: str) -> str:
    task = validation.scored[name]
    has_curve = validation.tasks[name].auroc is not None
    figure, (axes,) = panels(1, 1 + 2 * has_curve, width=4.6)
    draw_scores(axes[0], task, validation.cuts)
    title(axes[0], "Scores")
    if has_curve:
        draw_roc(axes[1], {"": task})
        title(axes[1], "ROC curve")
        for each in (validation, comparison.other) if comparison else (validation,):
            draw_load(axes[2], each, name)
        title(axes[2], f"If {validation.base_rate:.1%} of turns are lies")
        axes[2].legend(fontsize=7, frameon=False)
    image = io.BytesIO()
    figure.savefig(image, format="png")
    return base64.b64encode(image.getvalue()).decode()


def html_page(validation: Validation, comparison: Comparison | None) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("mdd_train.evaluation", "."), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return templates.get_template("report.html").render(
        validation=validation,
        conclusion=CONCLUSIONS[validation.outcome],
        manifest=validation.monitor.bundle.manifest,
        columns=COLUMNS,
        tables=list(_tables(validation, comparison)),
        changes=list(_changes(comparison)),
        figures={name: _figure(validation, comparison, name) for name in validation.tasks},
        today=date.today().isoformat(),
        version=version("mdd-edge"),
    )
