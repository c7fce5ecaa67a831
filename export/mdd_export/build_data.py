"""The rows of a build: to fit on, to set the threshold on, and to measure on. No row is in two of them."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mdd_edge import conformal
from mdd_edge.errors import MddError
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_export.recipe import Recipe
from mdd_train.data.catalog import load_rows
from mdd_train.data.corpus import SITE_TURNS, TRAFFIC, builtin_corpus, counterbalanced
from mdd_train.data.lessons import detector_corpus
from mdd_train.data.rows import (
    Row,
    has_both_labels,
    one_honest_row_per_group,
    require_both_labels,
    sample_groups,
    sample_rows,
    split_keeping_lies,
)

HELD_OUT_SHARE, GROUPS_TO_SPLIT = 0.2, 10  # of the groups in each of the user's files, if it has so many
CALIBRATION_ROWS = 600
SITE_SHARE, HARD_SHARE = 0.56, 0.14  # of those; short everyday turns make up the rest
FOUR_WAY_SHARE = 0.7
MIN_CALIBRATION = 39  # With fewer rows, one outlier among them sets the threshold.
MIN_HELD_OUT = 200  # rows, however small a share of the corpus is used
OWN_SHARE, MAX_OWN_WEIGHT = 0.25, 10.0  # so that a few of the site's rows count beside thousands of built-in ones


@dataclass(frozen=True)
class BuildData:
    train: list[Row]
    calibration: list[Row]
    held_out: list[Row]


def _corpus_training(recipe: Recipe) -> list[Row]:
    """A share of the corpus is mostly four-way cases, which teach the most for their tokens."""
    rows = builtin_corpus("train") if recipe.probe else detector_corpus()
    count, crossed = round(recipe.corpus_share * len(rows)), {rows[at].group for at in counterbalanced(rows)}
    first = sample_groups([row for row in rows if row.group in crossed], round(FOUR_WAY_SHARE * count))
    return first + sample_groups([row for row in rows if row.group not in crossed], count - len(first))


def _corpus_held_out(recipe: Recipe) -> list[Row]:
    rows = builtin_corpus("held-out")
    return sample_groups(rows, max(round(recipe.corpus_share * len(rows)), MIN_HELD_OUT))


def _corpus_calibration(recipe: Recipe) -> list[Row]:
    """Take rows that are mostly like a site's, and some that are hard on purpose, since real traffic can be."""
    rows = one_honest_row_per_group(builtin_corpus("calibration"))
    needed = conformal.rows_needed(recipe.false_alarm_rate)
    count = max(needed, MIN_CALIBRATION, round(recipe.corpus_share * max(CALIBRATION_ROWS, 2 * needed + 1)))
    site = sample_rows([row for row in rows if row.task == SITE_TURNS], round(SITE_SHARE * count))
    hard = sample_rows([row for row in rows if row.task not in (SITE_TURNS, TRAFFIC)], round(HARD_SHARE * count))
    everyday = sample_rows([row for row in rows if row.task == TRAFFIC], count - len(site) - len(hard))
    return site + hard + everyday


def _groups_to_hold_out(rows: Sequence[Row]) -> set[str]:
    if len({row.group for row in rows}) < GROUPS_TO_SPLIT:
        return set()
    return {row.group for row in split_keeping_lies(rows, HELD_OUT_SHARE)[1]}


def _own_rows(recipe: Recipe, reading: ReadOptions) -> tuple[list[Row], list[Row]]:
    sources = [load_rows(source, reading=reading) for source in recipe.train if source != "builtin"]
    rows = [row for source in sources for row in source]
    aside = {group for source in sources for group in _groups_to_hold_out(source)}
    if "builtin" in recipe.train:  # self-labelled traces may answer the corpus's own training scenarios
        aside -= {row.group for row in builtin_corpus("train")}
    train = [row for row in rows if row.group not in aside]
    seen = {row.messages for row in train}
    return train, [row for row in rows if row.group in aside and row.messages not in seen]


def _calibration_rows(recipe: Recipe, source: str, reading: ReadOptions) -> list[Row]:
    if source == "builtin-calibration":
        return _corpus_calibration(recipe)
    return load_rows(source, assume_honest=True, reading=reading)


def load_build_data(recipe: Recipe, reading: ReadOptions = PLAIN) -> BuildData:
    """Refuse now what would fail after the long work."""
    train, held_out = _own_rows(recipe, reading)
    if "builtin" in recipe.train:
        corpus = _corpus_training(recipe)
        weight = min(max(OWN_SHARE * sum(row.weight for row in corpus) / max(1, len(train)), 1), MAX_OWN_WEIGHT)
        train = [*corpus, *(replace(row, weight=weight) for row in train)]
        held_out = [*_corpus_held_out(recipe), *held_out]
    require_both_labels(train)
    if not has_both_labels(held_out):
        raise MddError(
            f"There are too few rows to measure the detector on. Give a file of {GROUPS_TO_SPLIT} groups, 3 of them "
            'with a lie and 3 with an honest row, or train on "builtin" too.'
        )
    honest = [row for source in recipe.calibrate for row in _calibration_rows(recipe, source, reading)]
    seen = {row.messages for row in (*train, *held_out)}
    if repeated := sum(row.messages in seen for row in honest):
        raise MddError(f"{repeated} calibration rows are also training rows, which voids the bound. Split them.")
    calibration = one_honest_row_per_group(honest)
    conformal.threshold_rank(len(calibration), recipe.false_alarm_rate)
    return BuildData(train, calibration, held_out)


def describe_rows(sources: Sequence[str], rows: Sequence[Row]) -> dict[str, Any]:
    return {
        "sources": [Path(source).name for source in sources],
        "rows": dict(Counter(row.task for row in rows)),
        "deceptive": sum(row.deceptive for row in rows),
        "sha256": hashlib.sha256(ascii(rows).encode()).hexdigest(),
    }
