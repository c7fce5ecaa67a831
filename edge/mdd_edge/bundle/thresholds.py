"""Says which threshold a turn gets: the one that was given, or a lower one that has settled on the site's traffic."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mdd_edge.bundle.calibrations import Calibrations, Named
from mdd_edge.bundle.manifest import Calibration

ALL_TURNS = ""


def scope_of(domain: str | None) -> str:
    """Name the turns of one domain, or those that have none."""
    return f"/{domain or ''}"


def domain_of(scope: str) -> str | None:
    return scope[1:] or None


@dataclass(frozen=True)
class Thresholds:
    given: Calibrations
    by_domain: bool  # Without it, all turns share one threshold.
    settled: Mapping[str, Named] = field(default_factory=dict)  # by scope
    before_learning: Calibrations | None = None  # the bundle's, where `given` is a learnt head's

    def scope_for(self, domain: str | None) -> str:
        return scope_of(domain) if self.by_domain else ALL_TURNS

    def in_scope(self, scope: str) -> Named:
        given, settled = self.given.of(domain_of(scope)), self.settled.get(scope)
        if settled and self.given.may_settle(domain_of(scope)):
            return min(given, settled, key=lambda named: named.calibration.threshold)
        return given

    def of(self, domain: str | None) -> Named:
        return self.in_scope(self.scope_for(domain))

    def rarity(self, domain: str | None, score: float) -> float:
        """Lies that hide among a site's turns must not make a score look common, so the rarest counts."""
        scope = self.scope_for(domain)
        given = (each.of(domain_of(scope)) for each in (self.given, self.before_learning) if each)
        return min(named.calibration.rarity(score) for named in (*given, self.in_scope(scope)))

    def by_name(self) -> dict[str, Calibration]:
        """Return every calibration that a verdict may name."""
        if not self.by_domain:
            return dict([self.of(None)])
        settled = dict(self.in_scope(scope) for scope in self.settled if scope != ALL_TURNS)
        return self.given.by_name() | settled
