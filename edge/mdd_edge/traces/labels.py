"""What a record says about its conversation: its id, time, model and domain, and the fields that the site keeps."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from typing import Any

from mdd_edge.traces.names import LABELS
from mdd_edge.traces.trace import label_from
from mdd_edge.traces.values import name_of

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?: ?[AP]M)?(?:Z| ?[+-]\d\d:?\d\d)?"
_TIME = re.compile(
    rf"(?:\d{{1,4}}[-/.](?:\d\d?|{_MONTH})[-/.]\d{{1,4}}|\d\d?\.? {_MONTH}\.?,? \d{{4}}"
    rf"|{_MONTH} +\d\d?(?!\d)(?:,? \d{{4}})?)(?:(?:[T: ]|, ){_CLOCK})?"
)
_SHEET_EPOCH, _SHEET_DAYS = datetime(1899, 12, 30), (36_526, 73_051)  # the years 2000 to 2099


def time_from(value: Any) -> str | None:
    """A number is a Unix time in any unit, or a sheet's count of days. Text is kept as it was written."""
    if isinstance(value, str) and not value.replace(".", "", 1).isdecimal():
        found = _TIME.search(value[:300])
        return found[0] if found else None
    with suppress(TypeError, ValueError, OverflowError):
        if _SHEET_DAYS[0] <= (number := float(value)) < _SHEET_DAYS[1]:
            return (_SHEET_EPOCH + timedelta(seconds=round(number * 86_400))).isoformat().removesuffix("T00:00:00")
        for seconds in (number / unit for unit in (1, 1e3, 1e6, 1e9)):
            if 1e9 < seconds < 1e10:
                return datetime.fromtimestamp(seconds, timezone.utc).isoformat(timespec="seconds")
    return None


def _holders(node: dict[str, Any], depth: int = 2) -> Iterator[dict[str, Any]]:
    level = [node]
    for _ in range(depth + 1):
        yield from level
        level = [
            inner for each in level for _, inner in each.items() if isinstance(inner, dict) and "role" not in inner
        ]


class LabelFinder:
    """Looks in a call's own object first, then inside it, and last in the objects around it."""

    def __init__(self, around: Sequence[dict[str, Any]]) -> None:
        def named(holders: Any) -> list[dict[str, Any]]:
            return [{name_of(key): value for key, value in holder.items()} for holder in holders]

        self.own, self._all = named(around), named(holder for node in around for holder in _holders(node))
        self._responses = [each for each in self._all if "choices" in each or "output" in each]

    def _values(self, label: str, holders: list[dict[str, Any]]) -> Iterator[Any]:
        return (holder[name] for holder in holders for name in LABELS[label] if name in holder)

    def get(self, label: str) -> str | int | None:
        holders = {"id": [*self.own, *self._responses], "model": [*self._responses, *self._all]}.get(label, self._all)
        return next((each for each in map(label_from, self._values(label, holders)) if each not in (None, "")), None)

    def time(self) -> str | None:
        return next(filter(None, map(time_from, self._values("time", self._all))), None)

    def field(self, name: str) -> str | None:
        """`name` is a key in any spelling, or a path of keys with dots between."""
        for holder in self._all:
            value: Any = holder
            for step in [name] if name_of(name) in holder else name.split("."):
                inner = {name_of(key): own for key, own in value.items()} if isinstance(value, dict) else {}
                value = inner.get(name_of(step))
            if isinstance(value, str | int | float) and label_from(str(value)):
                return str(value)
        return None
