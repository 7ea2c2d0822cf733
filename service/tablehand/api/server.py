"""Runs the API under uvicorn."""

import socket

import uvicorn
from fastapi.concurrency import run_in_threadpool

from tablehand.api.app import create_app
from tablehand.service import Service
from tablehand_rules.core.values import Refusal


class Server(uvicorn.Server):
    def __init__(self, service: Service) -> None:
        """Binds at once, so that `url` is known and a busy port is reported plainly."""
        # Not uvicorn's access log: an invite's code is in its path.
        config = uvicorn.Config(create_app(service), log_config=None, access_log=False, timeout_graceful_shutdown=1)
        super().__init__(config)
        self._service = service
        host, port = service.settings.host, service.settings.port
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._socket = socket.create_server((host, port), family=family, backlog=config.backlog)
        except OSError as error:
            message = f"Cannot listen on {host} port {port}: {error.strerror}. Choose another with --port."
            raise Refusal(message, None, "cannot_listen") from None
        # Accepted connections inherit this; without it, each reply waits 40 ms for an acknowledgement.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = service.settings.url(self._socket.getsockname()[1])

    def serve_until_stopped(self) -> None:
        self.run(sockets=[self._socket])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for open responses, and a stream never ends by itself.
        await run_in_threadpool(self._service.wind_down)
        await super().shutdown(sockets)
