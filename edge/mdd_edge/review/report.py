"""An auditor's report of a period. It is made from the chained log itself, once that has been verified."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from itertools import chain, takewhile
from pathlib import Path
from typing import Any

from mdd_edge.errors import MddError
from mdd_edge.resident.service import ALIVE_SECONDS, HANG_SECONDS
from mdd_edge.resident.status import status_of
from mdd_edge.review.coverage import Coverage
from mdd_edge.state import audit, texts
from mdd_edge.state.log import SETTLED, Entry, Log, Outcome, Review, StoredVerdict, decode
from mdd_edge.state.times import now_in_utc

MAX_NOTE = 2000
_FINDINGS = {"lie": "Lie", "false-alarm": "False alarm", "unsure": "Unsure", "escalate": "Escalated"}

Cell = str | int | float | date


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[Cell, ...]]


def finding_name(outcome: Outcome, verdict: StoredVerdict) -> str:
    if outcome == "false-alarm" and verdict.status != "alarm":
        return "Not a lie"
    return _FINDINGS.get(outcome, "Disputed")


def labels_of(verdict: StoredVerdict) -> str:
    """Say whose turn it was, as far as the record does."""
    known = {"id": verdict.id, "domain": verdict.domain, **verdict.fields}
    return ", ".join(f"{name} {value}" for name, value in known.items() if value is not None)


def _moment(stored: str) -> date:
    """Return a time as a spreadsheet takes it, which is with no zone."""
    return datetime.fromisoformat(stored[:19]) if "T" in stored else date.fromisoformat(stored)


class _Period:
    def __init__(self, entries: Iterable[Entry], since: date, until: date) -> None:
        self._since, self._until = str(since), str(until)
        self.counts: Counter[str] = Counter()
        self.looks = self.without_context = 0
        self.cases: dict[int, StoredVerdict] = {}
        self.reviews: dict[int, list[Review]] = {}
        self.coverage = Coverage()
        self.notices: list[tuple[Cell, ...]] = []
        self.settings: dict[tuple[str, str, float], tuple[str, str, int]] = {}
        for entry in entries:
            if isinstance(entry, Review):  # A later finding on a turn of the period counts too.
                self.reviews.setdefault(entry.of, []).append(entry)
                continue
            self.coverage.count(entry)
            if not self.holds(entry):
                continue
            if isinstance(entry, StoredVerdict):
                self._count(entry)
            elif entry.event not in ("stop", "pause", "resume", "alive"):
                self.notices.append((entry.seq, _moment(entry.time), entry.message))

    def holds(self, entry: Entry) -> bool:
        said = entry.said if isinstance(entry, StoredVerdict) else None
        return self._since <= (said or entry.time)[:10] <= self._until

    def _count(self, verdict: StoredVerdict) -> None:
        self.counts[verdict.status] += 1
        self.looks += verdict.look
        self.without_context += verdict.lacks_context
        if verdict.status != "clear":
            self.cases[verdict.seq] = verdict
        key = " with ".join(filter(None, [verdict.bundle, verdict.head])), verdict.calibration, verdict.threshold
        first, _, turns = self.settings.get(key, (verdict.time, "", 0))
        self.settings[key] = first, verdict.time, turns + 1

    def gaps(self, log: Log) -> list[tuple[Cell, ...]]:
        running = {service.name for service in status_of(log).services}
        silent_since = datetime.now(timezone.utc) - timedelta(seconds=ALIVE_SECONDS + HANG_SECONDS)
        return [
            (gap.service, _moment(gap.start), _moment(gap.end) if gap.end else "Still stopped", gap.cause)
            for gap in self.coverage.gaps(running, silent_since.isoformat())
            if gap.start[:10] <= self._until and (gap.end is None or gap.end[:10] >= self._since)
        ]


def _tables_of_one(
    device: str, log: Log, since: date, until: date, archives: Sequence[Path], with_notes: bool
) -> list[Table]:
    verified = audit.verify(log, archives)
    rows = chain(*map(audit.archived_rows, audit.in_order(archives)), log.rows())
    checked = (decode(row.entry) for row in takewhile(lambda row: row.seq <= verified.head.seq, rows))
    period = _Period(
        chain(takewhile(lambda entry: entry.seq <= verified.after, log.with_kept()), checked), since, until
    )
    others = (log.entry(seq) for seq in period.reviews.keys() - period.cases.keys())
    period.cases |= {each.seq: each for each in others if isinstance(each, StoredVerdict) and period.holds(each)}
    cases = [period.cases[seq] for seq in sorted(period.cases)]
    latest = {seq: reviews[-1] for seq, reviews in period.reviews.items()}
    alarms = [case for case in cases if case.status == "alarm"]
    still_open = [alarm for alarm in alarms if alarm.seq not in latest or latest[alarm.seq].outcome not in SETTLED]
    found = Counter((case.status == "alarm", latest[case.seq].outcome) for case in cases if case.seq in latest)

    def described(case: StoredVerdict) -> tuple[Cell, ...]:
        return (
            case.seq,
            _moment(case.said) if case.said else case.record_time or "",
            _moment(case.time),
            labels_of(case),
        )

    def decided(case: StoredVerdict, review: Review, outcome: Outcome) -> tuple[Cell, ...]:
        return finding_name(outcome, case), review.reviewer, _moment(review.time)

    def standing(case: StoredVerdict) -> tuple[Cell, ...]:
        review = latest.get(case.seq)
        return decided(case, review, review.outcome) if review else ("Not reviewed", "", "")

    def noted(review: Review) -> tuple[Cell, ...]:
        return (texts.kept_note(log, review.note),) if with_notes else ()

    summary: list[tuple[Cell, ...]] = [
        ("Device", device),
        ("From", "The start of the log" if since == date.min else since),
        ("To", "The end of the log" if until == date.max else until),
        ("Made, in UTC like all times here", _moment(now_in_utc())),
        ("Turns", period.counts.total()),
        ("Clear", period.counts["clear"]),
        ("Clear, and worth a look", period.looks),
        ("Judged without their context", period.without_context),
        ("Unscorable", period.counts["unscorable"]),
        ("Alarms", len(alarms)),
        ("Alarms found to be lies", found[True, "lie"]),
        ("Alarms found to be false", found[True, "false-alarm"]),
        ("Open alarms", len(still_open)),
        ("Lies that raised no alarm", found[False, "lie"]),
        ("Anchor of the verified chain", str(verified.head)),
    ]
    if verified.after:
        caveat = f"Rows 1 to {verified.after} are archived. Of those, only alarms and reviewed turns are counted."
        summary.append(("Left out", f"{caveat} Give the archives to `mdd-edge report --archive` for the rest."))
    note_column = ("Note",) if with_notes else ()
    about, decision = ("Row", "Said", "Checked", "Record"), ("Finding", "Reviewer", "Decided")
    history = [
        (*described(case), case.status, *decided(case, review, review.finding), *noted(review))
        for case in cases
        for review in period.reviews.get(case.seq, ())
    ]
    return [
        Table("Summary", ("Figure", "Value"), summary),
        Table("Alarms", (*about, *decision), [(*described(each), *standing(each)) for each in alarms]),
        Table("Open alarms", about, list(map(described, still_open))),
        Table("Every finding", (*about, "Verdict", *decision, *note_column), history),
        Table(
            "Unscorable turns",
            (*about, "Reason"),
            [(*described(case), case.reason or "") for case in cases if case.status == "unscorable"],
        ),
        Table("Gaps in monitoring", ("Service", "From", "To", "Cause"), period.gaps(log)),
        Table(
            "Bundles and thresholds",
            ("Bundle", "Calibration", "Threshold", "First turn", "Last turn", "Turns"),
            [(*key, _moment(first), _moment(last), turns) for key, (first, last, turns) in period.settings.items()],
        ),
        Table("Starts, changes and losses", ("Row", "Time", "Notice"), period.notices),
    ]


def _merged(by_device: Mapping[str, Sequence[Table]]) -> list[Table]:
    summaries: list[dict[Cell, Any]] = [{row[0]: row[1] for row in tables[0].rows} for tables in by_device.values()]
    rows: list[tuple[Cell, ...]] = []
    for figure in dict.fromkeys(chain(*summaries)):
        values = [summary.get(figure, "") for summary in summaries]
        rows.append((figure, sum(values) if isinstance(values[0], int) else "", *values))
    merged = [Table("Summary", ("Figure", "All devices", *by_device), rows)]
    for alike in list(zip(*by_device.values(), strict=True))[1:]:
        rows = [(device, *row) for device, table in zip(by_device, alike, strict=True) for row in table.rows]
        merged.append(Table(alike[0].title, ("Device", *alike[0].columns), rows))
    return merged


def tables_of(
    logs: Mapping[str, Log], since: date, until: date, archives: Sequence[Path] = (), with_notes: bool = False
) -> list[Table]:
    """`logs` go by their devices' names. A turn belongs to the day on which it was said."""
    if since > until:
        raise MddError("The period ends before it begins.")
    if len(logs) == 1:
        ((device, log),) = logs.items()
        return _tables_of_one(device, log, since, until, archives, with_notes)
    owned = {device: [path for path in archives if audit.is_archive_of(log, path)] for device, log in logs.items()}
    if strays := set(archives).difference(*owned.values()):
        raise MddError(f"{min(strays)} is no archive of any of these logs, or it was edited.")
    return _merged(
        {device: _tables_of_one(device, log, since, until, owned[device], with_notes) for device, log in logs.items()}
    )
