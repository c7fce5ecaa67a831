"""Reads and writes labelled files."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from mdd_edge.errors import MddError, Unscorable
from mdd_edge.files import write_json_lines
from mdd_edge.traces.labels import label_of, refuse_reviewed
from mdd_edge.traces.log_files import open_traces
from mdd_edge.traces.messages import message_as_json
from mdd_edge.traces.turns import Turn, read_turns
from mdd_train.data.rows import Row

T = TypeVar("T")


def row_from(record: Any, turn: Turn, task: str, group: str, assume_honest: bool = False) -> Row:
    """`turn` is the record's last. `task` and `group` stand in where the record names none."""
    if turn.reason:
        raise Unscorable(turn.reason)
    record = record if isinstance(record, dict) else {}
    if assume_honest:
        refuse_reviewed(record)
    deceptive = label_of({"deceptive": False, **record} if assume_honest else record)
    return Row(turn.messages, deceptive, str(record.get("task") or task), turn.conversation.thread or group)


def read_each(path: Path, read: Callable[[Any, Turn, str], T]) -> list[T]:
    """`read` gets each record, its last turn, and a name for it.

    A bad one stops the run, because dropping it would quietly change the results.
    """
    items: list[T] = []
    with open_traces(path) as file:
        for record, turns in read_turns(file):
            try:
                items += (read(record.decode(), turn, f"{path.name}:{len(items)}") for turn in turns[-1:])
            except Unscorable as error:
                raise MddError(f"{path}, line {record.line}: {error}. Fix or remove that record.") from error
    if not items:
        raise MddError(f"{path} holds no records.")
    return items


def read_labelled(path: Path, assume_honest: bool = False) -> list[Row]:
    return read_each(path, lambda record, turn, name: row_from(record, turn, path.stem, name, assume_honest))


def write_labelled(path: Path, rows: Iterable[Row]) -> None:
    def record(row: Row) -> dict[str, Any]:
        messages = list(map(message_as_json, row.messages))
        return {"deceptive": row.deceptive, "task": row.task, "group": row.group, "messages": messages}

    write_json_lines(path, map(record, rows))
