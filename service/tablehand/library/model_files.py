"""The embedding model's files, in the Hugging Face cache that all of a user's data folders share."""

import hashlib
import io
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

# Both libraries read these as they are imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model.onnx"
FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", WEIGHTS)
DIMENSIONS = 384


def digest(text: str) -> str:
    """What a text's vector is cached under."""
    return hashlib.sha256(f"{MODEL}\n{text}".encode()).hexdigest()


def on_disk() -> Path | None:
    """The model's folder, if every file is there. It never touches the network."""
    from huggingface_hub import try_to_load_from_cache

    paths = [found for name in FILES if isinstance(found := try_to_load_from_cache(MODEL, name), str)]
    return Path(paths[0]).parent if len(paths) == len(FILES) else None


def download(report: Callable[[int, int], None], afresh: bool = False) -> Path:
    """Fetch the files, reporting the bytes done and due of each."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, logging
    from tqdm import tqdm  # type: ignore[import-untyped]

    class Reporter(tqdm):  # type: ignore[misc]
        def __init__(self, **settings: Any) -> None:
            super().__init__(**settings | {"file": io.StringIO()})

        def display(self, *_: Any, **__: Any) -> None:
            report(self.n, self.total or 0)

    # The hub's warnings about retries would land in the middle of the player's prompt.
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    # With no network this fails at once, where a download would go on retrying for half a minute.
    get_hf_file_metadata(hf_hub_url(MODEL, FILES[0]), token=False)
    paths = [hf_hub_download(MODEL, name, tqdm_class=Reporter, force_download=afresh, token=False) for name in FILES]
    return Path(paths[0]).parent
