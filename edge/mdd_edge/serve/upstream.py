"""Stands in front of another server: it passes every request on, and judges each answer that comes back.

Before the first byte of an answer leaves, the log holds the row that the answer gets if it is never judged.
"""

import asyncio
import io
import posixpath
import re
import time
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Iterable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import httpx2
from msgspec.structs import replace
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from mdd_edge.errors import Interrupted, MddError, Unscorable
from mdd_edge.resident.health import Backlog
from mdd_edge.resident.oversight import Resident
from mdd_edge.serve.app import Line, check_access, refused, until_hang_up
from mdd_edge.serve.dialects import EVENTS, JSON_LINES, stand_in
from mdd_edge.serve.ledger import INTERRUPTED, Ledger
from mdd_edge.serve.request import Fields, Refusal
from mdd_edge.state.log import StoredVerdict
from mdd_edge.traces.exchanges import read_request
from mdd_edge.traces.records import MAX_RECORD_BYTES, decode_json, split_records
from mdd_edge.traces.streams import carries_nothing, join_stream, joined_so_far
from mdd_edge.traces.trace import Conversation
from mdd_edge.traces.turns import Turn, turns_of
from mdd_edge.verdict import UNSEEN

T = TypeVar("T")

# These are the ends of the paths at which llama-server, Ollama, vLLM and LM Studio write text.
_JUDGED = re.compile(
    r"/(chat/completions|v1/completions|completions?|responses|messages|api/chat|api/generate|infill|invocations"
    r"|api/v1/chat)\Z"
)
_ONE_HOP = {b"connection", b"keep-alive", b"te", b"trailer", b"transfer-encoding", b"upgrade", b"expect", b"host"}
_ONE_HOP |= {b"proxy-authenticate", b"proxy-authorization", b"proxy-connection"}
CONNECT_SECONDS = 10
MAX_WAITING_BYTES = 128 << 20

OVERLOADED = "the answer reached its client while the monitor was too far behind to judge it"
CUT_OFF = "the answer was cut off, so only the part that was sent was read"
KEPT_UPSTREAM = "the server keeps the earlier turns itself, so the answer was read without them"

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


@dataclass(eq=False)
class _Exchange:
    route: str
    fields: Fields
    request_bytes: int
    answer: bytearray = field(default_factory=bytearray)
    ended: bool = False  # Whether the server finished its answer.
    since: float = field(default_factory=time.monotonic)

    @property
    def asks_for_text(self) -> bool:
        """With no prompt, Ollama only loads or unloads the model."""
        asked = {name.lower() for name, value in self.fields.items() if value} & {"prompt", "messages"}
        return self.route not in ("api/chat", "api/generate") or bool(asked) or not self.fields

    def keep(self, piece: bytes) -> None:
        if len(self.answer) <= MAX_RECORD_BYTES:
            self.answer += piece

    def response(self) -> tuple[Any, str | None]:
        """Returns the whole response, and what limits its verdict."""
        if len(self.answer) > MAX_RECORD_BYTES:
            raise Unscorable(f"the answer is over the limit of {MAX_RECORD_BYTES >> 20} MiB")
        records = (record for record in split_records(io.BytesIO(self.answer)) if record.complete or self.ended)
        values = [value for record in records if not carries_nothing(value := record.decode())]
        note = KEPT_UPSTREAM if any(map(self.fields.get, ("previous_response_id", "conversation", "context"))) else None
        try:
            whole = join_stream(values)
        except Unscorable:
            if self.ended:
                raise
            return joined_so_far(values), CUT_OFF
        if whole is values and len(values) != 1:
            raise Unscorable("the answer was cut off, or has a layout that is not known")
        return values[0] if whole is values else whole, note

    def turns(self, response: Any, named: Collection[str]) -> tuple[list[Turn], Fields]:
        """Turns that came with the request get no verdict."""
        record = {"request": self.fields, "response": response}
        turns, given = turns_of(record, named), 0
        with suppress(Unscorable, RecursionError):
            given = len(read_request(self.fields))
        new = [turn for turn in turns if turn.stop > given or not turn.was_read]
        return new or [_unread("the answer holds no turn")], record


