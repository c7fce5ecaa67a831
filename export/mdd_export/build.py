"""The whole pipeline: model, GGUF, layers, activations, heads, ONNX, threshold, held-out figures, signed bundle."""

import shutil
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from importlib.metadata import version
from pathlib import Path
from typing import Any

import gguf
import numpy as np

from mdd_edge.backbone.render import RENDERING_VERSION
from mdd_edge.backbone.tap import Tap
from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of, write_json
from mdd_edge.heads import OnnxHead
from mdd_edge.manifest import BUNDLE_FORMAT, MANIFEST_NAME, Backbone, Calibration, HeldOut, Manifest, Rendering
from mdd_edge.progress import say, track
from mdd_export.backbone import prepare_backbone
from mdd_export.build_data import BuildData, describe_rows, load_build_data
from mdd_export.bundle_folder import describe_file, staged
from mdd_export.convert.quantize import cut_layers
from mdd_export.heads.fitting import fit_head
from mdd_export.known_traces import measure_self_test
from mdd_export.recipe import Recipe
from mdd_export.signing import sign_bundle, signing_key
from mdd_train.cache import ActivationCache, cache_home, gguf_key
from mdd_train.data.rows import Row
from mdd_train.detector.layers import cache_of_best_layers
from mdd_train.evaluation.held_out import cached_scores, describe, measure, refuse_near_chance
from mdd_train.processes import processes

ROWS_CHECKED = 5
SHIPPED_TOLERANCE = 0.1  # a cache may be shared between machines, whose rounding differs
_UNKNOWN_FILE_TYPE = int(gguf.LlamaFileType.GUESSED)
_LIBRARIES = ("mdd-edge", "llama-cpp-python", "torch", "transformers", "gguf", "onnx")


def build_bundle(recipe: Recipe, out: Path, key: Path | None = None, threads: int | None = None) -> Manifest | None:
    """Under `accelerate launch` all processes read activations, and the first alone does the rest."""
    data = load_build_data(recipe)
    with ExitStack() as stack:
        folder = stack.enter_context(staged(out)) if processes().is_main_process else None
        with processes().main_process_first():
            key = signing_key(key)
            prepared = prepare_backbone(recipe.model, recipe.quantization)
        with closing(Tap(prepared.gguf, recipe.context, threads)) as tap:
            cache, scan = _open_cache(tap, gguf_key(sha256_of(prepared.gguf), tap.context), recipe, data.train)
            rows = [*data.train, *data.held_out, *(data.calibration if _caches_calibration(recipe) else ())]
            say(f"Reading layers {', '.join(map(str, cache.layers))} of {tap.n_layers}, for {len(rows)} rows")
            cache.fill(cache.passages(rows))
            if not folder:
                return None
            head, fit = fit_head(cache, data.train, recipe, folder)
            calibration, held_out = _calibrate_and_measure(head, tap, cache, data, recipe)
            checks = data.held_out[:ROWS_CHECKED]
            expected = cached_scores(head, cache, checks)
            n_layers, file_type = tap.n_layers, int(tap.model.metadata("general.file_type") or _UNKNOWN_FILE_TYPE)
        shipped, deepest = folder / "backbone.gguf", max(head.spec.layers)
        cut = recipe.monitor_only and deepest < n_layers
        if cut:
            say(f"Cutting the layers after {deepest}")
            cut_layers(prepared.gguf, shipped, deepest, n_layers)
        else:
            shutil.copyfile(prepared.gguf, shipped)
        provenance = {
            "backbone": prepared.origin,
            **fit,
            **scan,
            "train": describe_rows(recipe.train, data.train),
            "calibrate": describe_rows(recipe.calibrate, data.calibration),
            "versions": {name: version(name) for name in _LIBRARIES},
        }
        quantization = gguf.LlamaFileType(file_type).name.removeprefix("MOSTLY_").removeprefix("ALL_")
        with closing(Tap(shipped, recipe.context, threads)) as tap:
            _check_shipped(head, tap, checks, expected)
            self_test = measure_self_test(head, tap, calibration)
            shape = tap.n_layers, tap.width, tap.context
            backbone = Backbone(describe_file(shipped), tap.model.architecture, quantization, *shape, monitor_only=cut)
            rendering = Rendering(RENDERING_VERSION, tap.renderer.style.name)
        manifest = Manifest(BUNDLE_FORMAT, backbone, rendering, head.spec, calibration, provenance, held_out, self_test)
        write_json(folder / MANIFEST_NAME, manifest)
        sign_bundle(folder, key)
    return manifest


def _caches_calibration(recipe: Recipe) -> bool:
    """Other honest sets may be huge, or a site's private traffic, so their states are never stored."""
    return recipe.calibrate == ("builtin-calibration",)


def _open_cache(tap: Tap, key: str, recipe: Recipe, train: Sequence[Row]) -> tuple[ActivationCache, dict[str, Any]]:
    if recipe.probe:
        return ActivationCache(tap, key, recipe.probe.layers(tap.n_layers)), {}
    cache, aurocs = cache_of_best_layers(tap, key, train, recipe.detector.layers)
    return cache, {"layer_aurocs": aurocs} if aurocs else {}


def _calibrate_and_measure(
    head: OnnxHead, tap: Tap, cache: ActivationCache, data: BuildData, recipe: Recipe
) -> tuple[Calibration, HeldOut]:
    if _caches_calibration(recipe):
        honest = cached_scores(head, cache, data.calibration)
    else:
        honest = _read_scores(head, tap, track(data.calibration, "Calibrating", len(data.calibration)))
    calibration = Calibration.of(honest, recipe.false_alarm_rate)
    scores = cached_scores(head, cache, data.held_out)
    held_out = measure(scores, data.held_out, calibration.threshold)
    for line in describe(held_out):
        say(line)
    refuse_near_chance(scores, data.held_out, recipe.min_auroc)
    return calibration, held_out


def _check_shipped(head: OnnxHead, tap: Tap, rows: Sequence[Row], expected: np.ndarray) -> None:
    """The head was fitted and measured on the cache, so the file that ships must give the same scores."""
    if np.abs(_read_scores(head, tap, rows) - expected).mean() > SHIPPED_TOLERANCE * max(1, np.abs(expected).mean()):
        raise MddError(
            f"The model no longer gives the hidden states in its cache. Remove {cache_home()}, and build again."
        )


def _read_scores(head: OnnxHead, tap: Tap, rows: Iterable[Row]) -> np.ndarray:
    return head.score_of(np.array([head.read(tap, row.passage(tap.renderer))[0] for row in rows]))
