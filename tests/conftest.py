import os
from importlib.metadata import EntryPoint

import pytest

from tablehand import games
from tests.serving import Served


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test sees the developer's data folder, model or keys."""
    for name in [name for name in os.environ if name.startswith(("TABLEHAND_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("TABLEHAND_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def pig(monkeypatch):
    """Registers the test game in this process."""
    monkeypatch.setitem(games._registered(), "pig", EntryPoint("pig", "tests.pig:Pig", "tablehand.games"))


@pytest.fixture
def server(pig):
    with Served() as served:
        yield served


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips_in_ci((yield))


def _no_skips_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI installs what every test needs, but this one skipped: {report.longrepr}"
    return report
