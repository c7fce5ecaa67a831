"""The parts that every graph is made of."""

from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

# Old enough for the onnxruntime builds of JetPack 6.
OPSET, IR_VERSION = 17, 8
SLOT = helper.make_tensor_value_info("slot", TensorProto.INT64, [])  # a layer's place in the head's list


def floats(name: str, *shape: int | str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def constant(name: str, values: np.ndarray) -> TensorProto:
    return numpy_helper.from_array(np.asarray(values, order="C"), name)


def save(graph: onnx.GraphProto, path: Path) -> None:
    opsets = [helper.make_opsetid("", OPSET)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION, producer_name="mdd-edge")
    onnx.checker.check_model(model, full_check=True)
    onnx.save(model, path)
