from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from tablehand.settings import Settings
from tablehand.store.database import Database
from tablehand.store.schema import REVISION, metadata
from tablehand.tables import loading
from tablehand_rules.core.values import Refusal
from tests.serving import Served, tablehand


def opened():
    settings = Settings()
    return closing(Database(settings.data_dir, settings.database_url))


def sql(statement, **values):
    with opened() as database, database.write() as db:
        result = db.execute(text(statement), values)
        return result.all() if result.returns_rows else None


def test_the_migrations_build_the_schema(each_store):
    with opened() as database, database.read() as db:
        context = MigrationContext.configure(db)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION


def test_processes_that_start_together_agree_on_one_store(each_store):
    with ThreadPoolExecutor(3) as pool:
        assert [run.stderr for run in pool.map(tablehand, ["tables"] * 3)] == [""] * 3


def test_sqlite_is_durable():
    with opened() as database, database.read() as db:
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_file_that_is_no_database_is_refused_and_untouched(tmp_path):
    path = tmp_path / "tablehand.db"
    path.write_bytes(junk := b"not a database " * 500)
    with pytest.raises(Refusal, match=r"tablehand\.db cannot be used"):
        Database(tmp_path)
    assert path.read_bytes() == junk


def test_a_newer_releases_store_is_refused(each_store):
    sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="newer"):
        opened()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET line = replace(line, 'banks', 'bonks') WHERE table_id = :table",
        "UPDATE entries SET line = '' WHERE table_id = :table AND position = 2",
        "DELETE FROM entries WHERE table_id = :table AND position = 2",
        "UPDATE tables SET setup = '{' WHERE id = :table",
    ],
)
def test_a_damaged_table_is_refused_by_name_and_others_still_open(each_store, pig, damage):
    with Served() as server:
        broken, sound = server.sit(), server.sit()
        version = broken.move({"type": "hold"})["view"]["version"]
    sql(damage, table=broken.table)
    before = sql("SELECT * FROM entries ORDER BY 1, 2")
    with Served() as server:
        problem = server.rejoin(broken).send({"type": "hold"}, version).json()
        assert problem["code"] == "damaged"
        assert broken.table in problem["detail"]
        assert server.owner("GET", f"/v1/tables/{broken.table}").json() == problem
        assert sql("SELECT * FROM entries ORDER BY 1, 2") == before
        server.rejoin(sound).move({"type": "hold"})


def test_doctor_names_a_damaged_table(each_store):
    with Served() as server:
        table = server.sit("spooky").table
    assert "1 sound table" in tablehand("doctor").stdout
    sql("DELETE FROM entries")
    checked = tablehand("doctor")
    assert checked.returncode == 1
    assert f"Table {table} cannot be opened" in checked.stdout


@pytest.mark.parametrize("spoil", ["position = position", "body = '[]'", "rules = 'other'"])
def test_a_snapshot_is_only_a_cache(each_store, monkeypatch, spoil):
    monkeypatch.setattr(loading, "SNAPSHOT_EVERY", 5)
    with Served() as server:
        me = server.sit("diner", seed="snapshot")
        me.play(15)
        talk = next(offer["example"] for offer in me.view()["offers"] if offer["kind"] == "talk")
        for _ in range(12):
            me.move(talk)
        table = server.service.tables.open(me.table)
    assert sql(f"UPDATE snapshots SET {spoil} RETURNING position")
    with Served() as server:
        assert server.service.tables.open(me.table) == table
