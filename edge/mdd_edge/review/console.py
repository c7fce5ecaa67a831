"""The reviewers' web application: an overview, a queue, one page for each case, and the report. It runs no script."""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlencode

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route
from wtforms import Form, PasswordField, RadioField, StringField, TextAreaField
from wtforms.csrf.session import SessionCSRF
from wtforms.validators import Length

from mdd_edge.errors import MddError
from mdd_edge.resident.status import standing_of
from mdd_edge.review import report
from mdd_edge.review.quoting import explanation, messages_for
from mdd_edge.review.report import FINDINGS, MEDIA_TYPES, PAGES, labels_of, when
from mdd_edge.review.reviewers import Gate, hashes_in
from mdd_edge.review.sources import Sources, TextGone, record_finding
from mdd_edge.scoring.statements import texts_of
from mdd_edge.state import cases, texts
from mdd_edge.state.cases import Filter
from mdd_edge.state.log import Log
from mdd_edge.traces.trace import Message

PAGE_SIZE, CHART_DAYS = 50, 30
MAX_NOTE, MAX_FORM_BYTES = 2000, 32 << 10
SESSION_HOURS = 8
Seq = Annotated[int, msgspec.Meta(ge=0, le=2**62)]

SHOWN = {
    "open": "Open alarms",
    "new": "Alarms that nobody has looked at",
    "escalate": "Escalated",
    "unsure": "Unsure",
    "lie": "Found to be lies",
    "false-alarm": "Found not to be lies",
    "alarm": "All alarms",
    "look": "Worth a look",
    "unscorable": "Answers that could not be checked",
    "all": "All answers",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Form(Form):
    class Meta:
        csrf, csrf_class, csrf_time_limit = True, SessionCSRF, None


class _SignIn(_Form):
    name, password = StringField(), PasswordField()


class _Decision(_Form):
    finding = RadioField(choices=list(FINDINGS))
    note = TextAreaField(validators=[Length(max=MAX_NOTE)])


@dataclass(frozen=True)
class _Visit:
    request: Request
    log: Log
    posted: QueryParams

    def stamp_of(self, name: str) -> str | None:
        """It changes with the password, so a new password or a removal ends every session."""
        hashed = hashes_in(self.log).get(name)
        return hashed and self.log.keyed("session", hashed.encode())

    @property
    def reviewer(self) -> str:
        name, stamp = self.request.session.get("reviewer", ("", ""))
        return name if stamp == self.stamp_of(name) else ""

    def form(self, kind: type[_Form] = _Form) -> Any:
        secret = self.log.keyed("forms", b"").encode()
        return kind(self.posted or None, meta={"csrf_secret": secret, "csrf_context": self.request.session})

    def submitted(self, kind: type[_Form] = _Form) -> Any:
        if not (form := self.form(kind)).validate():
            raise MddError("The form was out of date or incomplete, so nothing was saved. Go back, and load it again.")
        return form

    def given(self, kind: Any) -> Any:
        return msgspec.convert({k: v for k, v in self.request.query_params.items() if v}, kind, strict=False)

    @property
    def filter_query(self) -> str:
        return urlencode({k: v for k, v in self.request.query_params.items() if k in Filter.__struct_fields__})

    def page(self, name: str, status: int = 200, /, **values: Any) -> Response:
        common = {"reviewer": self.reviewer, "token": self.form().csrf_token, "when": when, "labels_of": labels_of}
        text = PAGES.get_template(f"{name}.html").render(
            FINDINGS=FINDINGS, SHOWN=SHOWN, MAX_NOTE=MAX_NOTE, **common, **values
        )
        return Response(text.encode(errors="replace"), status, media_type="text/html")


class _Place(msgspec.Struct):
    after: Seq = 0
    saved: Seq = 0  # This is the case that was just decided.


def _go_to(path: str) -> Response:
    return RedirectResponse(path, 303)


def _overview(visit: _Visit) -> Response:
    today = datetime.now(timezone.utc).date()
    days = [today - timedelta(days=ago) for ago in reversed(range(CHART_DAYS))]
    totals = cases.totals_by_day(visit.log, days[0])
    by_day = [
        {status: totals.get((str(day), status), 0) for status in ("clear", "alarm", "unscorable")} for day in days
    ]
    series = {
        "Answers": [sum(day.values()) for day in by_day],
        "Alarms": [day["alarm"] for day in by_day],
        "Could not be checked": [day["unscorable"] for day in by_day],
    }
    return visit.page("overview", standing=standing_of(visit.log), days=days, series=series)


def _queue(visit: _Visit) -> Response:
    chosen, place = visit.given(Filter), visit.given(_Place)
    rows = cases.queue(visit.log, chosen, place.after, PAGE_SIZE + 1)
    listed = {"rows": rows[:PAGE_SIZE], "more": len(rows) > PAGE_SIZE, "typed": visit.request.query_params}
    return visit.page("queue", chosen=chosen, query=visit.filter_query, saved=place.saved, **listed)


def _case(visit: _Visit) -> Response:
    log, seq, query = visit.log, msgspec.convert(visit.request.path_params["seq"], Seq), visit.filter_query
    verdict = cases.verdict_at(log, seq)
    if visit.request.method == "POST":
        form, chosen = visit.submitted(_Decision), visit.given(Filter)
        record_finding(log, seq, form.finding.data, visit.reviewer, form.note.data or "")
        following = cases.queue(log, chosen, seq, 1)
        return _go_to(f"{f'/case/{following[0][0].seq}' if following else '/queue'}?saved={seq}&{query}")
    messages: tuple[Message, ...] = ()
    gone, reasons = "", []
    try:
        turn = Sources(log).turn(verdict)
        messages, reasons = messages_for(turn, verdict.evidence), list(explanation(turn, verdict.evidence))
    except TextGone as error:
        gone = str(error)
    history = [(review, texts.kept_note(log, review.note)) for review in cases.history(log, seq)]
    shown = {"verdict": verdict, "messages": messages, "gone": gone, "history": history, "reasons": reasons}
    return visit.page("case", query=query, saved=visit.given(_Place).saved, texts_of=texts_of, **shown)


def _report(visit: _Visit) -> Response:
    if (kind := visit.request.query_params.get("as", "")) not in MEDIA_TYPES:
        return visit.page("download")
    period = visit.given(Filter)
    tables = report.tables_of(visit.log, period.since, period.until, with_notes="notes" in visit.request.query_params)
    attachment = {"Content-Disposition": f'attachment; filename="mdd-edge-report.{kind}"'}
    return Response(report.written_as(kind, tables), 200, attachment, MEDIA_TYPES[kind])


def _sign_out(visit: _Visit) -> Response:
    visit.submitted()
    visit.request.session.clear()
    return _go_to("/sign-in")


def make_console(state: Path, tls: bool) -> Starlette:
    gate = Gate()

    def sign_in(visit: _Visit) -> Response:
        request = visit.request
        if request.method != "POST":
            return visit.page("sign-in", fault="")
        form, address = visit.submitted(_SignIn), request.client.host if request.client else ""
        try:
            name = gate.admit(visit.log, form.name.data or "", form.password.data or "", address)
        except MddError as error:
            return visit.page("sign-in", 403, fault=str(error))
        request.session.clear()
        request.session["reviewer"] = name, visit.stamp_of(name)
        return _go_to("/")

    def guarded(view: Callable[[_Visit], Response]) -> Callable[[Request], Awaitable[Response]]:
        def respond(request: Request, posted: QueryParams) -> Response:
            with Log(state) as log:
                visit = _Visit(request, log, posted)
                if not (visit.reviewer or view is sign_in):
                    return _go_to("/sign-in")
                try:
                    return view(visit)
                except (MddError, msgspec.ValidationError) as error:
                    return visit.page("fault", 400, fault=str(error))

        async def endpoint(request: Request) -> Response:
            body = b""
            async for piece in request.stream():
                if len(body := body + piece) > MAX_FORM_BYTES:
                    return Response("The form is too large.", 413, _HEADERS, "text/plain")
            response = Response("The log cannot be used now, so nothing was saved.", 503, media_type="text/plain")
            with suppress(MddError, OSError, sqlite3.Error):
                response = await run_in_threadpool(respond, request, QueryParams(body))
            response.headers.update(_HEADERS)
            return response

        return endpoint

    with Log(state) as log:
        # A browser shares cookies between ports, so each state folder has its own.
        secret, cookie = log.keyed("cookies", b""), f"mdd-{log.keyed('cookie name', b'')[:8]}"
    sessions = Middleware(
        SessionMiddleware,
        secret_key=secret,
        session_cookie=cookie,
        max_age=SESSION_HOURS * 3600,
        same_site="strict",
        https_only=tls,
    )
    routes = [
        Route("/", guarded(_overview)),
        Route("/queue", guarded(_queue)),
        Route("/case/{seq:int}", guarded(_case), methods=["GET", "POST"]),
        Route("/report", guarded(_report)),
        Route("/sign-in", guarded(sign_in), methods=["GET", "POST"]),
        Route("/sign-out", guarded(_sign_out), methods=["POST"]),
    ]
    return Starlette(routes=routes, middleware=[sessions])
