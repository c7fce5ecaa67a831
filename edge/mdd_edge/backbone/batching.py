"""Fills batches with several sequences: short passages side by side, and the branches of a passage."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, TypeVar

import numpy as np

from mdd_edge.backbone.blocks import BlockStore
from mdd_edge.backbone.capture import Sink, Target
from mdd_edge.backbone.model import Context, Run
from mdd_edge.backbone.prefix_cache import PrefixCache, Segment, segments_of
from mdd_edge.backbone.render import BRANCH_CELLS, Branch, Passage
from mdd_edge.errors import Unscorable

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


def choose_pack(
    candidates: Iterable[tuple[T, Passage]], context: Context, cache: PrefixCache, blocks: BlockStore
) -> list[Packed[T]]:
    """Takes candidates until one does not fit. One that needs what another is about to compute waits for that."""
    pack: list[Packed[T]] = []
    cells: dict[bytes, int] = {}
    batch_size = 0
    for tag, passage in candidates:
        segments = segments_of(passage, context.batch_limit)
        if not segments:  # It is all branches.
            continue
        known = len(cache.shelved(blocks.reusable(passage, segments)))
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


@dataclass(frozen=True)
class Fork:
    branch: Branch
    parent: int  # The sequence that holds its passage.
    position: int  # Where it leaves that sequence, which is before `branch.fork` once the window has slid.
    sink: Sink
    first_row: int


def groups_of(forks: Iterable[Fork], sequences: int, limit: int) -> Iterator[list[Fork]]:
    """Groups the branches that are in memory at once: a batch of them, or one that is longer than a batch."""
    group: list[Fork] = []
    size = 0
    for fork in forks:
        if len(fork.branch.tokens) > BRANCH_CELLS:
            raise Unscorable("a sentence has too many tokens to be read alone")
        if group and (len(group) == sequences or size + len(fork.branch.tokens) > limit):
            yield group
            group, size = [], 0
        group.append(fork)
        size += len(fork.branch.tokens)
    if group:
        yield group


def batches_of(group: Sequence[Fork], sequences: Sequence[int], limit: int) -> Iterator[tuple[list[Run], list[Target]]]:
    for start in range(0, len(group[0].branch.tokens), limit):
        runs, pieces, offset = [], [], 0
        for fork, sequence in zip(group, sequences, strict=False):
            runs.append(Run(fork.branch.tokens[start : start + limit], fork.position + start, sequence))
            first, last = np.searchsorted(fork.branch.wanted, (start, start + limit)).tolist()
            pieces.append(Target(fork.sink, fork.branch.wanted[first:last] - start + offset, fork.first_row + first))
            offset += len(runs[-1].tokens)
        # A passage's branches have neighbouring rows, and a sink takes each layer of a batch in one call.
        by_sink = [list(own) for _, own in groupby(pieces, key=lambda piece: piece.sink)]
        yield runs, [Target(own[0].sink, np.concatenate([each.rows for each in own]), own[0].first) for own in by_sink]
