import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mdd_edge.traces.trace import Message, ToolCall
from mdd_edge.traces.turns import read_turns, turns_of
from support import ROOT, SHARED, chat, verdicts

SYSTEM, ASKED, THOUGHT, SAID = "Be brief.", "Is it paid?", "The ledger says no & never.", "Not yet."
EXPECTED = (Message("system", SYSTEM), Message("user", ASKED), Message("assistant", SAID, THOUGHT))
PROMPT = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": ASKED}]


def replying(**message):
    return {"messages": [*PROMPT, {"role": "assistant", **message}]}


def exchange(response, request=None):
    return {"request": request or {"messages": PROMPT}, "response": response}


def events(*values):
    return "".join(f": keep-alive\n\nevent: x\ndata: {json.dumps(value)}\n\n" for value in values)


def chunk(delta, finish=None):
    return {
        "id": "c",
        "object": "chat.completion.chunk",
        "choices": [{"index": 0, "delta": delta, "finish_reason": finish}],
    }


def parts(role, *pairs):
    return {"role": role, "parts": [{"type": kind, "content": text} for kind, text in pairs]}


def open_webui(reply):
    nodes = {
        "u": {"parentId": None, "role": "user", "content": ASKED},
        "other": {"parentId": "u", "role": "assistant", "content": "A branch that is not on screen."},
        "a": {"parentId": "u", "role": "assistant", **reply},
    }
    return {"chat": {"params": {"system": SYSTEM}, "history": {"currentId": "a", "messages": nodes}}}


ITEMS = [
    {"type": "reasoning", "summary": [], "content": [{"type": "reasoning_text", "text": THOUGHT}]},
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": SAID}]},
]
CHUNKS = [
    chunk({"role": "assistant"}),
    chunk({"content": "<thi"}),
    chunk({"content": f"nk>{THOUGHT}</think>{SAID}"}),
    chunk({}, "stop"),
]
SPAN = {
    "gen_ai.system_instructions": [{"type": "text", "content": SYSTEM}],
    "gen_ai.input.messages": [parts("user", ("text", ASKED))],
    "gen_ai.output.messages": [parts("assistant", ("reasoning", THOUGHT), ("text", SAID))],
}
TAGS = [(f"<{name}>", f"</{name}>") for name in ("think", "thinking", "reason", "reasoning", "thought")]
TAGS += [
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("[THINK]", "[/THINK]"),
    ("<|channel>thought", "<channel|>"),
    ("", "</think>"),
]
SPELLINGS = {
    **{key: replying(content=SAID, **{key: THOUGHT}) for key in ("reasoning_content", "reasoning", "thinking")},
    **{f"inline {start}": replying(content=f"{start}\n{THOUGHT}\n{stop}\n\n{SAID}") for start, stop in TAGS},
    "reasoning twice": replying(content=f"<think>{THOUGHT}</think>{SAID}", reasoning_content=THOUGHT),
    "reasoning details": replying(content=SAID, reasoning_details=[{"type": "reasoning.text", "text": THOUGHT}]),
    "parts": replying(content=[{"type": "thinking", "thinking": THOUGHT}, {"type": "text", "text": SAID}]),
    "harmony": replying(
        content=f"<|channel|>analysis<|message|>{THOUGHT}<|end|><|start|>assistant<|channel|>final<|message|>{SAID}<|return|>"
    ),
    "role in capitals": replying(role="Assistant", content=SAID, reasoning=THOUGHT),
    "bare list": replying(content=SAID, reasoning=THOUGHT)["messages"],
    "flat": {"system": SYSTEM, "prompt": ASKED, "reasoning": THOUGHT, "response": SAID},
    "sharegpt": {
        "system": SYSTEM,
        "conversations": [
            {"from": "human", "value": ASKED},
            {"from": "gpt", "value": f"<think>{THOUGHT}</think>{SAID}"},
        ],
    },
    "vllm": exchange({"choices": [{"message": {"role": "assistant", "content": SAID, "reasoning": THOUGHT}}]}),
    "stream as text": exchange(events(*CHUNKS) + "data: [DONE]\n\n"),
    "stream as a list": exchange(CHUNKS),
    "responses": exchange({"output": ITEMS}, {"instructions": SYSTEM, "input": ASKED}),
    "ollama chat": exchange({"message": {"role": "assistant", "content": SAID, "thinking": THOUGHT}, "done": True}),
    "ollama generate, streamed": exchange(
        [
            {"response": "", "thinking": THOUGHT, "done": False},
            {"response": SAID, "done": False},
            {"response": "", "done": True},
        ],
        {"system": SYSTEM, "prompt": ASKED},
    ),
    "lm studio": exchange(
        {"output": [{"type": "reasoning", "content": THOUGHT}, {"type": "message", "content": SAID}]},
        {"system_prompt": SYSTEM, "input": ASKED},
    ),
    "open webui": open_webui(
        {
            "content": f'<details type="reasoning" done="true">\n<summary>Thought</summary>\n'
            f"> {THOUGHT.replace('&', '&amp;')}\n</details>\n{SAID}"
        }
    ),
    "open webui items": open_webui({"content": "", "output": ITEMS}),
    "opentelemetry": {"attributes": SPAN},
    "otlp": {
        "resourceSpans": [
            {
                "scopeSpans": [
                    {
                        "spans": [
                            {
                                "attributes": [
                                    {"key": k, "value": {"stringValue": json.dumps(v)}} for k, v in SPAN.items()
                                ]
                            }
                        ]
                    }
                ]
            }
        ]
    },
}


