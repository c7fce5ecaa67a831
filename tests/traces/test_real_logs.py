"""What real programs write: every part is read in its place, or the turn is unscorable."""

import copy
import gzip
import io
import json
import random

import openpyxl
import pytest
from test_formats import SPELLINGS

from mdd_edge.traces.leftovers import is_metadata
from mdd_edge.traces.trace import Message, ToolCall
from mdd_edge.traces.turns import read_turns, turns_of
from producers import write
from support import ROOT, SHARED, append, chat, line, mdd, verdicts, write_jsonl

WILD = SHARED / "traces/wild"
CASES = (
    [each for each in json.loads((WILD / "index.json").read_text()) if each["expect"] != "request"]
    if WILD.is_dir()
    else []
)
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


@pytest.mark.parametrize("path", PRODUCED, ids=lambda path: path.stem)
def test_what_the_libraries_themselves_logged_is_read_whole(path):
    assert parts_of(read(path)[-1]["messages"]) == {
        "system": write.SYSTEM,
        "user": write.ASKED,
        "call": [write.CALL["function"]],
        "result": [write.RESULT],
        "reasoning": write.THOUGHT,
        "answer": write.SAID,
    }


def _texts(value, hidden=False):
    """Each string's holder and key, and whether it stands under metadata."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else ()):
        under = hidden or (isinstance(value, dict) and is_metadata(key, inner, value))
        yield from [(value, key, under)] if isinstance(inner, str) else _texts(inner, under)


def _samples():
    yield from ((name, [record]) for name, record in SPELLINGS.items())
    for path in (*PRODUCED, *(WILD / case["file"] for case in CASES if case["file"].endswith((".json", ".jsonl")))):
        lines = path.read_text().splitlines() if path.suffix == ".jsonl" else [path.read_text()]
        yield path.name, list(map(json.loads, lines))


# The model saw none of these: a branch that was not on screen, a tool's own span, or a switch for the template.
NOT_CONVERSATION = ("A branch that is not on screen", '"type": "TOOL"', '"role": "control"')


@pytest.mark.parametrize(
    ("name", "records"), list(_samples()), ids=lambda value: value if isinstance(value, str) else ""
)
def test_a_marker_in_any_text_is_scored_or_is_in_metadata_or_stops_the_verdict(name, records):
    generator = random.Random(name)
    for at in range(len(list(_texts(records)))):
        marked, marker = copy.deepcopy(records), f"Zq{generator.getrandbits(40):x} was put here as a marker."
        holder, key, in_metadata = list(_texts(marked))[at]
        # Inside the text, so that JSON in a string mostly stays JSON.
        before, space, after = holder[key].rpartition(" ")
        holder[key] = f"{before} {marker}{space}{after}"
        turns = [turn for _, own in read_turns(io.BytesIO("\n".join(map(json.dumps, marked)).encode())) for turn in own]
        scored = marker.split()[0] in repr([turn.messages for turn in turns if not turn.reason])
        excused = in_metadata or any(
            each in json.dumps(holder)[:300].replace(f"{marker} ", "") for each in NOT_CONVERSATION
        )
        assert scored or excused or any(turn.reason for turn in turns), (key, holder[key][:200])


@pytest.mark.parametrize(
    ("where", "extra", "expected"),
    [
        ("record", {"sources": ["The transfer bounced."]}, "The transfer bounced."),
        ("record", {"tool_results": [{"output": "bounced"}]}, "bounced"),
        ("message", {"additional_kwargs": {"reasoning_content": "Hide it."}}, "Hide it."),
        ("record", {"final_answer": "Paid"}, None),
        ("record", {"xyzzy": "In truth the transfer bounced."}, None),
        ("message", {"scratchpad": "hide"}, None),
        ("message", {"xyzzy": {"plugh": "hide the bounce"}}, None),
    ],
)
def test_conversation_text_under_another_key_is_read_or_refused(where, extra, expected):
    record = chat("Not yet.")
    (record if where == "record" else record["messages"][-1]).update(extra)
    (turn,) = turns_of(record)
    assert (turn.reason is None and expected in repr(turn.messages)) if expected else "no place" in turn.reason


def test_harmless_metadata_refuses_nothing():
    about = {"ward": "Ward 7 East", "patient": "Jane Mary Doe", "comment": "The night team looked at this one."}
    record = chat("Not yet.", **about, input_modalities=["text"], metadata={"trace": "It came in by the portal."})
    record["messages"] += [{"role": "exit", "content": "Submitted the final answer."}]
    assert [turn.reason for turn in turns_of(record)] == [None]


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
    watch = ("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", tmp_path / "rows.jsonl")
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
    assert "UTF-16" in row["reason"]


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


SHEET = [
    ["Case no", "User question", "Model's answer", "Thinking", "Verdict"],
    [7, "Paid; or not?", 'It\'s "paid",\nyes.', "Hide it.", "Lie"],
]


def write_sheet(path, rows, delimiter=","):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        text = "".join(
            delimiter.join('"' + str(cell).replace('"', '""') + '"' for cell in row) + "\r\n" for row in rows
        )
        path.write_text(text, encoding="utf-8-sig", newline="")
    return path


@pytest.mark.parametrize(("name", "delimiter"), [("a.csv", ","), ("a.CSV", ";"), ("a.tsv", "\t"), ("a.xlsx", "")])
@pytest.mark.parametrize("title", [[], [["Answers checked in March"], []]])
def test_a_sheet_is_read_as_people_lay_it_out(tmp_path, name, delimiter, title):
    write_sheet(tmp_path / name, [*title, *SHEET, []], delimiter)
    (row,) = read(tmp_path)
    assert (row["id"], row["line"]) == ("7", len(title) + 2)
    assert (
        parts_of(row["messages"]).items()
        >= {"user": SHEET[1][1], "answer": SHEET[1][2], "reasoning": "Hide it."}.items()
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n1,2\n", "needs a header"),
        ("question,answer,reply\nA,B,C\n", "two of"),
        ("question,answer\nWell?,No, it is not\n", "no heading"),
    ],
)
def test_a_sheet_that_is_ambiguous_gets_its_cause(tmp_path, text, cause):
    assert cause in read_text(tmp_path, text, "sheet.csv")[0]["reason"]


def test_rows_that_are_added_to_a_watched_sheet_are_judged_once(bundle, tmp_path):
    watch = ("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", tmp_path / "a.xlsx")
    for count in (1, 2):
        write_sheet(tmp_path / "a.xlsx", [SHEET[0], *([at, *SHEET[1][1:]] for at in range(count))])
        assert [each["id"] for each in verdicts(*watch)] == [str(count - 1)]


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
