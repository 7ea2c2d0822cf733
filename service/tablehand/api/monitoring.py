"""Health, readiness, Prometheus metrics, and a log line for each request."""

import logging
import time
from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from pydantic import BaseModel
from sqlalchemy import select
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablehand.api.callers import OWNER_ONLY, TheService
from tablehand.service import Service
from tablehand.store.schema import tables
from tablehand_rules.core.values import Refusal

BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)

router = APIRouter(tags=["monitoring"])
log = logging.getLogger("tablehand.requests")


class Health(BaseModel):
    status: Literal["ok"] = "ok"


@router.get("/healthz")
def health(service: TheService) -> Health:
    """200 when tables can be played."""
    with service.database.read() as db:
        db.execute(select(tables.c.id).limit(1))
    return Health()


@router.get("/readyz")
def readiness(service: TheService) -> Health:
    """200 when this replica should be sent requests: it is healthy, and not stopping."""
    if service.closing.is_set():
        raise Refusal("This server is stopping. Use another replica.", None, "stopping")
    return health(service)


@router.get(
    "/metrics", dependencies=[OWNER_ONLY], response_class=Response, responses={200: {"content": {"text/plain": {}}}}
)
def metrics(request: Request) -> Response:
    return Response(generate_latest(request.app.state.metrics), media_type=CONTENT_TYPE_LATEST)


class Monitor:
    """Names a request by its route's template, never its path: a path can hold an invite."""

    def __init__(self, app: ASGIApp, service: Service, registry: CollectorRegistry) -> None:
        self._app = app
        labels = ("method", "route", "status")
        self._seconds = Histogram(
            "tablehand_request_seconds", "Time to answer", labels, buckets=BUCKETS, registry=registry
        )
        ProcessCollector(registry=registry)
        gauges = {
            "listeners": ("Open streams and waits", service.hub.count),
            "model_calls": ("Model calls under way", service.narrator.calls_under_way),
            "model_failing": ("1 if the last model call failed", lambda: bool(service.narrator.trouble)),
        }
        for name, (meaning, read) in gauges.items():
            Gauge(f"tablehand_{name}", meaning, registry=registry).set_function(read)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, answered = time.perf_counter(), False

        async def noting(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                self._note(scope, message["status"], time.perf_counter() - began)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        except Exception:
            if scope["type"] == "http" and not answered:
                self._note(scope, 500, time.perf_counter() - began)
            raise

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        route = getattr(scope.get("route"), "path", None)
        method = scope["method"] if route and status != 405 else "other"
        self._seconds.labels(method, route or "other", status).observe(seconds)
        if log.isEnabledFor(logging.INFO):
            table = scope.get("path_params", {}).get("id") if status < 400 else None
            fields = {
                "method": method,
                "route": route,
                "status": status,
                "ms": round(seconds * 1000, 1),
                "table": table,
            }
            log.info("request", extra={"fields": fields})
