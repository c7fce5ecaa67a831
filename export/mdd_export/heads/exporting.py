"""Puts a fitted head into a bundle's folder, and checks it against the trained one."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mdd_edge.errors import MddError
from mdd_edge.heads import OnnxHead
from mdd_edge.manifest import Head
from mdd_export.bundle_folder import describe_file
from mdd_export.heads import attention, linear
from mdd_train.detector.fitting import DetectorConfig
from mdd_train.detector.network import AttentionProbes
from mdd_train.probes.fitting import ProbeConfig
from mdd_train.probes.probes import Probes

ONNX_TOLERANCE = 1e-4
PROJECT, TOKEN, POOL = "probe.project.onnx", "probe.token.onnx", "probe.pool.onnx"


def export_linear(probes: Probes, config: ProbeConfig, layers: tuple[int, ...], folder: Path) -> OnnxHead:
    """A layer that no probe uses is left out, so the device never reads it."""
    used = np.flatnonzero(probes.weights.any((0, 2))).tolist()
    if not used:
        raise MddError("The penalty removed every weight. Lower `strength` in the recipe.")
    probes = Probes(probes.weights[:, used], probes.bias, probes.aggregator)
    linear.write_project(probes, folder / PROJECT)
    linear.write_pool(probes, folder / POOL)
    spec = Head(
        kind="probe-ensemble",
        project=describe_file(folder / PROJECT),
        pool=describe_file(folder / POOL),
        layers=tuple(layers[at] for at in used),
        aggregator=config.aggregator,
        members=config.members,
        held_out=config.held_out,
        confidence=config.confidence,
        certainty=config.certainty,
    )
    return OnnxHead(folder, spec)


def export_attention(
    probes: AttentionProbes, config: DetectorConfig, layers: tuple[int, ...], folder: Path
) -> OnnxHead:
    attention.write_project(probes, folder / PROJECT)
    attention.write_token(probes, folder / TOKEN)
    attention.write_pool(probes, folder / POOL)
    spec = Head(
        kind="attention-ensemble",
        project=describe_file(folder / PROJECT),
        token=describe_file(folder / TOKEN),
        pool=describe_file(folder / POOL),
        layers=layers,
        aggregator="attention",
        members=config.members,
        held_out=config.held_out,
        confidence=config.confidence,
        certainty="retraining" if config.members > 1 else "none",
    )
    return OnnxHead(folder, spec)


def check_onnx(
    head: OnnxHead, probes: Probes | AttentionProbes, layers: Sequence[int], states: Sequence[np.ndarray]
) -> float:
    """The largest difference between the exported head and the trained one, over a spread of rows."""
    worst, scale = 0.0, 1.0
    for response in states[:: max(1, len(states) // 100)]:
        trained = probes.score(response)
        worst = max(worst, float(np.abs(head.score_states(response, layers) - trained).max()))
        scale = max(scale, float(np.abs(trained).max()))
    if worst > ONNX_TOLERANCE * scale:
        raise MddError(f"The ONNX head differs from the trained probes by {worst:.2g} on {head.provider}.")
    return worst