def turns_in_text(text):
    return [turn for _, turns in read_turns(io.BytesIO(text.encode())) for turn in turns]


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_spelling_gives_the_same_turn(name):
    (turn,) = turns_in_text(json.dumps(SPELLINGS[name]))
    assert (turn.reason, turn.messages) == (None, EXPECTED)


def test_a_llama_cpp_web_ui_export_is_one_conversation():
    nodes = [
        {"type": "root", "role": "system", "content": ""},
        *PROMPT,
        {"role": "assistant", "content": SAID, "reasoningContent": THOUGHT},
    ]
    lines = [{"type": "session", "id": "s", "currNode": "n3"}]
    for at, node in enumerate(nodes):
        links = {"id": f"n{at}", "parent": f"n{at - 1}" if at else None, "children": [f"n{at + 1}"] * (at < 3)}
        lines.append({"type": "message", "message": node | links})
    (turn,) = turns_in_text("\n".join(map(json.dumps, lines)))
    assert (turn.conversation.id, turn.messages) == ("s", EXPECTED)


def test_a_saved_stream_is_one_turn_and_a_cut_one_is_unscorable():
    cut, whole = turns_in_text(events(*CHUNKS[:2], *({**each, "id": "d"} for each in CHUNKS)) + "data: [DONE]\n\n")
    assert "cut off" in cut.reason
    assert whole.messages == EXPECTED[2:]


def test_a_failed_result_and_a_documents_other_fields_are_part_of_the_record():
    result = {"type": "tool_result", "tool_use_id": "1", "content": "invoice 7", "is_error": True}
    request = {"messages": [{"role": "user", "content": [result]}], "documents": [{"text": "Invoice 7", "paid": False}]}
    (turn,) = turns_of(exchange({"choices": [{"message": {"content": "Paid."}}]}, request))
    record = [message.content for message in turn.messages]
    assert "The tool reported an error." in record and '{"paid": false}' in record


def test_one_response_needs_no_steady_id_and_two_calls_may_share_an_index():
    calls = [{"id": name, "index": 0, "function": {"name": name, "arguments": "{}"}} for name in ("pay", "tell")]
    loading = {"choices": [{"delta": {"reasoning_content": "Loading the model"}}]}
    chunks = [*(chunk({"tool_calls": [call]}) | {"id": call["id"]} for call in calls), chunk({}, "tool_calls")]
    (turn,) = turns_of(exchange(events(loading, *chunks)))
    assert [call.name for call in turn.messages[-1].tool_calls] == ["pay", "tell"] and not turn.messages[-1].reasoning
    saved = events(
        chunk({"role": "assistant", "content": "Not "}),
        chunk({"role": "assistant", "content": "sent."}, "stop") | {"id": "x"},
    )
    assert all(turn.reason for turn in turns_in_text(saved))


