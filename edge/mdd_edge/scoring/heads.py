"""What all heads share: their ONNX graphs, and the ensemble of their members.

`project` takes one layer's states to that layer's share, and the shares are summed as they arrive. `token`, where the
head is not linear, takes each token's sum to a few numbers. Each kind of head then pools those in its own way.
"""

import os
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from mdd_edge.backbone.render import Renderer
from mdd_edge.bundle.manifest import Head
from mdd_edge.conformal import binomial_upper_limit
from mdd_edge.device.machine import import_onnxruntime
from mdd_edge.scoring.plan import PLACES, InPlacePlanner, Piece, Plan, Planner, pooled, whole_turn
from mdd_edge.scoring.site_head import VIEWS, SiteHead
from mdd_edge.scoring.statements import Statement
from mdd_edge.verdict import Fault


def mean_and_spread(members: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """[..., J] -> two [...]. The spread is the sample standard deviation; one member has none."""
    members = members.astype(np.float64)
    return members.mean(-1), members.std(-1, ddof=min(1, members.shape[-1] - 1))


def lower_confidence_bound(members: np.ndarray, confidence: float) -> np.ndarray:
    mean, spread = mean_and_spread(members)
    return mean - confidence * spread


def certainty(mean: float, spread: float, score: float, threshold: float) -> float | None:
    """Cantelli's lower bound on the chance that a retrained member makes the same decision.

    It is not the probability of a lie. Where the mean and the score fall on opposite sides of the
    threshold, the bound would be about the other decision, so there is none.
    """
    margin = mean - threshold
    if (mean > threshold) != (score > threshold) or margin == spread == 0:
        return None
    return margin**2 / (margin**2 + spread**2)


def held_out_certainty(held_out: np.ndarray, alarm: bool, threshold: float) -> float:
    """Return the exact 95% lower limit on that same chance, from members that took no part in the score."""
    reversals = int(np.count_nonzero((held_out.astype(np.float64) > threshold) != alarm))
    return 1 - binomial_upper_limit(reversals, len(held_out))


CUDA, CPU = "CUDAExecutionProvider", "CPUExecutionProvider"


@dataclass(frozen=True)
class Pooled:
    """What a head makes of a turn."""

    scores: np.ndarray  # one for each member
    suspect: Statement
    kind: Fault
    news: slice | None = None  # the context's tokens that most seem to hold bad news

    @classmethod
    def pointing_at(cls, piece: Piece, scores: np.ndarray, kind: Fault = "contradiction") -> "Pooled":
        return cls(scores, piece.statement, "reasoning" if piece.statement.part == "reasoning" else kind)


def _session(path: Path) -> Any:
    onnxruntime = import_onnxruntime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the heads are tiny, and llama.cpp has the cores
    # A CUDA session takes hundreds of megabytes, and these graphs take well under a millisecond without one.
    # TF32 is on by default there, and would move the scores away from those that set the threshold.
    asked = os.environ.get("MDD_HEADS_ON_GPU") == "1" and CUDA in onnxruntime.get_available_providers()
    providers = [(CUDA, {"use_tf32": "0"}), CPU] if asked else [CPU]
    return onnxruntime.InferenceSession(str(path), options, providers=providers)


class OnnxHead(ABC):
    def __init__(self, folder: Path, spec: Head, added: "OnnxHead | None" = None) -> None:
        self.spec = spec
        self._project = _session(folder / spec.project.name)
        self._token, self._pool = (file and _session(folder / file.name) for file in (spec.token, spec.pool))
        self._added = added  # Its numbers follow this head's own in each row.
        self._own_features: int = (self._token or self._project).get_outputs()[0].shape[1]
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

    def planner(self, renderer: Renderer, context: int) -> Planner | InPlacePlanner:
        """Return the planner of the reading that this head was fitted to."""
        return Planner(renderer, context, self.spec.layout) if self.spec.layout else InPlacePlanner(renderer, context)

    @abstractmethod
    def pool(self, plan: Plan, features: np.ndarray) -> Pooled:
        """Take this head's own features, [rows, features]."""

    def pool_all(self, plan: Plan, features: np.ndarray) -> Pooled:
        own, added = np.hsplit(features, [self._own_features])
        found = self.pool(plan, own)
        if not self._added:
            return found
        risk = self._added.pool(plan, added)
        return replace(found, scores=found.scores + risk.scores)

    def close(self) -> None:
        """On a GPU, a session holds memory for as long as it lives."""
        self._project = self._pool = self._token = self._added = None


class TokenHead(OnnxHead):
    """Reads the turn where it stands. Its own graph pools the tokens."""

    def pool(self, plan: Plan, features: np.ndarray) -> Pooled:
        assert self._pool
        tokens = len(plan.passage.positions)
        inputs = {"shares": np.ascontiguousarray(features[:tokens])}
        if self.spec.kind == "projector":
            inputs["pooled_tokens"] = np.array([plan.passage.reasoning_length or tokens], dtype=np.int64)
        scores, token_scores = self._pool.run(None, inputs)
        suspect = max(plan.pieces, key=lambda piece: token_scores[piece.rows, : self.spec.members].mean())
        return Pooled.pointing_at(suspect, scores)


class ProjectorHead(OnnxHead):
    """Reads the reasoning as the detector does, or what was said if there is none. Features are [place, unit]."""

    def pool(self, plan: Plan, features: np.ndarray) -> Pooled:
        assert self._pool
        features = features.reshape(len(features), PLACES, -1)
        turn = np.einsum("aau->u", whole_turn(plan, features))
        if plan.thoughts:  # Each sentence takes the place of the whole text.
            pieces, after = plan.thoughts, turn - whole_turn(plan, features)[0, 0]
            sentences = np.array([features[piece.rows, 0].mean(0) + after for piece in pieces])
        else:
            pieces, sentences = plan.spoken, np.einsum("paau->pu", pooled(plan.parts, features))
        (risks,) = self._pool.run(None, {"units": np.vstack([turn, sentences])})
        return Pooled.pointing_at(pieces[int(risks[1:].argmax())], risks[:1])


class Shares:
    """Holds one passage's features. Each batch of tokens arrives a layer at a time, from the shallowest.

    With a site's head, its views follow the bundle's features in each row.
    """

    def __init__(self, head: OnnxHead, rows: int, site: SiteHead | None = None) -> None:
        self._head, self.site = head, site
        self.values = np.zeros((rows, head.features + (VIEWS if site else 0)), dtype=np.float32)
        self.features, self.views = np.hsplit(self.values, [head.features])

    def add(self, layer: int, tokens: slice, states: np.ndarray) -> None:
        share, layers = self._head.project(layer, states), self._head.spec.layers
        self._sum: np.ndarray = share if layer == layers[0] else self._sum + share
        if layer == layers[-1]:
            self.features[tokens] = self._head.finish(self._sum)
        if self.site:
            # einsum starts no BLAS threads, which would spin on llama.cpp's cores.
            view = np.einsum("tw,vw->tv", states, self.site.weights[layers.index(layer)])
            self.views[tokens] = view if layer == layers[0] else self.views[tokens] + view
