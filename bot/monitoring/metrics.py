"""The bot's status as Prometheus metrics. No label holds a person, a server or a table."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.monitoring.status import BotStatus
from bot.problem import Problem
from bot.settings import Address

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 8  # for the event loop; Prometheus gives up after 10


@asynccontextmanager
async def serving_metrics(
    address: Address, status: Callable[[], Coroutine[Any, Any, BotStatus]]
) -> AsyncIterator[None]:
    """Raises `Problem` if the address cannot be listened on."""
    loop = asyncio.get_running_loop()

    class StatusCollector(Collector):
        def collect(self) -> Iterator[Metric]:  # on one of the server's threads
            asked = asyncio.run_coroutine_threadsafe(status(), loop)
            return metrics_of(asked.result(_PATIENCE_SECONDS))

    registry = CollectorRegistry()
    registry.register(StatusCollector())
    ProcessCollector(registry=registry)
    try:
        server, _ = start_http_server(address.port, address.host, registry)
    except OSError as error:
        raise Problem(
            f"Cannot serve metrics at {address}: {error.strerror}. "
            "Set NAR_METRICS to a free port on this machine, or leave it empty."
        ) from error
    log.info("Metrics are at http://%s/metrics", address)
    try:
        yield
    finally:
        await asyncio.to_thread(server.shutdown)
        server.server_close()


def metrics_of(status: BotStatus) -> Iterator[Metric]:
    """A figure that is not known is left out."""
    yield _gauge("well", "1 if `nar status` would call the bot well", status.well)
    yield _gauge("on_gateway", "1 if it is connected to Discord", bool(status.on_gateway))
    if status.version:
        yield _gauges("info", "The running version", "version", {status.version: 1})
    if answers := status.answers:
        counts = {"answered": answers.answered, "failed": answers.failed}
        yield _gauges("recent_interactions", "Recent commands and presses", "outcome", counts)
        for step, took in {"acknowledge": answers.acknowledged, "reply": answers.replied}.items():
            seconds = {"50": took.median, "99": took.p99} if took else {}
            yield _gauges(f"{step}_seconds", f"Recent times to {step}", "percentile", seconds)
    if tables := status.tables:
        counts = {"lobby": tables.lobbies, "playing": tables.playing}
        yield _gauges("open_tables", "Open tables", "status", counts)
        yield _gauge("stuck_tables", "Open tables that wait for the bot", len(tables.stuck))
    if status.overdue_jobs is not None:
        yield _gauge("overdue_jobs", "Jobs that are late or failing", len(status.overdue_jobs))
    if status.database_bytes is not None:
        yield _gauge("database_bytes", "The database with its log", status.database_bytes)


def _gauge(name: str, about: str, value: float) -> Metric:
    return GaugeMetricFamily(f"nar_{name}", about, value)


def _gauges(name: str, about: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"nar_{name}", about, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
