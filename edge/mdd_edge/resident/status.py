"""Tells other programs how a service is: through a file in the state folder, and through Prometheus."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import get_args

import msgspec
from msgspec import Struct
from prometheus_client import CollectorRegistry, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from mdd_edge.device.machine import device_name
from mdd_edge.errors import MddError
from mdd_edge.files import replacing
from mdd_edge.progress import printable
from mdd_edge.resident.oversight import Oversight
from mdd_edge.state import cases, texts
from mdd_edge.state.log import Log
from mdd_edge.verdict import Status

PULSE_FORMAT = 1
PULSE_SECONDS, SILENT_SECONDS, ERASE_SECONDS = 5, 30, 60

Problems = Callable[[], dict[str, str]]


class Service(Struct, frozen=True, kw_only=True):
    format: int = PULSE_FORMAT
    name: str
    bundle: str
    calibration: str
    backlog_bytes: int
    problems: dict[str, str]
    keeps_text: bool  # Whether its alarms can be read later.


class Pulse:
    """Its file is rewritten only when it changes, to spare a memory card. It also erases text whose time is over."""

    def __init__(self, state: Path, oversight: Oversight, keeps_text: bool) -> None:
        self._state, self._oversight, self._keeps_text = state, oversight, keeps_text
        self._path = state / f"service-{oversight.name}-{os.getpid()}.json"
        self._written: Service | None = None
        self._next_beat = self._next_erasing = 0.0

    def __enter__(self) -> "Pulse":
        self.beat({})
        return self

    def beat(self, problems: dict[str, str]) -> None:
        if (now := time.monotonic()) < self._next_beat:
            return
        self._next_beat, oversight = now + PULSE_SECONDS, self._oversight
        service = Service(
            name=oversight.name,
            bundle=oversight.monitor.bundle.id,
            calibration=oversight.monitor.calibration_name,
            backlog_bytes=oversight.health.backlog.size,
            problems={kind: printable(message) for kind, message in problems.items()},
            keeps_text=self._keeps_text,
        )
        with suppress(OSError):  # The service then counts as silent.
            if service != self._written or not self._path.exists():
                with replacing(self._path, private=True) as scratch:
                    scratch.write_bytes(msgspec.json.encode(service))
                self._written = service
            self._path.touch()
            if now >= self._next_erasing:
                self._next_erasing = now + ERASE_SECONDS
                texts.erase_expired(self._state)
                for stale in filter(_is_silent, self._state.glob(f"service-{oversight.name}-*.json")):
                    stale.unlink()

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._path.unlink()


def _is_silent(path: Path) -> bool:
    return abs(time.time() - path.stat().st_mtime) > SILENT_SECONDS


class Standing(Struct, frozen=True):
    device: str
    services: list[Service]
    problems: list[str]
    last_turn: str | None
    open_alarms: int
    oldest_open_alarm: str | None


def standing_of(log: Log) -> Standing:
    services, problems = [], []
    for path in sorted(log.folder.glob("service-*.json")):
        with suppress(FileNotFoundError, msgspec.DecodeError):
            service = msgspec.json.decode(path.read_bytes(), type=Service)
            if _is_silent(path):
                problems.append(f"`{service.name}` has died or hangs")
            else:
                services.append(service)
                problems += service.problems.values()
    if not services:
        problems.insert(0, "No monitor is running, so new answers are not being checked")
    last, (count, oldest) = cases.last_turn(log), cases.open_alarms(log)
    return Standing(
        device_name(), services, problems, last.time if last else None, count, oldest.time if oldest else None
    )


def _unix(moment: str | None) -> float:
    return datetime.fromisoformat(moment).timestamp() if moment else 0.0


@dataclass(eq=False)
class Figures(Collector):
    state: Path
    oversight: Oversight
    problems: Problems

    def collect(self) -> Iterator[Metric]:
        health, monitor, problems = self.oversight.health, self.oversight.monitor, self.problems()
        verdicts = CounterMetricFamily("mdd_verdicts", "Verdicts stored since the start.", labels=["status"])
        for status in get_args(Status):
            verdicts.add_metric([status], health.counts[status])
        yield verdicts
        yield CounterMetricFamily("mdd_input_losses", "Times that input was, or may have been, lost.", health.notices)
        info = GaugeMetricFamily("mdd_info", "What runs here.", labels=["device", "bundle", "calibration"])
        info.add_metric([device_name(), monitor.bundle.id, monitor.calibration_name], 1)
        kinds = GaugeMetricFamily("mdd_problem", "Each kind of warning that holds now.", labels=["kind"])
        for kind in {name if name.isidentifier() else "input" for name in problems}:  # The others are paths.
            kinds.add_metric([kind], 1)
        yield from (info, kinds)
        gauges = {
            "backlog_bytes": ("Bytes of traces that wait to be read.", health.backlog.size),
            "oldest_unread_seconds": ("How long the oldest unread turn has waited.", health.backlog.oldest),
            "catch_up_seconds": ("Time to clear the backlog, at the recent rate.", health.seconds_to_catch_up),
            "problems": ("Warnings that hold now.", len(problems)),
            "undelivered_alarms": ("Alarms that the command has yet to take.", self.oversight.undelivered()),
        }
        with suppress(MddError, sqlite3.Error), Log(self.state) as log:  # A lost log is among the problems.
            standing = standing_of(log)
            age = time.time() - _unix(standing.oldest_open_alarm) if standing.open_alarms else 0
            gauges |= {
                "last_turn_timestamp_seconds": ("When the last verdict was stored.", _unix(standing.last_turn)),
                "open_alarms": ("Alarms that no reviewer has settled.", standing.open_alarms),
                "oldest_open_alarm_seconds": ("The age of the oldest of those.", age),
            }
        yield from (GaugeMetricFamily(f"mdd_{name}", *gauge) for name, gauge in gauges.items())


@contextmanager
def serving(figures: Figures, host: str, port: int) -> Iterator[None]:
    registry = CollectorRegistry()
    registry.register(figures)
    try:
        server, _ = start_http_server(port, host, registry)
    except OSError as error:
        raise MddError(f"Metrics cannot be served on port {port}: {error.strerror}. Choose another.") from error
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()
