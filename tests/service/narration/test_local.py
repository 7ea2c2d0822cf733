"""A real model, run by xllamacpp, and a stand-in for the hub that models come from."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest

from tablehand.narration.endpoint import ModelFailure
from tablehand.narration.local import fetch, is_local
from tablehand.settings import Settings
from tests.service.narration.smollm import smollm
from tests.service.narration.telling import Listener
from tests.serving import Served, eventually

FILES = ["README.md", "tiny-Q8_0.gguf", "tiny-Q4_K_M.gguf", *(f"big/F16-0000{n}-of-00002.gguf" for n in (1, 2))]


@pytest.fixture(scope="module")
def gguf():
    pytest.importorskip("gguf")
    from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

    try:
        return str(smollm())
    except (HfHubHTTPError, LocalEntryNotFoundError) as error:
        pytest.skip(f"The test model cannot be downloaded: {error}")


@pytest.fixture
def hub(monkeypatch, tmp_path):
    from huggingface_hub import constants, hf_api

    downloads = []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            listing = [{"type": "file", "path": name, "size": 4, "oid": "0"} for name in FILES]
            self.body = json.dumps(listing).encode() if "/api/models/some/" in self.path else b"GGUF"
            self.send_response(200 if "some/tiny" in self.path else 404)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
            self.send_header("Content-Length", str(len(self.body)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(self.body)
            downloads.append(self.path)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(hf_api.api, "endpoint", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield downloads
        server.shutdown()


def llamas():
    return [child for child in psutil.Process().children() if "tablehand.narration.llama" in child.cmdline()]


def test_a_real_model_narrates_a_scene_of_the_diner(gguf):
    with Served(model=gguf, model_patience=100) as server:
        me = server.sit("diner", seed="real model")
        while not any(event["type"] == "scene_started" for event in me.log()):
            me.play(1)
        # The guard may keep nothing of a model this small, so it gets a few tries.
        for _ in range(8):
            eventually(lambda: not me.call("GET", "/narration").json()["narrating"], seconds=600)
            told = [event for event in me.log() if event["type"] == "narration"][-1]
            if told["data"]["by"] == "model":
                break
            me.call("POST", "/narration/retell").raise_for_status()
        assert told["data"]["by"] == "model", server.service.narrator.trouble
        usage = me.call("GET", "/narration").json()["usage"]
        assert usage["prompt_tokens"] > 300
        assert usage["reply_tokens"] > 0
    assert not llamas()


def test_a_model_that_crashes_is_started_again(gguf):
    with Listener(model=gguf, model_patience=0.001) as table:
        table.hear()
        (first,) = llamas()
        first.kill()
        eventually(lambda: first.status() == psutil.STATUS_ZOMBIE and first.num_threads() == 1)
        table.hear()
        (second,) = llamas()
        assert second.pid != first.pid


@pytest.mark.parametrize(
    ("content", "explained"), [(None, "cannot be opened"), (b"<html>", "not a GGUF"), (b"GGUF\3", "did not load")]
)
def test_a_bad_file_is_explained(tmp_path, content, explained):
    if content:
        (tmp_path / "my model.gguf").write_bytes(content)
    with Listener(model=str(tmp_path / "my model.gguf")) as table:
        assert table.hear().by == "builtin"
        assert explained in table.teller.trouble


@pytest.mark.parametrize(
    ("reference", "name", "files"),
    [
        ("some/tiny", "tiny-Q4_K_M.gguf", 1),
        ("hf.co/some/tiny:q8_0", "tiny-Q8_0.gguf", 1),
        ("https://huggingface.co/some/tiny/blob/main/tiny-Q8_0.gguf?download=true", "tiny-Q8_0.gguf", 1),
        ("hf:some/tiny:F16", "F16-00001-of-00002.gguf", 2),
    ],
)
def test_a_reference_is_downloaded_once(hub, reference, name, files):
    assert fetch(Settings(model=reference)).name == fetch(Settings(model=reference)).name == name
    assert len(hub) == 1 + files


@pytest.mark.parametrize(
    ("reference", "explained"), [("some/tiny:Q2", "It has: tiny-Q8_0"), ("no/such", "Check the name")]
)
def test_a_bad_reference_is_explained(hub, reference, explained):
    with pytest.raises(ModelFailure, match=explained):
        fetch(Settings(model=reference))


def test_a_servers_own_names_are_not_references(monkeypatch):
    assert not is_local(Settings(model="gpt-4o"))
    assert not is_local(Settings(model="hf.co/some/tiny", base_url="http://localhost:11434/v1"))
    monkeypatch.setenv("OPENAI_BASE_URL", "http://localhost:11434/v1")
    assert not is_local(Settings(model="some/tiny"))
    assert is_local(Settings(model="hf:some/tiny"))
