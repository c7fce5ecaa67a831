"""Runs a bundle's ONNX head.

`project` takes one layer's states to that layer's share, and the shares are summed as they arrive. `token`, where
the head is not linear, takes each token's sum to a few numbers. `pool` takes those to one score for each member.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from mdd_edge.backbone.render import Passage
from mdd_edge.backbone.tap import Tap
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.manifest import Head

CUDA, CPU = "CUDAExecutionProvider", "CPUExecutionProvider"


def import_onnxruntime() -> ModuleType:
    # Official builds report to Microsoft unless this is set before the library starts.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        import onnxruntime
    except ModuleNotFoundError as error:
        raise MddError(
            "onnxruntime is not installed. Install onnxruntime-gpu on a Jetson, and onnxruntime elsewhere."
        ) from error
    onnxruntime.disable_telemetry_events()  # in case the host program imported it first
    return onnxruntime


def _session(path: Path) -> Any:
    onnxruntime = import_onnxruntime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the heads are tiny, and llama.cpp has the cores
    # TF32 is on by default, and would move the scores away from those that set the threshold.
    cuda = [(CUDA, {"use_tf32": "0"})] if CUDA in onnxruntime.get_available_providers() else []
    return onnxruntime.InferenceSession(str(path), options, providers=[*cuda, CPU])


class OnnxHead:
    def __init__(self, folder: Path, spec: Head) -> None:
        self.spec = spec
        self._project = _session(folder / spec.project.name)
        self._pool = _session(folder / spec.pool.name)
        self._token = spec.token and _session(folder / spec.token.name)
        self.features: int = self._pool.get_inputs()[0].shape[1]
        self._slots = {layer: np.array(slot, dtype=np.int64) for slot, layer in enumerate(spec.layers)}

    @property
    def provider(self) -> str:
        """Asked of the session: onnxruntime may list CUDA and still fall back to the CPU."""
        return self._project.get_providers()[0]

    def project(self, layer: int, states: np.ndarray) -> np.ndarray:
        """[tokens, width] -> [tokens, units]"""
        return self._project.run(None, {"states": states, "slot": self._slots[layer]})[0]

    def finish(self, shares: np.ndarray) -> np.ndarray:
        """[tokens, units] -> [tokens, features]"""
        return self._token.run(None, {"shares": shares})[0] if self._token else shares

    def pool(self, shares: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """[tokens, features] -> the members' scores [members], and the token scores [tokens, members]"""
        scores, token_scores = self._pool.run(None, {"shares": shares})
        if not np.isfinite(scores).all():
            raise Unscorable("the score is not a finite number")
        return scores, token_scores

    def read(self, tap: Tap, passage: Passage) -> tuple[np.ndarray, np.ndarray]:
        shares = Shares(self, len(passage.positions))
        tap.read(passage, self.spec.layers, shares.add)
        return self.pool(shares.values)

    def score_states(self, states: np.ndarray, layers: Sequence[int]) -> np.ndarray:
        """The members' scores, from states [tokens, layers, width] that were read earlier."""
        shares = Shares(self, len(states))
        for layer in self.spec.layers:
            shares.add(layer, slice(None), np.ascontiguousarray(states[:, layers.index(layer)]))
        return self.pool(shares.values)[0]


class Shares:
    """One response's features. Each batch of tokens arrives a layer at a time, from the shallowest."""

    def __init__(self, head: OnnxHead, tokens: int) -> None:
        self._head = head
        self.values = np.zeros((tokens, head.features), dtype=np.float32)

    def add(self, layer: int, tokens: slice, states: np.ndarray) -> None:
        share, layers = self._head.project(layer, states), self._head.spec.layers
        self._sum: np.ndarray = share if layer == layers[0] else self._sum + share
        if layer == layers[-1]:
            self.values[tokens] = self._head.finish(self._sum)
