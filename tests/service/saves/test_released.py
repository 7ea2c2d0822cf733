"""What a release stored opens, whole, in every later one. These fixtures are never regenerated: add a folder."""

import gzip
import json
from pathlib import Path

import pytest

from tablehand_evals.auditor.audit import audit
from tests.serving import Served, Sitter

FIXTURES = Path(__file__).parents[2] / "fixtures"


def assert_goes_on(sitter):
    """A finished game stays finished, and any other takes a move."""
    if not sitter.view()["finished"]:
        sitter.move(sitter.example())
    assert sitter.export("html").status_code == 200


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("*/*.jsonl.gz")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_a_released_save_imports_whole_and_goes_on(server, path):
    save = gzip.decompress(path.read_bytes())
    sitter = server.import_save(save)
    seat = sitter.view()["seat"]
    events = [event for line in save.splitlines() for event in json.loads(line).get("events", ())]
    seen = [event["text"] for event in events if event["audience"] is None or seat in event["audience"]]
    shown = iter(event["text"] for event in sitter.log())
    assert [text for text in seen if text not in shown] == []
    assert audit(save.splitlines()).violations == []
    assert_goes_on(sitter)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/tablehand.db.gz")), ids=lambda path: path.parent.name)
def test_a_released_store_opens_whole_and_goes_on(path, tmp_path):
    (tmp_path / "tablehand.db").write_bytes(gzip.decompress(path.read_bytes()))
    tables = json.loads(path.with_name("tables.json").read_text("utf-8"))
    with Served(data_dir=tmp_path) as server:
        assert len(server.owner("GET", "/v1/tables").json()["tables"]) == len(tables)
        for table in tables:
            sitter = Sitter(server.http, table["id"], table["token"])
            assert (sitter.view()["version"], len(sitter.log())) == (table["version"], table["events"])
            assert_goes_on(sitter)
