"""The activation cache: one file for each response, named by the model, the layers and the tokens.

A file appears whole or not at all, so a killed run resumes, and processes can share the folder.
"""

import hashlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol, overload

import llama_cpp
import numpy as np

from mdd_edge.backbone.capture import Sink
from mdd_edge.backbone.render import Passage, Renderer
from mdd_edge.files import replacing
from mdd_edge.progress import track
from mdd_train.data.rows import Row
from mdd_train.processes import own_share, processes


class Source(Protocol):
    """Where hidden states come from: the llama.cpp tap, or Transformers."""

    renderer: Renderer
    n_layers: int
    width: int

    def read(self, passage: Passage, layers: Sequence[int], sink: Sink) -> None: ...


def cache_home() -> Path:
    """Private to its owner: text can be recovered from hidden states."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    home = Path(os.environ.get("MDD_CACHE") or user_cache / "mdd-edge")
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    return home


def passage_key(passage: Passage) -> str:
    parts = (passage.tokens, passage.breaks, passage.positions)
    return hashlib.sha256(repr([part.tolist() for part in parts]).encode()).hexdigest()[:32]


def read_states(source: Source, passage: Passage, layers: Sequence[int]) -> np.ndarray:
    """All of one response's states, [tokens, layers, width]. In float32, because Gemma overflows float16."""
    states = np.empty((len(passage.positions), len(layers), source.width), dtype=np.float32)

    def keep(layer: int, tokens: slice, rows: np.ndarray) -> None:
        states[tokens, layers.index(layer)] = rows

    source.read(passage, layers, keep)
    return states


class CachedStates(Sequence[np.ndarray]):
    """Responses that stay on disk until one is asked for."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths

    def __len__(self) -> int:
        return len(self._paths)

    @overload
    def __getitem__(self, index: int) -> np.ndarray: ...
    @overload
    def __getitem__(self, index: slice) -> "CachedStates": ...
    def __getitem__(self, index: int | slice) -> "np.ndarray | CachedStates":
        if isinstance(index, slice):
            return CachedStates(self._paths[index])
        return np.load(self._paths[index], mmap_mode="r")


class ActivationCache:
    def __init__(self, source: Source, model_key: str, layers: Sequence[int]) -> None:
        """`model_key` must change with anything that changes the states: weights, precision, context."""
        self.source, self.layers = source, tuple(layers)
        name = hashlib.sha256(repr((model_key, self.layers)).encode()).hexdigest()[:24]
        self.folder = cache_home() / "activations" / name
        self.folder.parent.mkdir(mode=0o700, exist_ok=True)

    def passages(self, rows: Iterable[Row]) -> list[Passage]:
        return [row.passage(self.source.renderer) for row in rows]

    def _path(self, passage: Passage) -> Path:
        return self.folder / f"{passage_key(passage)}.npy"

    def fill(self, passages: Sequence[Passage]) -> None:
        """Every process must call this with the same passages."""
        wanted = list({self._path(passage): passage for passage in passages}.items())
        self._write_missing(own_share(wanted, run=16))
        processes().wait_for_everyone()
        self._write_missing(wanted)  # nothing is left, unless the machines do not share the folder

    def _write_missing(self, wanted: Sequence[tuple[Path, Passage]]) -> None:
        missing = [(path, passage) for path, passage in wanted if not path.exists()]
        for path, passage in track(missing, "Reading activations", len(missing)):
            states = self._read(passage)
            with replacing(path) as scratch:
                np.save(scratch, states)

    def _read(self, passage: Passage) -> np.ndarray:
        return read_states(self.source, passage, self.layers)

    def take_from(self, wider: "ActivationCache", passages: Sequence[Passage]) -> None:
        """Spare reading again what a cache of more layers holds."""
        slots = [wider.layers.index(layer) for layer in self.layers]
        for passage, states in zip(passages, wider.once_filled(passages), strict=True):
            if not self._path(passage).exists():
                with replacing(self._path(passage)) as scratch:
                    np.save(scratch, states[:, slots])

    def states(self, passages: Sequence[Passage]) -> CachedStates:
        self.fill(passages)
        return self.once_filled(passages)

    def once_filled(self, passages: Sequence[Passage]) -> CachedStates:
        """Reads nothing: call `fill` before using the result."""
        return CachedStates([self._path(passage) for passage in passages])


def gguf_key(sha256: str, context: int) -> str:
    return f"llama.cpp {llama_cpp.__version__} {sha256} {context}"
