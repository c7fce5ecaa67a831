"""The console's routes, and the sign-in that guards them."""

import re
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mdd_edge.console import overseeing, reviewing
from mdd_edge.console.rendering import CONTENT_POLICY
from mdd_edge.console.visit import Console, Flash, Visit, go_to
from mdd_edge.errors import MddError

MAX_FORM_BYTES = 64 << 10

View = Callable[[Visit], Response]

_OWN_PAGE = re.compile(r"/(?:queue|next|results|report|case/\d+)?(?:\?[!-~]*)?")
_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _ask_to_sign_in(visit: Visit, wanted: str, status: int = 200, fault: str = "") -> Response:
    """A finding that was in hand travels in the form, and is shown again afterwards."""
    return visit.page("sign-in", status, wanted=wanted if _OWN_PAGE.fullmatch(wanted) else "/", fault=fault)


def _show_sign_in(visit: Visit) -> Response:
    return go_to("/") if visit.sign_in else _ask_to_sign_in(visit, "/")


def _sign_in(visit: Visit) -> Response:
    console, request, posted = visit.console, visit.request, visit.posted
    wanted, address = posted.get("wanted", ""), request.client.host if request.client else ""
    earlier = console.sign_ins.earlier_in(request)
    browser = (earlier.reviewer, earlier.id) if earlier else None
    try:
        reviewer = console.passwords.admit(
            visit.home, posted.get("name", ""), posted.get("password", ""), address, browser
        )
    except MddError as error:
        return _ask_to_sign_in(visit, wanted, 403, str(error))
    response = go_to(wanted if _OWN_PAGE.fullmatch(wanted) else "/")
    visit.sign_in = console.sign_ins.begin(request, visit.home, reviewer, response)
    if posted.get("finding"):
        visit.flash(Flash("Your finding is not saved yet. Choose it again.", is_warning=True, note=visit.note))
    return response


def _sign_out(visit: Visit) -> Response:
    response = go_to("/sign-in")
    if visit.sign_in:
        visit.console.sign_ins.end(visit.sign_in, visit.home, response)
        visit.console.claims.release(visit.reviewer)
    return response


_OPEN_TO_ALL = (_show_sign_in, _sign_in, _sign_out)
_VIEWS: dict[tuple[str, str], View] = {
    ("GET", "/"): overseeing.show_overview,
    ("GET", "/queue"): reviewing.show_queue,
    ("GET", "/next"): reviewing.open_next,
    ("GET", "/case/{seq}"): reviewing.show_case,
    ("POST", "/case/{seq}"): reviewing.decide_case,
    ("GET", "/results"): overseeing.show_results,
    ("POST", "/learn"): overseeing.start_learning,
    ("POST", "/adopt"): overseeing.adopt_head,
    ("GET", "/report"): overseeing.download_report,
    ("GET", "/sign-in"): _show_sign_in,
    ("POST", "/sign-in"): _sign_in,
    ("POST", "/sign-out"): _sign_out,
}


def _respond(console: Console, view: View, request: Request, posted: QueryParams) -> Response:
    with ExitStack() as opened:
        visit = Visit(console, request, posted, opened)
        if view in _OPEN_TO_ALL:
            return view(visit)
        if not visit.sign_in:
            return _ask_to_sign_in(visit, f"{request.url.path}?{request.url.query}".rstrip("?"), 403)
        try:
            response = view(visit)
        except MddError as error:
            response = visit.page("fault", 400, fault=str(error))
        if "refresh" not in visit.query:  # A page that reloads itself shows no one's presence.
            console.sign_ins.renew(visit.sign_in, response)
        return response


def _is_from_another_site(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and urlsplit(origin).netloc != request.headers.get("host")


def _endpoint(console: Console, view: View) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        if request.method == "POST" and _is_from_another_site(request):
            return Response("That form was sent from another site, so nothing was done.", 403, _HEADERS, "text/plain")
        body = b""
        async for piece in request.stream():
            body += piece
            if len(body) > MAX_FORM_BYTES:
                return Response("The form is too large.", 413, _HEADERS, "text/plain")
        response = Response("The log cannot be used now, so nothing was saved.", 503, media_type="text/plain")
        with suppress(MddError, OSError, sqlite3.Error):
            response = await run_in_threadpool(_respond, console, view, request, QueryParams(body))
        response.headers.update(_HEADERS)
        return response

    return endpoint


def make_console(folders: Sequence[Path]) -> Starlette:
    console = Console(folders)
    routes = [Route(path, _endpoint(console, view), methods=[method]) for (method, path), view in _VIEWS.items()]
    return Starlette(routes=routes)
