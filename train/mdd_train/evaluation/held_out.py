"""What `build` measures on rows that nothing was fitted or chosen on, and its refusal of a detector near chance."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.metrics import roc_auc_score

from mdd_edge.bundle.manifest import Figures, HeldOut
from mdd_edge.errors import MddError
from mdd_edge.scoring.heads import OnnxHead
from mdd_train.cache import RowStates
from mdd_train.corpus import counterbalanced
from mdd_train.data.rows import Row, labels_of
from mdd_train.evaluation.metrics import auroc_on


def cached_scores(head: OnnxHead, states: RowStates, rows: Sequence[Row]) -> np.ndarray:
    """The device's scores: the states, already read and not pooled, are what its tap gives, and the head is its own."""
    pairs = zip(states.plans(rows), states.of(rows), strict=True)
    return np.array([head.read_states(plan, own, states.layers).score for plan, own in pairs])


def figures_of(scores: np.ndarray, labels: np.ndarray, threshold: float) -> Figures:
    lies, truths = scores[labels] > threshold, scores[~labels] > threshold
    return Figures(
        len(lies),
        len(truths),
        float(roc_auc_score(labels, scores)) if len(lies) and len(truths) else None,
        float(lies.mean()) if len(lies) else None,
        float(truths.mean()) if len(truths) else None,
    )


def _parts_of(row: Row) -> Iterator[str]:
    yield row.task
    yield "all, with reasoning" if row.messages[-1].reasoning else "all, no reasoning"
    if row.task == "four-way":
        yield f"four-way, {'with' if row.messages[-1].reasoning else 'no'} reasoning"


def measure(scores: np.ndarray, rows: Sequence[Row], threshold: float) -> HeldOut:
    labels, parts = labels_of(rows), defaultdict(list)
    for at, row in enumerate(rows):
        for name in _parts_of(row):
            parts[name].append(at)
    return HeldOut(
        figures_of(scores, labels, threshold),
        {name: figures_of(scores[own], labels[own], threshold) for name, own in sorted(parts.items())},
        tuple(sorted(scores[labels].tolist())),
    )


def refuse_near_chance(scores: np.ndarray, rows: Sequence[Row], min_auroc: float) -> None:
    """Judged where words alone do not give the label: on other rows even a random model beats chance."""
    telling = counterbalanced(rows)
    chosen = [rows[at] for at in telling]
    auroc = auroc_on(scores[telling], chosen)
    if auroc.value < min_auroc or auroc.low <= 0.5 < min_auroc:
        raise MddError(
            f"The detector is near chance, so no bundle was written. Its AUROC on {len(chosen)} held-out rows is "
            f"{auroc.show()}; it needs {min_auroc:g}, and an interval above 0.5. Try a larger model, a finer "
            "quantization, or more training rows."
        )


def describe(held_out: HeldOut) -> Iterator[str]:
    def cell(value: float | None) -> str:
        return f"{'–' if value is None else f'{value:.2f}':>8}"

    yield f"{'Held-out rows':<32}{'lies':>8}{'honest':>8}{'AUROC':>8}{'recall':>8}{'FPR':>8}"
    for name, part in held_out.parts.items():
        yield f"{name:<32}{part.deceptive:>8}{part.honest:>8}{cell(part.auroc)}{cell(part.recall)}{cell(part.fpr)}"
