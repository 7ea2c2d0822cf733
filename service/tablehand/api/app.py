"""The FastAPI application."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from prometheus_client import CollectorRegistry

from tablehand.api import chat, games, ideas, interpret, keys, lobby, mcp, monitoring, owner, play, rules, story
from tablehand.api.document import DocumentedApp
from tablehand.api.gate import Gate
from tablehand.api.problems import DOCUMENTED, answer_with_problems
from tablehand.library.library import LARGEST_FILE
from tablehand.saves.files import LARGEST_SAVE
from tablehand.service import Service
from tablehand.web.pages import serve_pages


def create_app(service: Service) -> FastAPI:
    # The stock documentation pages load their scripts from another host.
    app = DocumentedApp(
        title="Tablehand",
        version=version("tablehand"),
        docs_url=None,
        redoc_url=None,
        responses=DOCUMENTED,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = service
    for routes in (play, games, lobby, story, keys, owner, monitoring, rules, interpret, ideas, chat, mcp):
        app.include_router(routes.router)
    serve_pages(app)
    answer_with_problems(app)
    uploads = {lobby.IMPORT_PATH: LARGEST_SAVE, rules.UPLOAD_PATH: LARGEST_FILE}
    app.add_middleware(Gate, settings=service.settings, uploads=uploads)
    if origins := service.settings.allowed_origins:
        app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=["*"], allow_headers=["*"])
    app.state.metrics = CollectorRegistry()
    app.add_middleware(monitoring.Monitor, service=service, registry=app.state.metrics)
    return app
