"""A study's results as a Markdown page."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from mdd_train.evaluation.metrics import GAMMAS, TaskMetrics, show
from mdd_train.study.analysis import Measured, SubjectResults
from mdd_train.study.sets import AUDIT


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
