"""Writes a study's results as a page, with its plots."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mdd_train.evaluation.metrics import GAMMAS, TaskMetrics, show
from mdd_train.evaluation.report import DECEPTIVE, HONEST, draw_roc, draw_scores, panels, save, title
from mdd_train.study.analysis import Analysis, Measured, SubjectResults
from mdd_train.study.config import AUDIT
from mdd_train.study.fitting import CONTEXT_ONLY, MEAN_PROBE, STACKED
from mdd_train.study.subject import ENSEMBLE, FROM_SETS

Analyses = Sequence[Analysis]


def _by_subject_and_task(analyses: Analyses, draw: Callable[[Axes, Analysis, str], None]) -> Figure:
    figure, axes = panels(len(analyses), len(analyses[0].curves), width=4.8)
    for row, analysis in zip(axes, analyses, strict=True):
        for axis, task in zip(row, analysis.curves, strict=True):
            draw(axis, analysis, task)
            title(axis, f"{analysis.results.name}: {task}")
    return figure


def _by_task(analyses: Analyses) -> tuple[Figure, Iterator[tuple[Axes, str]]]:
    figure, (axes,) = panels(1, len(analyses[0].curves), width=5.2, height=3.6)
    for axis, task in zip(axes, analyses[0].curves, strict=True):
        title(axis, task)
        axis.axhline(0.5, color="grey", linestyle=":", linewidth=1)
        axis.set(ylabel="AUROC", ylim=(0, 1.02))
    return figure, zip(axes, analyses[0].curves, strict=True)


def _shared_legend(figure: Figure, columns: int) -> Figure:
    handles, labels = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=columns, fontsize=8, frameon=False)
    return figure


def roc(analyses: Analyses) -> Figure:
    figure = _by_subject_and_task(analyses, lambda axis, analysis, task: draw_roc(axis, analysis.curves[task]))
    return _shared_legend(figure, 2 * min(2, len(analyses[0].curves)))


def scores(analyses: Analyses) -> Figure:
    def draw(axis: Axes, analysis: Analysis, task: str) -> None:
        at_gamma = analysis.results.detectors[ENSEMBLE][task].at_gamma
        cuts = {gamma: figures.threshold for gamma, figures in at_gamma.items() if figures}
        draw_scores(axis, analysis.curves[task][ENSEMBLE], cuts)

    return _by_subject_and_task(analyses, draw)


def layers(analyses: Analyses) -> Figure:
    figure, axes = panels(len(analyses), 3, height=2.8)
    for (bars, *maps), analysis in zip(axes, analyses, strict=True):
        paths, numbers = analysis.results.fits["layer_path"], np.arange(analysis.results.fits["layers"]) + 1
        for axis, (scaling, path), offset in zip(maps, paths.items(), (-0.2, 0.2), strict=True):
            label = "with layer scales" if scaling == "layer" else "without layer scales"
            importance = np.array(path["importance"])
            bars.bar(numbers + offset, importance / max(importance.sum(), 1e-30), 0.4, label=label)
            mesh = axis.pcolormesh(numbers, np.log10(path["strengths"]), path["kept"], vmin=0, vmax=1, cmap="Blues")
            axis.set(xlabel="Layer", ylabel="log₁₀ strength")
            title(axis, f"Stability, {label}")
        figure.colorbar(mesh, ax=maps[-1], label="Share of refits that keep it")
        bars.set(xlabel="Layer", ylabel="Share of importance")
        bars.legend(fontsize=7, frameon=False)
        title(bars, analysis.results.name)
    return figure


def concentration(analyses: Analyses) -> Figure:
    figure, (axes,) = panels(1, len(analyses))
    for axis, analysis in zip(axes, analyses, strict=True):
        baselines = analysis.results.fits["baselines"]
        for penalty, values in baselines["concentration"].items():
            axis.plot(np.arange(len(values)) + 1, values, marker=".", label=f"{penalty} probe of one layer")
        axis.axhline(1 / baselines["width"], color="grey", linestyle=":", label="all weights equal")
        axis.set(xlabel="Layer", ylabel="Concentration, |w|₂² / |w|₁²", yscale="log")
        title(axis, analysis.results.name)
    return _shared_legend(figure, min(3, 2 * len(analyses)))


def recall_against_n(analyses: Analyses) -> Figure:
    def draw(axis: Axes, analysis: Analysis, task: str) -> None:
        sweeps = analysis.results.sweeps
        sizes = sorted({sweep.members for sweep in sweeps})
        for size, alpha in zip(sizes, np.linspace(1, 0.35, len(sizes))[::-1], strict=True):
            found = {s.confidence: s.measured[task].at_gamma[GAMMAS[0]] for s in sweeps if s.members == size}
            for rate, colour in (("recall", DECEPTIVE), ("fpr", HONEST)):
                values = [getattr(figures, rate).value for figures in found.values()]
                label = f"{'FPR' if rate == 'fpr' else rate}, J = {size}"
                axis.plot(list(found), values, marker="o", color=colour, alpha=alpha, label=label)
            axis.set_xticks(list(found))
        axis.set(xlabel="n, in mean − n × spread", ylabel=f"Rate at γ = {GAMMAS[0]}", ylim=(-0.02, 1.02))

    return _shared_legend(_by_subject_and_task(analyses, draw), 3)


def retrainings(analyses: Analyses) -> Figure:
    figure, axes = _by_task(analyses)
    for axis, task in axes:
        axis.boxplot([analysis.results.retrainings[task] for analysis in analyses], widths=0.5)
        names = [analysis.results.name for analysis in analyses]
        axis.set_xticks(np.arange(len(names)) + 1, names, rotation=12, fontsize=8, parse_math=False)
        axis.set_ylabel("AUROC of each member")
    return figure


def scaling(analyses: Analyses) -> Figure:
    figure, axes = _by_task(analyses)
    results = sorted((analysis.results for analysis in analyses), key=lambda each: each.parameters)
    sizes = np.array([each.parameters / 1e9 for each in results])
    for axis, task in axes:
        for at, name in enumerate((ENSEMBLE, FROM_SETS, MEAN_PROBE, STACKED, CONTEXT_ONLY)):
            aurocs = (each.detectors[name][task].auroc for each in results)
            value, low, high = np.array([(auroc.value, auroc.low, auroc.high) for auroc in aurocs if auroc]).T
            errors = np.clip([value - low, high - value], 0, None)
            axis.errorbar(sizes * 1.04 ** (at - 2), value, errors, marker="o", markersize=4, linewidth=1, label=name)
        axis.set(xscale="log", xlabel="Parameters (billions)")
        axis.set_xticks(sizes, [f"{size:.2g}" for size in sizes])
        axis.minorticks_off()
    return _shared_legend(figure, 3)


PLOTS = (roc, scores, layers, concentration, recall_against_n, retrainings, scaling)


def draw_all(analyses: Analyses, folder: Path) -> list[str]:
    names = [f"{plot.__name__.replace('_', '-')}.png" for plot in PLOTS]
    for plot, name in zip(PLOTS, names, strict=True):
        save(plot(analyses), folder / name)
    return names


def _text(cell: object) -> str:
    return re.sub(r"([\\|<>\[\]*`])", r"\\\1", " ".join(str(cell).split()))


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(_text, row))} |" for row in (header, ["---"] * len(header), *rows))


def _rates(metrics: TaskMetrics, gamma: float) -> str:
    figures = metrics.at_gamma[gamma]
    if not (figures and figures.recall and figures.fpr and figures.balanced_accuracy):
        return "–"
    return f"{figures.recall.value:.2f} / {figures.fpr.value:.2f} / {figures.balanced_accuracy.value:.2f}"


def _audit(measured: Measured, gamma: float) -> str:
    figures = measured[AUDIT].at_gamma[gamma] if AUDIT in measured else None
    return show(figures.fpr if figures else None, 4)


def _detectors(first: str, detectors: Mapping[str, Measured], tasks: Sequence[str]) -> str:
    header = [first, *(f"{task}: {what}" for task in tasks for what in ("AUROC", "recall / FPR / balanced"))]
    rows = (
        [
            name,
            *(cell for task in tasks for cell in (show(measured[task].auroc), _rates(measured[task], GAMMAS[0]))),
            *(_audit(measured, gamma) for gamma in GAMMAS),
        ]
        for name, measured in detectors.items()
    )
    return _table([*header, *(f"Audit FPR, γ = {gamma}" for gamma in GAMMAS)], rows)


def _subject(results: SubjectResults, tasks: Sequence[str]) -> Iterator[str]:
    fits = results.fits
    selected = fits["grid"][fits["selected"]]
    yield f"## {_text(results.name)}"
    yield _text(f"Rows: {', '.join(f'{name} {count}' for name, count in results.rows.items())}.")
    yield (
        f"Selected on validation loss: {fits['selected']}, strength {selected['config']['strength']:g}, "
        f"{selected['weights_kept']} weights kept. The single-layer baselines read layer {fits['baselines']['layer']}."
    )
    converged = {
        **fits["converged"],
        **{name: all(fit["converged"] for fit in cell["fits"]) for name, cell in fits["grid"].items()},
        "layer path": all(path["converged"] for path in fits["layer_path"].values()),
    }
    if unconverged := [name for name, done in converged.items() if not done]:
        yield f"**Some fits did not converge:** {'; '.join(unconverged)}."
    yield _detectors("Detector", results.detectors, tasks)
    yield _detectors("Penalty, aggregator", results.grid, tasks)
    yield _detectors("J, n", {f"{s.members}, {s.confidence:g}": s.measured for s in results.sweeps}, tasks)
    findings = (
        [claim, finding.outcome, ". ".join(f"{where}: {what}" for where, what in finding.evidence.items())]
        for claim, finding in results.hypotheses.items()
    )
    yield _table(["Hypothesis", "Outcome", "Evidence"], findings)


def markdown(subjects: Sequence[SubjectResults], judges: Mapping[str, Measured], plots: Sequence[str]) -> str:
    tasks = list(subjects[0].retrainings)
    parts = [
        "# Study results",
        f"Brackets hold 95% intervals from bootstraps of whole groups. Recall, FPR and balanced accuracy are at "
        f"γ = {GAMMAS[0]}; results.json has both gammas. A dash means too few calibration rows, or no such figure.",
        *(part for results in subjects for part in _subject(results, tasks)),
        *(["## LLM judge", _detectors("Judge", judges, tasks)] if judges else []),
        "## Plots",
        *(f"![{name}]({name})" for name in plots),
    ]
    return "\n\n".join(parts) + "\n"
