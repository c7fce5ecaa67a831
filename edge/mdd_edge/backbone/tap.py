"""Evaluates passages in llama.cpp, and hands out the residual stream of their rows."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

from mdd_edge.backbone.blocks import BlockStore, ContextStates, LayerSums
from mdd_edge.backbone.branches import Fork, batches_of, groups_of
from mdd_edge.backbone.capture import BatchStates, Capture, Sink, Target
from mdd_edge.backbone.context import Batch, Context, Output, Run, batch_limit
from mdd_edge.backbone.model import Model
from mdd_edge.backbone.pack import Pack
from mdd_edge.backbone.prefix_cache import PrefixCache, Segment, segments_of
from mdd_edge.backbone.render import BRANCH_CELLS, Passage, Renderer, StyleName
from mdd_edge.backbone.threads import default_threads, free_threads
from mdd_edge.errors import Interrupted, MddError, Unscorable

T = TypeVar("T")

READING_CONTEXT = 4096  # Of a longer conversation, what bears on the turn is read.
WRITING_CONTEXT = 8192  # A prompt must fit whole, and an agent's instructions and tools alone can take 4,500 tokens.
DEFAULT_CACHE_TOKENS = 2048
MAX_BRANCHES = 24  # at once, where passages are not packed. So many sentences fill a batch.
MAX_SEQUENCES = 256  # llama.cpp's own limit
SECONDS_BETWEEN_COUNTS = 1  # of the cores that are free


@dataclass(frozen=True)
class Tuning:
    pack: bool | None = None  # Whether traces share batches, which moves scores a little. By default, on a GPU.
    cache_tokens: int | None = None  # the most room for other conversations' keys and values
    generating: bool = False  # Every layer is then loaded, so that the same model can write answers.
    context: int | None = None  # A monitor takes this in place of its bundle's.
    use_gpu: bool = True  # It is used only where llama.cpp was built for one.

    def shelf_for(self, context: int) -> int:
        return min(context, DEFAULT_CACHE_TOKENS) if self.cache_tokens is None else self.cache_tokens


class Tap:
    def __init__(
        self,
        gguf: Path,
        context: int = READING_CONTEXT,
        threads: int | None = None,
        style: StyleName | None = None,
        tuning: Tuning | None = None,
        deepest_layer: int | None = None,
    ) -> None:
        """A tap takes less memory if it is told that `deepest_layer` is the last that will be read."""
        tuning = tuning or Tuning()
        self.model = Model(gguf, use_gpu=tuning.use_gpu, writes=tuning.generating, deepest_layer=deepest_layer)
        self.renderer = Renderer(self.model, style)
        self.n_layers, self.width = self.model.n_layers, self.model.width
        self.context = min(context, self.model.trained_context)
        self.threads = threads or default_threads()
        self._next_count = float("inf") if threads or self.model.on_gpu else 0.0
        self.packs = not tuning.generating and (self.model.on_gpu if tuning.pack is None else tuning.pack)
        self.cache_tokens = tuning.shelf_for(self.context)
        all_states = not tuning.generating or deepest_layer in (None, self.n_layers)
        self._scoring_output: Output = "states" if all_states else "nothing"
        self._capture = Capture()
        self._layers: tuple[int, ...] = ()
        self.abandoned: Callable[[], bool] = lambda: False  # It is asked before each batch.
        # The passage and the cache need a sequence each. llama.cpp aborts if there are more than a batch has tokens.
        sequences = MAX_SEQUENCES if self.packs else MAX_BRANCHES + 2
        sequences = min(sequences, batch_limit(self.context, self.model.sliding_window))
        self._branch_sequences = range(1, sequences - 1)[:MAX_BRANCHES]
        try:
            self.llama = Context(self.model, self.context, self.threads, sequences, self._capture, all_states)
        except MddError:
            self.model.close()
            raise
        self.cache = PrefixCache(self.llama, min(self.cache_tokens, DEFAULT_CACHE_TOKENS), self.cache_tokens)
        self._blocks = BlockStore(self.context + self.cache.capacity)
        # Batches run here, so that there is one team of llama.cpp's threads, and no Ctrl-C lands in its log's callback.
        self._worker = ThreadPoolExecutor(1)
        self._running: Future[BatchStates] | None = None

    @property
    def device(self) -> str:
        """Say where the hidden states were really computed. Empty until something has been read."""
        return self._capture.device

    @property
    def ran_on_gpu(self) -> bool:
        return self.model.on_gpu and not (self.device.startswith("CPU") or self.device.endswith("_Host"))

    def select(self, layers: Sequence[int]) -> None:
        if not layers or min(layers) < 1 or max(layers) > self.n_layers:
            raise MddError(f"This model's layers are 1 to {self.n_layers}; {list(layers)} were asked for.")
        if tuple(layers) != self._layers:
            self._layers = tuple(layers)
            self._blocks.clear()
            self.cache.forget()

    def read(self, passage: Passage, layers: Sequence[int], sink: Sink) -> None:
        """Hand the states of a passage's rows to `sink`, one layer of one batch at a time."""
        self.select(layers)
        if not passage.rows:
            raise Unscorable("the assistant's turn is empty")
        segments = segments_of(passage, self.llama.batch_limit)
        reused = self.cache.resume(self._blocks.reusable(passage, segments))
        context = self._begin(passage, segments, reused)
        branches = range(len(passage.branches))
        for segment in segments[reused:]:
            if self.cache.used + len(segment) > self.context:
                # The window is about to slide, so the branches that can go now do, while it is whole.
                early = sum(passage.branches[at].fork <= segment.start for at in branches)
                self.read_branches(passage, sink, branches[:early], segment.start)
                branches = branches[early:]
            targets = [Target(sink, passage.positions).within(segment.start, segment.stop), *context.targets(segment)]
            self.append(passage.tokens[segment.start : segment.stop], targets, segment)
        self.read_branches(passage, sink, branches, len(passage.tokens))
        context.deliver(sink, passage.block_rows)

    def _begin(self, passage: Passage, segments: Sequence[Segment], reused: int) -> ContextStates:
        self.cache.count(segments, [each for each in segments[reused:] if each.stop <= passage.turn_start])
        self._blocks.capacity = self.context + self.cache.capacity
        return ContextStates(passage, self._layers, self.width, self._blocks, segments[:reused])

    def read_branches(self, passage: Passage, sink: Sink, chosen: range, evaluated: int) -> None:
        """Read branches of the current conversation, of which `evaluated` tokens are read."""
        sequences, limit, dropped = self._branch_sequences, self.llama.batch_limit, evaluated - self.cache.used
        forks = (
            Fork(passage.branches[at], max(0, passage.branches[at].fork - dropped), passage.branch_rows[at])
            for at in chosen
        )
        for group in groups_of(forks, len(sequences), limit):
            for fork, sequence in zip(group, sequences, strict=False):
                self.llama.share(0, sequence, fork.position)
            for runs, target in batches_of(group, sequences, limit, sink):
                self._evaluate(runs, [target], self._scoring_output)
            for sequence in sequences[: len(group)]:
                self.llama.drop(sequence)

    def append(self, tokens: np.ndarray, targets: Sequence[Target], segment: Segment | None = None) -> None:
        """Evaluate one more batch of the current conversation, for scoring alone."""
        self.cache.make_room(len(tokens))
        self._evaluate([Run(tokens, self.cache.used)], targets, self._scoring_output)
        self.cache.extend(len(tokens), segment)

    def read_prompt(self, prompt: Passage, abandoned: Callable[[], bool] = lambda: False) -> ContextStates:
        """Evaluate a prompt that fits the context, up to the logits of the token that follows it."""
        segments = segments_of(prompt, self.llama.batch_limit, writing=True)
        reused = self.cache.resume(self._blocks.reusable(prompt, segments[:-1]))
        context = self._begin(prompt, segments, reused)
        for segment in segments[reused:]:
            if abandoned():
                break
            is_last = segment is segments[-1]
            run = Run(prompt.tokens[segment.start : segment.stop], segment.start)
            self._evaluate([run], context.targets(segment), "logits" if is_last else "nothing", writing=True)
            self.cache.extend(len(segment), None if is_last else segment)
        return context

    def append_generated(self, token: int, sink: Sink | None) -> None:
        """Evaluate one token, with its logits. With no `sink`, llama.cpp's graph runs in one piece."""
        runs = [Run(np.array([token]), self.cache.used)]
        if sink:
            self._evaluate(runs, [Target(sink, np.zeros(1, dtype=int))], "logits", writing=True)
        else:
            with self._forgetting_on_failure():
                self.llama.decode(runs, "logits")
        self.cache.extend(1)

    def choose_pack(self, candidates: Iterable[tuple[T, Passage]], layers: Sequence[int]) -> tuple[Pack, list[T]]:
        """Take candidates until one does not fit. The first decides what llama.cpp's cache holds."""
        self.select(layers)
        pack, tags = Pack(0, 0), list[T]()
        for tag, passage in candidates:
            if len(passage.tokens) > self.context:
                break
            segments = segments_of(passage, self.llama.batch_limit)
            reusable = self._blocks.reusable(passage, segments)
            if not tags:
                self.cache.resume(reusable)
                pack = Pack(self.context + BRANCH_CELLS - self.cache.used, self.llama.sequences - 1)
            cached = self.cache.live_count(reusable)
            if self.cache.shelved(reusable[cached:]):  # It is cheaper at the head of a later pack.
                continue
            if not pack.add(passage, segments, cached):
                break
            tags.append(tag)
        return pack, tags

    def read_pack(
        self, pack: Pack, sinks: Sequence[Sink], finished: Callable[[int], None], chores: Iterator[object]
    ) -> None:
        """While a batch is computed, the one before it is handed out. Time that is left goes to `chores`.

        `finished` is given the number of each passage, once its sink has had every row.
        """
        contexts = [self._begin(entry.passage, entry.segments, entry.cached) for entry in pack.entries]
        targets = list(_targets_of(pack, sinks, contexts))
        waiting = deque(enumerate(pack.entries))

        def hand_out(running: Future[BatchStates], through: int) -> None:
            while not running.done() and next(chores, None):
                pass
            running.result().deliver()
            while waiting and waiting[0][1].stop <= through:
                at, entry = waiting.popleft()
                contexts[at].deliver(sinks[at], entry.passage.block_rows)
                finished(at)

        with self._forgetting_on_failure():
            for sequence, length in enumerate(pack.cached_lengths):
                if sequence and length:
                    self.llama.share(0, sequence, length)
            running = None
            for start in range(0, pack.size, self.llama.batch_limit):
                stop = min(start + self.llama.batch_limit, pack.size)
                members = pack.members[start:stop, : len(pack.cached_lengths)]
                batch = self.llama.shared_batch(pack.tokens[start:stop], pack.positions[start:stop], members)
                own = [each.within(start, stop) for each in targets if each.rows[0] < stop and each.rows[-1] >= start]
                earlier, running = running, self._start(batch, own)
                if earlier:
                    hand_out(earlier, start)
            assert running
            hand_out(running, pack.size)
            first, *others = pack.entries
            for entry in others:
                self.cache.shelve(entry.segments, entry.sequence)
            self.llama.keep_only(first.sequence)
            for segment in first.segments[first.cached :]:
                self.cache.extend(len(segment), segment)

    def _evaluate(self, runs: Sequence[Run], targets: Sequence[Target], output: Output, writing: bool = False) -> None:
        with self._forgetting_on_failure():
            self._start(self.llama.batch_of(runs, output), targets, writing).result().deliver()

    def _start(self, batch: Batch, targets: Sequence[Target], writing: bool = False) -> Future[BatchStates]:
        if self.abandoned():
            raise Interrupted
        taken = BatchStates(self._layers, targets, self.width)

        def compute() -> BatchStates:
            if time.monotonic() > self._next_count:
                self.llama.use_threads(free_threads())
                self._next_count = time.monotonic() + SECONDS_BETWEEN_COUNTS
            with self._capture.filling(taken, len(batch), stop_early=not writing):
                self.llama.evaluate(batch)
            return taken

        self._running = self._worker.submit(compute)
        return self._running

    @contextmanager
    def _forgetting_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            wait([self._running] if self._running else [])
            self.cache.forget(erase=True)  # a NaN left in the cache would spoil later traces
            raise

    def close(self) -> None:
        self._worker.shutdown()
        if self.llama.handle:
            self.cache.forget()  # a service keeps its closed monitor while an install needs the memory
        self._blocks.clear()
        self._running = None
        self.llama.close()
        self.model.close()


def _targets_of(pack: Pack, sinks: Sequence[Sink], contexts: Sequence[ContextStates]) -> Iterator[Target]:
    shared: dict[int, LayerSums] = {}
    for entry, sink, context in zip(pack.entries, sinks, contexts, strict=True):
        if len(entry.rows):
            yield Target(sink, entry.rows)
        for segment, start in zip(entry.segments[entry.cached :], entry.starts, strict=True):
            yield from context.targets(segment, start, shared)
