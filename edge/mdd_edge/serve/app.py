"""The HTTP side of the server: who may call it, the line of requests that wait for the model, and the routes."""

import asyncio
import hmac
import json
import re
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sized
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from mdd_edge.errors import Interrupted
from mdd_edge.resident.listening import is_loopback
from mdd_edge.resident.metrics import ServiceMetrics
from mdd_edge.resident.service import Service
from mdd_edge.serve.dialects import EVENTS, Dialect, Ending, event
from mdd_edge.serve.engine import Engine, Event, Job, ScoredTraces, Started
from mdd_edge.serve.request import Refusal


@dataclass(frozen=True)
class Access:
    api_key: str | None
    hosts: frozenset[str] = frozenset()  # the names by which a client with no key may call, beside loopback's

    def check(self, headers: Headers, browsers: bool = False) -> None:
        host = re.sub(r":\d+$", "", headers.get("host", ""))
        if self.api_key:
            scheme, _, token = headers.get("authorization", "").partition(" ")
            given = token if scheme.lower() == "bearer" else headers.get("x-api-key", "")
            if not hmac.compare_digest(given.encode("latin-1"), self.api_key.encode()):
                raise Refusal(401, "Give the server's API key as a bearer token.", "invalid_api_key")
        # Any web page can make a browser call loopback, directly or through a name that it points there.
        elif "origin" in headers and not browsers:
            raise Refusal(403, "A browser needs a server with an API key.")
        elif not (is_loopback(host) or host.lower() in self.hosts):
            raise Refusal(403, "A client that uses another host name needs a server with --allow-host, or an API key.")


BODY_SECONDS = 30
ARRIVING_BYTES = 128 << 20  # The uploads that are under way may hold so much memory, or as much as two bodies.

# It ends with None.
Events = asyncio.Queue[Event | None]
# Other requests may have the model wherever it yields.
Work = Callable[[Job], Iterator[None]]


async def until_hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


class RequestQueue:
    def __init__(self, worker: Executor, max_waiting: int, max_body: int) -> None:
        self._worker, self._max_waiting, self._max_body = worker, max_waiting, max_body
        self._model = asyncio.Lock()  # first come, first served
        self._tasks: dict[asyncio.Task[None], Events] = {}
        self._arriving = 0  # the bytes of the bodies that are not yet whole

    def __len__(self) -> int:
        return len(self._tasks)

    async def body_of(self, request: Request) -> bytes:
        """A request takes no place in the line until its body is whole, so a stalled upload keeps nobody out."""
        too_big = Refusal(413, f"The body is over the limit of {self._max_body:,} bytes.")
        if int(request.headers.get("content-length", 0)) > self._max_body:
            raise too_big
        body = bytearray()

        async def read() -> None:
            async for piece in request.stream():
                body.extend(piece)
                self._arriving += len(piece)
                if len(body) > self._max_body:
                    raise too_big
                if self._arriving > max(ARRIVING_BYTES, 2 * self._max_body):
                    raise Refusal(429, "Too many large bodies are arriving at once. Try again later.")

        try:
            await asyncio.wait_for(read(), BODY_SECONDS)
        except (asyncio.TimeoutError, ClientDisconnect) as error:
            raise Refusal(408, f"The body did not arrive within {BODY_SECONDS} s.") from error
        finally:
            self._arriving -= len(body)
        return bytes(body)

    async def join(self, request: Request, work: Work) -> Events:
        body = await self.body_of(request)
        if len(self) > self._max_waiting:
            raise Refusal(429, "The model is busy, and its queue is full. Try again later.")
        events: Events = asyncio.Queue()
        task = asyncio.create_task(self._attend(request, body, work, events))
        self._tasks[task] = events
        task.add_done_callback(lambda done: self._tasks.pop(done).put_nowait(None))
        return events

    def turn_all_away(self) -> None:
        for task, events in self._tasks.items():
            events.put_nowait(Refusal(503, "The server is stopping."))
            task.cancel()

    async def _attend(self, request: Request, body: bytes, work: Work, events: Events) -> None:
        loop, hung_up = asyncio.get_running_loop(), threading.Event()

        def emit(event: Event) -> None:
            if not hung_up.is_set():
                loop.call_soon_threadsafe(events.put_nowait, event)

        try:
            served = asyncio.create_task(self._serve(work, Job(body, emit, hung_up)))
            gone = asyncio.create_task(until_hang_up(request))
            try:
                await asyncio.wait((served, gone), return_when=asyncio.FIRST_COMPLETED)
            finally:
                hung_up.set()
                gone.cancel()
                served.cancel()
            if served.done():
                served.result()
        except Refusal as refusal:
            events.put_nowait(refusal)

    async def _serve(self, work: Work, job: Job) -> None:
        steps = work(job)

        def step() -> bool:
            with suppress(StopIteration, Interrupted):
                return next(steps) is None
            return False

        going = True
        while going:
            async with self._model:
                going = await asyncio.get_running_loop().run_in_executor(self._worker, step)


