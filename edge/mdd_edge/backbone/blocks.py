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
        self._kept: OrderedDict[Segment, dict[int, Sums]] = OrderedDict()

    def reusable(self, passage: Passage, segments: Sequence[Segment]) -> list[Segment]:
        """Return the opening segments that need not be evaluated, if their keys are at hand too."""
        if not passage.block:
            return [segment for segment in segments if segment.stop <= passage.response_start]
        return list(takewhile(lambda segment: segment.stop <= passage.turn_start and segment in self._kept, segments))

    def get(self, segment: Segment) -> dict[int, Sums]:
        self._kept.move_to_end(segment)
        return self._kept[segment]

    def put(self, segment: Segment, sums: dict[int, Sums]) -> None:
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
        self._passage, self._layers, self._store = passage, layers, store
        self._sizes = block_sizes(passage)
        self._sums = {layer: np.zeros((len(self._sizes), width), dtype=np.float32) for layer in layers}
        self._reused = [store.get(segment) for segment in reused] if passage.block else []

    def targets(self, segment: Segment, offset: int = 0) -> list[Target]:
        """Say what to take of `segment`, which stands at `offset`. It may come in several batches."""
        block, turn_start = self._passage.block, self._passage.turn_start
        pieces: dict[int, list[np.ndarray]] = {layer: [] for layer in self._layers}
        by_layer: dict[int, Sums] = {}

        def take(layer: int, rows: slice, piece: np.ndarray) -> None:
            pieces[layer].append(piece)
            if rows.stop < len(segment):
                return
            states = np.concatenate(pieces.pop(layer)) if rows.start else pieces.pop(layer)[0]
            blocks, sums = by_layer[layer] = block_sums(states, segment.start, block)
            if segment.stop > turn_start:
                blocks, sums = block_sums(states[: max(0, turn_start - segment.start)], segment.start, block)
            self._sums[layer][blocks] += sums
            if len(by_layer) == len(self._layers):
                self._store.put(segment, by_layer)  # with its answer, which the next turn has as context

        return [Target(take, offset + np.arange(len(segment)))] if block else []

    def deliver(self, sink: Sink, rows: slice) -> None:
        for layer in self._layers if len(self._sizes) else ():
            for blocks, sums in (by_layer[layer] for by_layer in self._reused):
                self._sums[layer][blocks] += sums
            sink(layer, rows, self._sums[layer] / self._sizes[:, None])
