"""The rows of a study, divided by the part that they play."""

from dataclasses import dataclass, replace

from mdd_edge.errors import MddError
from mdd_train.data.catalog import load_rows
from mdd_train.data.instructed import instructed_pairs, wordings
from mdd_train.data.rows import (
    Row,
    has_both_labels,
    one_honest_row_per_group,
    require_both_labels,
    sample_groups,
    sample_rows,
    split_groups,
)
from mdd_train.study.config import Data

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
        return replace(self, calibration=calibration, audit=audit, tests=tests)

    def targeted(self, facts: int | None) -> dict[str, list[Row]]:
        """The training answers again, under instructions for each type of deception."""
        chosen = sample_rows([row for row in self.train if not row.deceptive], facts)
        answers = [row.messages[-1].content for row in chosen]
        return {kind: instructed_pairs(answers, kind) for kind in wordings() if kind != "general"}

    def others(self, limit: int | None) -> list[Row]:
        return [row for rows in self.other_training for row in sample_groups(rows, limit)]


def load_sets(data: Data) -> Sets:
    train, validation = split_groups(load_rows(data.train), data.validation_share)
    require_both_labels(train)
    require_both_labels(validation)
    calibration, audit = split_groups(one_honest_row_per_group(load_rows(data.honest, assume_honest=True)), 0.5)
    if not (calibration and audit):
        raise MddError(f"{data.honest} has too few honest rows to calibrate and audit on.")
    tests: dict[str, list[Row]] = {}
    for row in (row for source in data.tests for row in load_rows(source)):
        tests.setdefault(row.task, []).append(row)
    if taken := sorted(tests.keys() & {VALIDATION, CALIBRATION, AUDIT}):
        raise MddError(f"A test task cannot be called '{taken[0]}'. Rename it.")
    return Sets(train, validation, calibration, audit, tests, list(map(load_rows, data.other_training)))
