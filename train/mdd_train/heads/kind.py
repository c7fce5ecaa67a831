"""What every kind of head provides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from mdd_edge.bundle.manifest import Head
from mdd_edge.scoring.plan import Plan
from mdd_train.cache import RowStates
from mdd_train.data.rows import Row


@dataclass(frozen=True)
class Fitted:
    spec: Head
    scores: Callable[[Plan, np.ndarray], np.ndarray]  # From a turn's states to the members' scores, with no graph.
    facts: dict[str, Any]  # These go into the manifest.


class HeadKind(Protocol):
    @property
    def by_sentence(self) -> bool:
        """Whether it reads the plan's branches."""

    @property
    def pooled(self) -> bool:
        """Whether it can be fitted on pooled states."""

    def fit(self, states: RowStates, rows: Sequence[Row], folder: Path) -> Fitted:
        """The states are already read. The graphs go into `folder`."""
