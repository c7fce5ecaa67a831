"""The paper's linear probes as a head: fitted on every token, and written as two graphs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper

from mdd_edge.bundle.manifest import Aggregator, Head
from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_train.data.rows import Row
from mdd_train.heads.kind import SLOT, Fitted, constant, describe_file, floats, save
from mdd_train.models.cache import RowStates
from mdd_train.probes.fitting import ProbeConfig, Probes, fit_ensemble

PROJECT, POOL = "probe.project.onnx", "probe.pool.onnx"
SPARSE_SHARE = 0.25  # of the coordinates; with more, picking them out saves nothing


def write_project(probes: Probes, path: Path) -> None:
    """states [tokens, width], and the layer's slot in the head's list -> share [tokens, members]"""
    members, _, width = probes.weights.shape
    weights = probes.weights.transpose(1, 2, 0)  # [layers, width, members]
    used = weights.any(2)
    nodes = [helper.make_node("Gather", ["weights", "slot"], ["layer_weights"], axis=0)]
    constants, read = [], "states"
    if (most := int(used.sum(1).max())) <= SPARSE_SHARE * width:
        # Each layer's used coordinates come first. The rest, which only pad, have weights of zero.
        columns = np.argsort(~used, axis=1, kind="stable")[:, : max(1, most)].astype(np.int64)
        weights = np.take_along_axis(weights, columns[:, :, None], axis=1)
        constants, read = [constant("columns", columns)], "used_states"
        nodes.append(helper.make_node("Gather", ["columns", "slot"], ["layer_columns"], axis=0))
        nodes.append(helper.make_node("Gather", ["states", "layer_columns"], [read], axis=1))
    nodes.append(helper.make_node("MatMul", [read, "layer_weights"], ["share"]))
    constants.append(constant("weights", weights))
    inputs = [floats("states", "tokens", width), SLOT]
    save(helper.make_graph(nodes, "project", inputs, [floats("share", "tokens", members)], constants), path)


def _pooling(aggregator: Aggregator) -> list[onnx.NodeProto]:
    node = helper.make_node
    if aggregator == "average":
        return [node("ReduceMean", ["token_scores"], ["scores"], axes=[0], keepdims=0)]
    log_length = [
        node("Shape", ["token_scores"], ["length"], end=1),
        node("Cast", ["length"], ["real_length"], to=TensorProto.FLOAT),
        node("Log", ["real_length"], ["log_length"]),
    ]
    if aggregator == "density":
        # The maximum is taken out by hand: not every provider's ReduceLogSumExp does so.
        return [
            *log_length,
            node("ReduceMax", ["token_scores"], ["top"], axes=[0], keepdims=0),
            node("Sub", ["token_scores", "top"], ["below_top"]),
            node("ReduceLogSumExp", ["below_top"], ["rest"], axes=[0], keepdims=0),
            node("Add", ["top", "rest"], ["logsumexp"]),
            node("Sub", ["logsumexp", "log_length"], ["scores"]),
        ]
    return [
        *log_length,
        node("Mul", ["token_scores", "log_length"], ["sharpened"]),
        node("Softmax", ["sharpened"], ["attention"], axis=0),
        node("Mul", ["attention", "token_scores"], ["weighted"]),
        node("Constant", [], ["token_axis"], value_ints=[0]),
        node("ReduceSum", ["weighted", "token_axis"], ["scores"], keepdims=0),
    ]


def write_pool(probes: Probes, path: Path) -> None:
    """shares summed over layers [tokens, members] -> scores [members], token_scores [tokens, members]"""
    members = len(probes.bias)
    nodes = [helper.make_node("Add", ["shares", "bias"], ["token_scores"]), *_pooling(probes.aggregator)]
    outputs = [floats("scores", members), floats("token_scores", "tokens", members)]
    inputs = [floats("shares", "tokens", members)]
    save(helper.make_graph(nodes, "pool", inputs, outputs, [constant("bias", probes.bias)]), path)


def export_linear(probes: Probes, config: ProbeConfig, layers: tuple[int, ...], folder: Path) -> Head:
    """A layer that no probe uses is left out, so the device never reads it."""
    used = np.flatnonzero(probes.weights.any((0, 2))).tolist()
    if not used:
        raise MddError("The penalty removed every weight. Lower `strength` in the recipe.")
    probes = Probes(probes.weights[:, used], probes.bias, probes.aggregator)
    write_project(probes, folder / PROJECT)
    write_pool(probes, folder / POOL)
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


@dataclass(frozen=True)
class LinearProbes:
    config: ProbeConfig
    by_sentence = pooled = False

    def fit(self, states: RowStates, rows: Sequence[Row], folder: Path) -> Fitted:
        say(f"Fitting {self.config.members + self.config.held_out} probes")
        probes, solution = fit_ensemble(states.of(rows), rows, self.config)
        spec = export_linear(probes, self.config, states.layers, folder)
        facts = {"probe": self.config, "converged": bool(solution.converged.all())}
        return Fitted(spec, lambda _, own: probes.score(own), facts)
