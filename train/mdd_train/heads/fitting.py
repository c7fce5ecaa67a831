"""Fits the heads that were asked for, joins them into one, and checks its graphs against what was trained."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from mdd_edge.errors import MddError
from mdd_edge.scoring.heads import OnnxHead, open_head
from mdd_train.cache import RowStates, read_states
from mdd_train.data.rows import Row
from mdd_train.heads.kind import Fitted, HeadKind

ONNX_TOLERANCE = 1e-4
ROWS_CHECKED = 4


def _onnx_error(head: OnnxHead, fitted: Sequence[Fitted], states: RowStates, rows: Sequence[Row]) -> float:
    worst, scale = 0.0, 1.0
    for plan in states.plans(rows):
        own = read_states(states.cache.source, plan.passage, states.layers)
        trained = sum(each.scores(plan, own) for each in fitted)
        reading = head.read_states(plan, own, states.layers)
        exported = np.concatenate([reading.members, reading.held_out])
        worst, scale = max(worst, float(np.abs(exported - trained).max())), max(scale, float(np.abs(trained).max()))
    if worst > ONNX_TOLERANCE * scale:
        raise MddError(f"The ONNX head differs from the trained one by {worst:.2g} on {head.provider}.")
    return worst


def fit_heads(
    kinds: Sequence[HeadKind], states: RowStates, rows: Sequence[Row], folder: Path
) -> tuple[OnnxHead, dict[str, Any]]:
    """With the facts of the fit. A second kind's score is added to each member of the first."""
    first, *added = fitted = [kind.fit(states, rows, folder) for kind in kinds]
    spec = first.spec
    if added:
        # The second is fitted once, so the members' spread no longer covers all that retraining would change.
        spec = replace(spec, added=added[0].spec, certainty="none" if spec.certainty == "none" else "agreement")
    head = open_head(folder, spec)
    error = _onnx_error(head, fitted, states, rows[:: max(1, len(rows) // ROWS_CHECKED)])
    facts = {name: fact for each in fitted for name, fact in each.facts.items()}
    return head, msgspec.to_builtins(facts) | {"onnx_error": error}
