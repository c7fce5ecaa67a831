"""Lays several passages and all their branches end to end, so that they can be read in full batches.

What passages have in common stands once. Each passage and each branch has a sequence, which says what it sees.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mdd_edge.backbone.prefix_cache import Segment
from mdd_edge.backbone.render import Passage


@dataclass(frozen=True)
class Packed:
    passage: Passage
    segments: Sequence[Segment]
    cached: int  # how many of the segments are in llama.cpp's cache already
    sequence: int
    starts: list[int]  # where each of the other segments stands in the pack
    rows: np.ndarray  # where its rows stand
    stop: int  # It is whole once so much of the pack is read.


class Pack:
    def __init__(self, cells: int, sequences: int) -> None:
        self.tokens, self.positions = np.empty((2, cells), dtype=np.int32)
        self.members = np.zeros((cells, sequences), dtype=bool)
        self.cached_lengths: list[int] = []  # how many of the cache's tokens each sequence begins with
        self.entries: list[Packed] = []
        self.size = 0
        self._starts: dict[tuple[int, bytes], int] = {}

    def _append(self, tokens: np.ndarray, position: int) -> int:
        start, self.size = self.size, self.size + len(tokens)
        self.tokens[start : self.size] = tokens
        self.positions[start : self.size] = np.arange(position, position + len(tokens))
        return start

    def _new_sequence(self, cached_length: int, cells: np.ndarray) -> int:
        sequence = len(self.cached_lengths)
        self.cached_lengths.append(cached_length)
        self.members[cells, sequence] = True
        return sequence

    def add(self, passage: Passage, segments: Sequence[Segment], cached: int) -> bool:
        """Return whether it fits. llama.cpp lets sequences share a token only if they begin with the same cache."""
        new = [segment for segment in segments[cached:] if (cached, segment.key) not in self._starts]
        size = sum(map(len, new)) + sum(len(branch.tokens) for branch in passage.branches)
        most_cells, most_sequences = self.members.shape
        if self.size + size > most_cells or len(self.cached_lengths) + 1 + len(passage.branches) > most_sequences:
            return False
        for segment in new:
            tokens = passage.tokens[segment.start : segment.stop]
            self._starts[cached, segment.key] = self._append(tokens, segment.start)
        cached_length = segments[cached - 1].stop if cached else 0
        starts = [self._starts[cached, segment.key] for segment in segments[cached:]]
        trunk = np.empty(len(passage.tokens) - cached_length, dtype=np.intp)
        for segment, start in zip(segments[cached:], starts, strict=True):
            trunk[segment.start - cached_length : segment.stop - cached_length] = np.arange(start, start + len(segment))
        own_sequence = self._new_sequence(cached_length, trunk)
        rows = [trunk[passage.positions - cached_length]]
        for branch in passage.branches:
            sequence = self._new_sequence(min(cached_length, branch.fork), trunk[: max(0, branch.fork - cached_length)])
            start = self._append(branch.tokens, branch.fork)
            self.members[start : self.size, sequence] = True
            rows.append(start + branch.wanted)
        self.entries.append(Packed(passage, segments, cached, own_sequence, starts, np.concatenate(rows), self.size))
        return True