def _unread(reason: str) -> Turn:
    return Turn(Conversation(()), reason=reason)


def _fields_in(body: bytes) -> Fields:
    """The other server decides what to do with a body that is not JSON."""
    with suppress(Unscorable):
        fields = decode_json(body)
        return fields if isinstance(fields, dict) else {}
    return {}


@dataclass(frozen=True)
class Desk:
    """This is a ledger, and the one thread that may use it."""

    ledger: Ledger
    thread: Executor

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self.thread, work, *arguments)


class Judging:
    """Answers wait here for the model. The intake has its own thread, so no client waits behind a scoring."""

    def __init__(self, resident: Resident, scoring: Desk, intake: Desk, max_waiting: int) -> None:
        self._resident, self._scoring, self._intake, self._max_waiting = resident, scoring, intake, max_waiting
        self._waiting: dict[asyncio.Task[Any], _Exchange] = {}
        self._model = asyncio.Lock()  # The service's check-in gets its turn between two answers.
        self._bytes = 0

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def is_full(self) -> bool:
        return len(self) > self._max_waiting or self._bytes > MAX_WAITING_BYTES

    def backlog(self) -> Backlog:
        oldest = min((each.since for each in self._waiting.copy().values()), default=time.monotonic())
        return Backlog(self._bytes, time.monotonic() - oldest)

    def begin(self, exchange: _Exchange, reason: str) -> asyncio.Future[int]:
        def write() -> int:
            empty = {"role": "assistant", "content": ""}
            turns, _ = exchange.turns({"choices": [{"message": empty}]}, self._resident.monitor.fields)
            return self._intake.ledger.begin(turns[-1], self._resident.unscorable(turns[-1], reason))

        return self._intake.run(write)

    def give_up(self, begun: asyncio.Future[int]) -> None:
        """The service's next check-in then stores the row that was written at the start."""

        def let_go(done: asyncio.Future[int]) -> None:
            if not done.exception():
                self._scoring.ledger.let_go(done.result())

        begun.add_done_callback(let_go)

    def judge(self, exchange: _Exchange, begun: asyncio.Future[int] | None) -> asyncio.Task[list[StoredVerdict]]:
        size, exchange.since = exchange.request_bytes + len(exchange.answer), time.monotonic()

        async def in_turn() -> list[StoredVerdict]:
            number = await asyncio.shield(begun) if begun else None
            async with self._model:
                return await self._scoring.run(self._store, exchange, number)

        def leave(task: asyncio.Task[Any]) -> None:
            del self._waiting[task]
            self._bytes -= size
            if begun:
                self.give_up(begun)
            if not task.cancelled() and not isinstance(task.exception(), Refusal | Interrupted):
                task.result()  # The ledger reports its own faults. Any other is raised here.

        task = asyncio.create_task(in_turn())
        self._waiting[task], self._bytes = exchange, self._bytes + size
        task.add_done_callback(leave)
        return task

    def _store(self, exchange: _Exchange, begun: int | None) -> list[StoredVerdict]:
        try:
            response, note = exchange.response()
            turns, record = exchange.turns(response, self._resident.monitor.fields)
        except Unscorable as error:
            turns, record, note = [_unread(str(error))], {}, None
        judged = map(self._resident.judge, turns)
        verdicts = [replace(each, note=note) if note and each.note != UNSEEN else each for each in judged]
        return self._scoring.ledger.store_answer(turns, verdicts, record or None, begun)

    async def finish(self, seconds: float) -> None:
        if self._waiting:
            await asyncio.wait(self._waiting, timeout=seconds)
        self._resident.abandoned = lambda: True
        for task in self._waiting:
            task.cancel()
        await asyncio.gather(*self._waiting, return_exceptions=True)


