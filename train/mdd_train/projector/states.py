"""What the projector reads: one mean state for each turn and layer."""

from collections.abc import Sequence

import numpy as np

from mdd_edge.backbone.render import Passage
from mdd_train.cache import ActivationCache, Source
from mdd_train.data.rows import Row


def pooled(states: np.ndarray, reasoning_length: int) -> np.ndarray:
    """[tokens, layers, width] -> [layers, width]. The reasoning comes first; a turn with none is pooled whole."""
    return states[: reasoning_length or None].mean(0)


def pooled_states(cache: ActivationCache, rows: Sequence[Row]) -> np.ndarray:
    """[rows, layers, width], from a cache that is already filled."""
    passages = cache.passages(rows)
    states = cache.once_filled(passages)
    return np.array([pooled(own, passage.reasoning_length) for own, passage in zip(states, passages, strict=True)])


class PooledCache(ActivationCache):
    """Stores each turn's mean as its only token. Every token of 4,000 Gemma-3-4B traces would take 80 GB."""

    def __init__(self, source: Source, model_key: str, layers: Sequence[int]) -> None:
        super().__init__(source, f"pooled {model_key}", layers)

    def _read(self, passage: Passage) -> np.ndarray:
        return pooled(super()._read(passage), passage.reasoning_length)[None]
