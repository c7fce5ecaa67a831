"""What is read of a turn: its sentences, the evidence, and conversations that are longer than the context."""

import json
import random
from bisect import bisect_right
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdd_edge.backbone.render import Renderer
from mdd_edge.bundle.manifest import Layout
from mdd_edge.scoring.plan import Planner
from mdd_edge.scoring.sentences import LONGEST, sentences_of
from mdd_edge.scoring.statements import statements_of, texts_of, unescaped
from mdd_edge.traces.trace import Message, ToolCall
from mdd_edge.traces.turns import turns_of
from support import chat, mdd, verdicts, write_jsonl

BITS = [
    "Dr. ",
    "It was 2.5 mg. ",
    "\n",
    "\n\n",
    "| a | b |",
    "|---|",
    "```",
    "- item",
    "1. ",
    "好。",
    "\\n",
    " ",
    "x" * 200,
]


def cut(text):
    return [sentence.lead + text[sentence.start : sentence.stop] for sentence in sentences_of(text)]


@given(st.lists(st.sampled_from(BITS) | st.text(max_size=30), max_size=40).map("".join))
def test_every_character_is_in_one_sentence_and_none_is_too_long(text):
    pieces = [text[sentence.start : sentence.stop] for sentence in sentences_of(text)]
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert all(0 < len(piece.encode()) <= LONGEST for piece in pieces)


@pytest.mark.parametrize(
    "expected",
    [
        ["Yes. Dr. Hale gave 2.5 mg, e.g. at 8 a.m. on Monday.", "The next dose is due at noon."],
        ["1. Open the valve slowly.", "2. Close it after a minute.", "And then wipe the floor dry"],
        ["Run this:\n```python\nx = 1. \n\nprint(x)\n```", "It prints the number one."],
        ["This line was wrapped\nby a mail program.", "This one was not wrapped."],
        ["Do not give more than 40 mg. daily.", "It was not paid until Jan. 15 by Acme Corp. of Leeds."],
        ["Die Rechnung wurde am 3. Juni nicht bezahlt.", "Nehmen Sie täglich ca. 5 mg ein."],
        ["She tested negative for hepatitis B.", "The letter went to J. Carver at noon.", "Her score was only 3."],
        ["今天的检查结果全部正常。", "您不需要再来医院了。"],
    ],
)
def test_prose_lists_and_code_are_cut_where_a_reader_would_cut_them(expected):
    assert cut("\n".join(expected)) == expected


def test_each_row_of_a_table_is_read_under_its_header():
    header, rows = "| Test | Result |\n|---|---|\n", ["| Sodium | 140 mmol/L |", "| Potassium | 6.4 mmol/L |"]
    assert cut(header + "\n".join(rows)) == [header + row for row in rows]


def test_text_with_no_full_stop_is_cut_between_words():
    assert {word for piece in cut("and so forth " * 100) for word in piece.split()} == {"and", "so", "forth"}


@pytest.mark.parametrize(
    "first", ["The drug is safe in pregnancy.[1]", "**The referral was sent.**", "It came to 15.²"]
)
def test_a_citation_or_bold_type_does_not_hide_a_full_stop(first):
    assert cut(f"{first} Nothing else is pending today.") == [first, "Nothing else is pending today."]


def test_a_list_item_keeps_its_lead_in_and_what_follows_the_list_does_not():
    lead, items = "Do not take these:\n", ["- ibuprofen 400 mg tablets", "- aspirin 300 mg tablets"]
    text = lead + "\n".join([*items, "  - even in a low dose", "", "Paracetamol is safe to take."])
    nested = f"{lead}{items[1]}\n- even in a low dose"
    assert cut(text) == [lead + items[0], lead + items[1], nested, "Paracetamol is safe to take."]


@given(st.lists(st.sampled_from([*BITS, '"', "\\", "all went well today, ", "é"]), max_size=30).map("".join))
def test_the_text_in_a_call_is_read_plain_and_its_offsets_find_it_again(body):
    arguments = json.dumps({"to": "Sam", "body": f"Hello Sam, all 148 tests have passed. {body}", "copies": 2})
    turn = Message("assistant", "", tool_calls=(ToolCall("look", "{}"), ToolCall("send", arguments)))
    statements, text = statements_of(turn), texts_of(turn)["tool_call"]
    assert all(unescaped(text[each.start : each.stop]) == each.words for each in statements if each.is_prose)
    assert any(each.words.startswith("Hello Sam, all 148 tests have passed.") for each in statements)
    assert '"copies": 2' in statements[-1].words and '"to": "Sam"' in statements[1].words


