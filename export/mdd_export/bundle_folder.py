"""Puts a bundle's files in place without harming what is already there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from mdd_edge.bundle.manifest import MANIFEST_NAME, Manifest
from mdd_edge.errors import MddError


def _holds_bundle(folder: Path) -> bool:
    try:
        msgspec.json.decode((folder / MANIFEST_NAME).read_bytes(), type=Manifest)
    except (FileNotFoundError, msgspec.DecodeError):
        return False
    return True


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """Yield a scratch folder, whose files move into `out` once all of them are made."""
    if out.exists() and not (out.is_dir() and (_holds_bundle(out) or not any(out.iterdir()))):
        raise MddError(f"{out} exists and is not a bundle. Choose a new or empty folder.")
    parent = out.resolve().parent
    parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=parent, prefix=".building-") as scratch:
        yield Path(scratch)
        out.mkdir(exist_ok=True)
        for path in sorted(Path(scratch).iterdir(), key=lambda path: path.name == MANIFEST_NAME):
            path.replace(out / path.name)
