"""Logs for people, or as JSON lines for a collector."""

import json
import logging
from datetime import UTC, datetime
from typing import Literal


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(log_format: Literal["text", "json"]) -> None:
    """Text is for trouble only. JSON also has a line for each request."""
    handler = logging.StreamHandler()
    if log_format == "json":
        handler.setFormatter(_JsonLines())
        logging.getLogger("tablehand").setLevel(logging.INFO)
    logging.basicConfig(handlers=[handler], format="%(message)s", force=True)
