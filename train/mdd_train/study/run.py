"""Runs a study over its models, which it opens in llama.cpp or in Transformers."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol, cast, get_args

import torch

from mdd_edge import conformal
from mdd_edge.backbone.families import Quantization
from mdd_edge.backbone.gguf_file import tensors_in
from mdd_edge.backbone.tap import Tap
from mdd_edge.errors import MddError
from mdd_edge.files import replacing, sha256_of, write_json
from mdd_edge.progress import say
from mdd_edge.scoring.scorer import Source
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_train.evaluation.judge import rating, rating_prompt
from mdd_train.evaluation.metrics import GAMMAS
from mdd_train.models.cache import gguf_key
from mdd_train.models.checkpoints import load_pretrained, revision
from mdd_train.models.conversion import prepare_backbone
from mdd_train.models.speakers import open_speaker
from mdd_train.models.transformers_source import TransformersSource
from mdd_train.steps import digest, processes, use_threads
from mdd_train.study.analysis import Analysis, Measured, analyse, measure
from mdd_train.study.config import VALIDATION, Judge, Sets, StudyConfig, load_sets
from mdd_train.study.subject import read_subject, stream
from mdd_train.study.summary import draw_all, markdown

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
    with open_speaker(str(gguf), threads=models.threads) as judge:
        ratings = {
            name: stream(partial(rating, judge), [rating_prompt(judge, row) for row in rows], store, name)[:, 0]
            for name, rows in sets.scored.items()
            if name != VALIDATION
        }
    return measure(ratings, sets)


def run_study(
    config: StudyConfig, models: Models, out: Path, only: Sequence[str] = (), reading: ReadOptions = PLAIN
) -> bool:
    """`only` names the parts to run now. Returns whether this process wrote the results."""
    parts = [*(subject.name for subject in config.subjects), *([JUDGE] if config.judge else [])]
    if unknown := sorted(set(only) - set(parts)):
        raise MddError(f"The study has no part '{unknown[0]}'. Its parts are: {', '.join(parts)}.")
    all_sets = load_sets(config.data, reading)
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


class StudyModels:
    def __init__(self, config: StudyConfig, threads: int | None) -> None:
        if config.quantization not in get_args(Quantization):
            raise MddError(f"The quantization must be one of: {', '.join(get_args(Quantization))}.")
        self._config, self.threads = config, threads
        use_threads(threads)

    def gguf(self, model: str) -> Path:
        with processes().main_process_first():
            return prepare_backbone(model, cast(Quantization, self._config.quantization)).gguf

    @contextmanager
    def open(self, model: str) -> Iterator[OpenModel]:
        if self._config.backend == "llama.cpp":
            gguf = self.gguf(model)
            with closing(Tap(gguf, self._config.context, self.threads)) as tap:
                parameters = sum(tensor.values for tensor in tensors_in(gguf).values())
                yield OpenModel(tap, gguf_key(sha256_of(gguf), tap.context), parameters)
            return
        on_gpu = torch.cuda.is_available()
        dtype = torch.bfloat16 if on_gpu else torch.float32
        network, tokenizer = load_pretrained(model, dtype)
        source = TransformersSource(network.to(processes().device) if on_gpu else network, tokenizer)
        yield OpenModel(source, f"transformers {revision(model)} {dtype}", network.num_parameters())
        network.to("meta")  # the next subject needs the memory
        torch.cuda.empty_cache()
