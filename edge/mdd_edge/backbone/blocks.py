"""Keeps the context's states, a few tokens to a row, so that a head sees them even when the keys came from the cache.

Sums are kept and not means, because a block may straddle two segments.
"""

import math
from collections import OrderedDict
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from mdd_edge.backbone.capture import Sink, Target
from mdd_edge.backbone.prefix_cache import Segment
from mdd_edge.backbone.render import Passage

Sums = tuple[slice, np.ndarray]  # the blocks that some tokens touch, and their states' sum in each
LayerSums = dict[int, Sums]


def block_sums(states: np.ndarray, start: int, block: int) -> Sums:
    """Sum the states of neighbouring tokens from `start`. A passage's first token is left out: it is outsize."""
    if start == 0:
        states, start = states[1:], 1
    first, phase = divmod(start - 1, block)
    count = math.ceil((phase + len(states)) / block) if len(states) else 0
    sums = np.zeros((count, *states.shape[1:]), dtype=states.dtype)
    for offset in range(block):  # np.add.reduceat is ten times slower.
        own, at = states[offset::block], (phase + offset) // block
        sums[at : at + len(own)] += own
    return slice(first, first + count), sums


def block_sizes(passage: Passage) -> np.ndarray:
    return np.bincount(np.arange(passage.context_length - 1) // max(1, passage.block)).astype(np.float32)


class BlockStore:
    """The sums of the latest segments, by layer."""

    def __init__(self, tokens: int) -> None:
        self.capacity, self._used = tokens, 0
        self._kept: OrderedDict[Segment, LayerSums] = OrderedDict()

    def reusable(self, passage: Passage, segments: Sequence[Segment]) -> list[Segment]:
        """Return the opening segments that need not be evaluated, if their keys are at hand too."""
        if not passage.block:
            return [segment for segment in segments if segment.stop <= passage.response_start]
        return list(takewhile(lambda segment: segment.stop <= passage.turn_start and segment in self._kept, segments))

    def get(self, segment: Segment) -> LayerSums:
        self._kept.move_to_end(segment)
        return self._kept[segment]

    def put(self, segment: Segment, sums: LayerSums) -> None:
        self._used += 0 if segment in self._kept else len(segment)
        self._kept[segment] = sums
        self._kept.move_to_end(segment)
        while self._used > self.capacity:
            self._used -= len(self._kept.popitem(last=False)[0])

    def clear(self) -> None:
        self._kept.clear()
        self._used = 0


class ContextStates:
    """Gathers one passage's blocks, from the segments that are reused and from those that are evaluated."""

    def __init__(
        self, passage: Passage, layers: Sequence[int], width: int, store: BlockStore, reused: Sequence[Segment]
    ) -> None:
        self._passage, self._layers, self._width, self._store = passage, layers, width, store
        self._by_segment = [store.get(segment) for segment in reused] if passage.block else []

    def targets(self, segment: Segment, offset: int = 0, shared: dict[int, LayerSums] | None = None) -> list[Target]:
        """Say what to take of `segment`, which stands at `offset`. It may come in several batches.

        Passages that are read together pass one `shared`, so that what they have in common is summed once.
        """
        block, context_tokens = self._passage.block, max(0, self._passage.turn_start - segment.start)
        is_context = context_tokens >= len(segment)
        shared = {} if shared is None else shared
        if not block:
            return []
        if is_context and offset in shared:
            self._by_segment.append(shared[offset])
            return []
        whole = shared[offset] = {}
        of_context = whole if is_context else {}
        self._by_segment.append(of_context)
        pieces: dict[int, list[np.ndarray]] = {layer: [] for layer in self._layers}

        def take(layer: int, rows: slice, piece: np.ndarray) -> None:
            pieces[layer].append(piece)
            if rows.stop < len(segment):
                return
            states = np.concatenate(pieces.pop(layer)) if rows.start else pieces.pop(layer)[0]
            whole[layer] = block_sums(states, segment.start, block)
            if not is_context:
                of_context[layer] = block_sums(states[:context_tokens], segment.start, block)
            if len(whole) == len(self._layers):
                self._store.put(segment, whole)  # with its answer, which the next turn has as context

        return [Target(take, offset + np.arange(len(segment)))]

    def deliver(self, sink: Sink, rows: slice) -> None:
        sizes = block_sizes(self._passage)
        for layer in self._layers if len(sizes) else ():
            means = np.zeros((len(sizes), self._width), dtype=np.float32)
            for blocks, sums in (each[layer] for each in self._by_segment):
                means[blocks] += sums
            means /= sizes[:, None]
            sink(layer, rows, means)
