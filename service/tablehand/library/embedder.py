"""Sentences as unit vectors. Importing this module loads onnxruntime."""

import json
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

from tablehand.library.model_files import DIMENSIONS, MODEL, WEIGHTS

# isort: split
import numpy as np
from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType
from numpy.typing import NDArray

Vectors: TypeAlias = NDArray[np.float32]

LONGEST = 1_000
"""Characters read of one text: about the 256 tokens that the model was trained on."""

TextEmbedding.add_custom_model(MODEL, PoolingType.MEAN, True, ModelSource(hf=MODEL), DIMENSIONS, WEIGHTS)


class Embedder:
    def __init__(self, folder: Path) -> None:
        # Half the cores at most, so that play goes on while a rulebook is indexed.
        threads = min(4, max(1, (os.cpu_count() or 1) // 2))
        self._model = TextEmbedding(
            MODEL, str(folder), threads, cuda=False, specific_model_path=str(folder), enable_cpu_mem_arena=False
        )
        self.dictionary = frozenset(json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"])
        """The 20,000 or so words that the model knows whole."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array(list(self._model.embed([text[:LONGEST] for text in texts])), np.float32)


@cache
def open_embedder(folder: Path) -> Embedder:
    """One for the process, as each holds 130 MB."""
    return Embedder(folder)


def sound(stored: object) -> Vectors | None:
    """A cached vector, unless it has been damaged."""
    if not isinstance(stored, bytes) or len(stored) != DIMENSIONS * 4:
        return None
    vector = np.frombuffer(stored, np.float32)
    return vector if np.abs(vector).max() <= 1 and abs(vector @ vector - 1) < 1e-3 else None
