"""Tells other programs how a service is, through a file in the state folder."""

import os
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from mdd_edge.device.machine import device_name
from mdd_edge.files import replacing
from mdd_edge.progress import printable
from mdd_edge.resident.oversight import Oversight
from mdd_edge.state import cases, texts
from mdd_edge.state.log import Log

PULSE_FORMAT = 1
PULSE_SECONDS, SILENT_SECONDS, ERASE_SECONDS = 5, 30, 60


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
        if must_erase := now >= self._next_erasing:  # This comes first, since it must happen on a full disk too.
            self._next_erasing = now + ERASE_SECONDS
            texts.erase_expired(self._state)
        with suppress(OSError):  # The service then counts as silent.
            if service != self._written or not self._path.exists():
                with replacing(self._path, private=True) as scratch:
                    scratch.write_bytes(msgspec.json.encode(service))
                self._written = service
            self._path.touch()
            if must_erase:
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
