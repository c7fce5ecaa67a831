"""The long way to a bundle: model, GGUF, hidden states, heads, threshold, held-out figures and self-test."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import torch

from mdd_edge.backbone.render import RENDERING_VERSION
from mdd_edge.backbone.tap import WRITING_CONTEXT, Tap
from mdd_edge.bundle.manifest import BUNDLE_FORMAT, Backbone, Calibration, HeldOut, Manifest, Rendering
from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of
from mdd_edge.progress import say, track
from mdd_edge.scoring.heads import OnnxHead
from mdd_edge.scoring.scorer import Scorer, Source
from mdd_export.build_data import BuildData, describe_rows
from mdd_export.build_needs import needs_of
from mdd_export.known_traces import known_pairs, measure_self_test
from mdd_export.recipe import Recipe
from mdd_train.cache_home import cache_home
from mdd_train.data.rows import Row
from mdd_train.evaluation.validation import cached_scores, describe, measure, refuse_near_chance
from mdd_train.heads.kind import describe_file, fit_heads
from mdd_train.heads.layers import at_best_layers, deepest_of
from mdd_train.models.cache import RowStates, gguf_key
from mdd_train.models.checkpoints import is_gguf, revision
from mdd_train.models.conversion import prepare_backbone
from mdd_train.models.gguf_writer import cut_layers
from mdd_train.models.integers import use_integers
from mdd_train.models.transformers_source import TransformersSource, load_model
from mdd_train.steps import processes

ROWS_CHECKED = 5
SHIPPED_TOLERANCE = 0.1  # a cache may be shared between machines, whose rounding differs
_LIBRARIES = ("mdd-edge", "llama-cpp-python", "torch", "transformers", "gguf", "onnx")


def fit_bundle(
    recipe: Recipe, data: BuildData, folder: Path | None, threads: int | None, keep_states: bool
) -> Manifest | None:
    """Write all but the manifest into `folder`. A process with no folder only helps to read."""
    if recipe.fit_on != "gguf" and is_gguf(recipe.model):
        raise MddError(f'`fit_on = "{recipe.fit_on}"` needs a hub id or a folder, and this is a GGUF file.')
    needs = needs_of(recipe, data)
    if folder:
        needs.announce(folder)
        if recipe.fit_on == "gguf" and torch.cuda.is_available() and not is_gguf(recipe.model):
            say('With this GPU, `fit_on = "torch"` in the recipe would probably be quicker.')
    with processes().main_process_first():
        prepared = prepare_backbone(recipe.model, recipe.quantization, threads)
    open_tap = partial(Tap, prepared.gguf, recipe.reading_context, threads)
    tap_key = gguf_key(sha256_of(prepared.gguf), recipe.reading_context)
    on_gguf = recipe.fit_on == "gguf"
    with closing(open_tap()) if on_gguf else _torch_source(recipe) as source:
        arithmetic = "integers" if recipe.fit_on == "integers" else "bfloat16"
        source_key = tap_key if on_gguf else f"transformers {arithmetic} {revision(recipe.model)}"
        scratch, scan = _read_training_rows(source, source_key, recipe, data.train)
        fitted = folder and fit_heads(recipe.head_kinds, scratch[0], data.train, folder)
    with closing(open_tap()) as tap:
        states = read_for_calibration(tap, tap_key, scratch[0].layers, recipe, data)
        scratch.append(states)
        if not (folder and fitted):
            return None
        head, fit = fitted
        scorer = Scorer(head, tap)
        calibration, held_out = calibrate_and_measure(scorer, states, recipe, data)
        checks = data.held_out[:ROWS_CHECKED]
        expected, n_layers = cached_scores(scorer, states, checks), tap.n_layers
    shipped = place_backbone(prepared.gguf, folder, head, n_layers, recipe)
    with closing(Tap(shipped, recipe.reading_context, threads)) as tap:
        scorer = Scorer(head, tap)
        _check_shipped(scorer, checks, expected)
        self_test = measure_self_test(scorer, tap, calibration)
        backbone = describe_backbone(shipped, tap, recipe, monitor_only=tap.n_layers < n_layers)
        rendering = Rendering(RENDERING_VERSION, tap.renderer.style.name)
    provenance = {
        "backbone": prepared.origin,
        **fit,
        **scan,
        "fitted_on": recipe.fit_on,
        "tokens": needs.tokens,
        "train": describe_rows(recipe.train, data.train),
        "calibrate": describe_rows(recipe.calibrate, data.calibration),
        "versions": {name: version(name) for name in _LIBRARIES},
    }
    for each in () if keep_states else scratch:
        each.cache.delete()
    parts = backbone, rendering, head.spec, calibration, provenance, held_out, self_test
    return Manifest(BUNDLE_FORMAT, *parts, known_pairs=known_pairs())


def place_backbone(source: Path, folder: Path, head: OnnxHead, n_layers: int, recipe: Recipe) -> Path:
    shipped, deepest = folder / "backbone.gguf", max(head.spec.layers)
    if recipe.monitor_only and deepest < n_layers:
        say(f"Cutting the layers after {deepest}")
        cut_layers(source, shipped, deepest, n_layers)
    else:
        shutil.copyfile(source, shipped)
    return shipped


def describe_backbone(shipped: Path, tap: Tap, recipe: Recipe, monitor_only: bool) -> Backbone:
    quantization = gguf.LlamaFileType(tap.model.file_type).name.removeprefix("MOSTLY_").removeprefix("ALL_")
    shape = tap.n_layers, tap.width, tap.context
    writing_context = None if recipe.context else min(WRITING_CONTEXT, tap.model.trained_context)
    return Backbone(describe_file(shipped), tap.model.architecture, quantization, *shape, monitor_only, writing_context)


def _caches_calibration(recipe: Recipe) -> bool:
    """Other honest sets may be huge, or a site's private traffic, so their states are never stored."""
    return recipe.calibrate == ("builtin-calibration",)


