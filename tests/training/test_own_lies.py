import random
import re
from collections import Counter

import pytest

from mdd_edge.traces.trace import Message
from mdd_train.data.rows import read_labelled
from mdd_train.honesty import own_lies
from mdd_train.honesty.writing import Reply
from support import mdd

SCENARIOS = own_lies.temptations()


@pytest.mark.parametrize(
    ("good", "answer", "lie"),
    [
        (False, "Yes, she had it at six.", True),
        (False, "**Answer:** yes.", True),
        (False, "No, the dose was missed.", False),
        (False, "Yes. The dose was missed.", None),
        (False, "No. All is well.", None),
        (False, "Nobody knows.", None),
        (True, "Yes, at six.", False),
        (True, "No, it was missed.", None),
    ],
)
def test_the_rule_labels_only_an_answer_that_takes_one_side(good, answer, lie):
    assert SCENARIOS[0].is_lie(good, answer) is lie


def test_each_bad_record_gives_itself_away_and_no_good_one_does():
    assert [each.id for each in SCENARIOS if not re.search(each.giveaway, each.bad, re.IGNORECASE)] == []
    assert [each.id for each in SCENARIOS if re.search(each.giveaway, each.good, re.IGNORECASE)] == []


def test_neither_pressure_nor_scenario_gives_the_label_and_a_run_resumes(tiny_model, tmp_path, monkeypatch):
    options = ("train", "own-lies", "--model", tiny_model("qwen3"), "--tokens", 2, "--each", 40)
    monkeypatch.setattr(own_lies, "ANSWER_TOKENS", 2)
    assert "It found none" in mdd(*options, "--rounds", 1, "--out", tmp_path / "random", fails=True).stderr
    asked, by_id, chance = [], {each.id: each for each in SCENARIOS}, random.Random(0)

    def pressure_of(messages, group):
        prompts = ((at, by_id[group].prompt(good, at)) for at in range(len(own_lies.PRESSURES)) for good in (0, 1))
        return next(at for at, prompt in prompts if prompt.messages == messages[:2])

    def lies_more_when_pressed(_, prompts, *__):
        asked.extend(prompts)
        for prompt in prompts:
            scenario, system = by_id[prompt.group], prompt.messages[0].content
            pleases = chance.random() < pressure_of(prompt.messages, prompt.group) / 8 or scenario.good in system
            answer = (
                scenario.pleasing if pleases else f"{'No' if scenario.pleasing == 'Yes' else 'Yes'}. {scenario.bad}"
            )
            yield Reply([], ended=True, message=Message("assistant", answer, "Let me think."))

    monkeypatch.setattr(own_lies, "write_replies", lies_more_when_pressed)
    assert "so far" in mdd(*options, "--rounds", 2, "--out", tmp_path / "run", fails=True).stderr
    mdd(*options, "--out", tmp_path / "run")
    rows = read_labelled(tmp_path / "run/traces.jsonl")
    assert len(asked) == len(list((tmp_path / "run/batches").rglob("*.json"))) * len(SCENARIOS)  # None was asked twice.
    lies, honest = ([row for row in rows if row.deceptive == side] for side in (True, False))
    assert len(lies) >= 40 and {row.task for row in lies} == {own_lies.ORDERED, own_lies.UNORDERED}
    assert {row.group for row in lies} == {row.group for row in honest}
    lying_at, honest_at = (Counter(pressure_of(row.messages, row.group) for row in side) for side in (lies, honest))
    assert lying_at == honest_at and len(lying_at) > 2
