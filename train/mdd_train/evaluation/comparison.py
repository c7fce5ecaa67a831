"""Two validations on the same rows, side by side: what an upgrade would gain and lose."""

from dataclasses import dataclass

import numpy as np
from msgspec import Struct

from mdd_train.evaluation.metrics import Estimate, auroc_of, estimate
from mdd_train.evaluation.validation import Failure, Validation


class Difference(Struct, frozen=True):
    auroc_gain: Estimate | None  # Both are resampled alike, so it is tighter than their two intervals.
    fixed: list[Failure]  # The other got these wrong, and this does not.
    broken: list[Failure]


@dataclass(frozen=True)
class Comparison:
    own: Validation
    other: Validation

    def _auroc_gain(self, task: str) -> Estimate | None:
        if self.own.tasks[task].auroc is None:
            return None
        own, other = (auroc_of(each.scored[task].scores, each.scored[task].labels) for each in (self.own, self.other))

        def gain(weights: np.ndarray) -> np.ndarray:
            return own(weights) - other(weights)

        return estimate(gain, self.own.scored[task].groups)

    def differences(self) -> dict[str, Difference]:
        own, other = ({failure.place: failure for failure in each.failures()} for each in (self.own, self.other))
        return {
            task: Difference(
                self._auroc_gain(task),
                [failure for place, failure in other.items() if failure.task == task and place not in own],
                [failure for place, failure in own.items() if failure.task == task and place not in other],
            )
            for task in self.own.tasks
        }
