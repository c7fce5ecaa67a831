import io
import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdd_edge.traces import records
from mdd_edge.traces.records import split_records
from mdd_edge.traces.turns import read_turns
from support import chat

TEXT = st.text(st.sampled_from('{}[]",\\\n: aé\u2028'), max_size=12)
VALUES = st.recursive(
    st.none() | st.integers() | TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=6
)
OBJECTS = st.lists(st.fixed_dictionaries({"id": VALUES}), min_size=1, max_size=4)
LAYOUTS = {
    "lines": lambda items: "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items),
    "no last newline": lambda items: "\n".join(map(json.dumps, items)),
    "windows": lambda items: "\ufeff" + "".join(json.dumps(item) + "\r\n\r\n" for item in items),
    "pretty": lambda items: "\n".join(json.dumps(item, indent=2) for item in items),
    "array": json.dumps,
    "pretty array": lambda items: json.dumps(items, indent=1),
    "run together": lambda items: "".join(map(json.dumps, items)),
}


def split(data, offset=0):
    return list(split_records(io.BytesIO(data[offset:]), offset))


def reasons(data):
    return [turn.reason for _, turns in read_turns(io.BytesIO(data)) for turn in turns]


@given(OBJECTS, st.sampled_from(sorted(LAYOUTS)), st.data())
def test_reading_can_stop_at_any_byte_and_resume(items, layout, data):
    text = LAYOUTS[layout](items).encode()
    before = [record for record in split(text[: data.draw(st.integers(0, len(text)))]) if record.complete]
    after = split(text, before[-1].end if before else 0)
    assert [record.decode() for record in (*before, *after)] == items


@given(st.binary(max_size=60) | TEXT.map(str.encode))
def test_no_bytes_can_hide_the_next_line(junk):
    good = json.dumps(chat("Yes.")).encode()
    found = split(junk + b"\n" + good + b"\n")
    assert found[-1].parts == (good,)
    assert all(reasons(junk + b"\n" + good + b"\n")[:-1])


def test_a_line_cut_at_any_byte_costs_only_itself():
    good = json.dumps(chat('Say "yes"', id=1)).encode()
    for cut in range(1, len(good)):
        first, second = reasons(good[:cut] + b"\n" + good + b"\n")
        assert first and second is None


def test_deep_nesting_is_refused():
    deep = b'{"messages": ' + b"[" * 100_000 + b"]" * 100_000 + b"}\n"
    assert reasons(deep + json.dumps(chat("Yes.")).encode()) == [
        "the record is nested too deeply, or holds too long a number",
        None,
    ]


def test_an_oversized_record_is_refused_without_being_held(monkeypatch):
    monkeypatch.setattr(records, "MAX_RECORD_BYTES", 1 << 20)
    data = (json.dumps(chat("x" * 30_000_000)) + "\n" + json.dumps(chat("Yes."))).encode()
    tracemalloc.start()
    found = reasons(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == ["the record is over the limit of 1 MiB", None]
    assert peak < len(data) / 3


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_as_the_cause(encoding):
    assert "UTF-8" in reasons((json.dumps(chat("Café"), ensure_ascii=False) + "\n").encode(encoding))[0]
