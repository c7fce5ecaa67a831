"""The manager's pages: whether each device's monitor runs, what came of its alarms, and the report."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone

from starlette.responses import Response

from mdd_edge.console import downloads
from mdd_edge.console.devices import ShownDevice
from mdd_edge.console.queue import period_in
from mdd_edge.console.visit import Flash, Visit, go_to
from mdd_edge.errors import MddError
from mdd_edge.learning import learn
from mdd_edge.learning.drill import last_drill
from mdd_edge.resident.status import NOT_RUNNING, DeviceStatus, status_of
from mdd_edge.review.quoting import KINDS
from mdd_edge.review.report import tables_of
from mdd_edge.state import audit, cases, site
from mdd_edge.state.log import BrokenChain, Log
from mdd_edge.state.times import now_in_utc, when

CHART_DAYS, LOSS_DAYS, WEEKS = 30, 7, 26
VERIFIED_AT_ONCE = 2000  # rows; the whole chain is checked in the background
VERIFY_SECONDS = 600


@dataclass(frozen=True)
class DeviceOverview:
    name: str
    status: DeviceStatus | None
    problems: list[str]


def _days_ago(days: int) -> date:
    return datetime.now(timezone.utc).date() - timedelta(days=days)


def _overview_of(device: ShownDevice, log: Log) -> DeviceOverview:
    status, problems = None, []
    try:
        status = status_of(log)
        problems += [problem for problem in status.problems if problem != NOT_RUNNING]
        if not all(service.keeps_text for service in status.services):
            problems.append("The monitor keeps no text, so its alarms cannot be read. Ask to have that turned on")
        count, latest = cases.losses_since(log, _days_ago(LOSS_DAYS))
        if latest:
            problems.append(
                f"Answers may have gone unchecked. Notices of that in the last {LOSS_DAYS} days: {count}. "
                f"The latest, at {when(latest.time)} UTC: {latest.message}"
            )
        audit.verify_latest(log, VERIFIED_AT_ONCE)
        if log.end("head").seq > VERIFIED_AT_ONCE:
            device.verifying.start("verify", "--state", device.folder, unless_within=VERIFY_SECONDS)
        if device.verifying.failure:
            raise BrokenChain(device.verifying.failure)
    except BrokenChain as error:
        problems.append(f"The log has failed its check, so it cannot be trusted. {error}")
    return DeviceOverview(device.name, status, problems)


def show_overview(visit: Visit) -> Response:
    days = [str(_days_ago(ago)) for ago in reversed(range(CHART_DAYS))]
    totals: Counter[tuple[str, str]] = Counter()
    for log in visit.logs.values():
        totals.update(cases.totals_by_day(log, _days_ago(CHART_DAYS)))
    series = {
        "Answers": [totals[day, "clear"] + totals[day, "alarm"] + totals[day, "unscorable"] for day in days],
        "Alarms": [totals[day, "alarm"] for day in days],
        "Could not be checked": [totals[day, "unscorable"] for day in days],
    }
    overviews = {key: _overview_of(visit.console.devices[key], log) for key, log in visit.logs.items()}
    return visit.page("overview", overviews=overviews, days=days, series=series, now=now_in_utc())


def show_results(visit: Visit) -> Response:
    by_week: defaultdict[str, Counter[str]] = defaultdict(Counter)
    by_kind: defaultdict[str, Counter[str]] = defaultdict(Counter)
    lies: Counter[tuple[str, str]] = Counter()
    for log in visit.logs.values():
        for week, fault, outcome, count in cases.outcomes_by_week(log):
            kind = KINDS.get(fault, "Kind not recorded")
            by_week[week][outcome] += count
            by_kind[kind][outcome] += count
            lies[week, kind] += count if outcome == "lie" else 0
    sites = {
        key: {
            "thresholds": cases.threshold_history(log),
            "drill": last_drill(log),
            "proposal": learn.last_proposal(log),
        }
        for key, log in visit.logs.items()
    }
    latest_weeks = dict(sorted(by_week.items(), reverse=True)[:WEEKS])
    return visit.page("results", by_week=latest_weeks, by_kind=dict(sorted(by_kind.items())), lies=lies, sites=sites)


def _require_token(visit: Visit) -> None:
    if not visit.has_token:
        raise MddError("That page was from an earlier sign-in, so nothing was done. Load it again.")


def start_learning(visit: Visit) -> Response:
    _require_token(visit)
    device, bundle = visit.console.devices[visit.device], site.bundle_folder(visit.logs[visit.device])
    if not (bundle and bundle.is_dir()):
        raise MddError("This needs the monitor's model, which is not on this machine. Use the device's own console.")
    device.learning.start("learn", "--dry-run", "--bundle", bundle, "--state", device.folder)
    return go_to(f"/results#learning-{visit.device}")


def adopt_head(visit: Visit) -> Response:
    _require_token(visit)
    log = visit.logs[visit.device]
    proposal = learn.last_proposal(log)
    if not proposal or proposal.head.name != visit.posted.get("head"):
        raise MddError("That proposal is no longer the latest, so nothing was changed. Load the results again.")
    learn.adopt(log, proposal, visit.reviewer)
    visit.flash(Flash("The change was adopted. The monitor takes it up as it runs."))
    return go_to("/results")


def download_report(visit: Visit) -> Response:
    kind = visit.query.get("as", "")
    if kind not in downloads.MEDIA_TYPES:
        return visit.page("download")
    if visit.unreadable:
        raise MddError("A report needs every device's log.")
    since, until = period_in(visit.query)
    logs = {visit.console.devices[key].name: log for key, log in visit.logs.items()}
    tables = tables_of(logs, since, until, with_notes="notes" in visit.query)
    first = "start" if since == date.min else since
    last = _days_ago(0) if until == date.max else until
    attachment = {"Content-Disposition": f'attachment; filename="mdd-edge-report-{first}-to-{last}.{kind}"'}
    return Response(downloads.written_as(kind, tables), 200, attachment, downloads.MEDIA_TYPES[kind])
