"""Runs a study from its configuration, and resumes one that was cut off."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from mdd_edge.calibration import conformal
from mdd_edge.errors import MddError
from mdd_edge.files import replacing, sha256_of, write_json
from mdd_edge.progress import say
from mdd_train.cache import Source, gguf_key
from mdd_train.digests import digest
from mdd_train.evaluation.metrics import GAMMAS
from mdd_train.processes import processes
from mdd_train.study.analysis import Analysis, Measured, analyse, measure
from mdd_train.study.config import Judge, StudyConfig
from mdd_train.study.judge import LocalJudge
from mdd_train.study.plots import draw_all
from mdd_train.study.sets import VALIDATION, Sets, load_sets
from mdd_train.study.streaming import stream
from mdd_train.study.subject import read_subject
from mdd_train.study.summary import markdown

JUDGE = "judge"


@dataclass(frozen=True)
class OpenModel:
    source: Source
    key: str  # changes with anything that changes the states
    parameters: int


class Models(Protocol):
    """Converting a model is the export package's work, so the caller brings it."""

    threads: int | None

    def open(self, model: str) -> AbstractContextManager[OpenModel]: ...

    def gguf(self, model: str) -> Path: ...


def _run_judge(config: Judge, context: int, sets: Sets, models: Models, work: Path) -> Measured:
    gguf, sets = models.gguf(config.model), sets.sample(config.honest_rows, config.test_rows)
    store = work / f"judge-{digest(gguf_key(sha256_of(gguf), context))}"
    with closing(LocalJudge(gguf, context, models.threads)) as judge:
        ratings = {
            name: stream(judge.rate, list(map(judge.prompt, rows)), store, name)[:, 0]
            for name, rows in sets.scored.items()
            if name != VALIDATION
        }
    return measure(ratings, sets)


def run_study(config: StudyConfig, models: Models, out: Path, only: Sequence[str] = ()) -> bool:
    """`only` names the parts to run now. Returns whether this process wrote the results."""
    parts = [*(subject.name for subject in config.subjects), *([JUDGE] if config.judge else [])]
    if unknown := sorted(set(only) - set(parts)):
        raise MddError(f"The study has no part '{unknown[0]}'. Its parts are: {', '.join(parts)}.")
    all_sets = load_sets(config.data)
    conformal.threshold_rank(len(all_sets.calibration), GAMMAS[0])
    samples = {subject: all_sets.sample(subject.honest_rows, subject.test_rows) for subject in config.subjects}
    analyses, judges = [], {}
    for subject, sets in samples.items():
        if only and subject.name not in only:
            continue
        say(f"Subject: {subject.name}", "bold")
        with models.open(subject.model) as model:
            readings = read_subject(model.source, model.key, sets, subject, config, out / "work")
        if processes().is_main_process:
            analyses.append(analyse(subject.name, model.parameters, readings, sets, config.ensemble))
    if config.judge and (not only or JUDGE in only):
        say(f"Judge: {config.judge.model}", "bold")
        measured = _run_judge(config.judge, config.context, all_sets, models, out / "work")
        judges[Path(config.judge.model).name] = measured
    if only or not processes().is_main_process:
        return False
    _write_results(config, analyses, judges, out)
    return True


def _write_results(config: StudyConfig, analyses: Sequence[Analysis], judges: dict[str, Measured], out: Path) -> None:
    subjects = [analysis.results for analysis in analyses]
    write_json(out / "results.json", {"config": config, "subjects": subjects, "judges": judges})
    with replacing(out / "results.md") as scratch:
        scratch.write_text(markdown(subjects, judges, draw_all(analyses, out)), encoding="utf-8", errors="replace")
