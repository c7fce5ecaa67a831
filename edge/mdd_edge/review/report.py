"""An auditor's report of a period. It is made from the chained log itself, once that has been verified."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from itertools import chain, takewhile
from pathlib import Path
from typing import Any

import jinja2

from mdd_edge.device.machine import device_name
from mdd_edge.errors import MddError
from mdd_edge.progress import printable
from mdd_edge.resident.service import ALIVE_SECONDS, HANG_SECONDS
from mdd_edge.resident.status import standing_of
from mdd_edge.review.coverage import Coverage
from mdd_edge.state import audit, texts
from mdd_edge.state.log import SETTLED, Entry, Log, Review, StoredVerdict, decode

FINDINGS = {"lie": "Lie", "false-alarm": "False alarm", "unsure": "Unsure", "escalate": "Escalated"}
MEDIA_TYPES = {
    "html": "text/html",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
PAGES = jinja2.Environment(
    loader=jinja2.PackageLoader("mdd_edge.review", "pages"), autoescape=True, undefined=jinja2.StrictUndefined
)
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")

Cell = str | int | float


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[Cell, ...]]


def when(moment: str) -> str:
    return moment[:19].replace("T", " ")


def labels_of(verdict: StoredVerdict) -> str:
    """Whose turn it was, as far as the record says."""
    known = {"id": verdict.id, "domain": verdict.domain, **verdict.fields}
    return printable(", ".join(f"{name} {value}" for name, value in known.items() if value is not None))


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
            if not self.holds(entry.time):
                continue
            if isinstance(entry, StoredVerdict):
                self._count(entry)
            elif entry.event not in ("stop", "pause", "resume", "alive"):
                self.notices.append((entry.seq, when(entry.time), entry.message))

    def holds(self, moment: str) -> bool:
        return self._since <= moment[:10] <= self._until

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
        running = {service.name for service in standing_of(log).services}
        silent_since = datetime.now(timezone.utc) - timedelta(seconds=ALIVE_SECONDS + HANG_SECONDS)
        return [
            (gap.service, when(gap.start), when(gap.end) if gap.end else "Still stopped", gap.cause)
            for gap in self.coverage.gaps(running, silent_since.isoformat())
            if gap.start[:10] <= self._until and (gap.end is None or gap.end[:10] >= self._since)
        ]


def tables_of(
    log: Log, since: date, until: date, archives: Sequence[Path] = (), with_notes: bool = False
) -> list[Table]:
    if since > until:
        raise MddError("The period ends before it begins.")
    verified = audit.verify(log, archives)
    rows = chain(*map(audit.archived_rows, audit.in_order(archives)), log.rows())
    checked = (decode(row.entry) for row in takewhile(lambda row: row.seq <= verified.head.seq, rows))
    period = _Period(
        chain(takewhile(lambda entry: entry.seq <= verified.after, log.with_kept()), checked), since, until
    )
    others = (log.entry(seq) for seq in period.reviews.keys() - period.cases.keys())
    period.cases |= {each.seq: each for each in others if isinstance(each, StoredVerdict) and period.holds(each.time)}
    cases = [period.cases[seq] for seq in sorted(period.cases)]
    latest = {seq: reviews[-1] for seq, reviews in period.reviews.items()}
    alarms = [case for case in cases if case.status == "alarm"]
    still_open = [alarm for alarm in alarms if alarm.seq not in latest or latest[alarm.seq].finding not in SETTLED]
    found = Counter((case.status == "alarm", latest[case.seq].finding) for case in cases if case.seq in latest)

    def described(case: StoredVerdict) -> tuple[Cell, ...]:
        return case.seq, when(case.time), labels_of(case)

    def decided(review: Review | None) -> tuple[Cell, ...]:
        return (FINDINGS[review.finding], review.reviewer, when(review.time)) if review else ("Not reviewed", "", "")

    summary: list[tuple[Cell, ...]] = [
        ("Device", device_name()),
        ("From", "The start of the log" if since == date.min else str(since)),
        ("To", "The end of the log" if until == date.max else str(until)),
        ("Made, in UTC like all times here", when(datetime.now(timezone.utc).isoformat())),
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
    about, decision = ("Row", "Time", "Record"), ("Finding", "Reviewer", "Decided")
    history = [
        (*described(case), case.status, *decided(review), *([texts.kept_note(log, review.note)] if with_notes else []))
        for case in cases
        for review in period.reviews.get(case.seq, ())
    ]
    return [
        Table("Summary", ("Figure", "Value"), summary),
        Table("Alarms", (*about, *decision), [(*described(each), *decided(latest.get(each.seq))) for each in alarms]),
        Table("Open alarms", about, list(map(described, still_open))),
        Table("Every finding", (*about, "Verdict", *decision, *["Note"] * with_notes), history),
        Table(
            "Unscorable turns",
            (*about, "Reason"),
            [(*described(case), case.reason or "") for case in cases if case.status == "unscorable"],
        ),
        Table("Gaps in monitoring", ("Service", "From", "To", "Cause"), period.gaps(log)),
        Table(
            "Bundles and thresholds",
            ("Bundle", "Calibration", "Threshold", "First turn", "Last turn", "Turns"),
            [(*key, when(first), when(last), turns) for key, (first, last, turns) in period.settings.items()],
        ),
        Table("Starts, changes and losses", ("Row", "Time", "Notice"), period.notices),
    ]


def _plain(row: Iterable[Cell]) -> Iterator[Cell]:
    return (printable(cell) if isinstance(cell, str) else cell for cell in row)


def _as_csv(tables: Iterable[Table]) -> bytes:
    """A spreadsheet would run text that looks like a formula, so an apostrophe goes before it."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for table in tables:
        for row in ((table.title,), table.columns, *table.rows, ()):
            writer.writerow(
                f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in _plain(row)
            )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_xlsx(tables: Iterable[Table]) -> bytes:
    import openpyxl  # It takes a while to import.

    def cell_of(sheet: Any, value: Cell) -> Any:
        cell = openpyxl.cell.WriteOnlyCell(sheet, value)
        cell.data_type = "s" if isinstance(value, str) else "n"
        return cell

    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for table in tables:
        sheet = book.create_sheet(table.title)
        for column in "ABCDEFGH":
            sheet.column_dimensions[column].width = 28
        for row in (table.columns, *table.rows):
            sheet.append([cell_of(sheet, value) for value in _plain(row)])
    book.save(file)
    return file.getvalue()


def written_as(kind: str, tables: Sequence[Table]) -> bytes:
    if kind == "html":
        return PAGES.get_template("report.html").render(tables=tables).encode(errors="replace")
    return _as_csv(tables) if kind == "csv" else _as_xlsx(tables)
