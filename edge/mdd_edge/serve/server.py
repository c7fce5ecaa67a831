"""Puts the server together with its model, its log, its alarm command and its status line."""

import asyncio
import socket
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import uvicorn
from starlette.routing import Route

from mdd_edge.backbone.tap import Tuning
from mdd_edge.device.turn_taking import marked_serving
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.resident.alerts import VerdictOutput, VerdictPrinter
from mdd_edge.resident.listening import address_of, is_loopback, listen
from mdd_edge.resident.resident import Resident
from mdd_edge.resident.service import Duties, Service
from mdd_edge.resident.status import reporting
from mdd_edge.serve.app import Access, RequestQueue, make_app, model_routes, status_routes
from mdd_edge.serve.engine import Engine
from mdd_edge.serve.gate import Gate
from mdd_edge.serve.judging import Judging, LedgerThread
from mdd_edge.serve.ledger import Ledger
from mdd_edge.serve.upstream import Relay, upstream_url
from mdd_edge.state.database import server_name
from mdd_edge.state.log import Log
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.records import MAX_RECORD_BYTES

GRACE_SECONDS = 10  # for the answers under way when it is told to stop
MAX_BODY = 4 << 20  # In front of another server it is a whole record's, since that one may take images.
QUEUE = 16  # So many clients may wait.
BACKLOG = 1000  # So many answers that have already been delivered may wait for their verdicts.
FAREWELL_SECONDS = 5  # then for the clients to take their refusals


@dataclass(frozen=True)
class ServeSettings:
    bundle: Path
    state: Path
    host: str
    port: int
    upstream: str | None
    gate: Gate | None
    harmless: tuple[str, ...]
    hosts: tuple[str, ...]
    context: int | None
    api_key: str | None
    queue: int | None
    max_body: int | None
    duties: Duties
    transcripts: Path | None
    look_share: float
    domain: str | None
    domain_from_record: bool
    reading: ReadOptions
    threads: int | None
    cache_tokens: int | None


class _Server(uvicorn.Server):
    def __init__(
        self,
        config: uvicorn.Config,
        break_off: Callable[[], None],
        judging: Judging | None,
        check_in: Callable[[], Future[None]],
    ) -> None:
        super().__init__(config)
        self._break_off, self._judging, self._check_in = break_off, judging, check_in
        self.checking: Future[None] = Future()
        self.checking.set_result(None)

    async def on_tick(self, counter: int) -> bool:
        """The check-in waits its turn among the requests. If a new bundle fails to open, the server ends."""
        if self.checking.done():
            if self.checking.exception():
                return True
            self.checking = self._check_in()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn's own time limit would drop the connections, with no reason given.
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._break_off)
        await super().shutdown(sockets)
        if self._judging is not None:
            await self._judging.finish(GRACE_SECONDS)


def _listen(settings: ServeSettings) -> socket.socket:
    host = settings.host
    if not (settings.api_key or is_loopback(host)):
        raise MddError(f"Listening on '{host}' lets other machines in, so it needs an API key. Set MDD_API_KEY.")
    return listen(host, settings.port)


def _thread_with_log(state: Path, stack: ExitStack) -> tuple[ThreadPoolExecutor, Log]:
    """SQLite ties a connection to the thread that opened it."""
    thread = stack.enter_context(ThreadPoolExecutor(1))
    log = thread.submit(Log, state, create=True).result()
    stack.callback(lambda: thread.submit(log.close).result())
    return thread, log


def serve_until_stopped(settings: ServeSettings, printer: VerdictPrinter | None) -> None:
    url = None if settings.upstream is None else upstream_url(settings.upstream)
    if url and is_loopback(url.host) and url.port == settings.port:
        raise MddError(f"The model server has port {settings.port}, so the monitor needs another. Give --port.")
    gate = settings.gate
    queue = (BACKLOG if url and (gate is None or gate.tools) else QUEUE) if settings.queue is None else settings.queue
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(settings))
        tuning = Tuning(cache_tokens=settings.cache_tokens, generating=not url, context=settings.context)
        open_monitor = partial(
            Monitor,
            threads=settings.threads,
            tuning=tuning,
            domain=settings.domain,
            domain_from_record=settings.domain_from_record,
            reading=settings.reading,
            look_share=settings.look_share,
            any_domain=settings.duties.settles,
        )
        if not url:
            stack.enter_context(marked_serving(settings.bundle))
        resident = stack.enter_context(closing(Resident(settings.bundle, open_monitor)))
        worker, log = _thread_with_log(settings.state, stack)
        output = VerdictOutput(printer, stopping=lambda: True, may_drop=True) if printer else None
        if output:
            stack.callback(output.close)
        name = stack.enter_context(server_name(settings.state))
        service = worker.submit(Service, name, resident, log, settings.duties, output).result()
        stack.callback(lambda: worker.submit(service.close).result())
        scoring = intake = LedgerThread(Ledger(log, settings.transcripts, service), worker)
        if url:
            thread, own_log = _thread_with_log(settings.state, stack)
            intake = LedgerThread(Ledger(own_log, None, service), thread)

        def failures() -> dict[str, str]:
            failure = scoring.ledger.failure or intake.ledger.failure
            return {"state": failure} if failure else {}

        def check_in() -> None:
            scoring.ledger.check_in()
            if intake is not scoring:
                intake.thread.submit(intake.ledger.check_in).result()
            service.check_in(lambda: server.should_exit)

        service.input_faults = failures
        line = RequestQueue(worker, queue, settings.max_body or (MAX_RECORD_BYTES if url else MAX_BODY))
        access = Access(settings.api_key, frozenset(host.lower() for host in settings.hosts))
        judging, break_off = None, line.turn_all_away
        if url:
            judging = Judging(resident, scoring, intake, queue)
            service.backlog = judging.backlog
            relay = Relay(url, judging, line, access, gate, settings.harmless)
            routes = [*status_routes("/mdd", access, service, judging), Route("/{path:path}", relay)]
            break_off = relay.break_off
        else:
            engine = Engine(resident, scoring.ledger, gate)
            routes = [*status_routes("", access, service, line), *model_routes(engine, line, access)]
        config = uvicorn.Config(
            make_app(routes),
            log_level="warning",
            access_log=False,
            lifespan="off",
            server_header=not url,
            date_header=not url,
            timeout_graceful_shutdown=GRACE_SECONDS + FAREWELL_SECONDS,
        )
        behind = f", in front of {url}" if url else ""
        if not (keeps_text := bool(settings.transcripts or settings.duties.keeping.days)):
            say("No text is kept, so nobody will be able to review an alarm. To keep it, give --keep-text DAYS.")
        stack.enter_context(reporting(service, keeps_text))
        policy = "flag"
        if gate:
            policy = "retry" if gate.attempts > 1 else "withhold"
        say(f"Serving http://{address_of(settings.host, listener)}/v1 with the policy '{policy}'{behind}")
        server: _Server = _Server(config, break_off, judging, lambda: worker.submit(check_in))
        server.run([listener])
        server.checking.result()
