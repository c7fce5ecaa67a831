"""Writes fitted probes as the two float32 ONNX graphs that the device runs."""

from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from mdd_edge.manifest import Aggregator
from mdd_train.probes.probes import Probes

# Old enough for the onnxruntime builds of JetPack 6.
OPSET, IR_VERSION = 17, 8
SPARSE_SHARE = 0.25  # of the coordinates; with more, picking them out saves nothing


def _floats(name: str, *shape: int | str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def _constant(name: str, values: np.ndarray) -> TensorProto:
    return numpy_helper.from_array(np.ascontiguousarray(values), name)


def _save(graph: onnx.GraphProto, path: Path) -> None:
    opsets = [helper.make_opsetid("", OPSET)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION, producer_name="mdd-edge")
    onnx.checker.check_model(model, full_check=True)
    onnx.save(model, path)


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
        constants, read = [_constant("columns", columns)], "used_states"
        nodes.append(helper.make_node("Gather", ["columns", "slot"], ["layer_columns"], axis=0))
        nodes.append(helper.make_node("Gather", ["states", "layer_columns"], [read], axis=1))
    nodes.append(helper.make_node("MatMul", [read, "layer_weights"], ["share"]))
    constants.append(_constant("weights", weights))
    inputs = [_floats("states", "tokens", width), helper.make_tensor_value_info("slot", TensorProto.INT64, [])]
    _save(helper.make_graph(nodes, "project", inputs, [_floats("share", "tokens", members)], constants), path)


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
    outputs = [_floats("scores", members), _floats("token_scores", "tokens", members)]
    inputs = [_floats("shares", "tokens", members)]
    _save(helper.make_graph(nodes, "pool", inputs, outputs, [_constant("bias", probes.bias)]), path)
