"""Fits the heads that a recipe asks for, puts them into a bundle's folder, and checks them against the trained ones."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from mdd_edge.backbone.render import Passage
from mdd_edge.errors import MddError
from mdd_edge.heads import OnnxHead
from mdd_edge.manifest import Head
from mdd_edge.progress import say
from mdd_export.heads.exporting import export_attention, export_linear, export_projector, together
from mdd_export.recipe import Recipe
from mdd_train.cache import ActivationCache
from mdd_train.data.rows import Row
from mdd_train.detector.fitting import fit_detector
from mdd_train.probes.fitting import fit_ensemble
from mdd_train.projector.fitting import fit_projector
from mdd_train.projector.states import pooled, pooled_states

ONNX_TOLERANCE = 1e-4

Trained = Callable[[np.ndarray, int], np.ndarray]  # states, and how many are reasoning -> the members' scores


def _onnx_error(head: OnnxHead, parts: Sequence[Trained], cache: ActivationCache, passages: Sequence[Passage]) -> float:
    worst, scale = 0.0, 1.0
    for passage, states in zip(passages, cache.once_filled(passages), strict=True):
        trained = sum(part(states, passage.reasoning_length) for part in parts)
        exported = head.score_states(states, cache.layers, passage.reasoning_length)
        worst, scale = max(worst, float(np.abs(exported - trained).max())), max(scale, float(np.abs(trained).max()))
    if worst > ONNX_TOLERANCE * scale:
        raise MddError(f"The ONNX head differs from the trained one by {worst:.2g} on {head.provider}.")
    return worst


def fit_head(
    cache: ActivationCache, train: Sequence[Row], recipe: Recipe, folder: Path
) -> tuple[OnnxHead, dict[str, Any]]:
    """With the facts of the fit, for the manifest."""
    passages = cache.passages(train)
    states, facts = cache.once_filled(passages), dict[str, Any]()
    specs: list[Head] = []
    parts: list[Trained] = []
    if recipe.probe:
        say(f"Fitting {recipe.probe.members + recipe.probe.held_out} probes")
        linear, solution = fit_ensemble(states, train, recipe.probe)
        specs.append(export_linear(linear, recipe.probe, cache.layers, folder))
        parts.append(lambda own, _: linear.score(own))
        facts |= {"probe": recipe.probe, "converged": bool(solution.converged.all())}
    elif recipe.heads != "projector":
        probes = fit_detector(states, train, recipe.detector)
        specs.append(export_attention(probes, recipe.detector, cache.layers, folder))
        parts.append(lambda own, _: probes.score(own))
        facts["detector"] = recipe.detector
    if recipe.heads != "probes":
        projector = fit_projector(pooled_states(cache, train), train, recipe.projector)
        weight = recipe.projector_weight if specs else 1.0
        specs.append(export_projector(projector, weight, cache.layers, folder))
        parts.append(lambda own, reasoning: weight * projector.score(pooled(own, reasoning)[None]))
        facts |= {"projector": recipe.projector, "projector_weight": weight}
    head = OnnxHead(folder, together(*specs) if len(specs) > 1 else specs[0])
    error = _onnx_error(head, parts, cache, passages[:: max(1, len(passages) // 100)])
    return head, msgspec.to_builtins(facts) | {"onnx_error": error}
