"""Chooses short passages that can share one batch. A GPU is several times as fast on a full batch."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from mdd_edge.backbone.context import Context
from mdd_edge.backbone.prefix_cache import PrefixCache
from mdd_edge.backbone.render import Passage
from mdd_edge.backbone.segments import Segment, segments_of

T = TypeVar("T")

MAX_PACK = 15


@dataclass(frozen=True)
class Packed(Generic[T]):
    tag: T
    passage: Passage
    segments: list[Segment]
    known: int  # how many of the segments are on the shelf

    @property
    def start(self) -> int:
        return self.segments[self.known].start


def choose_pack(candidates: Iterable[tuple[T, Passage]], context: Context, cache: PrefixCache) -> list[Packed[T]]:
    """Takes candidates until one does not fit. One that needs what another is about to compute waits for that."""
    pack: list[Packed[T]] = []
    cells: dict[bytes, int] = {}
    batch_size = 0
    for tag, passage in candidates:
        segments = segments_of(passage, context.batch_limit)
        response = passage.spans[0].start
        known = len(cache.shelved([segment for segment in segments if segment.stop <= response]))
        if any(segments[known].key == segment.key for other in pack for segment in other.segments):
            continue
        entry = Packed(tag, passage, segments, known)
        cells |= {segment.key: len(segment) for segment in segments[:known]}
        batch_size += len(passage.tokens) - entry.start
        if batch_size > context.batch_limit or batch_size + sum(cells.values()) > context.size:
            break
        pack.append(entry)
        if len(pack) == MAX_PACK:
            break
    return pack
