"""The HTTP routes, and OpenAI's shapes for what they return."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from mdd_edge.serve.access import check_access
from mdd_edge.serve.engine import Engine, Event, Finished, Scored, Started
from mdd_edge.serve.refusal import Refusal
from mdd_edge.serve.waiting import Events, Line

KEEP_ALIVE_SECONDS = 15


def _json(body: Any, status: int = 200) -> Response:
    headers = {"Retry-After": "1"} if status == 429 else None
    return Response(json.dumps(body), status, headers, "application/json")  # in ASCII: an id may hold a surrogate


def _refused(_: Request, error: Exception) -> Response:
    refusal = Refusal(error.status_code, f"{error.detail}.") if isinstance(error, HTTPException) else error
    assert isinstance(refusal, Refusal)
    return _json(refusal.body(), refusal.status)


def _or_refusal(event: Event | None) -> Event:
    return Refusal(500, "The request ended with no result.") if event is None else event


async def _next(events: Events) -> Any:
    event = _or_refusal(await events.get())
    if isinstance(event, Refusal):
        raise event
    return event


async def _chunks(started: Started, events: Events) -> AsyncIterator[str]:
    def chunk(delta: dict[str, Any] | None, reason: str | None = None, **extras: Any) -> str:
        choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": reason}]
        body = {**started.header, "object": "chat.completion.chunk", "choices": choices, **extras}
        return f"data: {json.dumps(body)}\n\n"

    yield chunk({"role": "assistant", "content": ""})
    getting = asyncio.create_task(events.get())
    while True:
        if not (await asyncio.wait([getting], timeout=KEEP_ALIVE_SECONDS))[0]:
            yield ":\n\n"  # a withheld answer is silent for long, and proxies would give up
            continue
        event = _or_refusal(getting.result())
        if not isinstance(event, dict):
            break
        yield chunk(event)
        getting = asyncio.create_task(events.get())
    if isinstance(event, Finished):
        yield chunk({}, event.reason, mdd=event.verdict.as_dict())
        if started.request.stream_options.include_usage:
            yield chunk(None, usage=event.usage, mdd=event.verdict.as_dict())
        yield "data: [DONE]\n\n"
    elif isinstance(event, Refusal):
        yield f"data: {json.dumps(event.body())}\n\n"


def make_app(engine: Engine, line: Line, api_key: str | None, healthy: Callable[[], bool]) -> Starlette:
    model = {"id": engine.model, "object": "model", "created": int(time.time()), "owned_by": "mdd-edge"}

    async def health(_: Request) -> Response:
        well = healthy()
        return _json({"status": "ok" if well else "degraded", "requests": len(line)}, 200 if well else 503)

    async def models(request: Request) -> Response:
        check_access(request.headers, api_key)
        return _json({"object": "list", "data": [model]})

    async def complete(request: Request) -> Response:
        check_access(request.headers, api_key)
        events = await line.join(request, engine.complete)
        started: Started = await _next(events)
        if started.request.stream:
            return StreamingResponse(_chunks(started, events), 200, {"Cache-Control": "no-store"}, "text/event-stream")
        finished: Finished = await _next(events)
        choice = {"index": 0, "message": finished.message, "finish_reason": finished.reason}
        extras = {"usage": finished.usage, "mdd": finished.verdict.as_dict()}
        return _json({**started.header, "object": "chat.completion", "choices": [choice], **extras})

    async def score(request: Request) -> Response:
        check_access(request.headers, api_key)
        scored: Scored = await _next(await line.join(request, engine.score))
        return _json({"verdicts": [verdict.as_dict() for verdict in scored.verdicts]})

    routes = [
        Route("/health", health),
        Route("/v1/models", models),
        Route("/v1/chat/completions", complete, methods=["POST"]),
        Route("/v1/score", score, methods=["POST"]),
    ]
    return Starlette(routes=routes, exception_handlers={Refusal: _refused, HTTPException: _refused})
