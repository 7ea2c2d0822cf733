"""A model that runs on this machine: a GGUF file, or a Hugging Face reference to one."""

import json
import os
import re
import secrets
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from tablehand.narration.endpoint import Endpoint, ModelFailure
from tablehand.settings import Settings

HUB = re.compile(r"hf:(?://)?|(?:https://)?(?:hf\.co|huggingface\.co)/")
REFERENCE = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?::([\w.-]+)|/(?:(?:blob|resolve)/main/)?(.+\.gguf))?/?", re.I)
SHARD = re.compile(r"-\d{5}-of-\d{5}(?=\.gguf$)")
USUAL_SIZES = ("Q4_K_M", "Q4_0", "Q5_K_M", "Q8_0")


def is_local(settings: Settings) -> bool:
    """With a base URL, any name is that server's. None of OpenAI's own names has a slash."""
    name = settings.model or ""
    if settings.base_url:
        return False
    return bool(name.lower().endswith(".gguf") or HUB.match(name)) or (
        "/" in name and not os.environ.get("OPENAI_BASE_URL")
    )


def fetch(settings: Settings) -> Path:
    """The model's file, downloaded with a progress bar if it is not here yet."""
    name = settings.model or ""
    if not (find_spec("xllamacpp") and find_spec("huggingface_hub")):
        raise ModelFailure("Running a model here needs the 'local' extra: in the checkout, pip install '.[local]'.")
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - pathlib's raises on an unknown user
    reference = REFERENCE.fullmatch(HUB.sub("", name, count=1).partition("?")[0])
    # A missing file in an existing folder is a slip of the hand, and its name is not for the hub.
    if not path.is_file() and reference and not Path(name.partition("/")[0]).is_dir():
        path = _download(reference[1], reference[2] or reference[3])
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise ModelFailure(f"The model file {name} cannot be opened: {error.strerror}.") from None
    if magic != b"GGUF":
        raise ModelFailure(f"{name} is not a GGUF file. Download the model's GGUF version.")
    return path


def _download(repo: str, wanted: str | None) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import httpx2
    import huggingface_hub as hub

    # What is here already needs no network.
    folder = Path(hub.constants.HF_HUB_CACHE, f"models--{repo.replace('/', '--')}", "snapshots")
    for snapshot in sorted(folder.glob("*")):
        here = _choose([file.relative_to(snapshot).as_posix() for file in snapshot.rglob("*.gguf")], wanted)
        if here and _is_whole(here):
            return snapshot / here[0]
    try:
        names = [name for name in hub.list_repo_files(repo) if name.endswith(".gguf")]
        if not (chosen := _choose(names, wanted)):
            has = f"It has: {', '.join(names[:12])}." if names else "Look for one whose name ends in -GGUF."
            raise ModelFailure(f"The repository {repo} has no {wanted or 'GGUF'} file. {has}")
        return [Path(hub.hf_hub_download(repo, name)) for name in chosen][0]  # noqa: RUF015 - fetch every shard
    except hub.errors.HfHubHTTPError:
        advice = "Check the name; a gated model needs HF_TOKEN, and a model on a server needs --base-url."
        raise ModelFailure(f"Hugging Face would not give {repo}. {advice}") from None
    except (OSError, ValueError, httpx2.HTTPError) as error:
        advice = "Check the connection and the free disk space, and try again."
        raise ModelFailure(f"{repo} could not be downloaded ({type(error).__name__}). {advice}") from None


def _choose(names: list[str], wanted: str | None) -> list[str]:
    """The file of the wanted size, or all its shards. By default, the size that suits a laptop."""
    names = sorted(name for name in names if "mmproj" not in name.lower())
    for size in (wanted,) if wanted else (*USUAL_SIZES, "gguf"):
        for name in names:
            if re.search(rf"(?<![a-z0-9]){re.escape(size)}(?![a-z0-9_])", name, re.I):
                return [shard for shard in names if SHARD.sub("", shard) == SHARD.sub("", name)]
    return []


def _is_whole(shards: list[str]) -> bool:
    numbering = SHARD.search(shards[0])
    return not numbering or len(shards) == int(numbering[0][-5:])


class LocalServer:
    """llama.cpp in a child process, so that a crash or a full memory costs the prose and not the game."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._child: subprocess.Popen[str] | None = None

    @property
    def crashed(self) -> bool:
        return self._child is not None and self._child.poll() is not None

    def start(self) -> Endpoint:
        """Blocks until the model is loaded."""
        path, key = fetch(self._settings), secrets.token_urlsafe()
        command = [sys.executable, "-P", "-m", "tablehand.narration.llama"]
        pipe = subprocess.PIPE
        child = self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)
        assert child.stdin and child.stdout
        try:
            print(json.dumps({"path": str(path), "key": key}), file=child.stdin, flush=True)
            address = next((line.strip() for line in child.stdout if line.startswith("http://")), None)
        except (OSError, ValueError):
            address = None
        if address is None:
            self.stop()
            advice = "The file may be incomplete, too large for this machine's memory, or too new for xllamacpp."
            raise ModelFailure(f"{path.name} did not load. {advice}")
        return Endpoint(f"{address}/v1", path.name, key)

    def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            with child:
                child.kill()
