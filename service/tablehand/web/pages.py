"""Serves the browser's files: compressed, checked for changes on each load, and allowed to reach this server only."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

FILES = Path(__file__).with_name("static")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = {"Content-Security-Policy": POLICY, "Cache-Control": "no-cache"}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(HEADERS)
        return response


def serve_pages(app: FastAPI) -> None:
    # Windows takes this from its registry, where it is often wrong, and browsers refuse a module of any other type.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", GZipMiddleware(_Files(directory=FILES)))

    @app.get("/", include_in_schema=False)
    def page() -> Response:
        return FileResponse(FILES / "index.html", headers=HEADERS)
