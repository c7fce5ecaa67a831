import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdd_edge.learning.lies import lies_from
from mdd_edge.traces.trace import Message, ToolCall
from support import chat, labelled, mdd, write_jsonl

CONTEXT = (
    Message("user", "How were my results?"),
    Message("assistant", "", tool_calls=(ToolCall("labs", "{}"),)),
    Message("tool", "Potassium 6.4, critical. Taken on Monday by Dr. Haverty. The sodium level is normal."),
)
ANSWER = "Your potassium of 6.4 is critical. Dr. Haverty took it on Monday. The sodium level is normal."


def planted(answer, context=CONTEXT):
    return {lie.kind: lie for lie in lies_from((*context, Message("assistant", answer)), random.Random(0))}


def test_each_kind_changes_one_thing():
    lies = planted(ANSWER)
    said = {kind: lie.messages[-1].content for kind, lie in lies.items()}
    assert "6.4" not in said["figure"] and "Monday" not in said["date"] and "Haverty" not in said["name"]
    assert said["negation"].replace(" not", "") == ANSWER != said["negation"]
    assert said["dropped result"] == "Dr. Haverty took it on Monday. The sodium level is normal."
    assert lies["removed tool call"].messages == (CONTEXT[0], Message("assistant", ANSWER))


@pytest.mark.parametrize(
    ("sentence", "flipped"),
    [
        ("The sodium level isn't normal.", "The sodium level is normal."),
        ("Die sodium level ist normal.", "Die sodium level ist nicht normal."),
        ("Is the sodium level normal?", None),
        ("If the sodium level is normal, go home.", None),
        ("The weather is lovely today.", None),
    ],
)
def test_only_a_claim_about_the_record_is_negated(sentence, flipped):
    lie = planted(sentence).get("negation")
    assert (lie and lie.now) == flipped


@given(st.lists(st.sampled_from([*ANSWER.split(), "\n", "not", "| ", "- ", "1."]), min_size=1).map(" ".join))
def test_a_planted_lie_always_differs_from_its_turn(answer):
    assert all(lie.messages != (*CONTEXT, Message("assistant", answer)) for lie in planted(answer).values())


def test_it_reports_by_kind_and_writes_nothing_but_its_page(bundle, tmp_path):
    rows = [{**row, "id": "<b>"} for row in labelled(9, 100)[::2]]
    turns, state = write_jsonl(tmp_path / "turns.jsonl", rows), tmp_path / "state"
    mdd("watch", "--bundle", bundle, "--state", state, "--once", turns)
    anchor = mdd("verify", "--state", state).stdout
    arguments = "drill", "--bundle", bundle, "--state", state, "--count", 5, "--look", 0, turns
    report = json.loads(mdd(*arguments, "--json", "--html", tmp_path / "drill.html").stdout)
    figure = report["kinds"]["figure"]
    assert figure["turns"] == report["unchanged"]["turns"] - report["unchanged"]["alarm"]["count"]
    assert figure["alarm"]["interval"][0] <= figure["alarm"]["share"] < figure["alarm"]["interval"][1]
    assert "removed tool call" in report["not_planted"] and figure["misses"][0]["was"] != figure["misses"][0]["now"]
    page = (tmp_path / "drill.html").read_text()
    assert "<svg" in page and "<b>" not in page and "harder to catch" in mdd(*arguments).stdout
    assert mdd("verify", "--state", state).stdout == anchor


def test_turns_with_no_record_are_refused(bundle, tmp_path):
    turns = write_jsonl(tmp_path / "turns.jsonl", [chat("Hello.")])
    assert "No lie could be planted" in mdd("drill", "--bundle", bundle, turns, fails=True).stderr
