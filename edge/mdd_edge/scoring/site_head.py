"""A site's own head, which `learn` fits. It adds a linear function of a turn's states to the bundle's score."""

from dataclasses import dataclass

import numpy as np

from mdd_edge.scoring.plan import PLACES, Part, Piece, Plan
from mdd_edge.scoring.statements import Statement

# Three things are viewed, each at every place of a part: all that is said, the suspect sentence, and the reasoning.
VIEWS = 3 * PLACES


def _mean_of(parts: list[Part], pieces: list[Piece], rows: int) -> np.ndarray:
    """Return [PLACES, rows]. A plan that reads the turn in place has no parts, and gives only the first place."""
    weights = np.zeros((PLACES, rows), dtype=np.float32)
    for text in [part.text for part in parts] or [piece.rows for piece in pieces]:
        weights[0, text] += 1 / (text.stop - text.start)
    for part in parts:
        weights[1, part.closing] += 1
        weights[2, part.closing + 1] += 1
    return weights / max(1, len(parts) or len(pieces))


def view_weights(plan: Plan, suspect: Statement) -> np.ndarray:
    """Return each row's share in each view, [VIEWS, rows]. A view's shares sum to 1, or to 0 if the turn lacks it."""
    rows, sentences = plan.passage.rows, plan.parts_of("sentence")
    starts = [(piece.statement.part, piece.statement.start) for piece in plan.spoken]
    start = suspect.part, suspect.start
    at = starts.index(start) if start in starts else len(starts)
    return np.vstack(
        [
            _mean_of(sentences, plan.spoken, rows),
            _mean_of(sentences[at : at + 1], plan.spoken[at : at + 1], rows),
            _mean_of(plan.parts_of("reasoning"), plan.thoughts, rows),
        ]
    )


@dataclass(frozen=True)
class SiteHead:
    name: str
    weights: np.ndarray  # [layers, VIEWS, width]
    offsets: np.ndarray  # [VIEWS], each added where the turn has that view
    intercept: float

    def shift(self, plan: Plan, suspect: Statement, projected: np.ndarray) -> float:
        """Take each row's states times the weights, [rows, VIEWS]."""
        return self.intercept + float((view_weights(plan, suspect).T * (projected + self.offsets)).sum())
