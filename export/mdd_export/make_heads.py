"""Fits the ready-made heads again, from the built-in corpus alone. With --check, it fails if they are stale.

Nothing is chosen by the machine: the model's revision, the arithmetic, the layers and the seeds are fixed.
"""

import shutil
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace

from mdd_edge.backbone.render import RENDERING_VERSION, Renderer, StyleName
from mdd_edge.bundle.manifest import MANIFEST_NAME, PLAN_VERSION, Layout, read_manifest
from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of, write_json
from mdd_edge.progress import say
from mdd_edge.scoring.plan import Planner
from mdd_export.build import build_bundle
from mdd_export.build_data import load_build_data
from mdd_export.ready_made import FOLDER
from mdd_export.recipe import DEFAULT_MODEL, Recipe
from mdd_train.heads.detector import FIT_VERSION
from mdd_train.models.cache import passage_key
from mdd_train.models.checkpoints import revision
from mdd_train.steps import digest

REVISION = "fcdab600285a1a9288ed2b08a38e2499bb9cca79"
RECIPE = Recipe(fit_on="integers", context=8192)  # Every row is read whole, even a byte at a time.


class _Bytes:
    """A tokenizer that needs no download."""

    bos = None
    style: StyleName = "smollm3"
    chat_template = ""

    def encode(self, text: str) -> list[int]:
        return list(text.encode())

    def special_id(self, text: str) -> None:
        return None


def inputs_digest() -> str:
    """Stand for all that the heads follow from: each row as the plan reads it, the recipe, and the versions."""
    planner, data = Planner(Renderer(_Bytes()), RECIPE.reading_context, Layout()), load_build_data(RECIPE)
    rows = [*data.train, *data.calibration, *data.held_out]
    read = [(passage_key(planner.plan(row.messages).passage), row.deceptive, row.kind, row.group) for row in rows]
    versions = PLAN_VERSION, RENDERING_VERSION, FIT_VERSION
    return digest(read, msgspec.to_builtins((RECIPE, Layout())), DEFAULT_MODEL.layers, REVISION, versions)


def staleness() -> str | None:
    manifest, _ = read_manifest(FOLDER)
    if manifest.provenance.get("inputs") != inputs_digest():
        return "the plan, the corpus or the recipe has changed since they were fitted"
    if any(sha256_of(FOLDER / file.name) != file.sha256 for file in manifest.head.files):
        return "a file differs from its hash"
    return None


def remake(out: Path) -> None:
    if (found := revision(RECIPE.model)) != REVISION:
        raise MddError(f"The hub's {RECIPE.model} is at {found}. Set REVISION to that, if you mean to move to it.")
    manifest = build_bundle(RECIPE, out, keep_states=True)
    assert manifest
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for file in manifest.head.files:
        shutil.copyfile(out / file.name, FOLDER / file.name)
    provenance = manifest.provenance | {"inputs": inputs_digest()}
    write_json(FOLDER / MANIFEST_NAME, replace(manifest, provenance=provenance, built=None))
    say(f"Wrote {FOLDER}. {manifest.calibration.describe()}")


@click.command(help=__doc__)
@click.option("--check", is_flag=True)
@click.option("--out", type=click.Path(path_type=Path), default="build/heads", help="Folder for the whole bundle.")
def main(check: bool, out: Path) -> None:
    try:
        if not check:
            remake(out)
        elif reason := staleness():
            raise MddError(f"The ready-made heads are stale: {reason}. Run `make heads`.")
    except MddError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
