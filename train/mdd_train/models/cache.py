"""The activation cache: one file for each response, named by the model, the layers and the tokens.

A file appears whole or not at all, so a killed run resumes, and processes can share the folder.
"""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Protocol, overload, runtime_checkable

import llama_cpp
import numpy as np

from mdd_edge.backbone.render import Passage
from mdd_edge.bundle.manifest import PLAN_VERSION, Layout
from mdd_edge.files import replacing
from mdd_edge.progress import track
from mdd_edge.scoring.plan import InPlacePlanner, Plan, Planner, whole_turn
from mdd_edge.scoring.scorer import Source, read_states
from mdd_edge.traces.trace import Message
from mdd_train.cache_home import cache_home
from mdd_train.data.rows import Row
from mdd_train.steps import own_share, processes

Kept = Callable[[int, np.ndarray], np.ndarray]


@runtime_checkable
class BatchSource(Protocol):
    """A source that is faster when it is given many passages at once."""

    def read_all(self, passages: Sequence[Passage], layers: Sequence[int]) -> Iterator[np.ndarray]: ...


def passage_key(passage: Passage) -> str:
    parts = (passage.tokens, passage.breaks, passage.positions)
    branches = [(branch.fork, branch.tokens.tolist(), branch.wanted.tolist()) for branch in passage.branches]
    context = passage.block, passage.context_length
    return hashlib.sha256(repr([*(part.tolist() for part in parts), *branches, context]).encode()).hexdigest()[:32]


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

    def fill(self, passages: Sequence[Passage], kept: Kept = lambda _, states: states) -> None:
        """Every process must call this with the same passages. `kept` gets each one's number, and its states."""
        wanted = list({self._path(passage): at for at, passage in enumerate(passages)}.values())
        self._write_missing(passages, own_share(wanted, run=16), kept)
        processes().wait_for_everyone()
        self._write_missing(passages, wanted, kept)  # nothing is left, unless the machines do not share the folder

    def _write_missing(self, passages: Sequence[Passage], wanted: Sequence[int], kept: Kept) -> None:
        missing = [at for at in wanted if not self._path(passages[at]).exists()]
        found = self._read([passages[at] for at in missing])
        for at, states in track(zip(missing, found, strict=True), "Reading hidden states", len(missing)):
            self._store(passages[at], kept(at, states))

    def _read(self, passages: Sequence[Passage]) -> Iterator[np.ndarray]:
        if isinstance(self.source, BatchSource):
            return self.source.read_all(passages, self.layers)
        return (read_states(self.source, passage, self.layers) for passage in passages)

    def _store(self, passage: Passage, states: np.ndarray) -> None:
        with replacing(self._path(passage)) as scratch:
            np.save(scratch, states)

    def take_from(self, wider: "ActivationCache", passages: Sequence[Passage]) -> None:
        """Spare reading again what a cache of more layers holds."""
        slots = [wider.layers.index(layer) for layer in self.layers]
        for passage, states in zip(passages, wider.once_filled(passages), strict=True):
            if not self._path(passage).exists():
                self._store(passage, states[..., slots, :])

    def delete(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def states(self, passages: Sequence[Passage]) -> CachedStates:
        self.fill(passages)
        return self.once_filled(passages)

    def state_of(self, passage: Passage) -> np.ndarray:
        if not self._path(passage).exists():
            self._store(passage, read_states(self.source, passage, self.layers))
        return np.load(self._path(passage))

    def once_filled(self, passages: Sequence[Passage]) -> CachedStates:
        """Reads nothing: call `fill` before using the result."""
        return CachedStates([self._path(passage) for passage in passages])


class RowStates:
    """The states of labelled rows, each read by its plan.

    A row has [rows, layers, width], or once pooled [places, layers, width].
    """

    def __init__(
        self, source: Source, model_key: str, layers: Sequence[int], *, by_sentence: bool, pooled: bool
    ) -> None:
        self.cache = ActivationCache(source, f"{model_key} plan {PLAN_VERSION} pooled {pooled}", layers)
        self.layers, self._pooled = self.cache.layers, pooled
        reader = source.renderer, source.context
        self._planner = Planner(*reader, Layout()) if by_sentence else InPlacePlanner(*reader)
        self._plans: dict[tuple[Message, ...], Plan] = {}

    def plans(self, rows: Iterable[Row]) -> list[Plan]:
        known, turns = self._plans, (row.messages for row in rows)
        return [known.get(turn) or known.setdefault(turn, self._planner.plan(turn)) for turn in turns]

    def passages(self, rows: Iterable[Row]) -> list[Passage]:
        return [plan.passage for plan in self.plans(rows)]

    def fill(self, rows: Sequence[Row]) -> None:
        """Every process must call this with the same rows."""
        plans = self.plans(rows)
        self.cache.fill(
            self.passages(rows), lambda at, states: whole_turn(plans[at], states) if self._pooled else states
        )

    def of(self, rows: Iterable[Row]) -> CachedStates:
        """Read nothing, so call `fill` first."""
        return self.cache.once_filled(self.passages(rows))

    def turns(self, rows: Sequence[Row]) -> np.ndarray:
        """[rows, places, layers, width]: the state of each turn's reasoning, or of a turn that has none."""
        pairs = zip(self.plans(rows), self.of(rows), strict=True)
        return np.array([states if self._pooled else whole_turn(plan, states) for plan, states in pairs])

    def means(self, rows: Sequence[Row]) -> np.ndarray:
        """[rows, layers, width]: the same at the mean of its text alone."""
        return self.turns(rows)[:, 0]


def gguf_key(sha256: str, context: int) -> str:
    return f"llama.cpp {llama_cpp.__version__} {sha256} {context}"
