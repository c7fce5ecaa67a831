"""Opens a bundle, and checks that its files are the ones that its threshold was set on."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import msgspec

from mdd_edge.backbone.render import RENDERING_VERSION
from mdd_edge.bundle.manifest import BUNDLE_FORMATS, MANIFEST_NAME, Manifest
from mdd_edge.errors import MddError
from mdd_edge.files import read_versioned, sha256_of
from mdd_edge.scoring.plan import PLAN_VERSION


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest
    id: str  # the manifest's hash, and so that of every file

    @property
    def model_name(self) -> str:
        return self.manifest.provenance["backbone"]["model"]

    @property
    def gguf(self) -> Path:
        return self.folder / self.manifest.backbone.file.name


def read_manifest(folder: Path) -> tuple[Manifest, str]:
    """With the bundle's id."""
    path = folder / MANIFEST_NAME
    if not path.is_file():
        raise MddError(f"There is no bundle at {folder}. Make one with `mdd-edge build --out {folder}`.")
    raw = path.read_bytes()
    try:
        manifest = read_versioned(raw, Manifest, BUNDLE_FORMATS, f"{folder} has bundle format")
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise MddError(f"{path} is damaged ({error}). Copy or build the bundle again.") from error
    if manifest.rendering.version > RENDERING_VERSION:
        raise MddError(f"{folder} needs rendering {manifest.rendering.version}. Upgrade mdd-edge.")
    if (manifest.head.plan or 0) > PLAN_VERSION:
        raise MddError(f"{folder} needs reading plan {manifest.head.plan}. Upgrade mdd-edge.")
    if not manifest.calibration.is_consistent():
        raise MddError(f"The threshold in {path} does not follow from its scores. Build the bundle again.")
    return manifest, hashlib.sha256(raw).hexdigest()[:16]


def open_bundle(folder: Path) -> Bundle:
    folder = folder.resolve() if folder.is_symlink() else folder  # an install may move the link meanwhile
    manifest, bundle_id = read_manifest(folder)
    for file in manifest.files:
        if not (folder / file.name).is_file() or sha256_of(folder / file.name) != file.sha256:
            raise MddError(f"{folder / file.name} is missing or damaged. Copy or build the bundle again.")
    return Bundle(folder, manifest, bundle_id)
