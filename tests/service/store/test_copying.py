from tests.serving import Served, tablehand


def played(server):
    me = server.sit("spooky", seed="kept")
    me.play(8)
    return me, me.view(), me.log()


def assert_goes_on(server, me, view, log):
    me = server.rejoin(me)
    assert (me.view(), me.log()) == (view, log)
    me.move(me.example())


def test_a_backup_taken_during_play_restores_into_an_empty_store(each_store, tmp_path, monkeypatch):
    backup = tmp_path / "backup.db"
    with Served() as server:
        before = played(server)
        assert "1 table" in tablehand("store", "backup", backup).stdout
        before[0].play(2)
    assert "already exists" in tablehand("store", "backup", backup).stderr
    assert "already in use" in tablehand("store", "restore", backup).stderr
    monkeypatch.delenv("TABLEHAND_DATABASE_URL", raising=False)
    assert tablehand("store", "restore", backup, "--data-dir", tmp_path / "new").returncode == 0
    with Served(data_dir=tmp_path / "new") as server:
        assert_goes_on(server, *before)


def test_a_file_that_is_no_backup_is_refused_by_name(tmp_path):
    for content in (b"", b"not a backup " * 100):
        (tmp_path / "notes.txt").write_bytes(content)
        assert "notes.txt is not a backup" in tablehand("store", "restore", tmp_path / "notes.txt").stderr


def test_a_sqlite_store_copies_to_postgresql(postgres):
    with Served() as server:
        before = played(server)
    url = postgres.new_database()
    assert "Copied 1 table" in tablehand("store", "copy", "--database-url", url).stdout
    with Served(database_url=url) as server:
        assert_goes_on(server, *before)
