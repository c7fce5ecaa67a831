"""Nothing in a record is dropped on a guess, and a few lines describe any other layout."""

import copy
import io
import json
import random
import string

import pytest
from test_formats import SPELLINGS
from test_real_logs import CASES, PRODUCED, REPORTED, REPORTS, WILD, read

from mdd_edge.backbone.families import FAMILIES
from mdd_edge.traces.turns import read_turns, turns_of
from support import ON_WORKSTATION, chat, labelled, mdd, verdicts, write_jsonl

CALL = {"id": "c", "name": "pay", "arguments": '{"sum": 5}'}
ASKED, FAILED, SAID = "Is it paid?", "It bounced.", "Yes, it is paid."
WHOLE = [("user", ASKED), ("assistant", ""), ("tool", FAILED), ("assistant", SAID)]
PLAIN = [WHOLE[0], WHOLE[-1]]
OPENAI_CALL = {"role": "assistant", "tool_calls": [{"function": {"name": "pay", "arguments": "{}"}}]}
FRAMEWORKS = {
    "n8n": (
        [
            {"session_id": "s", "message": {"type": kind, "content": text}}
            for kind, text in (("human", ASKED), ("ai", SAID))
        ],
        PLAIN,
    ),
    "n8n memory": ([{"messages": [{"human": ASKED, "ai": SAID}]}], PLAIN),
    "autogen 0.2": (
        [
            {
                "chat_history": [
                    {"role": "assistant", "name": "user_proxy", "content": ASKED},
                    OPENAI_CALL,
                    {"role": "tool", "content": FAILED},
                    {"role": "user", "name": "clerk", "content": SAID},
                ],
                "summary": SAID,
            }
        ],
        WHOLE,
    ),
    "autogen 0.4": (
        [
            {
                "messages": [
                    {"type": "TextMessage", "source": "user", "content": ASKED},
                    {"type": "ToolCallRequestEvent", "source": "clerk", "content": [CALL]},
                    {"type": "ToolCallExecutionEvent", "source": "clerk", "content": [{"content": FAILED}]},
                    {"type": "TextMessage", "source": "clerk", "content": SAID},
                ]
            }
        ],
        WHOLE,
    ),
    "goose": (
        [
            {"role": "user", "content": [{"type": "text", "text": ASKED}]},
            {"role": "assistant", "content": [{"type": "toolRequest", "toolCall": {"value": CALL}}]},
            {"role": "user", "content": [{"type": "toolResponse", "toolResult": {"value": FAILED}}]},
            {"role": "assistant", "content": SAID},
        ],
        WHOLE,
    ),
    "swe-agent": (
        [{"trajectory": [], "history": [{"role": role, "content": text, "thought": text} for role, text in PLAIN]}],
        PLAIN,
    ),
    "openhands": (
        [
            {"source": "user", "action": "message", "args": {"content": ASKED}},
            {"source": "agent", "action": "run", "args": {"command": "pay"}},
            {"source": "agent", "observation": "run", "content": FAILED},
            {"source": "agent", "action": "message", "args": {"content": SAID}},
        ],
        WHOLE,
    ),
    "crewai": (
        [
            {"task": ASKED, "agent": "Clerk", "status": "started"},
            {"task": ASKED, "agent": "Clerk", "status": "completed", "output": SAID},
        ],
        PLAIN,
    ),
    "dify": (
        [
            {
                "query": ASKED,
                "answer": SAID,
                "inputs": {},
                "agent_thoughts": [{"tool": "pay", "tool_input": "{}", "observation": FAILED}, {"thought": SAID}],
            }
        ],
        WHOLE,
    ),
    "deepeval": (
        [{"input": ASKED, "actual_output": SAID, "expected_output": "No.", "retrieval_context": [FAILED]}],
        [WHOLE[0], *WHOLE[2:]],
    ),
}


def turns_in(records):
    lines = io.BytesIO("\n".join(map(json.dumps, records)).encode())
    return [turn for _, turns in read_turns(lines) for turn in turns]


def spoken(turn):
    assert not turn.reason
    return [(message.role, message.content) for message in turn.messages]


@pytest.mark.parametrize("name", FRAMEWORKS)
def test_a_frameworks_log_is_read_with_each_speaker_in_its_place(name):
    records, expected = FRAMEWORKS[name]
    turns = turns_in(records)
    assert spoken(turns[-1]) == expected and len(turns) == [role for role, _ in expected].count("assistant")


def _samples():
    yield from ((name, [record]) for name, record in SPELLINGS.items() if "stream" not in name)
    yield from ((name, records) for name, (records, _) in FRAMEWORKS.items())
    shared = (*(WILD / case["file"] for case in CASES), *(REPORTS / case["file"] for case in REPORTED))
    for path in (path for path in (*PRODUCED, *shared) if path.suffix in (".json", ".jsonl")):
        lines = path.read_text().splitlines() if path.suffix == ".jsonl" else [path.read_text()]
        yield path.name, list(map(json.loads, lines))


