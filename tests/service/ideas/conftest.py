import pytest

from tests.rules_library import go_offline


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    go_offline(monkeypatch)
