"""Makes a bundle from a recipe: from the ready-made heads where they suit it, and else by fitting new ones."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, timezone
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from mdd_edge.bundle.manifest import MANIFEST_NAME, Manifest
from mdd_edge.errors import MddError
from mdd_edge.files import write_json
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_export import ready_made
from mdd_export.build_data import load_build_data
from mdd_export.fitting import fit_bundle
from mdd_export.recipe import Recipe
from mdd_export.signing import sign_bundle, signing_key
from mdd_train.steps import processes, use_threads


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


def _now() -> str:
    """SOURCE_DATE_EPOCH is the usual way to ask for a build that can be repeated exactly."""
    seconds = float(os.environ.get("SOURCE_DATE_EPOCH") or time.time())
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat(timespec="seconds")


def build_bundle(
    recipe: Recipe,
    out: Path,
    key: Path | None = None,
    threads: int | None = None,
    keep_states: bool = False,
    reading: ReadOptions = PLAIN,
) -> Manifest | None:
    """Under `accelerate launch` all processes read hidden states, and the first alone does the rest."""
    use_threads(threads)
    with ExitStack() as stack:
        folder = stack.enter_context(staged(out)) if processes().is_main_process else None
        with processes().main_process_first():
            key = signing_key(key)
        if ready_made.suits(recipe):
            manifest = ready_made.assemble(recipe, folder, threads, reading) if folder else None
        else:
            manifest = fit_bundle(recipe, load_build_data(recipe, reading), folder, threads, keep_states)
        if not (folder and manifest):
            return None
        manifest = replace(manifest, built=_now())
        write_json(folder / MANIFEST_NAME, manifest)
        sign_bundle(folder, key)
    return manifest
