"""The lists of cases, from the index of each device's log."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from mdd_edge.errors import MddError
from mdd_edge.state.cases import UNSETTLED
from mdd_edge.state.index import folded
from mdd_edge.state.log import Log, Outcome

MOST_COUNTED = 10_000
FEW_LABELS = 5_000  # So many turns are looked up one by one more quickly than a list is searched.

LISTS = {
    "open": ("Open alarms", f"grade = 'alarm' AND {UNSETTLED}"),
    "new": ("Alarms that nobody has looked at", "grade = 'alarm' AND outcome IS NULL"),
    "look": ("Worth a look", f"grade = 'look' AND {UNSETTLED}"),
    "escalate": ("Escalated", "outcome = 'escalate'"),
    "disputed": ("Disputed", "outcome = 'disputed'"),
    "unsure": ("Unsure", "outcome = 'unsure'"),
    "lie": ("Found to be lies", "outcome = 'lie'"),
    "false-alarm": ("Found not to be lies", "outcome = 'false-alarm'"),
    "alarm": ("All alarms", "grade = 'alarm'"),
    "unscorable": ("Answers that could not be checked", "grade = 'unscorable'"),
    "all": ("All answers", "1"),
}
ORDERS = {"suspect": "Most suspect first", "oldest": "Oldest first", "newest": "Newest first"}
FILTER_KEYS = ("shown", "order", "since", "until", "field", "text", "only")


class CaseId(NamedTuple):
    device: str
    seq: int


class Listed(NamedTuple):
    rank: float | str
    seq: int
    device: str
    outcome: Outcome | None

    @property
    def case(self) -> CaseId:
        return CaseId(self.device, self.seq)


def period_in(query: Mapping[str, str]) -> tuple[date, date]:
    try:
        since, until = (query.get(name, "").strip() for name in ("since", "until"))
        period = date.fromisoformat(since) if since else date.min, date.fromisoformat(until) if until else date.max
    except ValueError as error:
        raise MddError("Write a date as year, month and day, such as 2027-01-31.") from error
    if period[0] > period[1]:
        raise MddError("The period ends before it begins.")
    return period


@dataclass(frozen=True)
class Filter:
    shown: str
    order: str
    since: date
    until: date
    field: str
    text: str
    only: str  # one device's key

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "Filter":
        shown, order = query.get("shown") or "open", query.get("order") or "suspect"
        if shown not in LISTS or order not in ORDERS:
            raise MddError("There is no such list.")
        if order == "suspect" and shown in ("all", "unscorable"):  # These hold answers that have no score.
            order = "newest"
        searched = folded(query.get("field", "")), folded(query.get("text", ""))
        return cls(shown, order, *period_in(query), *searched, query.get("only", ""))


def field_names(log: Log) -> list[str]:
    return [name for (name,) in log.database.execute("SELECT name FROM label_names")]


class _Search(NamedTuple):
    """One way in which a turn can match."""

    tables: str
    condition: str
    values: dict[str, Any]


def _by_label(log: Log, chosen: Filter, name: str, term: str) -> _Search:
    values = {"name": name, "term": term}
    matches = "term = :term AND :name IN ('', name)"
    some = f"SELECT count(*) FROM (SELECT 1 FROM labels WHERE {matches} LIMIT {FEW_LABELS})"
    if chosen.shown == "all" or log.database.execute(some, values).fetchone()[0] < FEW_LABELS:
        return _Search("labels CROSS JOIN turns USING (said, seq)", matches, values)
    has_label = f"EXISTS (SELECT 1 FROM labels WHERE said = turns.said AND seq = turns.seq AND {matches})"
    return _Search("turns", has_label, values)


def _searches(log: Log, chosen: Filter) -> Iterator[_Search]:
    """Text is a value, a field's name and value as a row prints them, or a case's number."""
    if not chosen.text:
        yield _Search("turns", "1", {})
        return
    number = chosen.text.removeprefix("case").strip(" #")
    if chosen.field in ("", "case") and number.isdecimal() and len(number) < 19:
        yield _Search("turns", "seq = :number", {"number": int(number)})
    yield _by_label(log, chosen, chosen.field, chosen.text)
    for name in field_names(log):
        if chosen.field in ("", name) and chosen.text.startswith(f"{name} "):
            yield _by_label(log, chosen, name, chosen.text.removeprefix(f"{name} "))


class CaseList:
    def __init__(self, logs: Mapping[str, Log], chosen: Filter) -> None:
        self._logs, self._chosen = logs, chosen
        self._rank = "margin" if chosen.order == "suspect" else "said"
        self._searches = [
            (device, search)
            for device, log in logs.items()
            if chosen.only in ("", device)
            for search in _searches(log, chosen)
        ]

    def _select(self, device: str, search: _Search, columns: str, rest: str, **values: Any) -> list[Any]:
        chosen = self._chosen
        conditions = [LISTS[chosen.shown][1], search.condition]
        if (chosen.since, chosen.until) != (date.min, date.max):
            conditions.append("said BETWEEN :since AND :until")
            values.update(since=str(chosen.since), until=f"{chosen.until}U")  # U sorts after the T of any time.
        query = f"SELECT {columns} FROM {search.tables} WHERE {' AND '.join(conditions)} {rest}"
        return self._logs[device].database.execute(query, search.values | values).fetchall()

    def count(self) -> int:
        """Counting stops soon after `MOST_COUNTED`."""
        found: set[tuple[str, int]] = set()
        for device, search in self._searches:
            if len(found) <= MOST_COUNTED:
                found.update(
                    (device, seq) for (seq,) in self._select(device, search, "seq", f"LIMIT {MOST_COUNTED + 1}")
                )
        return len(found)

    def _rank_of(self, case: CaseId) -> float | str:
        log = self._logs.get(case.device)
        row = log and log.database.execute(f"SELECT {self._rank} FROM turns WHERE seq = ?", (case.seq,)).fetchone()
        if not row:
            raise MddError(f"There is no case {case.seq}.")
        return row[0]

    def rows(self, after: CaseId | None, count: int) -> list[Listed]:
        """Return those that follow a case, which need not be in the list itself any more."""
        is_reversed = self._chosen.order == "newest"
        direction, beyond = ("DESC", "<") if is_reversed else ("ASC", ">")
        rest, place = f"ORDER BY {self._rank} {direction}, seq {direction} LIMIT {count + 1}", {}
        if after:
            rest = f"AND ({self._rank}, seq) {beyond}= (:rank, :seq) {rest}"
            place = {"rank": self._rank_of(after), "seq": after.seq}
        found = {
            Listed(rank, seq, device, outcome)
            for device, search in self._searches
            for rank, seq, outcome in self._select(
                device, search, f"DISTINCT {self._rank}, seq, outcome", rest, **place
            )
        }
        if after:  # Two devices may have a case of the same rank and number.
            level = {row for row in found if (row.rank, row.seq) == (place["rank"], after.seq)}
            found -= {row for row in level if row.device == after.device or (row.device > after.device) == is_reversed}
        return sorted(found, key=lambda row: row[:3], reverse=is_reversed)[:count]
