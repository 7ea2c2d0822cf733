"""The yardstick: a FastAPI route that commits one SQLite row, as durably as Tablehand does."""

import sqlite3
import sys

import uvicorn
from fastapi import FastAPI


def main(port: int, path: str) -> None:
    db = sqlite3.connect(path, check_same_thread=False)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS rows (body)")
    app = FastAPI()

    @app.get("/healthz")
    def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.post("/rows")
    def add(body: dict[str, str]) -> dict[str, int | None]:
        with db:
            return {"id": db.execute("INSERT INTO rows VALUES (?)", (body["text"],)).lastrowid}

    uvicorn.run(app, port=port, log_level="warning", access_log=False)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
