"""The line of another server's answers that wait for their verdicts.

Before the first byte of an answer leaves, the log holds the row that the answer gets if it is never judged.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from mdd_edge.errors import Interrupted
from mdd_edge.resident.health import Backlog
from mdd_edge.resident.resident import Resident
from mdd_edge.serve.exchange import Exchange, Said
from mdd_edge.serve.ledger import INTERRUPTED, Ledger
from mdd_edge.serve.request import Refusal
from mdd_edge.state.log import StoredVerdict
from mdd_edge.verdict import UNSEEN

T = TypeVar("T")

MAX_WAITING_BYTES = 128 << 20


@dataclass(frozen=True)
class LedgerThread:
    """A ledger, and the one thread that may use it."""

    ledger: Ledger
    thread: Executor

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self.thread, work, *arguments)


class Judging:
    """The intake has its own thread, so no client and no unscorable row waits behind a scoring."""

    def __init__(self, resident: Resident, scoring: LedgerThread, intake: LedgerThread, max_waiting: int) -> None:
        self._resident, self._scoring, self._intake, self._max_waiting = resident, scoring, intake, max_waiting
        self._waiting: dict[asyncio.Task[Any], Exchange] = {}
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

    def said_in(self, exchange: Exchange, with_errors: bool) -> asyncio.Future[Said]:
        return self._intake.run(exchange.said, self._resident.monitor.reading, with_errors)

    def begin(self, exchange: Exchange) -> asyncio.Future[int]:
        def write() -> int:
            turn = exchange.unanswered(INTERRUPTED, self._resident.monitor.reading)
            return self._intake.ledger.begin(turn, self._resident.unscorable(turn, INTERRUPTED))

        return self._intake.run(write)

    async def leave_unjudged(self, exchange: Exchange, reason: str) -> None:
        """Store its unscorable row now."""

        def write() -> None:
            turn = exchange.unanswered(reason, self._resident.monitor.reading)
            self._intake.ledger.store_answer([turn], [self._resident.unscorable(turn, reason)], None, None)

        await asyncio.shield(self._intake.run(write))

    def _give_up(self, begun: asyncio.Future[int]) -> None:
        """The service's next check-in then stores the row that was written at the start."""

        def let_go(done: asyncio.Future[int]) -> None:
            if not done.exception():
                self._scoring.ledger.let_go(done.result())

        begun.add_done_callback(let_go)

    def judge(
        self, exchange: Exchange, begun: asyncio.Future[int], reading: Callable[[], Awaitable[Said]]
    ) -> asyncio.Task[list[StoredVerdict]]:
        size, exchange.since = exchange.request_bytes + len(exchange.answer), time.monotonic()

        async def in_turn() -> list[StoredVerdict]:
            number = await asyncio.shield(begun)
            said = await reading()
            async with self._model:
                return await self._scoring.run(self._store, said, number)

        def leave(task: asyncio.Task[Any]) -> None:
            del self._waiting[task]
            self._bytes -= size
            self._give_up(begun)
            if not task.cancelled() and not isinstance(task.exception(), Refusal | Interrupted):
                task.result()  # The ledger reports its own faults. Any other is raised here.

        task = asyncio.create_task(in_turn())
        self._waiting[task], self._bytes = exchange, self._bytes + size
        task.add_done_callback(leave)
        return task

    def _store(self, said: Said, begun: int) -> list[StoredVerdict]:
        judged = map(self._resident.judge, said.turns)
        verdicts = [
            each if each.note == UNSEEN or each.lacks_context else replace(each, note=said.note or each.note)
            for each in judged
        ]
        return self._scoring.ledger.store_answer(said.turns, verdicts, said.record, begun)

    async def finish(self, seconds: float) -> None:
        if self._waiting:
            await asyncio.wait(self._waiting, timeout=seconds)
        self._resident.abandoned = lambda: True
        for task in self._waiting:
            task.cancel()
        await asyncio.gather(*self._waiting, return_exceptions=True)
