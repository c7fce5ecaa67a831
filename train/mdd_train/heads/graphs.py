"""The parts that every graph is made of."""

from pathlib import Path

import numpy as np
import onnx
import onnx.parser
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

from mdd_edge.bundle.manifest import File
from mdd_edge.files import sha256_of

# Old enough for the onnxruntime builds of JetPack 6.
OPSET, IR_VERSION = 17, 8
SLOT = helper.make_tensor_value_info("slot", TensorProto.INT64, [])  # a layer's place in the head's list


def describe_file(path: Path) -> File:
    return File(path.name, sha256_of(path))


def floats(name: str, *shape: int | str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def constant(name: str, values: np.ndarray) -> TensorProto:
    return numpy_helper.from_array(np.asarray(values, order="C"), name)


def save(graph: onnx.GraphProto, path: Path) -> None:
    opsets = [helper.make_opsetid("", OPSET)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION, producer_name="mdd-edge")
    onnx.checker.check_model(model, full_check=True)
    onnx.save(model, path)


def number(value: float | np.ndarray) -> np.ndarray:
    return np.array(value, dtype=np.float32)


def write_graph(text: str, path: Path, **constants: np.ndarray | Tensor) -> None:
    graph = onnx.parser.parse_graph(text)
    for name, values in constants.items():
        graph.initializer.append(constant(name, values.detach().numpy() if isinstance(values, Tensor) else values))
    save(graph, path)


def write_layer_shares(weights: np.ndarray, mean: np.ndarray, path: Path, bias: np.ndarray | float = 0.0) -> None:
    """A linear map of centred states, as a sum of one share for each layer. `weights` is [layers, width, units]."""
    _, width, units = weights.shape
    text = f"""project (float[tokens, {width}] states, int64 slot) => (float[tokens, {units}] share) {{
        layer_mean = Gather(mean, slot)
        centred = Sub(states, layer_mean)
        layer_weights = Gather(weights, slot)
        product = MatMul(centred, layer_weights)
        share = Add(product, bias)
    }}"""
    write_graph(text, path, mean=number(mean), weights=number(weights), bias=number(bias))
