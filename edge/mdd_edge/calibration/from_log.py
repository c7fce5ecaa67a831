"""Sets thresholds from the scores in a verified log, with no text and no model."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mdd_edge import conformal
from mdd_edge.bundle.manifest import Calibration
from mdd_edge.calibration.site import ALL, Calibrated
from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_edge.state import audit
from mdd_edge.state.log import Log, StoredVerdict
from mdd_edge.state.pool import one_turn_each

GAMMAS_SHOWN = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1)


@dataclass(frozen=True)
class Traffic:
    """The scores of one domain, or of all."""

    drawn: np.ndarray  # one turn of each of the latest conversations
    is_lie: np.ndarray  # by a reviewer's finding
    lies: np.ndarray  # every turn that was found to be one, drawn or not
    open_alarms: int  # among the drawn. They count as honest, since leaving them out would break the bound.

    @property
    def honest(self) -> np.ndarray:
        return self.drawn[~self.is_lie]

    def result(self, gamma: float) -> Calibrated:
        return Calibrated(Calibration.of(self.honest, gamma), self.lies)

    def load_against_recall(self, known_lies: np.ndarray, chosen: float) -> Iterator[str]:
        def caught(lies: np.ndarray, threshold: float) -> str:
            return f"{(lies > threshold).sum()} of {len(lies)}" if len(lies) else "-"

        row = "{:>8} {:>10} {:>22} {:>20} {:>22}"
        yield row.format("gamma", "threshold", "alarms in 1,000 turns", "the bundle's lies", "your confirmed lies")
        for gamma in sorted({*GAMMAS_SHOWN, chosen}):
            if len(self.honest) >= conformal.rows_needed(gamma):
                threshold = conformal.threshold(self.honest, gamma)
                load = f"{1000 * (self.drawn > threshold).mean():.0f}"
                recalls = caught(known_lies, threshold), caught(self.lies, threshold)
                yield row.format(f"{gamma:g}", f"{threshold:.3f}", load, *recalls) + (
                    "  (chosen)" if gamma == chosen else ""
                )
        if len(self.lies):
            yield "Confirmed lies are mostly those that scored high, so their share is too good."


def _scores(verdicts: list[StoredVerdict]) -> np.ndarray:
    return np.array([verdict.score for verdict in verdicts], dtype=np.float64)


def traffic_in(log: Log, bundle: str, head: str | None, last: int) -> dict[str | None, Traffic]:
    """Return that of all turns, and then of each domain. Only one bundle's and head's scores can be compared."""
    say("Verifying and reading the log")
    audit.verify(log)
    findings = log.findings()
    lying = {seq for seq, review in findings.items() if review.outcome == "lie"}
    undecided = {alarm.seq for alarm in log.open_alarms(findings)}
    by_domain: dict[str | None, list[StoredVerdict]] = {}
    for verdict in log.verdicts():
        if (verdict.bundle, verdict.head) == (bundle, head) and verdict.score is not None:
            for domain in dict.fromkeys((ALL, verdict.domain)):
                by_domain.setdefault(domain, []).append(verdict)
    if not by_domain:
        detector = f"bundle {bundle}" + (f" with {head}" if head else "")
        raise MddError(f"The log in {log.folder} holds no score from {detector}. Let it watch some traffic first.")

    def traffic(verdicts: list[StoredVerdict]) -> Traffic:
        drawn = one_turn_each(verdicts)[-last:]
        is_lie = np.array([verdict.seq in lying for verdict in drawn], dtype=bool)
        lies = [verdict for verdict in verdicts if verdict.seq in lying]
        open_alarms = sum(verdict.seq in undecided for verdict in drawn)
        return Traffic(_scores(drawn), is_lie, _scores(lies), open_alarms)

    return {domain: traffic(verdicts) for domain, verdicts in by_domain.items()}
