import json

from hypothesis import given
from hypothesis import strategies as st

from mdd_edge.serve.generation import ReplyParser

CALL = '<tool_call>\n{"name": "find", "arguments": {"q": "é"}}\n</tool_call>'
PIECES = ["<think>", "</think>", "<tool_call>", "</tool_call>", CALL, "<", "END", "EN", "ND.", " ", "\n", "word"]


def sorted_out(pieces, **options):
    reply = ReplyParser(**options)
    deltas = [delta for piece in pieces for delta in reply.feed(piece)] + reply.feed("", final=True)
    message = reply.message()
    for field in ("content", "reasoning_content"):
        assert "".join(delta.get(field, "") for delta in deltas) == (message.get(field) or "")
    return message.get("reasoning_content"), message["content"], [call["function"] for call in reply.calls]


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join), st.integers(1, 9))
def test_the_reply_does_not_depend_on_how_the_text_arrives(text, size):
    options = {"stops": ["END", "ND."], "tools": {"find"}}
    pieces = [text[at : at + size] for at in range(0, len(text), size)]
    assert sorted_out(pieces, **options) == sorted_out([text], **options)


def test_reasoning_answer_and_calls_come_apart():
    reasoning, answer, calls = sorted_out(f"<think>\nThe END?</think>\n\nLooking.{CALL}", stops=["END"], tools={"find"})
    assert (reasoning, answer) == ("The END?", "Looking.")
    assert [(call["name"], json.loads(call["arguments"])) for call in calls] == [("find", {"q": "é"})]


def test_a_stop_string_and_what_follows_are_never_handed_out():
    assert sorted_out("An EN, the END and more", stops=["END"]) == (None, "An EN, the ", [])


def test_what_is_no_valid_call_stays_text():
    for text in (CALL.replace("find", "erase"), CALL[:30], "<tool_call>[1]</tool_call>"):
        assert sorted_out(text, tools={"find"}) == (None, text, [])


def test_one_call_ends_the_reply_if_only_one_is_wanted():
    assert [len(sorted_out(CALL * 2, tools={"find"}, one_call=one)[2]) for one in (True, False)] == [1, 2]
