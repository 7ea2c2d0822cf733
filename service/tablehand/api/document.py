"""The OpenAPI document, completed so that a client can be generated from it."""

from fastapi import FastAPI

from tablehand.api.problems import Problem
from tablehand_rules.core.values import Json

_TEXT = {"type": "string"}
_FILE = {"type": "string", "format": "binary"}


class DocumentedApp(FastAPI):
    def openapi(self) -> Json:
        document = super().openapi()
        document.setdefault("servers", [{"url": "/"}])
        document["components"]["schemas"]["Problem"] = Problem.model_json_schema()
        for operation in (each for methods in document["paths"].values() for each in methods.values()):
            for kind, body in operation.get("requestBody", {}).get("content", {}).items():
                if kind != "application/json":
                    body["schema"] = _FILE
            for response in operation["responses"].values():
                for body in response.get("content", {}).values():
                    # FastAPI describes a stream with a keyword of OpenAPI 3.2, in a document of version 3.1.
                    body.pop("itemSchema", None)
                    body.setdefault("schema", _TEXT)
        _simplify(document["components"])
        return document


def _simplify(schema: object) -> None:
    """Say the same in the keywords that generators know best."""
    if isinstance(schema, dict):
        if schema.get("additionalProperties") is True:
            del schema["additionalProperties"]
        if (items := schema.get("prefixItems")) and all(item == items[0] for item in items):
            schema["items"] = schema.pop("prefixItems")[0]
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        _simplify(part)
