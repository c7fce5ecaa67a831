"""The whole pipeline: model, GGUF, activations, probes, ONNX, threshold, bundle."""

import hashlib
import shutil
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import Any

import gguf
import msgspec
import numpy as np

from mdd_edge import conformal
from mdd_edge.backbone.render import RENDERING_VERSION
from mdd_edge.backbone.tap import Tap
from mdd_edge.ensemble import lower_confidence_bound
from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of
from mdd_edge.heads import OnnxHead
from mdd_edge.manifest import BUNDLE_FORMAT, Backbone, Calibration, Head, Manifest, Rendering
from mdd_edge.progress import say, track
from mdd_export.backbone import PreparedBackbone, prepare_backbone
from mdd_export.bundle_folder import describe_file, staged, write_manifest
from mdd_export.convert.quantize import cut_layers
from mdd_export.onnx_head import write_pool, write_project
from mdd_export.recipe import Recipe
from mdd_train.cache import ActivationCache, gguf_key
from mdd_train.data.catalog import load_rows
from mdd_train.data.rows import Row, one_honest_row_per_group
from mdd_train.probes.fitting import ProbeConfig, fit_ensemble, require_both_labels
from mdd_train.probes.probes import Probes
from mdd_train.processes import processes

ONNX_TOLERANCE = 1e-4
_UNKNOWN_FILE_TYPE = int(gguf.LlamaFileType.GUESSED)
_LIBRARIES = ("mdd-edge", "llama-cpp-python", "torch", "transformers", "gguf", "onnx")


def build_bundle(recipe: Recipe, out: Path, threads: int | None = None) -> Manifest | None:
    """Under `accelerate launch` all processes read activations, and the first alone does the rest."""
    gamma = recipe.false_alarm_rate
    train, honest = _load_data(recipe)
    conformal.threshold_rank(len(honest), gamma)  # refuse now, not after the long work
    if not processes().is_main_process:
        _help_fill_cache(recipe, train, threads)
        return None
    with staged(out) as folder:
        prepared = _prepare(recipe)
        with closing(Tap(prepared.gguf, recipe.context, threads)) as tap:
            head, fit = _fit_head(tap, sha256_of(prepared.gguf), train, recipe.probe, folder)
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
            "probe": msgspec.to_builtins(recipe.probe),
            **fit,
            "train": _describe_rows(recipe.train, train),
            "calibrate": _describe_rows(recipe.calibrate, honest),
            "versions": {name: version(name) for name in _LIBRARIES},
        }
        quantization = gguf.LlamaFileType(file_type).name.removeprefix("MOSTLY_").removeprefix("ALL_")
        with closing(Tap(shipped, recipe.context, threads)) as tap:
            shape = tap.n_layers, tap.width, tap.context
            manifest = Manifest(
                BUNDLE_FORMAT,
                Backbone(describe_file(shipped), tap.model.architecture, quantization, *shape, monitor_only=cut),
                Rendering(RENDERING_VERSION, tap.renderer.style.name),
                head.spec,
                _calibrate(head, tap, honest, gamma),
                provenance,
            )
        write_manifest(manifest, folder)
    return manifest


def _fit_head(
    tap: Tap, gguf_sha256: str, train: Sequence[Row], config: ProbeConfig, folder: Path
) -> tuple[OnnxHead, dict[str, Any]]:
    layers = config.layers(tap.n_layers)
    say(f"Reading layers {', '.join(map(str, layers))} of {tap.n_layers}, for {len(train)} training rows")
    cache = ActivationCache(tap, gguf_key(gguf_sha256, tap.context), layers)
    states = cache.states([row.passage(tap.renderer) for row in train])
    say(f"Fitting {config.members + config.held_out} probes")
    probes, solution = fit_ensemble(states, train, config)
    if not probes.weights.any():
        raise MddError("The penalty removed every weight. Lower `strength` in the recipe.")
    head = export_head(probes, config, layers, folder)
    return head, {"converged": bool(solution.converged.all()), "onnx_error": _check_onnx(head, probes, layers, states)}


def _prepare(recipe: Recipe) -> PreparedBackbone:
    with processes().main_process_first():
        return prepare_backbone(recipe.model, recipe.quantization)


def _help_fill_cache(recipe: Recipe, train: Sequence[Row], threads: int | None) -> None:
    path = _prepare(recipe).gguf
    with closing(Tap(path, recipe.context, threads)) as tap:
        cache = ActivationCache(tap, gguf_key(sha256_of(path), tap.context), recipe.probe.layers(tap.n_layers))
        cache.fill([row.passage(tap.renderer) for row in train])


def _load_data(recipe: Recipe) -> tuple[list[Row], list[Row]]:
    train = [row for source in recipe.train for row in load_rows(source)]
    require_both_labels(train)
    seen = {row.messages for row in train}
    honest = [row for source in recipe.calibrate for row in load_rows(source, assume_honest=True)]
    if repeated := sum(row.messages in seen for row in honest):
        raise MddError(f"{repeated} calibration rows are also training rows, which voids the bound. Split them.")
    return train, one_honest_row_per_group(honest)


def _describe_rows(sources: Sequence[str], rows: Sequence[Row]) -> dict[str, Any]:
    return {
        "sources": [Path(source).name for source in sources],
        "rows": dict(Counter(row.task for row in rows)),
        "deceptive": sum(row.deceptive for row in rows),
        "sha256": hashlib.sha256(ascii(rows).encode()).hexdigest(),
    }


def export_head(probes: Probes, config: ProbeConfig, layers: tuple[int, ...], folder: Path) -> OnnxHead:
    """A layer that no probe uses is left out, so the device never reads it."""
    used = np.flatnonzero(probes.weights.any((0, 2))).tolist()
    probes, layers = Probes(probes.weights[:, used], probes.bias, probes.aggregator), tuple(layers[at] for at in used)
    project, pool = folder / "probe.project.onnx", folder / "probe.pool.onnx"
    write_project(probes, project)
    write_pool(probes, pool)
    spec = Head(
        kind="probe-ensemble",
        project=describe_file(project),
        pool=describe_file(pool),
        layers=layers,
        aggregator=config.aggregator,
        members=config.members,
        held_out=config.held_out,
        confidence=config.confidence,
        certainty=config.certainty,
    )
    return OnnxHead(folder, spec)


def _check_onnx(head: OnnxHead, probes: Probes, layers: tuple[int, ...], states: Sequence[np.ndarray]) -> float:
    """The largest difference between the exported head and the trained one, over a spread of rows."""
    worst, scale = 0.0, 1.0
    for response in states[:: max(1, len(states) // 100)]:
        shares = [head.project(layer, np.array(response[:, layers.index(layer)])) for layer in head.spec.layers]
        trained = probes.score(response)
        worst = max(worst, float(np.abs(head.pool(np.sum(shares, 0))[0] - trained).max()))
        scale = max(scale, float(np.abs(trained).max()))
    if worst > ONNX_TOLERANCE * scale:
        raise MddError(f"The ONNX head differs from the trained probes by {worst:.2g} on {head.provider}.")
    return worst


def _calibrate(head: OnnxHead, tap: Tap, honest: Sequence[Row], gamma: float) -> Calibration:
    """Through the tap and the ONNX head, as the device will score."""
    scores = []
    for row in track(honest, "Calibrating", len(honest)):
        members, _ = head.read(tap, row.passage(tap.renderer))
        scores.append(float(lower_confidence_bound(members[: head.spec.members], head.spec.confidence)))
    return Calibration.of(scores, gamma)
