"""What the watcher needs of a source of records."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from mdd_edge.resident.health import Backlog
from mdd_edge.state.entries import Notice
from mdd_edge.traces.records import Record
from mdd_edge.traces.turns import Turn
from mdd_edge.watch.cursors import Cursor


@dataclass(frozen=True)
class Unread:
    record: Record
    turns: list[Turn]
    source: str
    cursor: Cursor | None = None  # as it will be once the record is stored; a stream has none
    upcoming: Iterable[Turn] = ()  # a peek at what follows, which may change before it is handed out


class Feed(Protocol):
    def backlog(self) -> Backlog:
        """It is called from another thread, also while a turn is being scored."""

    @property
    def finished(self) -> bool: ...

    def problems(self) -> dict[str, str]: ...

    def failures(self) -> list[str]:
        """The problems that mean that a watched path was not read."""

    def refresh(self) -> list[Notice]: ...

    def unread(self) -> Iterator[Unread]:
        """The next few records. One that is not stored is handed out again after a refresh."""

    def stored(self, cursor: Cursor) -> None: ...

    def wait(self) -> None:
        """Pause, if there is nothing to read."""

    def unrepeatable(self) -> Iterator[Unread]:
        """Records already taken in that no later run could read again."""