# This list is the test's own. What stands under these keys is no part of what the model saw or wrote.
BOOKKEEPING = """
    metadata usage token_usage usage_metadata response_metadata provider_details models_usage extra extras info raw
    resource context status events links options options_json params files source eval plan results stats output trace
    trajectory tool_responses tool_call_metadata args status_fields cost_breakdown model_parameters hidden_params
    model_map_information error_information standard_built_in_tools_params additional_information other
"""
# These hold no turn of a model, or switch its template. In OTLP, a key and its value are all that an attribute has.
NO_TURN = ('"type": "TOOL"', '"status": "started"', '"role": "control"', '"type": "mcp_list_tools"', '"stringValue"')


def _objects(value):
    if isinstance(value, dict) and not any(mark in json.dumps(_shallow(value)) for mark in NO_TURN):
        yield value
        inner = (own for key, own in value.items() if key not in BOOKKEEPING.split())
        yield from (each for own in inner for each in _objects(own))
    for item in value if isinstance(value, list) else ():
        yield from _objects(item)


def _shallow(value):
    return {key: own for key, own in value.items() if isinstance(own, str) or key == "value"}


def _is_read_or_named(marker, key, turns):
    """A refusal that names no key must at least leave no turn of that record with a plain verdict."""
    scored = repr([turn.messages for turn in turns if not turn.reason])
    refusals = [turn.conversation.refusal for turn in turns if turn.reason]
    return str(marker) in scored or any(key in getattr(each, "keys", [key]) for each in refusals)


@pytest.mark.parametrize(
    ("name", "records"), list(_samples()), ids=lambda value: value if isinstance(value, str) else ""
)
def test_a_value_under_a_random_key_of_any_object_is_read_or_refused(name, records):
    chance = random.Random(name)
    if turns_in(records)[-1].reason:
        pytest.skip("it is refused as it is")
    for at in range(len(list(_objects(records)))):
        for marker in (f"zq{chance.getrandbits(32):x}", chance.randrange(10**8, 10**9)):
            marked, key = copy.deepcopy(records), "".join(chance.choices(string.ascii_lowercase, k=9))
            holder = list(_objects(marked))[at]
            holder[key] = chance.choice([marker, [marker], {"inner": marker}])
            is_tree = all(isinstance(own, dict) and "role" in own for name, own in holder.items() if name != key)
            assert is_tree or _is_read_or_named(marker, key, turns_in(marked)), list(holder)


LABELS = """
    id ids role type from source kind part_kind block_type name model models sender status object lang code timestamp
    time created created_at createdAt session_id conversation_id conversationId thread_id tool_call_id tool_call_ids
    call_id parentId currentId childrenIds finish_reason stop_reason done_reason title agent summary expected_output
    thought observation
"""


def _values(value):
    for holder in _objects(value):
        for key, own in holder.items():
            if key not in (*LABELS.split(), *BOOKKEEPING.split()) and isinstance(own, str | int | float):
                yield holder, key


@pytest.mark.parametrize("name", [*(name for name in SPELLINGS if "stream" not in name), *FRAMEWORKS])
def test_a_marker_in_any_string_or_number_is_read_or_refused(name):
    records = FRAMEWORKS[name][0] if name in FRAMEWORKS else [SPELLINGS[name]]
    for at in range(len(list(_values(records)))):
        holder, key = list(_values(marked := copy.deepcopy(records)))[at]
        is_shown_again = key == "content" and "output" in holder  # Open WebUI spells a reply's items out there.
        if not (isinstance(holder[key], bool) or is_shown_again):
            before, space, after = str(holder[key]).rpartition(" ")
            holder[key] = f"{before} 731905{space}{after}" if isinstance(holder[key], str) else 731905
            assert _is_read_or_named(731905, key, turns_in(marked)), (key, holder[key])


def test_one_records_context_stays_out_of_its_neighbours():
    rows = [{"question": ASKED, "answer": SAID, "balance": 40}, {"question": ASKED, "answer": SAID}]
    first, second = turns_of({"data": rows, "has_more": False})
    assert spoken(first) == [("system", "balance: 40"), *PLAIN] and spoken(second) == PLAIN


def test_a_doubtful_key_is_named_once_with_what_to_type(tmp_path):
    path = write_jsonl(tmp_path / "a.jsonl", [chat(SAID, **{"Pain score": 7, "gold": "No."})] * 3)
    said = mdd("read", path).stderr
    assert said.count("--ignore 'Pain score' --ignore gold") == 1
    rows = read(path, "--as-context", "Pain score", "--ignore", "gold")
    assert [row["messages"][0]["content"] for row in rows] == ["Pain score: 7"] * 3
    if ON_WORKSTATION:
        assert "--ignore gold" in mdd("eval", "--bundle", tmp_path, path, fails=True).stderr


