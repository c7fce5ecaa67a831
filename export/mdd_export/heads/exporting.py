"""Writes a fitted head's graphs into a bundle's folder, and describes it for the manifest."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace

from mdd_edge.errors import MddError
from mdd_edge.manifest import Head
from mdd_export.bundle_folder import describe_file
from mdd_export.heads import attention, linear, projector
from mdd_train.detector.fitting import DetectorConfig
from mdd_train.detector.network import AttentionProbes
from mdd_train.probes.fitting import ProbeConfig
from mdd_train.probes.probes import Probes
from mdd_train.projector.network import Projector

PROJECT, TOKEN, POOL = "probe.project.onnx", "probe.token.onnx", "probe.pool.onnx"


def export_linear(probes: Probes, config: ProbeConfig, layers: tuple[int, ...], folder: Path) -> Head:
    """A layer that no probe uses is left out, so the device never reads it."""
    used = np.flatnonzero(probes.weights.any((0, 2))).tolist()
    if not used:
        raise MddError("The penalty removed every weight. Lower `strength` in the recipe.")
    probes = Probes(probes.weights[:, used], probes.bias, probes.aggregator)
    linear.write_project(probes, folder / PROJECT)
    linear.write_pool(probes, folder / POOL)
    return Head(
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


def export_attention(probes: AttentionProbes, config: DetectorConfig, layers: tuple[int, ...], folder: Path) -> Head:
    attention.write_project(probes, folder / PROJECT)
    attention.write_token(probes, folder / TOKEN)
    attention.write_pool(probes, folder / POOL)
    return Head(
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


def export_projector(network: Projector, weight: float, layers: tuple[int, ...], folder: Path) -> Head:
    project, pool = folder / "projector.project.onnx", folder / "projector.pool.onnx"
    projector.write_project(network, project)
    projector.write_pool(network, weight, pool)
    return Head("projector", describe_file(project), describe_file(pool), layers, "reasoning", 1, 0, 0.0, "none")


def together(probes: Head, added: Head) -> Head:
    """The projector is fitted once, so the members' spread no longer covers all that retraining would change."""
    return replace(probes, added=added, certainty="none" if probes.certainty == "none" else "agreement")
