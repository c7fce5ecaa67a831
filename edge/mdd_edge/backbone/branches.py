"""Fills batches with the branches of one passage, a few at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mdd_edge.backbone.capture import Sink, Target
from mdd_edge.backbone.context import Run
from mdd_edge.backbone.render import BRANCH_CELLS, Branch
from mdd_edge.errors import Unscorable


@dataclass(frozen=True)
class Fork:
    branch: Branch
    position: int  # where it leaves the passage, which is before `branch.fork` once the window has slid
    first_row: int


def groups_of(forks: Iterable[Fork], sequences: int, limit: int) -> Iterator[list[Fork]]:
    """Group the branches that are in memory at once: a batch of them, or one that is longer than a batch."""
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


def batches_of(
    group: Sequence[Fork], sequences: Sequence[int], limit: int, sink: Sink
) -> Iterator[tuple[list[Run], Target]]:
    starts = np.cumsum([0, *(len(fork.branch.tokens) for fork in group)])
    rows = np.concatenate([start + fork.branch.wanted for fork, start in zip(group, starts, strict=False)])
    target = Target(sink, rows, group[0].first_row)
    for start in range(0, len(group[0].branch.tokens), limit):
        runs = [
            Run(fork.branch.tokens[start : start + limit], fork.position + start, sequence)
            for fork, sequence in zip(group, sequences, strict=False)
        ]
        yield runs, target.within(start, start + limit)
