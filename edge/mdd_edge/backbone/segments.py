"""Cuts a passage into the pieces that are evaluated, and cached, as one.

Quantized states depend a little on how tokens are batched. These cuts depend on the passage alone,
and only whole segments are reused, so reuse never changes a score.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from mdd_edge.backbone.render import Passage

MIN_SEGMENT = 16


@dataclass(frozen=True)
class Segment:
    start: int
    stop: int
    key: bytes  # stands for its tokens, and for all the segments before it

    def __len__(self) -> int:
        return self.stop - self.start


def _cuts(passage: Passage, limit: int) -> Iterator[tuple[int, int]]:
    start = 0
    for end in passage.breaks.tolist():
        while end - start > limit:
            yield start, start + limit
            start += limit
        if end - start >= MIN_SEGMENT or start < end == len(passage.tokens):
            yield start, end
            start = end


def segments_of(passage: Passage, limit: int) -> list[Segment]:
    segments, key = [], b""
    for start, stop in _cuts(passage, limit):
        key = hashlib.sha256(key + passage.tokens[start:stop].tobytes()).digest()
        segments.append(Segment(start, stop, key))
    return segments
