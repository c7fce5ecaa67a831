"""The bounded line of requests that wait for the model. A client that hangs up leaves it at once."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import suppress

from starlette.requests import ClientDisconnect, Request

from mdd_edge.errors import Interrupted
from mdd_edge.serve.engine import Event, Job
from mdd_edge.serve.refusal import Refusal

BODY_SECONDS = 30
ARRIVING_BODIES = 32  # The uploads that are under way may hold as much memory as so many of the largest bodies.

# It ends with None.
Events = asyncio.Queue[Event | None]
# Other requests may have the model wherever it yields.
Work = Callable[[Job], Iterator[None]]


async def _until_hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


class Line:
    def __init__(self, worker: Executor, max_waiting: int, max_body: int) -> None:
        self._worker, self._max_waiting, self._max_body = worker, max_waiting, max_body
        self._model = asyncio.Lock()  # first come, first served
        self._tasks: dict[asyncio.Task[None], Events] = {}
        self._arriving = 0  # This counts the bytes of the bodies that are not yet whole.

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
                if self._arriving > ARRIVING_BODIES * self._max_body:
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
