"""Evaluates passages in llama.cpp, and hands out the residual stream of their response tokens."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

from mdd_edge.backbone.batching import MAX_PACK, Fork, Packed, batches_of, choose_pack, groups_of
from mdd_edge.backbone.blocks import BlockStore, ContextStates
from mdd_edge.backbone.capture import Callback, Capture, GatedCallback, Sink, Target
from mdd_edge.backbone.model import Context, Model, Output, Run, batch_limit
from mdd_edge.backbone.prefix_cache import PrefixCache, Segment, segments_of
from mdd_edge.backbone.render import Passage, Renderer, StyleName
from mdd_edge.errors import Interrupted, MddError, Unscorable

T = TypeVar("T")

DEFAULT_CONTEXT = 8192  # An agent's instructions and tools alone can take 4,500 tokens.
DEFAULT_CACHE_TOKENS = 4096
MAX_BRANCHES = 24  # At once. So many sentences fill a batch.


def default_threads() -> int:
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(available, 16)


@dataclass(frozen=True)
class Tuning:
    pack: bool | None = None  # Whether short traces share a batch, which moves scores a little. By default, on a GPU.
    cache_tokens: int | None = None  # This is the room for other conversations' keys and values.
    generating: bool = False  # Every layer is then loaded, so that the same model can write answers.
    context: int | None = None  # A monitor takes this in place of its bundle's.
    use_gpu: bool = True  # It is used only where llama.cpp was built for one.

    def shelf_for(self, context: int) -> int:
        return min(context, DEFAULT_CACHE_TOKENS) if self.cache_tokens is None else self.cache_tokens


class Tap:
    def __init__(
        self,
        gguf: Path,
        context: int = DEFAULT_CONTEXT,
        threads: int | None = None,
        style: StyleName | None = None,
        tuning: Tuning | None = None,
        deepest_layer: int | None = None,
    ) -> None:
        """A tap takes less memory if it is told that `deepest_layer` is the last that will be read."""
        tuning = tuning or Tuning()
        self.model = Model(gguf, use_gpu=tuning.use_gpu, deepest_layer=None if tuning.generating else deepest_layer)
        self.renderer = Renderer(self.model, style)
        self.n_layers, self.width = self.model.n_layers, self.model.width
        self.context = min(context, self.model.trained_context)
        self.threads = threads or default_threads()
        self.packs = not tuning.generating and (self.model.on_gpu if tuning.pack is None else tuning.pack)
        self.cache_tokens = tuning.shelf_for(self.context)
        all_states = not tuning.generating or deepest_layer in (None, self.n_layers)
        self._scoring_output: Output = "states" if all_states else "nothing"
        self._capture = Capture(self.width, lambda: self.llama.batch_size, gated=tuning.generating)
        self._layers: tuple[int, ...] = ()
        self.abandoned: Callable[[], bool] = lambda: False  # It is asked before each batch.
        self._callback = (GatedCallback if tuning.generating else Callback)(self._capture.on_node)
        passages = MAX_PACK if self.packs else 1
        # The cache needs a sequence of its own, and llama.cpp aborts if there are more than a batch has tokens.
        sequences = min(passages + MAX_BRANCHES + 1, batch_limit(self.context, self.model.sliding_window))
        self._branch_sequences = range(passages, sequences - 1)
        try:
            self.llama = Context(self.model, self.context, self.threads, sequences, self._callback, all_states)
        except MddError:
            self.model.close()
            raise
        self.cache = PrefixCache(self.llama, self.cache_tokens)
        self._blocks = BlockStore(self.context + self.cache_tokens)
        # Python runs signal handlers on the main thread, and ctypes would swallow a Ctrl-C that landed in the callback.
        self._worker = ThreadPoolExecutor(1)

    @property
    def device(self) -> str:
        """Says where the hidden states were really computed. Empty until something has been read."""
        return self._capture.device

    @property
    def ran_on_gpu(self) -> bool:
        return self.model.on_gpu and not (self.device.startswith("CPU") or self.device.endswith("_Host"))

    def read(self, passage: Passage, layers: Sequence[int], sink: Sink) -> None:
        """Hand the states of a passage's rows to `sink`, one layer of one batch at a time."""
        self.select(layers)
        if not passage.rows:
            raise Unscorable("the assistant's turn is empty")
        segments = segments_of(passage, self.llama.batch_limit)
        reused = self._worker.submit(self.cache.resume, self._blocks.reusable(passage, segments)).result()
        context = self._context_states(passage, segments[:reused])
        branches = range(len(passage.branches))
        for segment in segments[reused:]:
            if self.cache.used + len(segment) > self.context:
                # The window is about to slide, so the branches that can go now do, while it is whole.
                early = sum(passage.branches[at].fork <= segment.start for at in branches)
                self._worker.submit(self.read_branches, passage, sink, branches[:early], segment.start).result()
                branches = branches[early:]
            targets = [target_in(passage.positions, segment.start, segment.stop, sink), *context.targets(segment)]
            self._worker.submit(self.append, passage.tokens[segment.start : segment.stop], targets, segment).result()
        self._worker.submit(self.read_branches, passage, sink, branches, len(passage.tokens)).result()
        context.deliver(sink, passage.block_rows)

    def _context_states(self, passage: Passage, reused: Sequence[Segment]) -> ContextStates:
        return ContextStates(passage, self._layers, self.width, self._blocks, reused)

    def read_prompt(self, prompt: Passage, abandoned: Callable[[], bool] = lambda: False) -> ContextStates:
        """Evaluate a prompt, up to the logits of the token that follows it."""
        segments = segments_of(prompt, self.llama.batch_limit, writing=True)
        reused = self.cache.resume(self._blocks.reusable(prompt, segments[:-1]))
        context = self._context_states(prompt, segments[:reused])
        for segment in segments[reused:]:
            if abandoned():
                break
            taking = self._capture.taking(self._layers, context.targets(segment), stop_early=False)
            tokens, ends = prompt.tokens[segment.start : segment.stop], segment is segments[-1]
            self._append(tokens, taking, None if ends else segment, logits=ends)
        return context

    def read_branches(self, passage: Passage, sink: Sink, chosen: range, evaluated: int) -> None:
        """Reads branches of the current conversation, of which `evaluated` tokens are read. Not for the main thread."""
        self._read_forks(_forks(passage, sink, chosen, parent=0, dropped=evaluated - self.cache.used))

    def _read_forks(self, forks: Iterable[Fork]) -> None:
        sequences, limit = self._branch_sequences, self.llama.batch_limit
        for group in groups_of(forks, len(sequences), limit):
            for fork, sequence in zip(group, sequences, strict=False):
                self.llama.share(fork.parent, sequence, fork.position)
            for runs, targets in batches_of(group, sequences, limit):
                self._evaluate(runs, self._capture.taking(self._layers, targets, stop_early=True))
            for sequence in sequences[: len(group)]:
                self.llama.drop(sequence)

    def select(self, layers: Sequence[int]) -> None:
        if not layers or min(layers) < 1 or max(layers) > self.n_layers:
            raise MddError(f"This model's layers are 1 to {self.n_layers}; {list(layers)} were asked for.")
        if tuple(layers) != self._layers:
            self._layers = tuple(layers)
            self._blocks.clear()
            self._worker.submit(self.cache.forget).result()

    def append(self, tokens: np.ndarray, targets: Sequence[Target], segment: Segment | None = None) -> None:
        """Evaluate one more batch of the current conversation, for scoring alone. Not for the main thread."""
        taking = self._capture.taking(self._layers, targets, stop_early=True)
        self._append(tokens, taking, segment, logits=False)

    def append_generated(self, token: int, states: np.ndarray) -> None:
        """Evaluate one token, with its logits, and put its states into `states` [layers, width]."""
        assert isinstance(self._callback, GatedCallback)
        taking = self._callback.copying(self._layers, states)
        self._append(np.array([token]), taking, segment=None, logits=True)

    def _append(
        self, tokens: np.ndarray, taking: AbstractContextManager[None], segment: Segment | None, logits: bool
    ) -> None:
        self.cache.make_room(len(tokens))
        self._evaluate([Run(tokens, self.cache.used)], taking, logits)
        self.cache.extend(len(tokens), segment)

    def choose_pack(self, candidates: Iterable[tuple[T, Passage]], layers: Sequence[int]) -> list[Packed[T]]:
        self.select(layers)
        self._worker.submit(self.cache.shelve_live).result()
        return choose_pack(candidates, self.llama, self.cache, self._blocks)

    def read_pack(self, pack: Sequence[Packed[T]], sinks: Sequence[Sink]) -> None:
        self._worker.submit(self._read_pack, pack, sinks).result()

    def _read_pack(self, pack: Sequence[Packed[T]], sinks: Sequence[Sink]) -> None:
        self.cache.lay_out([entry.segments[: entry.known] for entry in pack])
        contexts = [self._context_states(entry.passage, entry.segments[: entry.known]) for entry in pack]
        runs, targets, offset = [], [], 0
        for sequence, (entry, sink) in enumerate(zip(pack, sinks, strict=True)):
            runs.append(Run(entry.passage.tokens[entry.start :], entry.start, sequence))
            targets.append(Target(sink, entry.passage.positions - entry.start + offset, 0))
            for segment in entry.segments[entry.known :]:
                targets += contexts[sequence].targets(segment, offset + segment.start - entry.start)
            offset += len(runs[-1].tokens)
        self._evaluate(runs, self._capture.taking(self._layers, targets, stop_early=True))
        self._read_forks(
            fork
            for sequence, (entry, sink) in enumerate(zip(pack, sinks, strict=True))
            for fork in _forks(entry.passage, sink, range(len(entry.passage.branches)), sequence, dropped=0)
        )
        for sequence, entry in enumerate(pack):
            contexts[sequence].deliver(sinks[sequence], entry.passage.block_rows)
            self.cache.shelve(entry.segments, sequence)
        self.cache.clear()

    def _evaluate(self, runs: Sequence[Run], taking: AbstractContextManager[None], logits: bool = False) -> None:
        try:
            if self.abandoned():
                raise Interrupted
            with taking:
                self.llama.decode(runs, "logits" if logits else self._scoring_output)
        except Exception:
            self.cache.forget(erase=True)  # a NaN left in the cache would spoil later traces
            raise

    def close(self) -> None:
        self._worker.shutdown()
        if self.llama.handle:
            self.cache.forget()  # a service keeps its closed monitor while an install needs the memory
        self._blocks.clear()
        self.llama.close()
        self.model.close()


def _forks(passage: Passage, sink: Sink, chosen: range, parent: int, dropped: int) -> Iterator[Fork]:
    for at in chosen:
        branch = passage.branches[at]
        yield Fork(branch, parent, branch.fork - dropped, sink, passage.branch_rows[at])


def target_in(positions: np.ndarray, start: int, stop: int, sink: Sink) -> Target:
    """Returns the response tokens in the batch that runs from `start` to `stop`."""
    first, last = np.searchsorted(positions, (start, stop)).tolist()
    return Target(sink, positions[first:last] - start, first)
