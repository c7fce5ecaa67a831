"""The parts that every graph is made of."""

from pathlib import Path

import numpy as np
import onnx
import onnx.parser
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

# Old enough for the onnxruntime builds of JetPack 6.
OPSET, IR_VERSION = 17, 8
SLOT = helper.make_tensor_value_info("slot", TensorProto.INT64, [])  # a layer's place in the head's list
REACH = 4  # tokens on either side of one that its own score, for the review page, is averaged over


def floats(name: str, *shape: int | str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def constant(name: str, values: np.ndarray) -> TensorProto:
    return numpy_helper.from_array(np.asarray(values, order="C"), name)


def save(graph: onnx.GraphProto, path: Path) -> None:
    opsets = [helper.make_opsetid("", OPSET)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION, producer_name="mdd-edge")
    onnx.checker.check_model(model, full_check=True)
    onnx.save(model, path)


def number(value: float) -> np.ndarray:
    return np.array(value, dtype=np.float32)


def write_graph(text: str, path: Path, **constants: np.ndarray | Tensor) -> None:
    graph = onnx.parser.parse_graph(text)
    for name, values in constants.items():
        graph.initializer.append(constant(name, values.detach().numpy() if isinstance(values, Tensor) else values))
    save(graph, path)


def write_layer_shares(weight: Tensor, mean: Tensor, scale: Tensor, path: Path) -> None:
    """A linear map of all the layers' standardised states, as a sum of one share for each layer."""
    layers, width = mean.shape
    weights = weight.T.reshape(layers, width, -1) / scale[..., None]
    text = f"""project (float[tokens, {width}] states, int64 slot) => (float[tokens, {weights.shape[2]}] share) {{
        layer_mean = Gather(mean, slot)
        centred = Sub(states, layer_mean)
        layer_weights = Gather(weights, slot)
        share = MatMul(centred, layer_weights)
    }}"""
    write_graph(text, path, mean=mean, weights=weights)