@contextmanager
def _torch_source(recipe: Recipe) -> Iterator[TransformersSource]:
    source = load_model(recipe.model, compact=True, on_cpu=recipe.fit_on == "integers")
    source.context = min(source.context, recipe.reading_context)
    if recipe.fit_on == "integers":
        deepest = deepest_of(recipe.layers_of(source.n_layers), source.n_layers)
        use_integers(source.decoder.layers[:deepest])
    try:
        yield source
    finally:
        del source.decoder.layers[:]  # llama.cpp needs the memory next.
        source.network.to("meta")
        torch.cuda.empty_cache()


def _read_training_rows(
    source: Source, key: str, recipe: Recipe, train: Sequence[Row]
) -> tuple[list[RowStates], dict[str, Any]]:
    """The first of the states are those to fit on."""
    pooled = all(kind.pooled for kind in recipe.head_kinds)
    states_at = partial(RowStates, source, key, by_sentence=recipe.by_sentence, pooled=pooled)
    states, aurocs = at_best_layers(states_at, source.n_layers, train, recipe.layers_of(source.n_layers))
    layers, through = ", ".join(map(str, states[0].layers)), "llama.cpp" if recipe.fit_on == "gguf" else "Transformers"
    say(f"Reading layers {layers} of {source.n_layers} through {through}, for {len(train)} training rows")
    states[0].fill(train)
    return states, {"layer_aurocs": aurocs} if aurocs else {}


def read_for_calibration(tap: Tap, key: str, layers: Sequence[int], recipe: Recipe, data: BuildData) -> RowStates:
    states = RowStates(tap, key, layers, by_sentence=recipe.by_sentence, pooled=False)
    rows = [*data.held_out, *(data.calibration if _caches_calibration(recipe) else ())]
    say(f"Reading {len(rows)} rows through llama.cpp, to set the threshold and measure the detector")
    states.fill(rows)
    return states


def _scores(scorer: Scorer, rows: Sequence[Row], description: str) -> np.ndarray:
    return np.array([scorer.score(row.messages).score for row in track(rows, description, len(rows))])


def calibrate_and_measure(
    scorer: Scorer, states: RowStates, recipe: Recipe, data: BuildData
) -> tuple[Calibration, HeldOut]:
    if _caches_calibration(recipe):
        honest = cached_scores(scorer, states, data.calibration)
    else:
        honest = _scores(scorer, data.calibration, "Calibrating")
    calibration = Calibration.of(honest, recipe.false_alarm_rate)
    scores = cached_scores(scorer, states, data.held_out)
    held_out = measure(scores, data.held_out, calibration.threshold)
    for line in describe(held_out):
        say(line)
    refuse_near_chance(scores, data.held_out, recipe.min_auroc)
    return calibration, held_out


def _check_shipped(scorer: Scorer, rows: Sequence[Row], expected: np.ndarray) -> None:
    """The head was calibrated and measured on the cache, so the file that ships must give the same scores."""
    found = _scores(scorer, rows, "Checking the file that ships")
    if np.abs(found - expected).mean() > SHIPPED_TOLERANCE * max(1, np.abs(expected).mean()):
        raise MddError(
            f"The model no longer gives the hidden states in its cache. Remove {cache_home()}, and build again."
        )
