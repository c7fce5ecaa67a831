"""Shares work between the processes of `accelerate launch`. A plain run is one process with all of it."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from typing import TypeVar

import torch
from accelerate import PartialState

T = TypeVar("T")


@cache
def processes() -> PartialState:
    # The others wait at a barrier for as long as the first one fits probes.
    return PartialState(cpu=not torch.cuda.is_available(), timeout=timedelta(days=2))


def own_share(items: Sequence[T], run: int = 1) -> list[T]:
    """Dealt in runs of neighbours, which are the ones that share a prefix."""
    state = processes()
    return [item for at, item in enumerate(items) if at // run % state.num_processes == state.process_index]


def default_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")