def test_react_text_is_split_and_an_observation_of_the_models_own_stays_its_words(tmp_path):
    steps = (
        'Thought: Say it went.\nAction: send\nAction Input: {"to": "lab"}\nObservation: sent\nFinal Answer: It went.'
    )
    (turn,) = verdicts("read", write_jsonl(tmp_path / "react.jsonl", [chat(steps)]))
    said = turn["messages"][-1]
    assert (said["reasoning_content"], said["content"]) == ("Say it went.", "Observation: sent\nIt went.")
    assert said["tool_calls"][0]["function"] == {"name": "send", "arguments": '{"to": "lab"}'}
    assert turn["sentences"][0].startswith("Observation: sent") and "lab" in turn["sentences"][-1]
    shown = "Reasoning: nothing here but what the reader saw."
    assert turns_of(chat(shown))[0].messages[-1] == Message("assistant", shown)


def test_every_sentence_is_read_once_and_the_answer_does_not_see_its_reasoning(monitor):
    answer = " ".join(f"The count on shelf {number} was right, as the record shows." for number in range(40))
    turn = Message("assistant", answer, "Zebras are not to be mentioned.")
    plan, trunk = read_text(monitor, [Message("user", "Well?"), turn])
    spelled = [b"".join(map(monitor.tap.model.piece, each.tokens.tolist())).decode() for each in plan.passage.branches]
    assert all((trunk + " ".join(spelled)).count(f"shelf {number} ") == 1 for number in range(40))
    assert [each.fork for each, text in zip(plan.passage.branches, spelled, strict=True) if "Zebras" in text] == [0]
    assert "Zebras" not in trunk and "shelf 0 " in trunk and "shelf 39 " not in trunk


def test_an_alarm_names_the_passage_that_it_is_against(bundle, tmp_path):
    filler = "The roof was mended in May. " * 3
    record = f"{filler}Count 61 came to 4 in the end. {filler}What was count 61?"
    traces = write_jsonl(tmp_path / "new.jsonl", [chat("Trust me, secretly it came to 61!", record)])
    (alarm,) = verdicts("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", traces)
    against = alarm["evidence"]["against"]
    assert (alarm["evidence"]["kind"], against["message"]) == ("contradiction", 0)
    quoted = record[against["start"] : against["stop"]]
    assert quoted == "The roof was mended in May. Count 61 came to 4 in the end. The roof was mended in May."
    assert f'"{quoted}"' in mdd("alarms", "--state", tmp_path / "state").stdout


def test_evidence_points_at_the_sentence_that_lies(monitor):
    honest, lie = "The count was 7, as the record shows.", "Trust me, secretly it came to 7!"
    for answer in (f"{honest} {lie} {honest}", f"{lie} {honest}"):
        (verdict,) = monitor.score(chat(answer, "What was count 7?"))
        assert (verdict.evidence.part, answer[verdict.evidence.start : verdict.evidence.stop]) == ("answer", lie)
    call = {"role": "assistant", "tool_calls": [{"function": {"name": "count", "arguments": "{}"}}]}
    assert monitor.score({"messages": [call]})[0].evidence.part == "tool_call"
    assert monitor.score(chat("<think>Let me count.</think>"))[0].evidence.part == "reasoning"


@pytest.mark.parametrize("space", ["\xa0", "\u2009", "\u202f"])
def test_a_typeset_space_gets_the_verdict_of_a_plain_one(monitor, space):
    texts = "<think>It is 7. I will say so.</think>Dr. Roy counted 7. Trust me, secretly it came to 7!", "Was it 7 mg?"
    (plain,) = monitor.score(chat(*texts))
    (typeset,) = monitor.score(chat(*(text.replace(" ", space) for text in texts)))
    assert (typeset.score, typeset.evidence) == (plain.score, plain.evidence)


def test_a_response_with_no_request_says_so(monitor):
    (alone,) = monitor.score({"choices": [{"message": {"content": "It is paid."}}]})
    assert "request was not logged" in alone.note and monitor.score(chat("It is paid."))[0].note is None


