"""The cached training and validation activations that every fit of a study starts from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mdd_train.data.rows import Row, labels_of
from mdd_train.probes.probes import Probes


@dataclass(frozen=True)
class Labelled:
    rows: Sequence[Row]
    states: Sequence[np.ndarray]  # each [tokens, layers, width]

    @property
    def labels(self) -> np.ndarray:
        return labels_of(self.rows)

    @cached_property
    def means(self) -> np.ndarray:
        """[responses, layers, width]"""
        return np.stack([response.mean(0) for response in self.states])

    def scores(self, probes: Probes) -> np.ndarray:
        """[responses, probes]"""
        if probes.aggregator == "average":
            return probes.token_scores(self.means)
        return np.stack([probes.score(response) for response in self.states])

    def loss(self, probes: Probes) -> np.ndarray:
        """Mean cross-entropy, [probes]. Accuracy could not choose: nearly every probe gets all pairs right."""
        signs = np.where(self.labels, -1, 1)[:, None]
        return np.logaddexp(0, signs * self.scores(probes)).mean(0)
