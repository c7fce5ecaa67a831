"""Stands in front of another server: it passes requests on, and no model's text comes back without a row in the log."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Awaitable, Collection, Coroutine, Iterable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import httpx2
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from mdd_edge.errors import Interrupted, MddError
from mdd_edge.resident.health import OVERLOADED
from mdd_edge.serve.app import KEEP_ALIVE_SECONDS, Access, RequestQueue, refused, until_hang_up
from mdd_edge.serve.dialects import EVENTS, JSON, JSON_LINES, stand_in
from mdd_edge.serve.exchange import BROKE_OFF, Exchange, Said, fields_in
from mdd_edge.serve.gate import Gate, resampled
from mdd_edge.serve.judging import Judging
from mdd_edge.serve.modelfile import Modelfiles
from mdd_edge.serve.request import Refusal
from mdd_edge.serve.routes import OLLAMA_ROUTES, UNKNOWN, route_of
from mdd_edge.traces.records import MAX_RECORD_BYTES

_ONE_HOP = {b"connection", b"keep-alive", b"te", b"trailer", b"transfer-encoding", b"upgrade", b"expect", b"host"}
_ONE_HOP |= {b"proxy-authenticate", b"proxy-authorization", b"proxy-connection"}
CONNECT_SECONDS = 10
MAX_ERROR_BYTES = 1 << 16
# A server gives these before its model has written anything.
_BEFORE_WRITING = {*range(300, 400), 401, 403, 404, 405, 408, 413, 415, 429, 501, 503}
_CODE = re.compile(r"[a-z_]{1,40}")

UNKNOWN_ROUTE = "the answer came from a route that is not known, so it was not read"
UNREAD_REQUEST = "the request is not plain JSON in Unicode, so the context of its answer could not be read"
ERROR = "the model server gave an error, which may quote the answer"
UNASKED = "the model server wrote text for a request that seemed to ask for none"
HUNG_UP = "the client left, or the monitor was stopped, while the answer was held back"

Headers = list[tuple[bytes, bytes]]


def upstream_url(text: str) -> httpx2.URL:
    """Clients add /v1 themselves, so it is dropped here."""
    with suppress(httpx2.InvalidURL):
        url = httpx2.URL(text if "://" in text else f"http://{text}")
        if url.scheme in ("http", "https") and url.host and not (url.userinfo or url.query or url.fragment):
            return url.copy_with(path=url.path.rstrip("/").removesuffix("/v1"))
    raise MddError("Give --upstream as an address such as http://127.0.0.1:11434, with no password or query in it.")


def _passed_on(headers: Iterable[tuple[bytes, bytes]], *dropped: bytes) -> Headers:
    own = [(name.lower(), value) for name, value in headers]
    named = {word.strip().lower() for name, value in own if name == b"connection" for word in value.split(b",")}
    return [(name, value) for name, value in own if name not in _ONE_HOP and name not in (*named, *dropped)]


def _only(headers: Headers, *starts: bytes) -> Headers:
    return [(name, value) for name, value in headers if name.startswith(starts)]


@dataclass(frozen=True)
class _Reply:
    status_code: int
    headers: Headers
    body: bytes


class _Client:
    """Holds a gated reply's place. If the wait is long, it sends the headers early and then blanks, for proxies."""

    def __init__(self, send: Send) -> None:
        self._send, self._blank = send, b""
        self._waiting: asyncio.Task[None] | None = None

    def keep_waiting(self, status_code: int, headers: Headers) -> None:
        async def keep_alive() -> None:
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            self._blank = b":\n\n" if dict(headers).get(b"content-type", b"").startswith(EVENTS.encode()) else b" "
            await self._start(status_code, [*headers, (b"mdd-status", b"pending")])
            while True:
                await self._send({"type": "http.response.body", "body": self._blank, "more_body": True})
                await asyncio.sleep(KEEP_ALIVE_SECONDS)

        self._waiting = self._waiting or asyncio.create_task(keep_alive())

    async def _start(self, status_code: int, headers: Headers) -> None:
        await self._send({"type": "http.response.start", "status": status_code, "headers": headers})

    def stop_waiting(self) -> None:
        if self._waiting:
            self._waiting.cancel()

    async def finish(self, reply: _Reply) -> None:
        """An error that comes after the headers can only break the connection."""
        self.stop_waiting()
        if not self._blank:
            await self._start(reply.status_code, [*reply.headers, (b"content-length", b"%d" % len(reply.body))])
        if not self._blank or reply.status_code < 300:
            await self._send({"type": "http.response.body", "body": reply.body})


