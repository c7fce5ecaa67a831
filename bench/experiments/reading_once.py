"""A monitor that keeps the hidden states of what it reads. Experiments then resume, and share their work."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from mdd_edge import Monitor
from mdd_edge.backbone.capture import Sink
from mdd_edge.backbone.render import Passage
from mdd_edge.backbone.tap import Tuning
from mdd_edge.progress import say
from mdd_edge.scoring.scorer import Scorer
from mdd_train.models.cache import RowStates, gguf_key


class KeptTap:
    def __init__(self, monitor: Monitor) -> None:
        tap = monitor.tap
        self.renderer, self.n_layers, self.width, self.context = tap.renderer, tap.n_layers, tap.width, tap.context
        key = gguf_key(monitor.bundle.manifest.backbone.file.sha256, tap.context)
        self._cache = RowStates(tap, key, monitor.scorer.layers, by_sentence=True, pooled=False).cache

    def read(self, passage: Passage, layers: Sequence[int], sink: Sink) -> None:
        states = self._cache.state_of(passage)
        for slot, layer in enumerate(layers):
            sink(layer, slice(0, passage.rows), np.ascontiguousarray(states[:, slot]))


@contextmanager
def reading_once(bundle: Path, threads: int | None) -> Iterator[Monitor]:
    with Monitor(bundle, threads, builtin_calibration=True, tuning=Tuning(pack=False)) as monitor:
        monitor.scorer = Scorer(monitor.head, KeptTap(monitor))
        say(f"{monitor.describe()}, threshold {monitor.calibration.threshold:.3f}")
        yield monitor
