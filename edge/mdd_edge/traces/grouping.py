"""Groups a file's records into traces. Lines that are no JSON are grouped too, so that a run of them costs one row."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import IO, Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.records import MAX_RECORD_BYTES, Record, split_records
from mdd_edge.traces.streams import CUT_OFF, PING, StreamFollower, carries_nothing, is_last_chunk, sequel_to

MAX_RUN_BYTES = 1 << 20
_OPENING = re.compile(rb'(?:\[\s*)?\{\s*(?:["\'\w}]|\Z)')


def _value(record: Record) -> Any:
    with suppress(Unscorable):
        return record.decode()
    return None


def is_noise(record: Record) -> bool:
    """Say whether it is plain text, or text in another encoding, and not a record that is broken."""
    data = record.parts[0] if record.parts else b"{"
    return not (_OPENING.match(data) or _value(record) is not None or data == b"null")


def _with_noise_joined(records: Iterator[Record]) -> Iterator[Record]:
    run: Record | None = None
    for record in records:
        noise = record.complete and is_noise(record)
        if run and noise and record.end - run.start <= MAX_RUN_BYTES:
            run = replace(run, end=record.end, end_line=record.end_line)
            continue
        if run:
            yield run
        run = record if noise else None
        if not noise:
            yield record
    if run:
        yield run


def read_records(file: IO[bytes], offset: int = 0, line: int = 1) -> Iterator[Record]:
    """Give one record for each trace. Only the last can be incomplete."""
    group: Record | None = None
    sequel: StreamFollower | None = None
    parts: list[bytes] = []
    records = split_records(file, offset, line)
    # In a pipe, looking for the end of a run would hold its verdict back.
    for record in _with_noise_joined(records) if file.seekable() else records:
        if group and not record.complete:
            break
        value = _value(record)
        breaks_in = bool(group and sequel and not (sequel.takes(value) or value == PING))
        if group and breaks_in:
            yield _joined(group, parts)
            offset, group = group.end, None
        if group is None:
            if carries_nothing(value):
                continue
            if not (sequel := sequel_to(value)):
                yield record if record.start == offset else replace(record, start=offset)
                offset = record.end
                continue
            group, parts = replace(record, start=offset), []
            if breaks_in and is_last_chunk(value):
                group = replace(group, refusal=CUT_OFF)  # It may be only the last chunk, under an id of its own.
        group = replace(group, end=record.end, end_line=record.end_line)
        if record.end - group.start <= MAX_RECORD_BYTES or not parts:
            parts += record.parts
        else:
            group = replace(group, refusal=f"the stream is over the limit of {MAX_RECORD_BYTES >> 20} MiB")
        if sequel and sequel.ends_with(value):
            yield _joined(group, parts)
            offset, group = group.end, None
    if group:
        yield replace(_joined(group, parts), complete=False)


def _joined(group: Record, parts: list[bytes]) -> Record:
    return replace(group, parts=tuple(parts))
