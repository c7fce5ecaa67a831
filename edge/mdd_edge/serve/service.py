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

from mdd_edge.backbone.tap import Tuning
from mdd_edge.device.turn_taking import marked_serving
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.resident.alerts import Outlet, Printer
from mdd_edge.resident.health import Backlog, StatusLine
from mdd_edge.resident.oversight import Oversight, Resident
from mdd_edge.serve.app import Line, is_loopback, make_app
from mdd_edge.serve.engine import Engine, Policy
from mdd_edge.serve.ledger import Ledger
from mdd_edge.state.log import Log

GRACE_SECONDS = 10  # for the answers under way when it is told to stop
RECENT_SECONDS = 60
FAREWELL_SECONDS = 5  # then for the clients to take their refusals


@dataclass(frozen=True)
class Settings:
    bundle: Path
    state: Path
    host: str
    port: int
    policy: Policy
    api_key: str | None
    queue: int
    max_body: int
    on_alarm: str | None
    transcripts: Path | None
    domain: str | None
    domain_from_record: bool
    fields: tuple[str, ...]
    threads: int | None
    cache_tokens: int | None


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, line: Line, check_in: Callable[[], Future[None]]) -> None:
        super().__init__(config)
        self._line, self._check_in = line, check_in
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
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._line.turn_all_away)
        await super().shutdown(sockets)


def _listen(settings: Settings) -> socket.socket:
    host = settings.host
    if not (settings.api_key or is_loopback(host)):
        raise MddError(f"Listening on '{host}' lets other machines in, so it needs an API key. Set MDD_API_KEY.")
    try:
        return socket.create_server((host, settings.port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise MddError(f"Cannot listen on {host}, port {settings.port}: {error.strerror}.") from error


def serve_until_stopped(settings: Settings, printer: Printer | None) -> None:
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(settings))
        tuning = Tuning(cache_tokens=settings.cache_tokens, generating=True)
        open_monitor = partial(
            Monitor,
            threads=settings.threads,
            tuning=tuning,
            domain=settings.domain,
            domain_from_record=settings.domain_from_record,
            fields=settings.fields,
        )
        stack.enter_context(marked_serving(settings.bundle))
        resident = stack.enter_context(closing(Resident(settings.bundle, open_monitor)))
        worker = stack.enter_context(ThreadPoolExecutor(1))
        log = worker.submit(Log, settings.state, create=True).result()  # SQLite ties it to that thread
        stack.callback(lambda: worker.submit(log.close).result())
        outlet = printer and stack.enter_context(closing(Outlet(printer, stopping=lambda: True, may_drop=True)))
        show = outlet.show if outlet else lambda _: None
        oversight = worker.submit(Oversight, "serve", resident, log, settings.on_alarm, show).result()
        stack.callback(lambda: worker.submit(oversight.close).result())
        worker.submit(oversight.close_interrupted).result()
        if oversight.hook:
            stack.callback(oversight.hook.close, try_the_rest=False)
        ledger = Ledger(log, settings.transcripts, oversight)

        def problems() -> dict[str, str]:
            return ({"state": ledger.failure} if ledger.failure else {}) | oversight.problems()

        def healthy() -> bool:
            """Drift must not make a load balancer take the server away, and nor must turns that are long past."""
            past = {"unscorable"} if oversight.health.seconds_since_verdict > RECENT_SECONDS else set()
            return not (ledger.failure or oversight.faults().keys() - past)

        def check_in() -> None:
            ledger.check_in()
            oversight.check_in(lambda: server.should_exit)

        line = Line(worker, settings.queue, settings.max_body)
        app = make_app(Engine(resident, ledger, settings.policy), line, settings.api_key, healthy)
        limit = GRACE_SECONDS + FAREWELL_SECONDS
        config = uvicorn.Config(
            app, log_level="warning", access_log=False, lifespan="off", timeout_graceful_shutdown=limit
        )
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        say(f"Serving http://{host}:{listener.getsockname()[1]}/v1 with the policy '{settings.policy}'")
        stack.enter_context(StatusLine(oversight.health, Backlog, problems))
        server: _Server = _Server(config, line, lambda: worker.submit(check_in))
        server.run([listener])
        server.checking.result()
