"""Quick answers from the log's index: totals by day, the queue of turns, and the findings on each."""

from collections.abc import Iterator
from datetime import date
from typing import Literal

from msgspec import Struct

from mdd_edge.errors import MddError
from mdd_edge.state import texts
from mdd_edge.state.log import SETTLED, Finding, Log, Review, StoredVerdict

Shown = Literal["open", "new", "escalate", "unsure", "lie", "false-alarm", "alarm", "look", "unscorable", "all"]

_UNSETTLED = "(finding IS NULL OR finding IN ('unsure', 'escalate'))"
_OPEN = f"status = 'alarm' AND {_UNSETTLED}"
_CONDITIONS = {
    "open": _OPEN,
    "new": "status = 'alarm' AND finding IS NULL",
    "alarm": "status = 'alarm'",
    "look": f"seq IN looks AND {_UNSETTLED}",
    "unscorable": "status = 'unscorable'",
    "all": "1",
}
_WITH_FINDING = "seq IN (SELECT turn FROM findings) AND finding = :shown"


class Filter(Struct, frozen=True):
    shown: Shown = "open"
    since: date = date.min
    until: date = date.max
    text: str = ""  # This is looked for in a turn's id, its domain and the site's own fields.


def verdict_at(log: Log, seq: int) -> StoredVerdict:
    if not isinstance(verdict := log.entry(seq), StoredVerdict):
        raise MddError(f"Row {seq} of the log is not a verdict. `mdd-edge log` lists them.")
    return verdict


def queue(log: Log, chosen: Filter, after: int, count: int) -> list[tuple[StoredVerdict, Finding | None]]:
    """The oldest come first."""
    conditions = [_CONDITIONS.get(chosen.shown, _WITH_FINDING), "seq > :after"]
    conditions += ["day BETWEEN :since AND :until"] * ((chosen.since, chosen.until) != (date.min, date.max))
    conditions += ["labels LIKE :text ESCAPE '!'"] * bool(chosen.text)
    literal = chosen.text.translate({ord(mark): f"!{mark}" for mark in "!%_"})
    values = {"since": str(chosen.since), "until": str(chosen.until), "text": f"%{literal}%", "shown": chosen.shown}
    query = f"SELECT seq, finding FROM turns WHERE {' AND '.join(conditions)} ORDER BY seq LIMIT :count"
    rows = log.database.execute(query, values | {"after": after, "count": count}).fetchall()
    return [(verdict_at(log, seq), finding) for seq, finding in rows]


def open_alarms(log: Log) -> tuple[int, StoredVerdict | None]:
    """Says how many there are, and the oldest."""
    count, oldest = log.database.execute(f"SELECT count(*), min(seq) FROM turns WHERE {_OPEN}").fetchone()
    return count, verdict_at(log, oldest) if count else None


def looks(log: Log, with_settled: bool) -> list[StoredVerdict]:
    """Return the turns that are worth a look, the rarest first."""
    condition = "seq IN looks" if with_settled else _CONDITIONS["look"]
    found = [
        verdict_at(log, seq) for (seq,) in log.database.execute(f"SELECT seq FROM turns WHERE {condition}").fetchall()
    ]
    return sorted(found, key=lambda verdict: (verdict.rarity, verdict.threshold - (verdict.score or 0)))


def last_turn(log: Log) -> StoredVerdict | None:
    (seq,) = log.database.execute("SELECT max(seq) FROM turns").fetchone()
    return verdict_at(log, seq) if seq else None


def totals_by_day(log: Log, since: date) -> dict[tuple[str, str], int]:
    rows = log.database.execute("SELECT day, status, turns FROM days WHERE day >= ?", (str(since),))
    return {(day, status): turns for day, status, turns in rows}


def history(log: Log, seq: int) -> Iterator[Review]:
    for (row,) in log.database.execute("SELECT seq FROM findings WHERE turn = ? ORDER BY seq", (seq,)).fetchall():
        if isinstance(review := log.entry(row), Review):
            yield review


def settled_findings(log: Log) -> dict[int, Finding]:
    """Return the latest finding on each turn, where it is a lie or a false alarm."""
    latest = dict(log.database.execute("SELECT turn, finding FROM findings ORDER BY seq"))
    return {seq: finding for seq, finding in latest.items() if finding in SETTLED}


def append_finding(log: Log, seq: int, finding: Finding, reviewer: str, note: str = "") -> None:
    """A later finding corrects an earlier one, which stays in the log."""
    verdict_at(log, seq)
    if not reviewer.strip():
        raise MddError("A finding needs its reviewer's name.")
    digest = texts.keep_note(log, note.strip()) if note.strip() else None
    with log.transaction():
        log.append(Review(of=seq, finding=finding, reviewer=reviewer.strip(), note=digest))
