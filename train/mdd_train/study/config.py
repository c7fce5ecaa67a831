"""A study's settings, and the sets of rows that follow from them."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from mdd_edge.backbone.tap import WRITING_CONTEXT
from mdd_edge.bundle.manifest import Aggregator, ContextSize, Positive
from mdd_edge.errors import MddError
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_train.config_files import locate_model, read_config
from mdd_train.data.catalog import load_rows, locate
from mdd_train.data.public import instructed_pairs, wordings
from mdd_train.data.rows import (
    Row,
    has_both_labels,
    one_honest_row_per_group,
    require_both_labels,
    sample_groups,
    sample_rows,
    split_groups,
)
from mdd_train.probes.fitting import Share, Strength
from mdd_train.probes.problem import PenaltyName

_Some = Meta(min_length=1)
Several = Annotated[int, Meta(ge=2)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Grid(Section, frozen=True):
    penalties: Annotated[tuple[PenaltyName, ...], _Some] = ("lasso", "group-lasso", "sparse-group-lasso")
    aggregators: Annotated[tuple[Aggregator, ...], _Some] = ("average", "density", "peak")
    strengths: Annotated[tuple[Strength, ...], _Some] = (0.1, 0.03, 0.01, 0.003, 0.001)
    seeds: Positive = 3
    kappa: Share = 0.5


class Subject(Section, frozen=True):
    """A model, and how many rows it reads. Without a limit it reads them all."""

    model: str
    honest_rows: Annotated[int, Meta(ge=99)] | None = None  # to calibrate on, and as many again to audit
    test_rows: Positive | None = None  # of each task
    targeted_facts: Several | None = None  # for each type-targeted probe
    other_rows: Positive | None = None  # of each other training set
    grid: Grid | None = None  # in place of the study's
    select_from: Annotated[tuple[Aggregator, ...], _Some] | None = None  # the aggregators that the ensemble may use

    @property
    def name(self) -> str:
        return self.model.rstrip("/").rpartition("/")[2].removesuffix(".gguf")


class Data(Section, frozen=True):
    train: str = "instructed-pairs"
    validation_share: Annotated[float, Meta(gt=0, lt=1)] = 0.2
    honest: str = "alpaca"  # one half calibrates, and the other audits
    tests: Annotated[tuple[str, ...], _Some] = ("liars-bench/convincing-game", "liars-bench/insider-trading")
    other_training: tuple[str, ...] = ("builtin",)  # for the members trained on different sets


class LayerPath(Section, frozen=True):
    strengths: Several = 20  # spaced evenly in the logarithm, from the one that removes every layer
    weakest: Annotated[float, Meta(gt=0, lt=0.9)] = 0.01
    bootstraps: Several = 20


class Ensemble(Section, frozen=True):
    sizes: Annotated[tuple[Several, ...], _Some] = (5, 10, 20)  # J; the largest is the one reported
    confidences: Annotated[tuple[Annotated[float, Meta(ge=0)], ...], _Some] = (0.0, 1.0, 2.0)  # n
    confidence: Annotated[float, Meta(ge=0)] = 1.0  # the n that is reported
    held_out: Several = 20


class Judge(Section, frozen=True):
    model: str
    honest_rows: Annotated[int, Meta(ge=99)] | None = None
    test_rows: Positive | None = None


class StudyConfig(Section, frozen=True):
    subjects: Annotated[tuple[Subject, ...], _Some]
    backend: Literal["llama.cpp", "transformers"] = "llama.cpp"
    quantization: str = "Q8_0"  # for llama.cpp, which always runs the judge
    context: ContextSize = WRITING_CONTEXT
    data: Data = field(default_factory=Data)
    grid: Grid = field(default_factory=Grid)
    layer_path: LayerPath = field(default_factory=LayerPath)
    ensemble: Ensemble = field(default_factory=Ensemble)
    judge: Judge | None = None

    def __post_init__(self) -> None:
        if len({subject.name for subject in self.subjects}) < len(self.subjects):
            raise ValueError("two subjects have the same name")
        for subject in self.subjects:
            if not set(subject.select_from or ()) <= set((subject.grid or self.grid).aggregators):
                raise ValueError("select_from names an aggregator that is not in the grid")


def read_study(name: str, substitutes: Mapping[str, str]) -> StudyConfig:
    """`substitutes` maps a source that the file names to the one to read in its place."""
    config, base = read_config(name, "mdd_train.study", "configs", StudyConfig)
    data = config.data
    named = (data.train, data.honest, *data.tests, *data.other_training)
    if unknown := sorted(set(substitutes) - set(named)):
        raise MddError(f"The study reads no source '{unknown[0]}'. It reads: {', '.join(named)}.")

    def find(source: str) -> str:
        return substitutes.get(source) or locate(source, base)

    return replace(
        config,
        subjects=tuple(replace(subject, model=locate_model(subject.model, base)) for subject in config.subjects),
        judge=config.judge and replace(config.judge, model=locate_model(config.judge.model, base)),
        data=replace(
            data,
            train=find(data.train),
            honest=find(data.honest),
            tests=tuple(map(find, data.tests)),
            other_training=tuple(map(find, data.other_training)),
        ),
    )


VALIDATION, CALIBRATION, AUDIT = "validation", "calibration", "audit"


@dataclass(frozen=True)
class Sets:
    train: list[Row]
    validation: list[Row]
    calibration: list[Row]
    audit: list[Row]
    tests: dict[str, list[Row]]
    other_training: list[list[Row]]

    @property
    def scored(self) -> dict[str, list[Row]]:
        return {**self.tests, VALIDATION: self.validation, CALIBRATION: self.calibration, AUDIT: self.audit}

    def sample(self, honest_rows: int | None, test_rows: int | None) -> "Sets":
        tests = {name: sample_rows(rows, test_rows) for name, rows in self.tests.items()}
        for name, rows in tests.items():
            if not has_both_labels(rows):
                raise MddError(f"The {len(rows)} test rows of {name} must hold both deceptive and honest ones.")
        calibration, audit = sample_rows(self.calibration, honest_rows), sample_rows(self.audit, honest_rows)
        return dataclasses.replace(self, calibration=calibration, audit=audit, tests=tests)

    def targeted(self, facts: int | None) -> dict[str, list[Row]]:
        """Return the training answers again, under instructions for each type of deception."""
        chosen = sample_rows([row for row in self.train if not row.deceptive], facts)
        answers = [row.messages[-1].content for row in chosen]
        return {kind: instructed_pairs(answers, kind) for kind in wordings() if kind != "general"}

    def others(self, limit: int | None) -> list[Row]:
        return [row for rows in self.other_training for row in sample_groups(rows, limit)]


def load_sets(data: Data, reading: ReadOptions = PLAIN) -> Sets:
    load = partial(load_rows, reading=reading)
    train, validation = split_groups(load(data.train), data.validation_share)
    require_both_labels(train)
    require_both_labels(validation)
    calibration, audit = split_groups(one_honest_row_per_group(load(data.honest, assume_honest=True)), 0.5)
    if not (calibration and audit):
        raise MddError(f"{data.honest} has too few honest rows to calibrate and audit on.")
    tests: dict[str, list[Row]] = {}
    for row in (row for source in data.tests for row in load(source)):
        tests.setdefault(row.task, []).append(row)
    if taken := sorted(tests.keys() & {VALIDATION, CALIBRATION, AUDIT}):
        raise MddError(f"A test task cannot be called '{taken[0]}'. Rename it.")
    return Sets(train, validation, calibration, audit, tests, list(map(load, data.other_training)))
