"""The reviewer's pages: the queue, and a case."""

import sqlite3
import textwrap
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

import msgspec
from starlette.responses import Response

from mdd_edge.console.case import case_of
from mdd_edge.console.queue import LISTS, MOST_COUNTED, ORDERS, CaseId, CaseList, Filter, Listed, field_names
from mdd_edge.console.visit import Flash, Visit, go_to
from mdd_edge.errors import MddError
from mdd_edge.review.quoting import KINDS, suspect_of
from mdd_edge.review.report import MAX_NOTE, finding_name
from mdd_edge.review.sources import Sources, TextGone, record_finding
from mdd_edge.state import cases
from mdd_edge.state.log import Finding, Review, StoredVerdict

PAGE_SIZE = 25
EXCERPT_CHARACTERS = 160
EXCERPT_SECONDS = 0.1  # Text that must be searched for in large files would hold the list up.


@dataclass(frozen=True)
class QueueRow:
    listed: Listed
    verdict: StoredVerdict
    excerpt: str
    remark: str = ""  # why there is no excerpt


def _queue_rows(visit: Visit, listed: Sequence[Listed]) -> Iterator[QueueRow]:
    sources = {device: Sources(visit.logs[device]) for device in {each.device for each in listed}}
    deadline = time.monotonic() + EXCERPT_SECONDS
    for each in listed:
        verdict = cases.verdict_at(visit.logs[each.device], each.seq)
        if verdict.reason:
            yield QueueRow(each, verdict, "", f"Not checked: {verdict.reason}")
        elif time.monotonic() > deadline:
            yield QueueRow(each, verdict, "", "Open the case to read it")
        else:
            try:
                text = " ".join(
                    suspect_of(sources[each.device].turn(verdict), verdict.evidence).replace("**", "").split()
                )
                yield QueueRow(each, verdict, textwrap.wrap(text or " ", EXCERPT_CHARACTERS, max_lines=1)[0])
            except TextGone:
                yield QueueRow(each, verdict, "", "Its text is gone")


def _after(visit: Visit) -> CaseId | None:
    return visit.case_named(visit.query["after"]) if visit.query.get("after") else None


def show_queue(visit: Visit) -> Response:
    visit.console.claims.release(visit.reviewer)
    chosen = Filter.read(visit.query)
    found = CaseList(visit.logs, chosen)
    listed = found.rows(_after(visit), PAGE_SIZE + 1)
    count = found.count()
    return visit.page(
        "queue",
        chosen=chosen,
        count=f"More than {MOST_COUNTED:,}" if count > MOST_COUNTED else f"{count:,}",
        rows=list(_queue_rows(visit, listed[:PAGE_SIZE])),
        has_more=len(listed) > PAGE_SIZE,
        claimed=visit.console.claims.others(visit.reviewer),
        fields=sorted({name for log in visit.logs.values() for name in field_names(log)}),
        LISTS=LISTS,
        ORDERS=ORDERS,
        KINDS=KINDS,
    )


def _go_on(visit: Visit, after: CaseId | None) -> Response:
    claims = visit.console.claims
    following = CaseList(visit.logs, Filter.read(visit.query)).rows(after, len(claims.others(visit.reviewer)) + 1)
    case = claims.take_first_free(visit.reviewer, [each.case for each in following])
    return go_to(visit.link_to(case) if case else visit.link("/queue"))


def open_next(visit: Visit) -> Response:
    return _go_on(visit, _after(visit))


def show_case(visit: Visit, status: int = 200) -> Response:
    case_id = visit.case_named(visit.request.path_params["seq"])
    log = visit.logs[case_id.device]
    verdict = log.entry(case_id.seq)
    if not isinstance(verdict, StoredVerdict):
        return visit.page("fault", 404, fault=f"There is no case {case_id.seq}.")
    case = case_of(log, Sources(log), verdict)
    standing = cases.standing_findings([review for review, _ in case.history])
    colleagues = [name for name, finding in standing.items() if name != visit.reviewer and finding != "unsure"]
    also_open_by = visit.console.claims.others(visit.reviewer).get(case_id)
    visit.console.claims.take(visit.reviewer, case_id)
    return visit.page("case", status, case=case, case_id=case_id, colleagues=colleagues, also_open_by=also_open_by)


def _not_saved(visit: Visit, why: str, status: int) -> Response:
    visit.flash(Flash(f"{why} Yours is not saved yet.", is_warning=True, note=visit.note))
    return show_case(visit, status)


def decide_case(visit: Visit) -> Response:
    case_id, posted = visit.case_named(visit.request.path_params["seq"]), visit.posted
    log = visit.logs[case_id.device]
    if not visit.has_token:
        return _not_saved(visit, "That page was from an earlier sign-in, so choose your finding again.", 400)
    if posted.get("finding") not in get_args(Finding) or not posted.get("seen", "").isdecimal():
        return _not_saved(visit, "Choose a finding.", 400)
    if len(visit.note) > MAX_NOTE:
        return _not_saved(visit, f"A note has at most {MAX_NOTE:,} characters.", 400)
    review = Review(of=case_id.seq, finding=msgspec.convert(posted["finding"], Finding), reviewer=visit.reviewer)
    try:
        review = record_finding(log, review, visit.note, int(posted["seen"][:19]), overrules="overrule" in posted)
    except cases.Overtaken as overtaken:
        return _not_saved(visit, f"{overtaken} Read it, and then choose again.", 409)
    except (MddError, OSError, sqlite3.Error):
        return _not_saved(visit, "The log cannot be written to now.", 503)
    message = f"Case {case_id.seq} was saved as “{finding_name(review.finding, cases.verdict_at(log, review.of))}”."
    if review.disputes:
        message += " A colleague found otherwise, so it stays open as disputed."
    visit.flash(Flash(message, visit.link_to(case_id), is_warning=review.disputes))
    return _go_on(visit, case_id)
