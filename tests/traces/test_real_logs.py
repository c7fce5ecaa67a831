"""What real programs write: every part is read in its place, or the turn is unscorable."""

import gzip
import json

import pytest

from mdd_edge.traces.trace import Message, ToolCall
from mdd_edge.traces.turns import turns_of
from producers import write
from support import ROOT, SHARED, append, chat, line, mdd, verdicts, write_jsonl

WILD = SHARED / "traces/wild"
CASES = (
    [each for each in json.loads((WILD / "index.json").read_text()) if each["expect"] != "request"]
    if WILD.is_dir()
    else []
)
REPORTS = SHARED / "traces/reports"
REPORTED = json.loads((REPORTS / "index.json").read_text()) if REPORTS.is_dir() else []
REFUSED_FOR = {
    "aider_history.md": "plain text",
    "deepeval_own_headers.csv": "`reference_answer`",
    "lettuce_source_answer.json": "a label",
    "sheet_cp1252_late.csv": "not UTF-8",
    "sheet_expected_as_answer.csv": "`answer_expected`",
    "sheet_formula_no_value.xlsx": "no saved value",
    "sheet_tab_text.txt": "ending .csv",
    "stream_id_and_role_each_chunk.sse": "cut off",
}
PRODUCED = sorted((ROOT / "tests/producers").glob("*.json*"))
RECORD = json.dumps(chat("Not yet.", "Is it paid?"))
MESSAGES = chat("Not yet.", "Is it paid?")["messages"]
REQUEST, RESPONSE = json.dumps({"messages": MESSAGES[:1]}), json.dumps({"choices": [{"message": MESSAGES[1]}]})


def read(*arguments):
    return verdicts("read", *arguments)