KEEP_ALIVE_SECONDS = 15


def _json(body: Any, status: int = 200) -> Response:
    headers = {"Retry-After": "1"} if status == 429 else None
    return Response(json.dumps(body), status, headers, "application/json")  # in ASCII: an id may hold a surrogate


def refused(_: Request, error: Exception) -> Response:
    refusal = Refusal(error.status_code, f"{error.detail}.") if isinstance(error, HTTPException) else error
    assert isinstance(refusal, Refusal)
    return _json(refusal.body(), refusal.status)


def _or_refusal(found: Event | None) -> Event:
    return Refusal(500, "The request ended with no result.") if found is None else found


async def _next(events: Events) -> Any:
    found = _or_refusal(await events.get())
    if isinstance(found, Refusal):
        raise found
    return found


async def _chunks(dialect: Dialect, events: Events) -> AsyncIterator[str]:
    yield "".join(dialect.opening())
    getting = asyncio.create_task(events.get())
    while True:
        if not (await asyncio.wait([getting], timeout=KEEP_ALIVE_SECONDS))[0]:
            yield ":\n\n"  # A withheld answer is silent for long, and proxies would give up.
            continue
        found = _or_refusal(getting.result())
        if not isinstance(found, dict):
            break
        yield "".join(dialect.piece(found))
        getting = asyncio.create_task(events.get())
    if isinstance(found, Ending):
        yield "".join(dialect.closing(found))
    elif isinstance(found, Refusal):
        yield event(found.body())


def status_routes(prefix: str, access: Access, service: Service, in_hand: Sized) -> list[Route]:
    registry = CollectorRegistry()
    registry.register(ServiceMetrics(service))

    async def health(_: Request) -> Response:
        well = service.is_healthy()
        return _json({"status": "ok" if well else "degraded", "requests": len(in_hand)}, 200 if well else 503)

    def metrics(request: Request) -> Response:
        """Read the log, so it is not a coroutine, and Starlette runs it on another thread."""
        access.check(request.headers)
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    return [Route(f"{prefix}/health", health), Route(f"{prefix}/metrics", metrics)]


def model_routes(engine: Engine, line: RequestQueue, access: Access) -> list[Route]:
    since = int(time.time())

    async def models(request: Request) -> Response:
        access.check(request.headers)
        model = {"id": engine.model, "object": "model", "created": since, "owned_by": "mdd-edge"}
        return _json(model if request.path_params else {"object": "list", "data": [model]})

    async def complete(request: Request, responses_api: bool = False) -> Response:
        access.check(request.headers)
        events = await line.join(request, partial(engine.complete, responses_api=responses_api))
        started: Started = await _next(events)
        if started.stream:
            return StreamingResponse(_chunks(started.dialect, events), 200, {"Cache-Control": "no-store"}, EVENTS)
        return _json(started.dialect.whole(await _next(events)))

    async def score(request: Request) -> Response:
        access.check(request.headers)
        scored: ScoredTraces = await _next(await line.join(request, engine.score))
        return _json({"verdicts": [verdict.as_dict() for verdict in scored.verdicts]})

    return [
        Route("/v1/models", models),
        Route("/v1/models/{name:path}", models),
        Route("/v1/chat/completions", complete, methods=["POST"]),
        Route("/v1/responses", partial(complete, responses_api=True), methods=["POST"]),
        Route("/v1/score", score, methods=["POST"]),
    ]


def make_app(routes: list[Route]) -> Starlette:
    return Starlette(routes=routes, exception_handlers={Refusal: refused, HTTPException: refused})
