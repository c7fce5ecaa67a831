"""Deals branches out into batches. Each is a sequence of its own, which shares the cells of its passage."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from mdd_edge.backbone.capture import Sink, Target
from mdd_edge.backbone.context import BRANCH_CELLS, Run
from mdd_edge.backbone.render import Branch
from mdd_edge.errors import Unscorable


@dataclass(frozen=True)
class Fork:
    branch: Branch
    parent: int  # The sequence that holds its passage.
    position: int  # Where it leaves that sequence, which is before `branch.fork` once the window has slid.
    sink: Sink
    first_row: int


def groups_of(forks: Iterable[Fork], sequences: int, limit: int) -> Iterator[list[Fork]]:
    """Those that are in memory at once: a batch of them, or one that is longer than a batch."""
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
