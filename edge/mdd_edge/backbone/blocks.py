"""Keeps the context's states, a few tokens to a row, so that a head sees them even when the keys came from the cache.

Sums are kept and not means, because a block may straddle two segments.
"""

from collections import OrderedDict
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from mdd_edge.backbone.capture import Sink, Target
from mdd_edge.backbone.prefix_cache import Segment
from mdd_edge.backbone.render import Passage

Sums = tuple[np.ndarray, np.ndarray]  # the blocks that some tokens touch, and their states' sum in each


def block_sums(states: np.ndarray, start: int, block: int) -> Sums:
    """Sum the states of neighbouring tokens from `start`. A passage's first token is left out: it is outsize."""
    blocks = (np.arange(start, start + len(states)) - 1) // block
    firsts = np.flatnonzero(np.diff(blocks, prepend=-1))
    return blocks[firsts], np.add.reduceat(states, firsts)


def block_sizes(passage: Passage) -> np.ndarray:
    return np.bincount(np.arange(passage.context_length - 1) // max(1, passage.block)).astype(np.float32)


class BlockStore:
    """The sums of the latest segments, by layer."""

    def __init__(self, tokens: int) -> None:
        self._capacity, self._used = tokens, 0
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
        while self._used > self._capacity:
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
        for segment in reused if passage.block else ():
            for layer, (blocks, sums) in store.get(segment).items():
                self._sums[layer][blocks] += sums

    def targets(self, segment: Segment, offset: int = 0) -> list[Target]:
        """Say what to take from the batch in which `segment` starts at `offset`."""
        block, by_layer = self._passage.block, dict[int, Sums]()

        def take(layer: int, _: slice, states: np.ndarray) -> None:
            blocks, sums = by_layer[layer] = block_sums(states, segment.start, block)
            if segment.stop > self._passage.turn_start:
                in_context = max(0, self._passage.turn_start - segment.start)
                blocks, sums = block_sums(states[:in_context], segment.start, block)
            self._sums[layer][blocks] += sums
            if len(by_layer) == len(self._layers):
                self._store.put(segment, by_layer)  # with its answer, which the next turn has as context

        return [Target(take, offset + np.arange(len(segment)), 0)] if block else []

    def deliver(self, sink: Sink, rows: slice) -> None:
        for layer in self._layers if len(self._sizes) else ():
            sink(layer, rows, self._sums[layer] / self._sizes[:, None])
