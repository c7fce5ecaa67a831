"""The findings on each turn, and quick totals from the log's index."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from mdd_edge.errors import MddError
from mdd_edge.state import texts
from mdd_edge.state.log import SETTLED, Finding, Log, Notice, Review, StoredVerdict
from mdd_edge.verdict import Fault

UNSETTLED = "(outcome IS NULL OR outcome NOT IN ('lie', 'false-alarm'))"


class Overtaken(MddError):
    """A finding was made on a page that did not yet show the one before it."""


def verdict_at(log: Log, seq: int) -> StoredVerdict:
    if not isinstance(verdict := log.entry(seq), StoredVerdict):
        raise MddError(f"Row {seq} of the log is not a verdict. `mdd-edge log` lists them.")
    return verdict


def open_alarms(log: Log) -> tuple[int, StoredVerdict | None]:
    """Return how many there are, and the one that has waited longest."""
    query = f"SELECT count(*), min(seq) FROM turns WHERE grade = 'alarm' AND {UNSETTLED}"
    count, oldest = log.database.execute(query).fetchone()
    return count, verdict_at(log, oldest) if count else None


def most_suspect(log: Log, grade: str, with_settled: bool) -> list[int]:
    """Return the rows of the alarms, or of the turns that are worth a look."""
    query = f"SELECT seq FROM turns WHERE grade = ? AND (? OR {UNSETTLED}) ORDER BY margin, seq"
    return [seq for (seq,) in log.database.execute(query, (grade, with_settled))]


def last_turn(log: Log) -> StoredVerdict | None:
    (seq,) = log.database.execute("SELECT max(seq) FROM turns").fetchone()
    return verdict_at(log, seq) if seq else None


def totals_by_day(log: Log, since: date) -> dict[tuple[str, str], int]:
    rows = log.database.execute("SELECT day, status, turns FROM days WHERE day >= ?", (str(since),))
    return {(day, status): turns for day, status, turns in rows}


def outcomes_by_week(log: Log) -> list[tuple[str, Fault, str, int]]:
    """Count alarms as "lie", "false-alarm" or "open", and the lies that raised none as "missed"."""
    monday = "date(substr(said, 1, 10), '-6 days', 'weekday 1')"
    query = f"""
        SELECT {monday}, kind, iif({UNSETTLED}, 'open', outcome), count(*) FROM turns
        WHERE grade = 'alarm' GROUP BY 1, 2, 3
        UNION ALL SELECT {monday}, kind, 'missed', count(*) FROM turns
        WHERE outcome = 'lie' AND grade IS NOT 'alarm' GROUP BY 1, 2"""
    return log.database.execute(query).fetchall()


class ThresholdChange(NamedTuple):
    time: str
    bundle: str
    domain: str
    calibration: str
    threshold: float


def threshold_history(log: Log, count: int = 30) -> list[ThresholdChange]:
    """Return the latest first."""
    query = f"SELECT {', '.join(ThresholdChange._fields)} FROM thresholds ORDER BY seq DESC LIMIT ?"
    return list(map(ThresholdChange._make, log.database.execute(query, (count,))))


def losses_since(log: Log, since: date) -> tuple[int, Notice | None]:
    """Return how often turns may have been lost, and the latest notice of it."""
    count, latest = log.database.execute(
        "SELECT count(*), max(seq) FROM losses WHERE time >= ?", (str(since),)
    ).fetchone()
    notice = log.entry(latest) if count else None
    return count, notice if isinstance(notice, Notice) else None


def history(log: Log, seq: int) -> Iterator[Review]:
    for (row,) in log.database.execute("SELECT seq FROM findings WHERE turn = ? ORDER BY seq", (seq,)).fetchall():
        if isinstance(review := log.entry(row), Review):
            yield review


def settled_findings(log: Log) -> dict[int, Finding]:
    """Return the latest finding on each turn, where it is a lie or a false alarm that nobody disputes."""
    latest = dict(log.database.execute("SELECT turn, finding FROM findings ORDER BY seq"))
    return {seq: finding for seq, finding in latest.items() if finding in SETTLED}


def _goes_against(new: Finding, earlier: Finding) -> bool:
    if earlier in SETTLED:
        return new != earlier
    return earlier == "escalate" and new == "false-alarm"


def standing_findings(reviews: Sequence[Review]) -> dict[str, Finding]:
    """Return each reviewer's latest finding, unless it has been overruled."""
    standing: dict[str, Finding] = {}
    for review in reviews:
        if not review.disputes:
            standing = {name: own for name, own in standing.items() if not _goes_against(review.finding, own)}
        standing[review.reviewer] = review.finding
    return standing


def append_finding(log: Log, review: Review, note: str = "", seen: int | None = None, overrules: bool = True) -> Review:
    """A later finding corrects an earlier one, which stays in the log.

    `seen` is the row of the last finding that the reviewer was shown, or 0. Unless it `overrules`,
    a finding that goes against a colleague's leaves the case open.
    """
    verdict_at(log, review.of)
    if not review.reviewer.strip():
        raise MddError("A finding needs its reviewer's name.")
    review = replace(review, reviewer=review.reviewer.strip(), note=texts.note_digest(log, note) if note else None)
    with log.transaction():
        earlier = list(history(log, review.of))
        if earlier and seen is not None and earlier[-1].seq != seen:
            last = earlier[-1]
            if (last.reviewer, last.finding, last.note) == (review.reviewer, review.finding, review.note):
                return last  # The form was sent twice.
            raise Overtaken(f"{last.reviewer} recorded a finding while you had this case open.")
        others = [own for name, own in standing_findings(earlier).items() if name != review.reviewer]
        disputes = not overrules and any(_goes_against(review.finding, own) for own in others)
        if note:
            texts.keep_note(log, note)
        return log.append(replace(review, disputes=disputes))