class Relay:
    def __init__(
        self, url: httpx2.URL, judging: Judging, line: Line, api_key: str | None, withheld_message: str | None
    ) -> None:
        """With a `withheld_message`, an answer waits for its verdict."""
        self._url, self._judging, self._line, self._api_key = url, judging, line, api_key
        self._withheld_message = withheld_message
        # A bare transport keeps no cookies, follows no redirect, and takes no proxy from the environment.
        self._transport = httpx2.AsyncHTTPTransport(limits=httpx2.Limits(max_connections=None))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            check_access(request.headers, self._api_key, browsers=True)  # The other server has its own rule for those.
            judged = _JUDGED.search(posixpath.normpath(scope["path"]).lower()) if request.method == "POST" else None
            if judged:
                body = await self._line.body_of(request)
                exchange = _Exchange(judged[1], _fields_in(body), len(body))
                await _unless_hung_up(request, self._judged(request, body, exchange, send))
            else:
                has_body = "content-length" in request.headers or "transfer-encoding" in request.headers
                answer = await self._ask(request, request.stream() if has_body else b"", [])
                await _unless_hung_up(request, self._pass_on(answer, answer.aiter_raw(), send))
        except Refusal as refusal:
            await refused(request, refusal)(scope, receive, send)
        except ClientDisconnect:
            pass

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

    async def _judged(self, request: Request, body: bytes, exchange: _Exchange, send: Send) -> None:
        if self._withheld_message is not None and self._judging.is_full:
            raise Refusal(429, "The monitor is busy, and its queue is full. Try again later.")
        plain = [(b"accept-encoding", b"identity"), (b"content-length", str(len(body)).encode())]
        answer = await self._ask(request, body, plain)
        try:
            if not (answer.is_success and exchange.asks_for_text):
                await self._pass_on(answer, answer.aiter_raw(), send)
            elif self._withheld_message is None:
                await self._flag(answer, exchange, send)
            else:
                response = await self._withhold(answer, exchange, self._withheld_message)
                await response(request.scope, request.receive, send)
        finally:
            await answer.aclose()

    async def _flag(self, answer: httpx2.Response, exchange: _Exchange, send: Send) -> None:
        pieces, overloaded = answer.aiter_raw(), self._judging.is_full
        first = await _first_of(pieces)
        begun = self._judging.begin(exchange, OVERLOADED if overloaded else INTERRUPTED)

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
            if overloaded:
                self._judging.give_up(begun)
            else:
                self._judging.judge(exchange, begun)

    async def _withhold(self, answer: httpx2.Response, exchange: _Exchange, message: str) -> Response:
        try:
            async for piece in answer.aiter_raw():
                exchange.keep(piece)
        except httpx2.TransportError as error:
            raise Refusal(502, "The model server broke off its answer.") from error
        exchange.ended = True
        statuses = {verdict.status for verdict in await asyncio.shield(self._judging.judge(exchange, None))}
        status = next(each for each in ("alarm", "unscorable", "clear") if each in statuses)
        if status == "clear":
            response = Response(bytes(exchange.answer), answer.status_code)
            response.raw_headers += self._headers_of(answer, b"content-length")
        else:
            stream = answer.headers.get("content-type", "").startswith((EVENTS, JSON_LINES))
            media_type, text = stand_in(exchange.route, exchange.fields, message, stream)
            response = Response(text, media_type=media_type)
            response.raw_headers += (
                pair for pair in self._headers_of(answer) if pair[0].startswith(b"access-control-")
            )
        response.headers["mdd-status"] = status
        return response


async def _first_of(pieces: AsyncIterator[bytes]) -> bytes:
    try:
        return await anext(pieces, b"")
    except httpx2.TransportError as error:
        raise Refusal(502, "The model server broke off its answer.") from error


async def _unless_hung_up(request: Request, work: Coroutine[Any, Any, None]) -> None:
    """Closing the connection is what tells the other server to stop writing."""
    working, gone = asyncio.create_task(work), asyncio.create_task(until_hang_up(request))
    try:
        await asyncio.wait((working, gone), return_when=asyncio.FIRST_COMPLETED)
    finally:
        gone.cancel()
        working.cancel()
    with suppress(asyncio.CancelledError, Interrupted):
        await working
