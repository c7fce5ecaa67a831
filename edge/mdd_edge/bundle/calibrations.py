"""A site's own thresholds: stored beside a bundle's manifest, and bound to that bundle."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec

from mdd_edge.bundle.manifest import Bundle, Calibration
from mdd_edge.errors import MddError
from mdd_edge.files import read_versioned, write_json

CALIBRATION_FORMAT = 2
FILE_NAME = "calibration.json"
COPIES = "calibrations"
BUILTIN = "builtin"


class Named(NamedTuple):
    name: str
    calibration: Calibration


def short_hash(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:12]


class SiteCalibration(msgspec.Struct, frozen=True, omit_defaults=True):
    format: int
    bundle: str
    calibration: Calibration  # from all the rows
    domains: dict[str, Calibration] = {}

    @property
    def name(self) -> str:
        return f"site-{short_hash(self)}"


@dataclass(frozen=True)
class Calibrations:
    """The calibrations that a bundle, a person or `learn` gave. Each has the name that verdicts give."""

    name: str
    overall: Calibration
    domains: dict[str, Calibration] = field(default_factory=dict)
    by_person: frozenset[str | None] = frozenset()  # None stands for the overall one.

    @classmethod
    def builtin(cls, bundle: Bundle) -> "Calibrations":
        return cls(BUILTIN, bundle.manifest.calibration)

    def of(self, domain: str | None) -> Named:
        if domain in self.domains:
            return Named(f"{self.name}/{domain}", self.domains[domain])
        return Named(self.name, self.overall)

    def by_name(self) -> dict[str, Calibration]:
        return dict(self.of(domain) for domain in (None, *self.domains))

    def may_settle(self, domain: str | None) -> bool:
        """A person who set some domains' thresholds has said nothing of the other domains."""
        if domain in self.by_person:
            return False
        return None not in self.by_person or (domain is not None and len(self.by_person) > 1)


def _path(bundle: Bundle) -> Path:
    return bundle.folder / FILE_NAME


def save_calibration(bundle: Bundle, overall: Calibration, domains: dict[str, Calibration]) -> str:
    """Return the name that verdicts will give. The one that it replaces is kept under its own name."""
    site = SiteCalibration(CALIBRATION_FORMAT, bundle.id, overall, domains)
    _path(bundle).with_suffix(".sig").unlink(missing_ok=True)  # it was the old one's
    for path in (bundle.folder / COPIES / f"{site.name}.json", _path(bundle)):
        write_json(path, site)
    return site.name


def active_calibrations(bundle: Bundle) -> Calibrations:
    path = _path(bundle)
    if not path.exists():
        return Calibrations.builtin(bundle)
    remedy = "Run `mdd-edge calibrate` again, or remove the file to use the built-in threshold."
    try:
        known = range(CALIBRATION_FORMAT, CALIBRATION_FORMAT + 1)
        site = read_versioned(path.read_bytes(), SiteCalibration, known, f"{path} has calibration format")
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise MddError(f"{path} is damaged ({error}). {remedy}") from error
    if site.bundle != bundle.id:
        raise MddError(f"{path} was made for bundle {site.bundle}, and this is {bundle.id}. {remedy}")
    if not all(each.is_consistent() for each in (site.calibration, *site.domains.values())):
        raise MddError(f"A threshold in {path} does not follow from its scores. {remedy}")
    overall = [] if site.calibration == bundle.manifest.calibration else [None]
    return Calibrations(site.name, site.calibration, site.domains, frozenset([*overall, *site.domains]))