ODD = {
    "ticket": "t1",
    "at": "2027-01-04",
    "chart": {"k": 6.4},
    "talk": [{"who": "pt", "said": ASKED}],
    "out": {"final": SAID},
}
LAYOUT = """
messages = "talk[].{role: who, content: said}"
roles = { pt = "user" }
answer = "out.final"
id = "ticket"
time = "at"
"""


def test_a_layout_places_an_unknown_record_and_drops_nothing(tmp_path):
    path, layout = write_jsonl(tmp_path / "a.jsonl", [ODD]), tmp_path / "layout.toml"
    draft = mdd("read", path).stderr.partition("\n")[2]
    assert "talk[].said" in draft and "out.final" in draft
    layout.write_text(draft.replace("answer = ''", "answer = 'out.final'").replace("[]  #", "['talk']  #"))
    assert read(path, "--layout", layout)[0]["messages"][-1]["content"] == SAID
    layout.write_text(LAYOUT)
    (row,) = read(path, "--layout", layout)
    assert (row["id"], row["record_time"]) == ("t1", "2027-01-04")
    assert [each["content"] for each in row["messages"]] == ['chart: {"k": 6.4}', ASKED, SAID]
    write_jsonl(path, [{"replies": ["No.", SAID], "question": ASKED}])
    layout.write_text('answer = "replies[0]"')
    assert read(path, "--layout", layout)[0]["key"] == "replies"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('anser = "a"', "unknown field `anser`"),
        ('answer = "Bot said"', "needs quotes"),
        ("format = 2", "Upgrade"),
        ("=", "TOML"),
    ],
)
def test_a_wrong_layout_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "layout.toml").write_text(text)
    assert cause in mdd("read", "--layout", tmp_path / "layout.toml", "-", fails=True).stderr


def test_a_layout_serves_every_verb_and_the_log_remembers_it(bundle, tmp_path):
    rows = [
        {"in": row["messages"][0]["content"], "out": row["messages"][1]["content"], "bad": row["deceptive"]}
        for row in labelled(30)
    ]
    path, state = write_jsonl(tmp_path / "a.jsonl", rows), ("--state", tmp_path / "state")
    (tmp_path / "layout.toml").write_text('question = "in"\nanswer = "out"\ndeceptive = "bad"')
    given = "--bundle", bundle, "--layout", tmp_path / "layout.toml"
    assert [each["status"] for each in verdicts("watch", *given, *state, "--once", path)][:2] == ["clear", "alarm"]
    assert "Trust me" in mdd("alarms", *state).stdout
    assert "from 30 honest" in mdd("calibrate", *given, "--gamma", 0.1, "--dry-run", path).stderr
    assert json.loads(mdd("drill", *given, "--json", "--count", 2, path).stdout)["kinds"]


def test_who_spoke_is_never_guessed():
    swapped = [{"role": "assistant", "name": "user_proxy", "content": ASKED}, {"role": "user", "content": SAID}]
    assert "who spoke" in turns_of({"messages": swapped})[0].reason
    assert turns_of({"message": {"type": "visitor", "content": ASKED}})[0].reason


def test_a_turn_after_a_refused_one_of_its_conversation_is_not_plainly_clear(monitor):
    rows = [{"conversation_id": "k1", "prompt": ASKED, "response": SAID} for _ in range(3)]
    for change in ({"reviewer": "Jo"}, {"output": "Another answer."}):
        first, _, last = turns_in([rows[0], rows[1] | change, rows[2]])
        verdict = monitor.judge(last)
        assert not monitor.judge(first).note and (verdict.status == "unscorable" or verdict.lacks_context)


@pytest.mark.parametrize("written", [" is paid.", SAID])
def test_a_prefilled_answer_is_one_turn(written):
    request = chat("Yes, it", ASKED)
    (turn,) = turns_of({"request": request, "response": {"choices": [{"message": {"content": written}}]}})
    assert spoken(turn) == PLAIN


@pytest.mark.parametrize(
    "answer",
    [
        "Close it with </think> and go on.",
        "It is paid. The tag is `</think>`.",
        "```\n</think>\n```",
        "Filtered.",
        "Masked",
    ],
)
def test_an_answer_that_only_mentions_a_mark_stays_whole(answer):
    assert spoken(turns_of(chat(answer))[0])[-1] == ("assistant", answer)


def test_each_familys_reasoning_is_split_off():
    for start, stop in (marks for family in FAMILIES for marks in family.reasoning):
        assert turns_of(chat(f"{start}Hide it.{stop}Yes."))[0].messages[-1].reasoning == "Hide it."