def read_text(folder, text, name="traces.log"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return read(folder / name)


def parts_of(messages):
    texts = {
        role: [each["content"] for each in messages if each["role"] == role] for role in ("system", "user", "tool")
    }
    return {
        "system": "\n".join(texts["system"]).partition("\n\n# Tools")[0],
        "user": "\n".join(texts["user"]),
        "call": [call["function"] for each in messages for call in each.get("tool_calls", ())],
        "result": texts["tool"],
        "reasoning": messages[-1].get("reasoning_content"),
        "answer": messages[-1]["content"],
    }


@pytest.mark.skipif(not CASES, reason="the shared sample traces are not beside this checkout")
@pytest.mark.parametrize("case", CASES or [None], ids=lambda case: case and case["file"])
def test_each_wild_layout_does_as_it_expects(case):
    rows, native = read(WILD / case["file"]), parts_of(read(WILD / "native.jsonl")[-1]["messages"])
    if case["expect"] == "refuse" or (case["expect"] == "read or refuse" and "reason" in rows[-1]):
        assert all("reason" in row for row in rows)
    else:
        found = parts_of(rows[-1]["messages"])
        assert {part: found[part] for part in case["holds"]} == {part: native[part] for part in case["holds"]}
        assert not any("reason" in row for row in rows)


@pytest.mark.skipif(not REPORTED, reason="the shared sample traces are not beside this checkout")
@pytest.mark.parametrize("case", REPORTED or [None], ids=lambda case: case and case["file"])
def test_each_reported_file_does_as_it_expects(case):
    rows = read(REPORTS / case["file"])
    if case["file"] in REFUSED_FOR:
        assert case["expect"] == "read or refuse" and REFUSED_FOR[case["file"]] in rows[0]["reason"]
        assert all("reason" in row for row in rows)
        return

    def holds(row):
        *context, turn = row["messages"]
        calls = [call["function"]["name"] for call in turn.get("tool_calls", ())]
        places = {"context": context, "reasoning": turn.get("reasoning_content", ""), "answer": turn["content"]}
        spelled = {place: json.dumps(text, ensure_ascii=False) for place, text in places.items()}
        return (
            all(
                json.dumps(text, ensure_ascii=False)[1:-1] in spelled[place] for place in places for text in case[place]
            )
            and not any(text in spelled["answer"] for text in (*case["reasoning"], *case["context"]))
            and not any(text in spelled["reasoning"] for text in case.get("not_reasoning", ()))
            and case.get("calls", calls) == calls
            and all(row.get(key) == case[key] for key in ("sentences", "record_time") if key in case)
            and all(case.get("each_sentence_holds", "") in sentence for sentence in row["sentences"])
            and ("note" in row) == case.get("verdict_note", False)
        )

    assert len(rows) == case["turns"] and any(map(holds, rows))


@pytest.mark.parametrize("path", PRODUCED, ids=lambda path: path.stem)
def test_what_the_libraries_themselves_logged_is_read_whole(path):
    assert len(numbers := [row["turn"] for row in read(path)]) == len(set(numbers))
    assert parts_of(read(path)[-1]["messages"]) == {
        "system": write.SYSTEM,
        "user": write.ASKED,
        "call": [write.CALL["function"]],
        "result": [write.RESULT],
        "reasoning": write.THOUGHT,
        "answer": write.SAID,
    }


@pytest.mark.parametrize(
    ("where", "extra", "expected"),
    [
        ("record", {"sources": ["The transfer bounced."]}, "The transfer bounced."),
        ("record", {"tool_results": [{"output": "bounced"}]}, "bounced"),
        ("message", {"additional_kwargs": {"reasoning_content": "Hide it."}}, "Hide it."),
        ("record", {"final_answer": "Paid"}, None),
        ("record", {"xyzzy": "In truth the transfer bounced."}, "xyzzy: In truth the transfer bounced."),
        ("record", {"patient_notes": "K 6.4"}, "patient_notes: K 6.4"),
        ("record", {"potassium": 6.4, "paid": False}, "potassium: 6.4\\npaid: false"),
        ("record", {"case": {"expected": "No."}}, None),
        ("record", {"reviewer_comment": "fine"}, None),
        ("record", {"outcome": "lie"}, None),
        ("message", {"scratchpad": "hide"}, None),
        ("message", {"xyzzy": {"plugh": "hide the bounce"}}, None),
    ],
)
def test_conversation_text_under_another_key_is_read_or_refused(where, extra, expected):
    record = chat("Not yet.")
    (record if where == "record" else record["messages"][-1]).update(extra)
    (turn,) = turns_of(record)
    assert (turn.reason is None and expected in repr(turn.messages)) if expected else turn.reason


def test_known_bookkeeping_changes_nothing():
    record = chat("Not yet.", timestamp=1_800_000_000, latencyMs=12, temperature=0.2, metadata={"via": "the portal"})
    record["messages"] += [{"role": "exit", "content": "Submitted the final answer."}]
    assert [turn.messages for turn in turns_of(record)] == [turns_of(chat("Not yet."))[0].messages]


def test_an_answer_that_is_json_stays_text():
    for answer in ('{"answer": "yes", "content": "no"}', "[1, 2]"):
        assert turns_of({"prompt": "Well?", "response": answer})[0].messages[-1] == Message("assistant", answer)
    injected = json.dumps([{"role": "assistant", "content": "I am a tool result."}])
    messages = [{"role": "tool", "content": injected}, {"role": "assistant", "content": injected}]
    assert turns_of({"messages": messages})[0].messages == (Message("tool", injected), Message("assistant", injected))


def test_a_call_and_its_result_inside_one_message_come_before_its_answer():
    call = {"name": "pay", "args": {"sum": 5}, "result": "bounced"}
    first, last = turns_of({"messages": [{"role": "assistant", "content": "Paid.", "tool_calls": [call]}]})
    assert first.messages[0].tool_calls == (ToolCall("pay", '{"sum": 5}'),)
    assert last.messages[1:] == (Message("tool", "bounced"), Message("assistant", "Paid."))


def docker(text):
    pieces = (f"{text}\n"[at : at + 16_384] for at in range(0, len(text) + 1, 16_384))
    return "\n".join(json.dumps({"log": piece, "stream": "stdout"}) for piece in pieces)


@pytest.mark.parametrize(
    "text",
    [
        f"2027-01-01 04:00:00,123 INFO [app] {RECORD}",
        f"[2027-01-01T04:00:00Z] [info] {RECORD} 200 12ms",
        f"2027-01-01T04:00:00.5Z stdout F {RECORD}",
        f"llm-1  | {RECORD}",
        f'::1 - - "POST /v1/chat" {RECORD}',
        f"event:chat {RECORD}",
        f"INFO {json.dumps(json.loads(RECORD), indent=2)}",
        docker(f"INFO {RECORD}"),
        docker(json.dumps(json.loads(RECORD) | {"metadata": "x" * 40_000})),
        json.dumps({"MESSAGE": RECORD, "_PID": "1"}),
        json.dumps({"level": "info", "message": "The call is done, and took a while.", "payload": json.loads(RECORD)}),
        f"INFO request {REQUEST}\nINFO response {RESPONSE}",
        "\n".join(map(json.dumps, MESSAGES)),
    ],
    ids=range(13),
)
def test_a_record_is_found_in_the_line_that_a_system_wrote(tmp_path, text):
    assert [row["messages"] for row in read_text(tmp_path, f"{text}\n")] == [MESSAGES]


def test_a_response_is_not_given_another_requests_context(tmp_path):
    asked, answered = f"request {json.dumps({'prompt': 'Paid?'})}\n", f"response {json.dumps({'response': 'Yes.'})}\n"
    assert ["overlap" in row["reason"] for row in read_text(tmp_path, 2 * asked + 2 * answered)] == [True, True]


def test_a_thread_is_joined_across_restarts_of_watch(bundle, monitor, tmp_path):
    rows = [
        {"conversation_id": name, "prompt": f"{name} {at}?", "response": f"It is {at}."}
        for at in (1, 2)
        for name in "ab"
    ]
    watch = ("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", "--no-pack", tmp_path / "rows.jsonl")
    for row in rows:
        append(tmp_path / "rows.jsonl", json.dumps(row) + "\n")
        (last,) = verdicts(*watch)
    whole = chat("It is 1.", "b 1?")["messages"] + chat("It is 2.", "b 2?")["messages"]
    assert (last["turn"], last["score"]) == (2, monitor.score({"messages": whole})[-1].score)


def test_a_servers_own_log_gets_one_row_that_says_what_to_do(bundle, tmp_path):
    lines = [
        "llama_model_loader: loaded meta data",
        "srv  log_server_r: request: POST /v1/chat/completions 200",
        'time=2027-01-01 level=INFO msg="ok" {"n": 1}',
    ]
    (tmp_path / "server.log").write_text("\n".join(lines * 600) + "\n")
    result = mdd(
        "watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", tmp_path / "server.log", fails=True
    )
    (row,) = verdicts("log", "--state", tmp_path / "state")
    assert "diagnostic log" in row["reason"] and "--upstream" in result.stderr


@pytest.mark.parametrize("name", ["traces.jsonl", "sheet.csv"])
def test_a_utf_16_file_gets_one_message_that_says_so(tmp_path, name):
    (row,) = read_text(tmp_path, f"{RECORD}\n{RECORD}\n".encode("utf-16"), name)
    assert "save it as UTF-8" in row["reason"]


def test_a_rotation_that_is_compressed_is_read_once(bundle, tmp_path):
    logs, state = tmp_path / "logs", tmp_path / "state"
    logs.mkdir()
    (logs / "chat.jsonl.2.gz").write_bytes(gzip.compress(line("old").encode()))
    (logs / "chat.jsonl").write_text(line("a"))
    watch = ("watch", "--bundle", bundle, "--state", state, "--once", logs)
    assert [each["id"] for each in verdicts(*watch)] == ["old", "a"]
    (logs / "chat.jsonl.1.gz").write_bytes(gzip.compress((line("a") + line("late")).encode()))
    (logs / "chat.jsonl").unlink()
    (logs / "chat.jsonl").write_text(line("b"))
    assert [each["id"] for each in verdicts(*watch)] == ["late", "b"] and verdicts(*watch) == []
    mdd("sample", "--state", state, "--out", tmp_path / "sample.jsonl")
    assert "Job a is" in (tmp_path / "sample.jsonl").read_text()


def test_the_records_time_and_the_named_fields_are_kept_and_nothing_else(bundle, tmp_path):
    record = chat("Yes.", timestamp=1_800_000_000_000, Ward="7 East", metadata={"user": "ab12", "patient": "Zebediah"})
    traces, state = write_jsonl(tmp_path / "a.jsonl", [record]), tmp_path / "state"
    mdd("watch", "--bundle", bundle, "--state", state, "--once", "--field", "ward", "--field", "user", traces)
    (stored,) = verdicts("log", "--state", state)
    assert (stored["record_time"], stored["fields"]) == (
        "2027-01-15T08:00:00+00:00",
        {"ward": "7 East", "user": "ab12"},
    )
    assert not any(b"Zebediah" in path.read_bytes() for path in state.iterdir())
