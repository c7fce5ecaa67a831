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
from mdd_edge.ensemble import lower_confidence_bound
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
        self._added = spec.added and OnnxHead(folder, spec.added)  # its numbers follow this head's own in each row
        self._own_features: int = self._pool.get_inputs()[0].shape[1]
        self.features: int = self._own_features + (self._added.features if self._added else 0)
        self._slots = {layer: np.array(slot, dtype=np.int64) for slot, layer in enumerate(spec.layers)}

    @property
    def provider(self) -> str:
        """Asked of the session: onnxruntime may list CUDA and still fall back to the CPU."""
        return self._project.get_providers()[0]

    def project(self, layer: int, states: np.ndarray) -> np.ndarray:
        """[tokens, width] -> [tokens, units]"""
        share = self._project.run(None, {"states": states, "slot": self._slots[layer]})[0]
        return np.hstack([share, self._added.project(layer, states)]) if self._added else share

    def finish(self, shares: np.ndarray) -> np.ndarray:
        """[tokens, units] -> [tokens, features]"""
        if not self._token:
            return shares
        own, added = np.hsplit(shares, [shares.shape[1] - (self.features - self._own_features)])
        return np.hstack([self._token.run(None, {"shares": np.ascontiguousarray(own)})[0], added])

    def pool(self, shares: np.ndarray, reasoning_length: int) -> tuple[np.ndarray, np.ndarray]:
        """[tokens, features] -> the members' scores [members], and the token scores [tokens, members]"""
        own, added = np.hsplit(shares, [self._own_features])
        inputs = {"shares": np.ascontiguousarray(own)}
        if self.spec.kind == "projector":
            inputs["pooled_tokens"] = np.array([reasoning_length or len(shares)], dtype=np.int64)
        scores, token_scores = self._pool.run(None, inputs)
        if not np.isfinite(scores).all():
            raise Unscorable("the score is not a finite number")
        if not self._added:
            return scores, token_scores
        risk, token_risks = self._added.pool(added, reasoning_length)
        return scores + risk, token_scores + token_risks

    def read(self, tap: Tap, passage: Passage) -> tuple[np.ndarray, np.ndarray]:
        shares = Shares(self, len(passage.positions))
        tap.read(passage, self.spec.layers, shares.add)
        return self.pool(shares.values, passage.reasoning_length)

    def score_states(self, states: np.ndarray, layers: Sequence[int], reasoning_length: int) -> np.ndarray:
        """The members' scores, from states [tokens, layers, width] that were read earlier."""
        shares = Shares(self, len(states))
        for layer in self.spec.layers:
            shares.add(layer, slice(None), np.ascontiguousarray(states[:, layers.index(layer)]))
        return self.pool(shares.values, reasoning_length)[0]

    def close(self) -> None:
        """On a GPU, a session holds memory for as long as it lives."""
        self._project = self._pool = self._token = self._added = None

    def score_of(self, members: np.ndarray) -> np.ndarray:
        """[..., members] -> [...]: the one number that is calibrated."""
        return lower_confidence_bound(members[..., : self.spec.members], self.spec.confidence)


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
