import pytest

from tablehand.library.library import open_library
from tests.rules_library import go_offline


@pytest.fixture
def library(monkeypatch, tmp_path):
    """It goes by keywords."""
    go_offline(monkeypatch)
    with open_library(tmp_path / "data") as opened:
        yield opened
