"""Figures for Prometheus. Most are counted elsewhere anyway, and only read when they are asked for."""

from collections.abc import Callable, Iterator
from typing import Final

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from doorkick.server.admission.door import Door
from doorkick.server.running.process import Collector
from doorkick.tables.hall import Hall

MEDIA_TYPE: Final = "text/plain; version=0.0.4; charset=utf-8"
_SECONDS: Final = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_FIGURES: Final = {
    "moves": "Moves stored, those of bots and clocks included.",
    "writes": "Changes to tables that were stored.",
    "failed_writes": "Changes that could not be stored, and so were not made.",
    "conflicts": "Writes that another server got in ahead of.",
    "loads": "Tables brought back into memory.",
    "catch_ups": "Times that a table was read because another server had written it.",
}


class Metrics:
    """No label comes from a visitor, so none is secret and their number is fixed."""

    def __init__(self, hall: Hall, door: Door, collector: Collector, trouble: Callable[[], str]) -> None:
        self._hall, self._door, self._collector, self._trouble = hall, door, collector, trouble
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        registry.register(self)
        self.lag = Histogram(
            "doorkick_loop_lag_seconds",
            "How late the event loop runs a timer.",
            registry=registry,
            buckets=_SECONDS,
        )
        self.responses = Counter(
            "doorkick_http_responses", "HTTP responses, by class of status.", ["status"], registry=registry
        )
        for status in range(2, 6):  # A rate misses the first count of a series that appears with it.
            self.responses.labels(f"{status}xx")
        commits = Histogram(
            "doorkick_commit_seconds",
            "How long a group of writes takes to store.",
            registry=registry,
            buckets=_SECONDS,
        )
        hall.figures.on_commit = lambda seconds, _: commits.observe(seconds)

    def text(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        hall, door = self._hall, self._door
        yield GaugeMetricFamily("doorkick_healthy", "1 while /healthz answers 200.", not self._trouble())
        yield GaugeMetricFamily("doorkick_tables", "Tables in memory.", len(hall.runners))
        yield GaugeMetricFamily("doorkick_connections", "Pages that are at a table.", hall.connections)
        for name, meaning in _FIGURES.items():
            yield CounterMetricFamily(f"doorkick_{name}", meaning, getattr(hall.figures, name))
        yield GaugeMetricFamily(
            "doorkick_search_workers", "Processes for bots and hints.", len(hall.workers.pids)
        )
        yield CounterMetricFamily(
            "doorkick_gc_seconds", "Time spent collecting garbage.", self._collector.seconds
        )
        yield GaugeMetricFamily(
            "doorkick_gc_longest_seconds", "The longest collection so far.", self._collector.longest
        )
        refusals = CounterMetricFamily("doorkick_refusals", "How often each limit was met.", labels=["limit"])
        for name, count in door.refusals.items():
            refusals.add_metric([name], count)
        yield refusals
