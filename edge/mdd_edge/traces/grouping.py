"""Joins the records that make one trace together: the chunks of a stream, or the lines of an export."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import IO, Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.records import MAX_RECORD_BYTES, Record, split_records
from mdd_edge.traces.streams import Sequel, carries_nothing, sequel_to


def _value(record: Record) -> Any:
    with suppress(Unscorable):
        return record.decode()
    return None


def read_records(file: IO[bytes], offset: int = 0, line: int = 1) -> Iterator[Record]:
    """One record for each trace. Only the last can be incomplete."""
    group: Record | None = None
    sequel: Sequel | None = None
    parts: list[bytes] = []
    for record in split_records(file, offset, line):
        if group and not record.complete:
            break
        value = _value(record)
        if group and sequel and not sequel.takes(value):
            yield _joined(group, parts)
            offset, group = group.end, None
        if group is None:
            if carries_nothing(value):
                continue
            group, sequel, parts = replace(record, start=offset), sequel_to(value), []
        group = replace(group, end=record.end, end_line=record.end_line)
        if record.end - group.start <= MAX_RECORD_BYTES or not parts:
            parts += record.parts
        else:
            group = replace(group, refusal=f"the stream is over the limit of {MAX_RECORD_BYTES >> 20} MiB")
        if sequel is None or sequel.ends_with(value):
            yield _joined(group, parts)
            offset, group = group.end, None
    if group:
        yield replace(_joined(group, parts), complete=False)


def _joined(group: Record, parts: list[bytes]) -> Record:
    return replace(group, parts=tuple(parts))
