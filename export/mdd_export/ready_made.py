"""The short way to a bundle: the heads and threshold that ship with this package, on a GGUF that is converted here.

`heads` holds a whole bundle but for its model and signature. `make heads` writes it.
"""

import shutil
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from mdd_edge import conformal
from mdd_edge.backbone.model import Model
from mdd_edge.backbone.tap import Tap
from mdd_edge.bundle.manifest import Calibration, HeldOut, Manifest, SelfTest, read_manifest
from mdd_edge.bundle.memory import gguf_shape
from mdd_edge.deploy.self_test import SelfTestFailed, describe_pass, largest_move
from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of
from mdd_edge.progress import say
from mdd_edge.scoring.scorer import Scorer, open_head
from mdd_edge.traces.layouts import ReadOptions
from mdd_export.build_data import BuildData, describe_rows, load_build_data
from mdd_export.build_needs import require_disk
from mdd_export.fitting import calibrate_and_measure, describe_backbone, place_backbone, read_for_calibration
from mdd_export.known_traces import measure_self_test
from mdd_export.recipe import DEFAULT_MODEL, Recipe
from mdd_train.models.cache import gguf_key
from mdd_train.models.checkpoints import is_gguf
from mdd_train.models.conversion import Known, PreparedBackbone, is_prepared, prepare_backbone, prepare_known

FOLDER = Path(__file__).with_name("heads")
# These change the file or the threshold, and leave the heads as they are.
_FREE_SETTINGS = ("model", "quantization", "context", "monitor_only", "calibrate", "gamma", "min_auroc")


def _has_the_shape(path: str) -> bool:
    with closing(Model(Path(path), vocabulary_only=True)) as model:
        architecture = read_manifest(FOLDER)[0].backbone.architecture
        return model.architecture == architecture and gguf_shape(model) == DEFAULT_MODEL.shape


def suits(recipe: Recipe) -> bool:
    default = Recipe()
    if replace(recipe, **{name: getattr(default, name) for name in _FREE_SETTINGS}) != default:
        return False
    if is_gguf(recipe.model):
        return is_prepared(recipe.model, recipe.quantization) and _has_the_shape(recipe.model)
    return recipe.model.lower() == default.model.lower() and not Path(recipe.model).is_dir()


def _backbone_for(recipe: Recipe, shipped: Manifest, folder: Path, threads: int | None) -> PreparedBackbone:
    if is_gguf(recipe.model):
        return prepare_backbone(recipe.model, recipe.quantization, threads)
    origin = shipped.provenance["backbone"]
    known = Known(origin["model"], origin["revision"])
    f16_bytes = 2 * DEFAULT_MODEL.shape.weights
    quantized_bytes = f16_bytes // 3
    is_converted = known.is_prepared(recipe.quantization)
    require_disk(folder, scratch=0 if is_converted else f16_bytes + quantized_bytes, bundle=quantized_bytes)
    return prepare_known(known, recipe.quantization, threads)


def _scores_as_ours_did(scorer: Scorer, test: SelfTest) -> bool:
    try:
        worst = largest_move(test, (scorer.score(trace.messages) for trace in test.traces))
    except SelfTestFailed as failure:
        say(f"This file does not score as the one that the threshold was set on: {failure}.", "yellow")
        return False
    say(describe_pass(test, worst))
    return True


def _at_gamma(shipped: Manifest, gamma: float) -> tuple[Calibration, HeldOut | None]:
    """Move the threshold along the shipped scores. The held-out figures are for the shipped threshold alone."""
    if gamma == shipped.calibration.gamma:
        return shipped.calibration, shipped.held_out
    return Calibration.of(shipped.calibration.honest_scores, gamma), None


def _calibrated_here(manifest: Manifest, scorer: Scorer, tap: Tap, recipe: Recipe, data: BuildData) -> Manifest:
    states = read_for_calibration(
        tap, gguf_key(manifest.backbone.file.sha256, tap.context), scorer.layers, recipe, data
    )
    calibration, held_out = calibrate_and_measure(scorer, states, recipe, data)
    states.cache.delete()
    provenance = manifest.provenance | {"calibrate": describe_rows(recipe.calibrate, data.calibration)}
    return replace(manifest, calibration=calibration, held_out=held_out, provenance=provenance)


def assemble(recipe: Recipe, folder: Path, threads: int | None, reading: ReadOptions) -> Manifest:
    """Write all but the manifest into `folder`."""
    shipped, _ = read_manifest(FOLDER)
    assert shipped.self_test
    gamma = recipe.false_alarm_rate
    enough_rows = conformal.rows_needed(gamma) <= len(shipped.calibration.honest_scores)
    keeps_rows = enough_rows and recipe.calibrate == Recipe().calibrate
    if not keeps_rows:
        load_build_data(recipe, reading)  # It refuses now what would fail after the conversion.
    say(f"Using the ready-made heads for {DEFAULT_MODEL.hub_id}, so nothing is fitted.")
    prepared = _backbone_for(recipe, shipped, folder, threads)
    for file in shipped.head.files:
        if sha256_of(shutil.copyfile(FOLDER / file.name, folder / file.name)) != file.sha256:
            raise MddError(f"{FOLDER / file.name} is damaged. Install mdd-edge again.")
    head = open_head(folder, shipped.head)
    gguf = place_backbone(prepared.gguf, folder, head, shipped.backbone.n_layers, recipe)
    with closing(Tap(gguf, recipe.reading_context, threads, deepest_layer=max(head.spec.layers))) as tap:
        scorer = Scorer(head, tap)
        backbone = describe_backbone(gguf, tap, recipe, recipe.monitor_only)
        if not recipe.monitor_only:  # The tap holds only the layers that are read.
            backbone = replace(backbone, n_layers=shipped.backbone.n_layers)
        provenance = shipped.provenance | {"backbone": prepared.origin, "heads": "ready-made"}
        manifest = replace(shipped, backbone=backbone, provenance=provenance)
        if _scores_as_ours_did(scorer, shipped.self_test) and keeps_rows:
            calibration, held_out = _at_gamma(shipped, gamma)
            manifest = replace(manifest, calibration=calibration, held_out=held_out)
        else:
            manifest = _calibrated_here(manifest, scorer, tap, recipe, load_build_data(recipe, reading))
        return replace(manifest, self_test=measure_self_test(scorer, tap, manifest.calibration))
