"""Serves a service's figures to Prometheus, on loopback only. No label holds a path or trace text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import get_args

from prometheus_client import CollectorRegistry, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from mdd_edge.errors import MddError
from mdd_edge.resident.health import Health
from mdd_edge.verdict import Status

ADDRESS = "127.0.0.1"


@dataclass(eq=False)
class Figures(Collector):
    health: Health
    problems: Callable[[], dict[str, str]]
    undelivered: Callable[[], int]

    def collect(self) -> Iterator[Metric]:
        verdicts = CounterMetricFamily("mdd_verdicts", "Verdicts stored since the start.", labels=["status"])
        for status in get_args(Status):
            verdicts.add_metric([status], self.health.counts[status])
        yield verdicts
        yield CounterMetricFamily(
            "mdd_input_losses", "Times that input was, or may have been, lost.", self.health.notices
        )
        yield GaugeMetricFamily("mdd_backlog_bytes", "Bytes of traces that wait to be read.", self.health.backlog.size)
        yield GaugeMetricFamily(
            "mdd_oldest_unread_seconds", "How long the oldest unread turn has waited.", self.health.backlog.oldest
        )
        yield GaugeMetricFamily(
            "mdd_catch_up_seconds", "Time to clear the backlog, at the recent rate.", self.health.seconds_to_catch_up
        )
        yield GaugeMetricFamily("mdd_problems", "Warnings that hold now. Alert on any.", len(self.problems()))
        yield GaugeMetricFamily(
            "mdd_undelivered_alarms", "Alarms that the command has yet to take.", self.undelivered()
        )


@contextmanager
def serving(figures: Figures, port: int) -> Iterator[None]:
    registry = CollectorRegistry()
    registry.register(figures)
    try:
        server, _ = start_http_server(port, ADDRESS, registry)
    except OSError as error:
        raise MddError(f"Metrics cannot be served on port {port}: {error.strerror}. Choose another.") from error
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()