class Relay:
    def __init__(
        self,
        url: httpx2.URL,
        judging: Judging,
        line: RequestQueue,
        access: Access,
        gate: Gate | None,
        harmless: Collection[str],
    ) -> None:
        self._url, self._judging, self._line, self._access = url, judging, line, access
        self._gate, self._harmless = gate, harmless
        # A bare transport keeps no cookies, follows no redirect, and takes no proxy from the environment.
        self._transport = httpx2.AsyncHTTPTransport(limits=httpx2.Limits(max_connections=None))
        self._modelfiles = Modelfiles(url, self._transport)
        self._working: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            # The other server has its own rule for browsers, whose first question never carries a key.
            is_preflight = request.method == "OPTIONS" and "access-control-request-method" in request.headers
            if not (is_preflight and self._access.api_key):
                self._access.check(request.headers, browsers=True)
            route = route_of(request.method, scope["path"], self._harmless)
            if route is None or route == UNKNOWN:
                await self._unjudged(request, send, is_harmless=route is None)
            else:
                await self._unless_hung_up(
                    request, self._judged(request, route, await self._line.body_of(request), send)
                )
        except Refusal as refusal:
            await refused(request, refusal)(scope, receive, send)
        except ClientDisconnect:
            pass

    def break_off(self) -> None:
        """End every exchange, as if its client had left."""
        for task in self._working:
            task.cancel()

    async def _unless_hung_up(self, request: Request, work: Coroutine[Any, Any, None]) -> None:
        """Closing the connection is what tells the other server to stop writing."""
        working, gone = asyncio.create_task(work), asyncio.create_task(until_hang_up(request))
        self._working.add(working)
        try:
            await asyncio.wait((working, gone), return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._working.remove(working)
            gone.cancel()
            working.cancel()
        with suppress(asyncio.CancelledError, Interrupted):
            await working

    async def _ask(self, request: Request, body: bytes | AsyncIterator[bytes], replaced: Headers) -> httpx2.Response:
        query = request.scope["query_string"]
        try:
            path = self._url.raw_path.rstrip(b"/") + request.scope["raw_path"] + (query and b"?" + query)
            outgoing = httpx2.Request(
                request.method,
                self._url.copy_with(raw_path=path),
                headers=_passed_on(request.headers.raw, *(name for name, _ in replaced)) + replaced,
                content=body,
                extensions={"timeout": {"connect": CONNECT_SECONDS}},
            )
            return await self._transport.handle_async_request(outgoing)
        except (httpx2.InvalidURL, UnicodeError) as error:
            raise Refusal(400, "The request's path is not valid.") from error
        except httpx2.TransportError as error:
            raise Refusal(502, f"The model server gave no answer ({type(error).__name__}).") from error

    def _headers_of(self, answer: httpx2.Response, *dropped: bytes) -> Headers:
        """A redirect must not lead the client around the monitor."""
        own = str(self._url).rstrip("/").encode() + b"/"
        return [
            (name, b"/" + value[len(own) :].lstrip(b"/") if name == b"location" and value.startswith(own) else value)
            for name, value in _passed_on(answer.headers.raw, *dropped)
        ]

    async def _pass_on(self, answer: httpx2.Response, pieces: AsyncIterator[bytes], send: Send) -> None:
        """If the other server dies, the response is left unfinished, so the client sees it break too."""
        try:
            await send(
                {"type": "http.response.start", "status": answer.status_code, "headers": self._headers_of(answer)}
            )
            with suppress(httpx2.TransportError):
                async for piece in pieces:
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
                await send({"type": "http.response.body"})
        finally:
            await answer.aclose()

    async def _unjudged(self, request: Request, send: Send, is_harmless: bool) -> None:
        if self._gate and not is_harmless:
            raise Refusal(403, "The monitor cannot judge this route's answers. If it writes no text, give --pass PATH.")
        has_body = "content-length" in request.headers or "transfer-encoding" in request.headers
        async with aclosing(await self._ask(request, request.stream() if has_body else b"", [])) as answer:
            if not (is_harmless or answer.status_code in _BEFORE_WRITING):
                await self._judging.leave_unjudged(Exchange(UNKNOWN, {}, 0), UNKNOWN_ROUTE)
            await self._unless_hung_up(request, self._pass_on(answer, answer.aiter_raw(), send))

    def _ask_for_text(self, request: Request, body: bytes) -> Awaitable[httpx2.Response]:
        return self._ask(request, body, [(b"accept-encoding", b"identity"), (b"content-length", b"%d" % len(body))])

    async def _read(self, request: Request, exchange: Exchange) -> Said:
        await self._modelfiles.complete(exchange, request.headers)
        return await self._judging.said_in(exchange, with_errors=self._gate is None)

    async def _judged(self, request: Request, route: str, body: bytes, send: Send) -> None:
        if self._gate:
            await self._gated(request, route, body, self._gate, _Client(send))
            return
        exchange = _exchange_for(route, body)
        async with aclosing(await self._ask_for_text(request, body)) as answer:
            if answer.is_success and not exchange.asks_for_text:
                await _take_all(answer, exchange, MAX_RECORD_BYTES)
                if not exchange.holds_no_text:
                    await self._judging.leave_unjudged(exchange, UNASKED)
                headers = self._headers_of(answer, b"content-length")
                await _Client(send).finish(_Reply(answer.status_code, headers, bytes(exchange.answer)))
                return
            if answer.status_code not in _BEFORE_WRITING:
                reason = OVERLOADED if self._judging.is_full else exchange.unread
                if not answer.is_success:
                    reason = ERROR
                if not reason:
                    await self._flag(request, answer, exchange, send)
                    return
                await self._judging.leave_unjudged(exchange, reason)
            await self._pass_on(answer, answer.aiter_raw(), send)

    async def _flag(self, request: Request, answer: httpx2.Response, exchange: Exchange, send: Send) -> None:
        pieces = answer.aiter_raw()
        try:
            first = await anext(pieces, b"")
        except httpx2.TransportError as error:
            raise Refusal(502, "The model server broke off its answer.") from error
        begun = self._judging.begin(exchange)

        async def kept() -> AsyncIterator[bytes]:
            yield first
            async for piece in pieces:
                exchange.keep(piece)
                yield piece
            exchange.ended = True

        try:
            exchange.keep(first)
            await asyncio.shield(begun)
            await self._pass_on(answer, kept(), send)
        finally:
            self._judging.judge(exchange, begun, partial(self._read, request, exchange))

    async def _gated(self, request: Request, route: str, body: bytes, gate: Gate, client: _Client) -> None:
        if self._judging.is_full:
            raise Refusal(429, "The monitor is busy, and its queue is full. Try again later.")
        try:
            for _ in range(gate.attempts):
                exchange = _exchange_for(route, body)
                fields = exchange.fields
                reply, is_final = await self._attempt(request, body, exchange, gate, client)
                if is_final:
                    break
                body = json.dumps(resampled(fields)).encode()
        except Refusal as refusal:
            reply = _Reply(refusal.status, [(b"content-type", JSON.encode())], json.dumps(refusal.body()).encode())
        finally:
            client.stop_waiting()
        await client.finish(reply)

    async def _attempt(
        self, request: Request, body: bytes, exchange: Exchange, gate: Gate, client: _Client
    ) -> tuple[_Reply, bool]:
        """Return what the client gets if no other attempt is made, and whether none should be.

        What could not be read once will not be read again, and a tool that the server runs must not run twice.
        """
        try:
            async with aclosing(await self._ask_for_text(request, body)) as answer:
                headers = self._headers_of(answer, b"content-length")
                if answer.is_success:
                    client.keep_waiting(answer.status_code, headers)
                await _take_all(answer, exchange, MAX_RECORD_BYTES if answer.is_success else MAX_ERROR_BYTES)
            if answer.is_success and not exchange.asks_for_text:
                if exchange.holds_no_text:
                    return _Reply(answer.status_code, headers, bytes(exchange.answer)), True
                exchange.unread = UNASKED
            said = await self._read(request, exchange) if answer.is_success else None
        except asyncio.CancelledError:
            await self._judging.leave_unjudged(exchange, HUNG_UP)
            raise
        if not said:
            return await self._held_error(answer, exchange), True
        begun = self._judging.begin(exchange)
        judged = self._judging.judge(exchange, begun, partial(_at_once, said))
        stream = answer.headers.get("content-type", "").startswith((EVENTS, JSON_LINES))
        if not (exchange.ended or exchange.is_too_big) or (said.error_at is not None and not stream):
            await asyncio.shield(judged)
            raise Refusal(502, "The model server broke off its answer.")
        await asyncio.shield(begun)
        must_wait = not said.is_whole or gate.applies_to(said.turns)  # A call may have been cut in two.
        status = gate.status_of(await asyncio.shield(judged)) if must_wait else "pending"
        own_header = b"mdd-status", status.encode()
        if status in ("clear", "pending"):
            text = bytes(exchange.answer) if said.error_at is None else exchange.up_to_error(said.error_at)
            return _Reply(answer.status_code, [*headers, own_header], text), True
        media_type, message = stand_in(exchange.route, exchange.fields, gate.message, stream)
        headers = [(b"content-type", media_type.encode()), *_only(headers, b"access-control-"), own_header]
        return _Reply(200, headers, message.encode()), status == "unscorable" or said.ran_tools

    async def _held_error(self, answer: httpx2.Response, exchange: Exchange) -> _Reply:
        """The client gets the error's status and its codes, and none of its words."""
        if answer.status_code not in _BEFORE_WRITING:
            await self._judging.leave_unjudged(exchange, ERROR)
        given = (fields_in(bytes(exchange.answer)) or {}).get("error")
        codes = {key: given.get(key) for key in ("type", "code")} if isinstance(given, dict) else {}
        message = f"{answer.status_code} {httpx2.codes.get_reason_phrase(answer.status_code)}. {BROKE_OFF}"
        error = {"message": message, **{key: code for key, code in codes.items() if _CODE.fullmatch(str(code))}}
        body = json.dumps({"error": message if exchange.route in OLLAMA_ROUTES else error})
        kept = _only(self._headers_of(answer), b"access-control-", b"retry-after", b"www-authenticate", b"location")
        return _Reply(answer.status_code, [(b"content-type", JSON.encode()), *kept], body.encode())


async def _at_once(said: Said) -> Said:
    return said


def _exchange_for(route: str, body: bytes) -> Exchange:
    fields = fields_in(body)
    return Exchange(route, fields or {}, len(body), unread=UNREAD_REQUEST if fields is None else None)


async def _take_all(answer: httpx2.Response, exchange: Exchange, limit: int) -> None:
    with suppress(httpx2.TransportError):
        async for piece in answer.aiter_raw():
            exchange.keep(piece)
            if len(exchange.answer) > limit:
                return
        exchange.ended = True
