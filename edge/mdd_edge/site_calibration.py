"""A site's own threshold: stored beside a bundle's manifest, and bound to that bundle."""

import hashlib
from pathlib import Path

import msgspec

from mdd_edge.bundle import Bundle, Versioned
from mdd_edge.errors import MddError
from mdd_edge.files import replacing
from mdd_edge.manifest import Calibration

CALIBRATION_FORMAT = 1
FILE_NAME = "calibration.json"
BUILTIN = "builtin"


class SiteCalibration(msgspec.Struct, frozen=True):
    format: int
    bundle: str
    calibration: Calibration


def _path(bundle: Bundle) -> Path:
    return bundle.folder / FILE_NAME


def _name(site: SiteCalibration) -> str:
    return f"site-{hashlib.sha256(msgspec.json.encode(site)).hexdigest()[:12]}"


def save_calibration(bundle: Bundle, calibration: Calibration) -> str:
    """Returns the name that verdicts will give. The one that it replaces is kept under its own name."""
    site = SiteCalibration(CALIBRATION_FORMAT, bundle.id, calibration)
    text = msgspec.json.format(msgspec.json.encode(site)) + b"\n"
    for path in (bundle.folder / "calibrations" / f"{_name(site)}.json", _path(bundle)):
        with replacing(path) as scratch:
            scratch.write_bytes(text)
    return _name(site)


def active_calibration(bundle: Bundle) -> tuple[str, Calibration]:
    path = _path(bundle)
    if not path.exists():
        return BUILTIN, bundle.manifest.calibration
    remedy = "Run `mdd-edge calibrate` again, or remove the file to use the built-in threshold."
    raw = path.read_bytes()
    try:
        if (version := msgspec.json.decode(raw, type=Versioned).format) != CALIBRATION_FORMAT:
            raise MddError(f"{path} has calibration format {version}, which needs a newer mdd-edge. Upgrade it.")
        site = msgspec.json.decode(raw, type=SiteCalibration)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise MddError(f"{path} is damaged ({error}). {remedy}") from error
    if site.bundle != bundle.id:
        raise MddError(f"{path} was made for bundle {site.bundle}, and this is {bundle.id}. {remedy}")
    if not site.calibration.is_consistent():
        raise MddError(f"The threshold in {path} does not follow from its scores. {remedy}")
    return _name(site), site.calibration
