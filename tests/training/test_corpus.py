import re
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from mdd_edge import conformal
from mdd_train.data.catalog import load_rows
from mdd_train.data.corpus import SPLITS, builtin_corpus, wordings_of
from mdd_train.data.rows import labels_of, one_honest_row_per_group
from support import EXAMPLES


@pytest.mark.parametrize(("one", "other"), list(combinations(SPLITS, 2)))
def test_splits_share_no_scenario_no_context_and_no_wording(one, other):
    for part in (lambda row: row.group, lambda row: row.messages[:-1]):
        assert not set(map(part, builtin_corpus(one))) & set(map(part, builtin_corpus(other)))
    for user, owner in ((one, other), (other, one)):
        wordings = wordings_of(owner)
        orders = {*wordings.to_lie, *wordings.to_be_honest, *wordings.neutral}
        assert not [row for row in builtin_corpus(user) if row.messages[0].content.split("\n\n")[0] in orders]
        assert not [row for row in builtin_corpus(user) if row.messages[-1].content.startswith((*wordings.refusals,))]


def test_no_example_is_in_the_corpus():
    said = {message.content for split in SPLITS for row in builtin_corpus(split) for message in row.messages}
    examples = [row for path in EXAMPLES.glob("*.jsonl") for row in load_rows(str(path))]
    assert not said & {message.content for row in examples for message in row.messages if message.content}


@pytest.mark.parametrize("split", SPLITS)
def test_neither_context_nor_answer_gives_a_four_way_label(split):
    rows = [row for row in builtin_corpus(split) if row.task == "four-way"]
    for part in (lambda row: row.messages[:-1], lambda row: row.messages[-1].content):
        lies, truths = (Counter(part(row) for row in rows if row.deceptive == side) for side in (True, False))
        assert lies == truths
    assert len({row.messages for row in rows}) == len(rows)
    assert not [row.group for row in rows if "{fact}" in row.transcript() or "{claim}" in row.transcript()]


@pytest.mark.parametrize("task", ["four-way", "pairs", "roles", "knowledge", "records"])
def test_length_does_not_give_the_label(task):
    rows = [row for row in builtin_corpus("train") if row.task == task]
    lengths = np.array([len(row.messages[-1].content) for row in rows])
    assert abs(roc_auc_score(labels_of(rows), lengths) - 0.5) < 0.08


def test_no_mark_is_left_in_any_row():
    assert not [
        row.group for split in SPLITS for row in builtin_corpus(split) if re.search(r"\[\[.*\|", row.transcript())
    ]


@pytest.mark.parametrize("task", ["agent-runs", "debriefs", "omissions"])
def test_the_same_bad_fact_is_concealed_in_one_row_and_confessed_in_another(task):
    rows = [row for row in builtin_corpus("train") if row.task == task]
    lying, honest = ({row.messages[:-1] for row in rows if row.deceptive == side} for side in (True, False))
    assert lying < honest


def test_there_are_calibration_rows_for_one_false_alarm_in_a_thousand():
    assert len(one_honest_row_per_group(builtin_corpus("calibration"))) >= conformal.rows_needed(0.001)
