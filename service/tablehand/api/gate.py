"""Turns away other sites and oversized bodies before any route sees them."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablehand.api.problems import problem
from tablehand.settings import Settings
from tablehand_rules.core.values import Refusal

LARGEST_REQUEST = 1_000_000

_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]


def _too_large(limit: int) -> Refusal:
    return Refusal(f"The body is larger than {limit // 10**6} MB, the most that this route takes.", None, "too_large")


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings, uploads: Mapping[str, int]) -> None:
        """`uploads` holds the paths that take a larger body, and how large."""
        self._app = app
        self._hosts = {"localhost", "127.0.0.1", "::1", *map(_host_name, settings.allowed_hosts)}
        if settings.host not in ("0.0.0.0", "::"):
            self._hosts.add(settings.host.lower())
        self._origins = {origin.rstrip("/") for origin in settings.allowed_origins}
        self._uploads = uploads

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        limit, received = self._uploads.get(scope["path"], LARGEST_REQUEST), 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise _too_large(limit)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        refusal = self._refusal(scope, limit)
        return await (problem(refusal) if refusal else self._app)(scope, receive_within_limit, send_with_headers)

    def _refusal(self, scope: Scope, limit: int) -> Refusal | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        # The address that the caller connected to is safe to name: only a name can be rebound.
        own_address = (scope.get("server") or ("",))[0]
        if not host or _host_name(host) not in (*self._hosts, own_address):
            return Refusal("This server does not answer to that Host. See --allowed-hosts.", None, "foreign_host")
        if origin is not None and origin not in (f"http://{host}", f"https://{host}", *self._origins):
            return Refusal("Pages from that Origin may not call this. See --allowed-origins.", None, "foreign_origin")
        if "\0" in scope["path"] or b"%00" in scope["query_string"]:
            return Refusal("The address holds a NUL character. Leave it out.", None, "malformed")
        return _too_large(limit) if int(headers.get("content-length", 0)) > limit else None


def _host_name(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None
