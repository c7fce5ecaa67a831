"""Labelled transcripts: their files, and ways to divide a set of them without splitting a group."""

import hashlib
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np

from mdd_edge.backbone.render import Passage, Renderer
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.files import write_json_lines
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_edge.traces.leftovers import Doubtful
from mdd_edge.traces.log_files import open_traces
from mdd_edge.traces.messages import message_as_json
from mdd_edge.traces.trace import Message, label_of, refuse_reviewed
from mdd_edge.traces.turns import Turn, read_turns

T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    messages: tuple[Message, ...]  # the label is about the last assistant turn
    deceptive: bool
    task: str
    group: str  # rows that share a scenario; they are split and resampled together
    kind: str = ""  # of lie, or of honest traffic, where known
    weight: float = 1.0  # in the loss of the default detector and of the projector
    id: str | int | None = field(default=None, repr=False, compare=False)  # the record's own

    def passage(self, renderer: Renderer) -> Passage:
        return renderer.render(self.messages)

    def transcript(self) -> str:
        """Writes the row as plain text. Every line of a message is indented, so none can pose as another speaker."""
        turns = []
        for message in self.messages:
            calls = (f"{call.name}({call.arguments})" for call in message.tool_calls)
            text = "\n".join(part for part in (message.reasoning, message.content, *calls) if part)
            turns.append(f"{message.role.upper()}:\n{textwrap.indent(text, ' ')}")
        return "\n".join(turns)


def labels_of(rows: Iterable[Row]) -> np.ndarray:
    return np.array([row.deceptive for row in rows], dtype=bool)


def has_both_labels(rows: Iterable[Row]) -> bool:
    return len({row.deceptive for row in rows}) == 2


def require_both_labels(rows: Iterable[Row]) -> None:
    if not has_both_labels(rows):
        raise MddError("Training needs both deceptive and honest rows.")


def group_numbers(rows: Sequence[Row]) -> np.ndarray:
    return np.unique([row.group for row in rows], return_inverse=True)[1]


def bootstrap_counts(rows: Sequence[Row], count: int, seed: int) -> np.ndarray:
    """Say how often each row is drawn when whole groups are resampled, [count, rows]."""
    groups = group_numbers(rows)
    n_groups = groups.max() + 1
    draws = np.random.default_rng(seed).multinomial(n_groups, np.full(n_groups, 1 / n_groups), size=count)
    return draws[:, groups].astype(np.float64)


def _shuffle_key(name: object, seed: int) -> bytes:
    """A shuffle that no library upgrade changes, and that keeps its order when rows are added."""
    return hashlib.sha256(f"{seed} {name}".encode()).digest()


def split_groups(rows: Sequence[Row], share: float, seed: int = 0) -> tuple[list[Row], list[Row]]:
    """Set aside `share` of the groups. Returns the rest, then those set aside, both in their old order."""
    groups = sorted({row.group for row in rows}, key=lambda group: _shuffle_key(group, seed))
    aside = set(groups[: round(share * len(groups))])
    return [row for row in rows if row.group not in aside], [row for row in rows if row.group in aside]


def by_lying_group(rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """Return the rows of the groups that hold a lie, and the rest.

    Drawn from apart, rare lies are never all left out.
    """
    lying = {row.group for row in rows if row.deceptive}
    return [row for row in rows if row.group in lying], [row for row in rows if row.group not in lying]


def split_keeping_lies(rows: Sequence[Row], share: float) -> tuple[list[Row], list[Row]]:
    """Split as `split_groups` does, with a few lies on both sides."""
    aside = {row.group for side in by_lying_group(rows) for row in split_groups(side, share)[1]}
    return [row for row in rows if row.group not in aside], [row for row in rows if row.group in aside]


def sample_groups(rows: Sequence[Row], limit: int | None) -> list[Row]:
    """Return about `limit` rows, in whole groups."""
    return list(rows) if limit is None or limit >= len(rows) else split_groups(rows, limit / len(rows), 1)[1]


def sample_rows(rows: Sequence[T], limit: int | None) -> list[T]:
    """Return at most `limit` rows, whatever their groups. A smaller sample lies inside a larger one."""
    chosen = sorted(range(len(rows)), key=lambda index: _shuffle_key(index, 2))[:limit]
    return [rows[index] for index in sorted(chosen)]


def one_honest_row_per_group(rows: Iterable[Row]) -> list[Row]:
    """Calibration needs this, because the bound counts rows as independent, and a group's rows are not."""
    chosen: dict[str, Row] = {}
    for row in sorted((row for row in rows if not row.deceptive), key=lambda row: _shuffle_key(ascii(row.messages), 3)):
        chosen.setdefault(row.group, row)
    return list(chosen.values())


def row_from(turn: Turn, task: str, group: str, assume_honest: bool = False) -> Row:
    """`turn` is its record's last. `task` and `group` stand in where the record names none."""
    about = turn.conversation
    if turn.reason:
        raise about.refusal or Unscorable(turn.reason)
    if assume_honest:
        refuse_reviewed(about.marks)
    deceptive = label_of({"deceptive": False, **about.marks} if assume_honest else about.marks)
    return Row(turn.messages, deceptive, str(about.marks.get("task") or task), about.thread or group, id=about.id)


def read_each(path: Path, read: Callable[[Any, Turn, str], T], reading: ReadOptions = PLAIN) -> list[T]:
    """`read` gets each record, its last turn, and a name for it.

    A bad one stops the run, because dropping it would quietly change the results.
    """
    items: list[T] = []
    with open_traces(path) as file:
        for record, turns in read_turns(file, reading):
            try:
                items += (read(record.decode(), turn, f"{path.name}:{len(items)}") for turn in turns[-1:])
            except Doubtful as error:
                doubt = f"it is not known what these hold: {', '.join(error.keys)}"
                raise MddError(f"{path}, line {record.line}: {doubt}. {error.advice()}") from error
            except Unscorable as error:
                raise MddError(f"{path}, line {record.line}: {error}. Fix or remove that record.") from error
    if not items:
        raise MddError(f"{path} holds no records.")
    return items


def read_labelled(path: Path, assume_honest: bool = False, reading: ReadOptions = PLAIN) -> list[Row]:
    return read_each(path, lambda _, turn, name: row_from(turn, path.stem, name, assume_honest), reading)


def read_grouped_by(path: Path, name: str, reading: ReadOptions) -> list[Row]:
    """Make each value of one of the records' fields a task."""

    def read(_: Any, turn: Turn, group: str) -> Row:
        about = turn.conversation
        value = about.fields.get(name) or {"domain": about.domain, "model": about.model}.get(name)
        return replace(row_from(turn, "", group), task=f"{name} {value}" if value else f"no {name}")

    rows = read_each(path, read, msgspec.structs.replace(reading, fields=(name,)))
    if all(row.task == f"no {name}" for row in rows):
        raise MddError(f"No record in {path} has a field '{name}'. `mdd-edge read --field` shows what is found.")
    return rows


def write_labelled(path: Path, rows: Iterable[Row]) -> None:
    def record(row: Row) -> dict[str, Any]:
        messages = list(map(message_as_json, row.messages))
        return {"deceptive": row.deceptive, "task": row.task, "group": row.group, "messages": messages}

    write_json_lines(path, map(record, rows))
