"""A service's figures, for Prometheus."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import get_args

from prometheus_client import CollectorRegistry, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from mdd_edge.calibration.drift import DRIFT
from mdd_edge.device.machine import device_name
from mdd_edge.errors import MddError
from mdd_edge.resident.service import Service
from mdd_edge.resident.status import status_of
from mdd_edge.state.log import Log
from mdd_edge.verdict import Status


def _unix(moment: str | None) -> float:
    return datetime.fromisoformat(moment).timestamp() if moment else 0.0


def _kind_of(problem: str) -> str:
    if problem.startswith(DRIFT):
        return "drift"
    return problem if problem.isidentifier() else "input"  # The others are paths.


@dataclass(eq=False)
class ServiceMetrics(Collector):
    service: Service
    started: float = field(default_factory=time.time)

    def collect(self) -> Iterator[Metric]:
        health, monitor, problems = self.service.health, self.service.monitor, self.service.problems()
        verdicts = CounterMetricFamily("mdd_verdicts", "Verdicts stored since the start.", labels=["status"])
        for status in get_args(Status):
            verdicts.add_metric([status], health.counts[status])
        yield verdicts
        yield CounterMetricFamily("mdd_input_losses", "Times that input was, or may have been, lost.", health.notices)
        yield CounterMetricFamily("mdd_turns_without_context", "Turns judged without it.", health.without_context)
        info = GaugeMetricFamily("mdd_info", "What runs here.", labels=["device", "bundle", "calibration"])
        info.add_metric([device_name(), monitor.bundle.id, monitor.calibration_name], 1)
        kinds = GaugeMetricFamily("mdd_problem", "Each kind of warning that holds now.", labels=["kind"])
        for kind in set(map(_kind_of, problems)):
            kinds.add_metric([kind], 1)
        yield from (info, kinds)
        gauges = {
            "backlog_bytes": ("Bytes of traces that wait to be read.", health.backlog.size),
            "oldest_unread_seconds": ("How long the oldest unread turn has waited.", health.backlog.oldest),
            "catch_up_seconds": ("Time to clear the backlog, at the recent rate.", health.seconds_to_catch_up),
            "problems": ("Warnings that hold now.", len(problems)),
            "undelivered_alarms": ("Alarms that the command has yet to take.", self.service.undelivered()),
        }
        with suppress(MddError, sqlite3.Error), Log(self.service.state) as log:  # A lost log is among the problems.
            status = status_of(log)
            age = time.time() - _unix(status.oldest_open_alarm) if status.open_alarms else 0
            last_turn = _unix(status.last_turn) or self.started
            gauges |= {
                "last_turn_timestamp_seconds": (
                    "When the last verdict was stored, or else when this started.",
                    last_turn,
                ),
                "open_alarms": ("Alarms that no reviewer has settled.", status.open_alarms),
                "oldest_open_alarm_seconds": ("The age of the oldest of those.", age),
            }
        yield from (GaugeMetricFamily(f"mdd_{name}", *gauge) for name, gauge in gauges.items())


@contextmanager
def serving(figures: ServiceMetrics, host: str, port: int) -> Iterator[None]:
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
