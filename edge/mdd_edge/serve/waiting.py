"""The bounded line of requests that wait for the model. A client that hangs up leaves it at once."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Executor

from starlette.requests import ClientDisconnect, Request

from mdd_edge.serve.engine import Event, Job
from mdd_edge.serve.refusal import Refusal

BODY_SECONDS = 30

# It ends with None.
Events = asyncio.Queue[Event | None]


async def _read_body(request: Request, limit: int) -> bytes:
    too_big = Refusal(413, f"The body is over the limit of {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_big
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > limit:
            raise too_big
    return bytes(body)


async def _until_hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


class Line:
    def __init__(self, worker: Executor, max_waiting: int, max_body: int) -> None:
        self._worker, self._max_waiting, self._max_body = worker, max_waiting, max_body
        self._model = asyncio.Lock()  # first come, first served
        self._tasks: dict[asyncio.Task[None], Events] = {}

    def __len__(self) -> int:
        return len(self._tasks)

    def join(self, request: Request, work: Callable[[Job], None]) -> Events:
        if len(self) > self._max_waiting:
            raise Refusal(429, "The model is busy, and its queue is full. Try again later.")
        events: Events = asyncio.Queue()
        task = asyncio.create_task(self._attend(request, work, events))
        self._tasks[task] = events
        task.add_done_callback(lambda done: self._tasks.pop(done).put_nowait(None))
        return events

    def turn_all_away(self) -> None:
        for task, events in self._tasks.items():
            events.put_nowait(Refusal(503, "The server is stopping."))
            task.cancel()

    async def _attend(self, request: Request, work: Callable[[Job], None], events: Events) -> None:
        loop, hung_up = asyncio.get_running_loop(), threading.Event()

        def emit(event: Event) -> None:
            if not hung_up.is_set():
                loop.call_soon_threadsafe(events.put_nowait, event)

        try:
            body = await asyncio.wait_for(_read_body(request, self._max_body), BODY_SECONDS)
            served = asyncio.create_task(self._serve(work, Job(body, emit, hung_up)))
            gone = asyncio.create_task(_until_hang_up(request))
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
        except asyncio.TimeoutError:
            events.put_nowait(Refusal(408, f"The body took over {BODY_SECONDS} s to arrive."))
        except ClientDisconnect:
            pass

    async def _serve(self, work: Callable[[Job], None], job: Job) -> None:
        async with self._model:
            await asyncio.get_running_loop().run_in_executor(self._worker, work, job)
