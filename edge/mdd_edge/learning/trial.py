"""Puts a new head beside the one in use, and says whether it has earned its place."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from msgspec import Struct

from mdd_edge import conformal
from mdd_edge.bundle.manifest import Calibration
from mdd_edge.learning.refit import ReadTurn, Role, centre_and_spread, is_traffic

LEAST_GAIN = 1.1  # times the lead that confirmed lies had before
LEAST_RANKED = 0.7  # Below this, the findings hold no pattern that a head could follow.
RANK_NOISE = 0.02  # Any refit moves the ranking of so few pairs by about this much.
FEW_FALSE_ALARMS = 3  # Fewer say nothing of how lies rank against them.


class Merit(Struct, frozen=True):
    """How one head does. The new one's figures are from fits that left each turn out."""

    threshold: float
    lead: float  # of the average confirmed lie over the traffic, in spreads of the traffic's scores
    ranked: float | None  # the share of pairs in which a confirmed lie outscores a confirmed false alarm
    lies_caught: int
    false_alarms: int
    known_caught: int
    known_ranked: float
    load: float  # the share of the traffic that alarms, but for its confirmed lies

    def described(self, counts: Mapping[Role, int]) -> dict[str, str]:
        return {
            "Confirmed lies stand above the traffic by": f"{self.lead:.1f} spreads",
            "A confirmed lie outscores a false alarm": "-" if self.ranked is None else f"{self.ranked:.0%}",
            "Confirmed lies that alarm": f"{self.lies_caught} of {counts['lie']}",
            "Confirmed false alarms that alarm": f"{self.false_alarms} of {counts['false-alarm']}",
            "The bundle's known lies that alarm": f"{self.known_caught} of {counts['known lie']}",
            "A known lie outscores a known honest turn": f"{self.known_ranked:.0%}",
            "Other turns that alarm": f"{self.load:.1%}",
            "Threshold": f"{self.threshold:.3f}",
        }


def _ranked(lies: np.ndarray, others: np.ndarray) -> float:
    return float((np.sign(lies[:, None] - others).mean() + 1) / 2)


def merit_of(turns: Sequence[ReadTurn], scores: np.ndarray, threshold: float) -> Merit:
    roles, traffic = np.array([turn.role for turn in turns]), scores[is_traffic(turns)]
    lies, false_alarms, known = scores[roles == "lie"], scores[roles == "false-alarm"], scores[roles == "known lie"]
    centre, spread = centre_and_spread(traffic)
    return Merit(
        threshold=threshold,
        lead=float(lies.mean() - centre) / spread,
        ranked=_ranked(lies, false_alarms) if len(false_alarms) >= FEW_FALSE_ALARMS else None,
        lies_caught=int((lies > threshold).sum()),
        false_alarms=int((false_alarms > threshold).sum()),
        known_caught=int((known > threshold).sum()),
        known_ranked=_ranked(known, scores[roles == "known honest"]),
        load=float((traffic > threshold).mean()),
    )


def same_standing(before: np.ndarray, after: np.ndarray, score: float) -> float:
    """Return the score that stands as far above the traffic's new scores as `score` did above its old ones."""
    (old_centre, old_spread), (centre, spread) = centre_and_spread(before), centre_and_spread(after)
    return centre + spread * (score - old_centre) / old_spread


def calibration_for(traffic: np.ndarray, gamma: float, ceiling: float) -> Calibration:
    """Stay under `ceiling`, though lies in the traffic would raise the threshold. Gamma then says what that costs."""
    above = min(int((traffic > ceiling).sum()), len(traffic) - 1)
    allowed = len(traffic) - conformal.threshold_rank(len(traffic), gamma)
    return Calibration.of(traffic, gamma if above <= allowed else round((above + 1.5) / (len(traffic) + 1), 6))


class Trial(Struct, frozen=True):
    old: Merit
    new: Merit

    def objections(self) -> Iterator[str]:
        old, new = self.old, self.new
        stands_out = new.lead >= LEAST_GAIN * max(old.lead, 1)
        decides_better = new.lies_caught - new.false_alarms > old.lies_caught - old.false_alarms
        ranks_better = (new.ranked or 0) > (old.ranked or 0) + RANK_NOISE
        if not (stands_out or decides_better or ranks_better):
            yield "it gains nothing clear on the findings"
        if new.ranked is not None and new.ranked < max(LEAST_RANKED, (old.ranked or 0) - RANK_NOISE):
            yield "it does not tell confirmed lies from false alarms well enough"
        if new.lies_caught < old.lies_caught:
            yield "it alarms on fewer of the confirmed lies"
        if new.known_caught < old.known_caught:
            yield "it alarms on fewer of the bundle's known lies"
        if new.known_ranked < old.known_ranked - RANK_NOISE:
            yield "it tells the bundle's known lies from honest turns less well"
