"""Tells other programs how a service is, through a file in the state folder."""

import os
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from mdd_edge.device.machine import device_name
from mdd_edge.files import replacing
from mdd_edge.progress import printable
from mdd_edge.resident.health import StatusLine
from mdd_edge.resident.service import Service
from mdd_edge.state import cases, texts
from mdd_edge.state.log import Log

STATUS_FORMAT = 1
BEAT_SECONDS, SILENT_SECONDS, ERASE_SECONDS = 5, 30, 60
NOT_RUNNING = "No monitor is running, so new answers are not being checked"


class Heartbeat(Struct, frozen=True, kw_only=True):
    format: int = STATUS_FORMAT
    name: str
    bundle: str
    calibration: str
    backlog_bytes: int
    problems: dict[str, str]
    keeps_text: bool  # Whether its alarms can be read later.
    has_caught_up: bool = False
    device: str | None = None


class _StatusFile:
    """Rewritten only when it changes, to spare a memory card. Each beat also erases text whose time is over."""

    def __init__(self, service: Service, keeps_text: bool) -> None:
        self._service, self._keeps_text = service, keeps_text
        self._path = service.state / f"service-{service.name}-{os.getpid()}.json"
        self._written: Heartbeat | None = None
        self._next_beat = self._next_erasing = 0.0

    def beat(self, problems: dict[str, str]) -> None:
        if (now := time.monotonic()) < self._next_beat:
            return
        service, backlog = self._service, self._service.health.backlog
        if backlog.is_known:
            self._next_beat = now + BEAT_SECONDS
        heartbeat = Heartbeat(
            name=service.name,
            bundle=service.monitor.bundle.id,
            calibration=service.monitor.calibration_name,
            backlog_bytes=backlog.size,
            problems={kind: printable(message) for kind, message in problems.items()},
            keeps_text=self._keeps_text,
            has_caught_up=backlog.is_known and not backlog.size,
            device=device_name(),
        )
        if must_erase := now >= self._next_erasing:  # This comes first, since it must happen on a full disk too.
            self._next_erasing = now + ERASE_SECONDS
            texts.erase_expired(service.state)
        with suppress(OSError):  # The service then counts as silent.
            if heartbeat != self._written or not self._path.exists():
                with replacing(self._path, private=True) as scratch:
                    scratch.write_bytes(msgspec.json.encode(heartbeat))
                self._written = heartbeat
            self._path.touch()
            if must_erase:
                for stale in filter(_is_silent, service.state.glob(f"service-{service.name}-*.json")):
                    stale.unlink()

    def close(self) -> None:
        with suppress(OSError):
            self._path.unlink()


@contextmanager
def reporting(service: Service, keeps_text: bool) -> Iterator[None]:
    """Tell the terminal and the state folder how the service is, for as long as the block runs."""
    with closing(_StatusFile(service, keeps_text)) as file:
        file.beat({})
        with StatusLine(service.health, service.backlog, service.problems, file.beat):
            yield


def _is_silent(path: Path) -> bool:
    return abs(time.time() - path.stat().st_mtime) > SILENT_SECONDS


class DeviceStatus(Struct, frozen=True):
    device: str
    services: list[Heartbeat]
    problems: list[str]
    last_turn: str | None
    open_alarms: int
    oldest_open_alarm: str | None


def _heartbeats(log: Log) -> Iterator[tuple[Heartbeat, bool]]:
    """Yield each with whether it has fallen silent."""
    for path in sorted(log.folder.glob("service-*.json")):
        with suppress(FileNotFoundError, msgspec.DecodeError):
            yield msgspec.json.decode(path.read_bytes(), type=Heartbeat), _is_silent(path)


def device_of(log: Log) -> str:
    """Name the device that writes to a state folder, which need not be the one that reads it."""
    last = cases.last_turn(log)
    names = [*(service.device for service, is_silent in _heartbeats(log) if not is_silent), last and last.device]
    return next(filter(None, names), None) or device_name()


def status_of(log: Log) -> DeviceStatus:
    heartbeats = list(_heartbeats(log))
    running = [service for service, is_silent in heartbeats if not is_silent]
    # A killed service leaves its file behind, also when another has taken its place.
    dead = {service.name for service, _ in heartbeats} - {service.name for service in running}
    problems = [] if running else [NOT_RUNNING]
    problems += [f"`{name}` has died or hangs" for name in sorted(dead)]
    problems += [problem for service in running for problem in service.problems.values()]
    last = cases.last_turn(log)
    count, oldest = cases.open_alarms(log)
    return DeviceStatus(
        device_of(log), running, problems, last.time if last else None, count, oldest.time if oldest else None
    )
