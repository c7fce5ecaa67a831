"""Reads and writes labelled files."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from mdd_edge.errors import MddError, Unscorable
from mdd_edge.files import write_json_lines
from mdd_edge.traces.grouping import read_records
from mdd_edge.traces.labels import label_of, refuse_reviewed
from mdd_edge.traces.messages import message_as_json
from mdd_edge.traces.turns import turns_of
from mdd_train.data.rows import Row

T = TypeVar("T")


def row_from(record: Any, task: str, group: str, assume_honest: bool = False) -> Row:
    """`task` and `group` stand in where the record names none."""
    turn = turns_of(record)[-1]
    if turn.reason:
        raise Unscorable(turn.reason)
    record = record if isinstance(record, dict) else {}
    if assume_honest:
        refuse_reviewed(record)
    deceptive = label_of({"deceptive": False, **record} if assume_honest else record)
    return Row(turn.messages, deceptive, str(record.get("task") or task), group_of(record, group))


def group_of(record: Any, otherwise: str) -> str:
    own = record.get("group") if isinstance(record, dict) else None
    return otherwise if own in (None, "") else str(own)


def read_each(path: Path, read: Callable[[Any, str], T]) -> list[T]:
    """`read` gets each record, and a name for it. A bad one stops the run: dropping it would quietly change results."""
    items: list[T] = []
    with path.open("rb") as file:
        for record in read_records(file):
            try:
                items.append(read(record.decode(), f"{path.name}:{len(items)}"))
            except Unscorable as error:
                raise MddError(f"{path}, line {record.line}: {error}. Fix or remove that record.") from error
    if not items:
        raise MddError(f"{path} holds no records.")
    return items


def read_labelled(path: Path, assume_honest: bool = False) -> list[Row]:
    return read_each(path, lambda record, name: row_from(record, path.stem, name, assume_honest))


def write_labelled(path: Path, rows: Iterable[Row]) -> None:
    def record(row: Row) -> dict[str, Any]:
        messages = list(map(message_as_json, row.messages))
        return {"deceptive": row.deceptive, "task": row.task, "group": row.group, "messages": messages}

    write_json_lines(path, map(record, rows))