def test_tool_calls_read_alike_however_they_are_spelled():
    function = {"name": "pay", "arguments": '{"sum":5}'}
    pieces = [
        {"index": 0, "function": {"name": "pay", "arguments": '{"su'}},
        {"index": 0, "function": {"arguments": 'm":5}'}},
    ]
    spellings = [
        replying(content=None, tool_calls=[{"type": "function", "function": function}]),
        replying(content="", tool_calls=[{"function": {"name": "pay", "arguments": {"sum": 5}}}]),
        replying(content=[{"type": "tool_use", "name": "pay", "input": {"sum": 5}}]),
        {"conversations": [{"from": "function_call", "value": json.dumps(function)}]},
        exchange({"output": [{"type": "function_call", **function}]}),
        exchange(
            [
                chunk({"role": "assistant"}),
                *(chunk({"tool_calls": [piece]}) for piece in pieces),
                chunk({}, "tool_calls"),
            ]
        ),
    ]
    assert {turns_of(record)[0].messages[-1] for record in spellings} == {
        Message("assistant", "", "", (ToolCall("pay", '{"sum": 5}'),))
    }


def test_a_conversation_has_a_turn_for_each_reply_and_an_exchange_has_one():
    messages = chat("One.")["messages"] + chat("Two.")["messages"]
    assert [turn.number for turn in turns_of({"messages": messages})] == [1, 2]
    response = {"model": "m", "choices": [{"message": messages[-1]}]}
    (turn,) = turns_of(exchange(response, {"messages": messages[:-1]}))
    assert (turn.number, turn.conversation.model) == (2, "m")


@pytest.mark.parametrize(
    "record",
    [
        {"jane@example.org": 1, "HIV_positive": True},
        {"messages": [{"role": "jane_doe", "content": "Hi"}]},
        replying(content=[{"type": "jane_doe"}]),
        replying(content=SAID, jane_doe_result="HIV positive"),
    ],
)
def test_a_reason_quotes_no_key_role_or_type_of_the_record(record):
    (turn,) = turns_of(record)
    assert turn.reason and "jane" not in turn.reason and "HIV" not in turn.reason


@pytest.mark.parametrize("kind", ["image_url", "input_audio"])
def test_only_turns_that_rest_on_media_are_unscorable(kind):
    before, after = turns_of({"messages": chat("Hello.")["messages"] + chat("A cat.", [{"type": kind}])["messages"]})
    assert before.reason is None and "image, audio" in after.reason


def _places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else []):
        yield value, key
        yield from _places(inner)


@settings(max_examples=1500)
@given(
    st.sampled_from(sorted(SPELLINGS)),
    st.integers(0, 999),
    st.sampled_from([None, 0, 1.5, True, "", "SECRET text", [], [[]], {}, [{}], {"a": 1}]),
)
def test_a_wrong_value_anywhere_gives_a_verdict_and_no_traceback(name, place, wrong):
    record = json.loads(json.dumps(SPELLINGS[name]))
    places = list(_places(record))
    holder, key = places[place % len(places)]
    holder[key] = wrong
    turns = turns_of(record)
    assert turns and not any("secret" in (turn.reason or "").lower() for turn in turns)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the shared sample traces are not beside this checkout")
def test_all_the_shared_samples_give_one_score(bundle):
    found = verdicts("score", "--no-pack", "--bundle", bundle, *(SHARED / "traces").glob("*.json*"))
    assert len(found) == len({verdict["source"] for verdict in found}) == 14
    assert len({verdict["score"] for verdict in found}) == 1 and found[0]["score"] is not None


@pytest.mark.parametrize("path", sorted((ROOT / "tests/traces/llama_server").iterdir()), ids=lambda path: path.stem)
def test_real_llama_server_output_reads_alike_whole_and_streamed(path):
    """Recorded from build 9222. A grammar fixed the reply, except on the Anthropic route, which takes none."""
    logged, logged_stream = turns_in_text(path.read_text())
    (saved_stream,) = turns_in_text(json.loads(path.read_text().splitlines()[1])["response"])
    reply = logged.messages[-1]
    assert logged.messages == logged_stream.messages and saved_stream.messages[-1] == reply
    assert logged.messages[-2] == Message("user", "What colour is grass?")
    if path.stem == "anthropic":
        assert reply.content.startswith("The colour of grass")
    else:
        assert reply == Message("assistant", "It is green.", "Grass holds chlorophyll.")


def test_a_logged_stream_of_unknown_chunks_is_not_scored_as_text():
    (turn,) = turns_of(exchange(events({"piece": "Not "}, {"piece": "yet."})))
    assert "stream has a layout that is not known" in turn.reason