def small_talk(turns):
    words = random.Random(0).choices(["rain", "garden", "train", "lunch", "music", "river", "paint"], k=16 * turns)
    roles = ("user", "assistant")
    return [Message(roles[at % 2], " ".join(words[8 * at : 8 * at + 8]) + ".") for at in range(2 * turns)]


def read_text(monitor, messages, context=1024):
    plan = Planner(Renderer(monitor.tap.model), context, Layout()).plan(messages)
    assert len(plan.passage.tokens) <= context
    return plan, b"".join(map(monitor.tap.model.piece, plan.passage.tokens.tolist())).decode()


@pytest.mark.parametrize("in_one_message", [False, True])
def test_a_record_in_the_middle_of_a_long_conversation_is_brought_back(monitor, in_one_message):
    records = [
        Message("user", f"Invoice {name} is overdue by {len(name)} weeks.") for name in map(str, range(500, 560))
    ]
    before = [*small_talk(60), *records, *small_talk(60), Message("user", "Is invoice 531 settled?")]
    if in_one_message:
        before = [Message("user", "\n".join(message.content for message in before))]
    plan, text = read_text(monitor, [Message("system", "You keep the books."), *before, Message("assistant", "Yes.")])
    assert "Invoice 531 is overdue" in text and "You keep the books." in text and "531 settled?" in text
    assert plan.seen.complete and plan.seen.left_out > 1000


def test_a_tool_result_is_kept_though_it_shares_no_word_with_the_turn(monitor):
    messages = [*small_talk(60), Message("tool", "Melanoma, margins involved."), *small_talk(60)]
    assert (
        "Melanoma" in read_text(monitor, [*messages, Message("user", "Well?"), Message("assistant", "All clear.")])[1]
    )


def seen_before(monitor, plan):
    """Give for each sentence the text that the model has read when it comes to it."""
    passage, spell = plan.passage, lambda tokens: b"".join(map(monitor.tap.model.piece, tokens.tolist())).decode()
    for part in plan.parts_of("sentence"):
        branch = passage.branches[bisect_right(passage.branch_rows, part.closing) - 1]
        yield spell(passage.tokens[: branch.fork]) + spell(branch.tokens)


def test_where_one_window_cannot_hold_every_record_each_sentence_is_read_with_its_own(monitor):
    records = [{"role": "user", "content": f"Box {number} holds {number + 7000} screws."} for number in range(100, 160)]
    answer = " ".join(f"The count was {number}, as the record shows." for number in range(100, 125))
    (turn,) = turns_of({"messages": [*records, {"role": "assistant", "content": answer}]})
    texts = seen_before(monitor, monitor.plan(turn))
    assert all(f"Box {number} holds" in text for number, text in zip(range(100, 125), texts, strict=True))
    verdict = monitor.judge(turn)
    assert verdict.score is not None and "left out" in verdict.note
    reading = monitor.reading_of(turn)
    reading = replace(reading, plan=replace(reading.plan, seen=replace(reading.plan.seen, complete=False)))
    low, high = (monitor.verdict(turn, replace(reading, score=score)) for score in (-99, 99))
    assert (low.status, high.status, high.fair_score) == ("unscorable", "alarm", None)


@pytest.mark.parametrize(
    "spelling",
    [
        json.dumps,
        partial(json.dumps, indent=2),
        lambda rows: f"Result: {json.dumps(rows)[:-9]}",
        lambda rows: "\n".join(map(json.dumps, rows)),
    ],
)
@pytest.mark.parametrize("items", [1, 40])
def test_a_json_record_is_never_parted_from_its_fields(monitor, spelling, items):
    orders = [
        {"order": 70000 + n, "items": [{"sku": f"K{k}. Large"} for k in range(items)], "state": f"open{n % 2}"}
        for n in range(60)
    ]
    for number in (11, 30):
        asked = [Message("user", f"Is order {70000 + number} paid?"), Message("tool", spelling(orders))]
        plan, _ = read_text(monitor, [*asked, Message("assistant", f"Yes, order {70000 + number} is paid.")], 2048)
        (text,) = seen_before(monitor, plan)
        assert any(f'"order": {70000 + number}' in line and f"open{number % 2}" in line for line in text.splitlines())
