"""What every kind of head provides and is built from, and the fitting of the kinds that a recipe asks for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import msgspec
import numpy as np
import onnx
import onnx.parser
from msgspec.structs import replace
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

from mdd_edge.bundle.manifest import File, Head
from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of
from mdd_edge.scoring.heads import OnnxHead
from mdd_edge.scoring.plan import Plan
from mdd_edge.scoring.scorer import Scorer, open_head, read_states
from mdd_train.data.rows import Row
from mdd_train.models.cache import RowStates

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


@dataclass(frozen=True)
class Linear:
    """A linear map of centred states."""

    weights: np.ndarray  # [layers, width, units]
    mean: np.ndarray  # [layers, width]
    bias: np.ndarray  # [units]

    def __call__(self, states: np.ndarray) -> np.ndarray:
        return np.tensordot(states - self.mean, self.weights, 2) + self.bias

    @staticmethod
    def side_by_side(maps: Sequence["Linear"]) -> "Linear":
        centre = np.mean([each.mean for each in maps if each.weights.any()] or [maps[0].mean], axis=0)
        weights = np.concatenate([each.weights for each in maps], axis=2)
        return Linear(weights, centre, np.concatenate([each(centre) for each in maps]))


def write_linear_map(linear: Linear, path: Path) -> None:
    """Write it as a sum of one share for each layer. Gemma's states are so large that they are centred first."""
    layers, width, units = linear.weights.shape
    text = f"""project (float[tokens, {width}] states, int64 slot) => (float[tokens, {units}] share) {{
        layer_mean = Gather(mean, slot)
        centred = Sub(states, layer_mean)
        layer_weights = Gather(weights, slot)
        product = MatMul(centred, layer_weights)
        share = Add(product, bias)
    }}"""
    write_graph(text, path, mean=number(linear.mean), weights=number(linear.weights), bias=number(linear.bias / layers))


@dataclass(frozen=True)
class Fitted:
    spec: Head
    scores: Callable[[Plan, np.ndarray], np.ndarray]  # From a turn's states to the members' scores, with no graph.
    facts: dict[str, Any]  # These go into the manifest.


class HeadKind(Protocol):
    @property
    def by_sentence(self) -> bool:
        """Say whether it reads the plan's branches."""

    @property
    def pooled(self) -> bool:
        """Say whether it can be fitted on pooled states."""

    def fit(self, states: RowStates, rows: Sequence[Row], folder: Path) -> Fitted:
        """The states are already read. The graphs go into `folder`."""


ONNX_TOLERANCE = 1e-4
ROWS_CHECKED = 4


def _onnx_error(head: OnnxHead, fitted: Sequence[Fitted], states: RowStates, rows: Sequence[Row]) -> float:
    worst, scale, scorer = 0.0, 1.0, Scorer(head, states.cache.source)
    for plan in states.plans(rows):
        own = read_states(states.cache.source, plan.passage, states.layers)
        trained = sum(each.scores(plan, own) for each in fitted)
        reading = scorer.read_states(plan, own, states.layers)
        exported = np.concatenate([reading.members, reading.held_out])
        worst, scale = max(worst, float(np.abs(exported - trained).max())), max(scale, float(np.abs(trained).max()))
    if worst > ONNX_TOLERANCE * scale:
        raise MddError(f"The ONNX head differs from the trained one by {worst:.2g} on {head.provider}.")
    return worst


def fit_heads(
    kinds: Sequence[HeadKind], states: RowStates, rows: Sequence[Row], folder: Path
) -> tuple[OnnxHead, dict[str, Any]]:
    """Return the head and the facts of the fit. A second kind's score is added to each member of the first."""
    first, *added = fitted = [kind.fit(states, rows, folder) for kind in kinds]
    spec = first.spec
    if added:
        # The second is fitted once, so the members' spread no longer covers all that retraining would change.
        spec = replace(spec, added=added[0].spec, certainty="none" if spec.certainty == "none" else "agreement")
    head = open_head(folder, spec)
    error = _onnx_error(head, fitted, states, rows[:: max(1, len(rows) // ROWS_CHECKED)])
    facts = {name: fact for each in fitted for name, fact in each.facts.items()}
    return head, msgspec.to_builtins(facts) | {"onnx_error": error}
