"""What a site has added to its bundles: settled thresholds, and heads that were learnt. Each is sealed by the key."""

import hashlib
import io
import os
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from msgspec import Struct

from mdd_edge.bundle.calibrations import Calibrations, Named, short_hash
from mdd_edge.bundle.manifest import Calibration
from mdd_edge.files import read_versioned, replacing
from mdd_edge.scoring.site_head import SiteHead
from mdd_edge.state.log import BrokenChain, Log
from mdd_edge.traces.layouts import ReadOptions

SITE_FORMAT = 1
HEADS = "heads"

T = TypeVar("T")


def detector_name(bundle: str, head: str | None) -> str:
    """Scores can be compared only within one detector."""
    return f"{bundle}+{head or ''}"


class _Settled(Struct, frozen=True):
    format: int
    calibration: Calibration


class LearntHead(Struct, frozen=True):
    sha256: str  # of its arrays
    overall: Calibration
    domains: dict[str, Calibration]
    by_person: tuple[str | None, ...]
    lie_scores: tuple[float, ...]  # of the bundle's known lies
    findings_through: int  # It was fitted to the findings up to this row of the log.

    @property
    def name(self) -> str:
        return f"head-{self.sha256[:12]}"

    @property
    def calibrations(self) -> Calibrations:
        name = f"learnt-{short_hash((self.overall, self.domains))}"
        return Calibrations(name, self.overall, self.domains, frozenset(self.by_person))


class _Heads(Struct, frozen=True):
    format: int
    heads: tuple[LearntHead, ...]


class _Calibrated(Struct, frozen=True):
    format: int
    name: str


class _Keeping(Struct, frozen=True):
    format: int
    days: float


class _Reading(Struct, frozen=True):
    format: int
    options: ReadOptions


class _BundleFolder(Struct, frozen=True):
    format: int
    path: bytes


def _seal(log: Log, name: str, entry: str) -> str:
    return log.keyed("site", msgspec.json.encode((name, entry)))


def put(log: Log, name: str, value: Struct) -> None:
    entry = msgspec.json.encode(value).decode()
    log.database.execute("REPLACE INTO site VALUES (?, ?, ?)", (name, entry, _seal(log, name, entry)))


def _all_under(log: Log, prefix: str, kind: type[T]) -> dict[str, T]:
    found = {}
    query = "SELECT name, entry, seal FROM site WHERE instr(name, ?) = 1"
    for name, entry, seal in log.database.execute(query, (prefix,)).fetchall():
        if seal != _seal(log, name, entry):
            raise BrokenChain(f"The site's settings in {log.folder} were edited. Restore the folder from a backup.")
        known = range(1, SITE_FORMAT + 1)
        found[name.removeprefix(prefix)] = read_versioned(entry.encode(), kind, known, f"{log.folder} has site format")
    return found


def signature(log: Log) -> list[str]:
    """Return a value that changes whenever anything here does."""
    return [seal for (seal,) in log.database.execute("SELECT seal FROM site ORDER BY name")]


def settled_thresholds(log: Log, detector: str) -> dict[str, Named]:
    """Return them by scope."""
    found = _all_under(log, f"settled {detector} ", _Settled)
    return {
        scope: Named(f"settled-{short_hash(each.calibration)}{scope.rstrip('/')}", each.calibration)
        for scope, each in found.items()
    }


def put_settled(log: Log, detector: str, scope: str, calibration: Calibration) -> None:
    put(log, f"settled {detector} {scope}", _Settled(SITE_FORMAT, calibration))


def drop_settled(log: Log, detector: str, scope: str) -> None:
    log.database.execute("DELETE FROM site WHERE name = ?", (f"settled {detector} {scope}",))


def learnt_heads(log: Log, bundle: str) -> tuple[LearntHead, ...]:
    """The last is in use. Undoing it brings back the one before."""
    found = stored(log, f"heads {bundle}", _Heads)
    return found.heads if found else ()


def put_learnt_heads(log: Log, bundle: str, heads: tuple[LearntHead, ...]) -> None:
    put(log, f"heads {bundle}", _Heads(SITE_FORMAT, heads))


def write_arrays(log: Log, weights: np.ndarray, offsets: np.ndarray, intercept: float) -> str:
    """Return the hash that names them."""
    packed = io.BytesIO()
    np.savez(packed, weights=weights, offsets=offsets, intercept=intercept)
    sha256 = hashlib.sha256(packed.getvalue()).hexdigest()
    (log.folder / HEADS).mkdir(mode=0o700, exist_ok=True)
    with replacing(log.folder / HEADS / f"{sha256}.npz", private=True) as scratch:
        scratch.write_bytes(packed.getvalue())
    return sha256


def erase_unless_adopted(log: Log, bundle: str, head: LearntHead) -> None:
    if all(head.sha256 != adopted.sha256 for adopted in learnt_heads(log, bundle)):
        (log.folder / HEADS / f"{head.sha256}.npz").unlink(missing_ok=True)


def open_site_head(log: Log, head: LearntHead) -> SiteHead:
    path = log.folder / HEADS / f"{head.sha256}.npz"
    if not path.is_file() or hashlib.sha256(packed := path.read_bytes()).hexdigest() != head.sha256:
        raise BrokenChain(f"{path} is missing or was changed. Restore it, or run `mdd-edge learn --undo`.")
    with np.load(io.BytesIO(packed)) as arrays:
        return SiteHead(head.name, arrays["weights"], arrays["offsets"], float(arrays["intercept"]))


def set_by_person(log: Log, bundle: str) -> str | None:
    """Return the calibration that `calibrate --state` last wrote into the bundle's folder."""
    found = stored(log, f"calibrated {bundle}", _Calibrated)
    return found.name if found else None


def put_set_by_person(log: Log, bundle: str, name: str) -> None:
    put(log, f"calibrated {bundle}", _Calibrated(SITE_FORMAT, name))


def days_text_is_kept(log: Log) -> float:
    """Return the longer `--keep-text` of the two services, as each last started."""
    return max((each.days for each in _all_under(log, "keeping ", _Keeping).values()), default=0)


def put_days_text_is_kept(log: Log, service: str, days: float) -> None:
    verb = service.partition("#")[0]  # A second server that is long gone must not keep text alive.
    put(log, f"keeping {verb}", _Keeping(SITE_FORMAT, days))


def stored(log: Log, name: str, kind: type[T]) -> T | None:
    return _all_under(log, name, kind).get("")


def bundle_folder(log: Log) -> Path | None:
    """Return where the service that last started found its bundle."""
    found = stored(log, "bundle folder", _BundleFolder)
    return Path(os.fsdecode(found.path)) if found else None


def put_bundle_folder(log: Log, folder: Path) -> None:
    put(log, "bundle folder", _BundleFolder(SITE_FORMAT, os.fsencode(folder.absolute())))


def ways_of_reading(log: Log) -> list[ReadOptions]:
    """Return each that a service has run with. A verdict's turn is found again only by reading its record alike."""
    return [each.options for each in _all_under(log, "reading ", _Reading).values()]


def put_way_of_reading(log: Log, options: ReadOptions) -> None:
    put(log, f"reading {short_hash(options)}", _Reading(SITE_FORMAT, options))
