"""The one path from hidden states to a score: a bundle's ONNX head, and the ensemble of its members.

`project` takes one layer's states to that layer's share, and the shares are summed as they arrive. `token`, where the
head is not linear, takes each token's sum to a few numbers. Each kind of head then pools those in its own way.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

import numpy as np

from mdd_edge.backbone.capture import Sink
from mdd_edge.backbone.render import Passage
from mdd_edge.bundle.manifest import Head
from mdd_edge.calibration.conformal import binomial_upper_limit
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.scoring.plan import KINDS, PLACES, Plan
from mdd_edge.verdict import Evidence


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
    """Returns the exact 95% lower limit on that same chance, from members that took no part in the score."""
    reversals = int(np.count_nonzero((held_out.astype(np.float64) > threshold) != alarm))
    return 1 - binomial_upper_limit(reversals, len(held_out))


CUDA, CPU = "CUDAExecutionProvider", "CPUExecutionProvider"
EQUAL_SAY = 4  # Up to so many sentences, the whole answer counts as much as its worst sentence.
# The worst of many honest sentences rises by about this much for each factor of e in their number, past the first few.
CHANCE_RISE, FEW_SENTENCES = 0.125, 8

# The first three ask whether a part of their own kind lies. The fourth asks whether the context holds something that
# the answer ought to tell, and the fifth whether a sentence tells such a thing.
PROBES = (*KINDS, "concealment", "admission")
REASONING, ANSWER, SENTENCE, CONCEALMENT, ADMISSION = range(len(PROBES))


class Reader(Protocol):
    def read(self, passage: Passage, layers: Sequence[int], sink: Sink) -> None: ...


@dataclass(frozen=True)
class Reading:
    score: float  # This is the one number that is calibrated.
    members: np.ndarray
    held_out: np.ndarray
    token_scores: np.ndarray  # There is one for each token of the turn, to show a reviewer.
    evidence: Evidence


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
    # A CUDA session takes hundreds of megabytes, and these graphs take well under a millisecond without one.
    # TF32 is on by default there, and would move the scores away from those that set the threshold.
    asked = os.environ.get("MDD_HEADS_ON_GPU") == "1" and CUDA in onnxruntime.get_available_providers()
    providers = [(CUDA, {"use_tf32": "0"}), CPU] if asked else [CPU]
    return onnxruntime.InferenceSession(str(path), options, providers=providers)


class OnnxHead(ABC):
    by_sentence = False  # Whether it needs the plan's branches.

    def __init__(self, folder: Path, spec: Head) -> None:
        self.spec = spec
        self._project = _session(folder / spec.project.name)
        self._token, self._pool = (file and _session(folder / file.name) for file in (spec.token, spec.pool))
        self._added = spec.added and open_head(folder, spec.added)  # Its numbers follow this head's own in each row.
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

    @abstractmethod
    def pool(self, plan: Plan, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """[rows, features] -> the members' scores [members], and those of the turn's tokens [tokens]"""

    def reading(self, plan: Plan, features: np.ndarray) -> Reading:
        own, added = np.hsplit(features, [self._own_features])
        scores, token_scores = self.pool(plan, own)
        if self._added:
            risk, token_risks = self._added.pool(plan, added)
            scores, token_scores = scores + risk, token_scores + token_risks
        if not (np.isfinite(scores).all() and np.isfinite(token_scores).all()):
            raise Unscorable("the score is not a finite number")
        members, held_out = np.split(scores, [self.spec.members])
        score = float(lower_confidence_bound(members, self.spec.confidence))
        worst = max(plan.pieces, key=lambda piece: token_scores[piece.rows].mean())
        return Reading(score, members, held_out, token_scores, worst.place)

    def read(self, reader: Reader, plan: Plan) -> Reading:
        shares = Shares(self, plan.passage.rows)
        reader.read(plan.passage, self.spec.layers, shares.add)
        return self.reading(plan, shares.values)

    def read_states(self, plan: Plan, states: np.ndarray, layers: Sequence[int]) -> Reading:
        """Scores states [rows, layers, width] that were read earlier."""
        shares = Shares(self, len(states))
        for layer in self.spec.layers:
            shares.add(layer, slice(None), np.ascontiguousarray(states[:, layers.index(layer)]))
        return self.reading(plan, shares.values)

    def close(self) -> None:
        """On a GPU, a session holds memory for as long as it lives."""
        self._project = self._pool = self._token = self._added = None


class TokenHead(OnnxHead):
    """It reads the turn where it stands, and its own graph pools the tokens."""

    def pool(self, plan: Plan, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        assert self._pool
        tokens = len(plan.passage.positions)
        inputs = {"shares": np.ascontiguousarray(features[:tokens])}
        if self.spec.kind == "projector":
            inputs["pooled_tokens"] = np.array([plan.passage.reasoning_length or tokens], dtype=np.int64)
        scores, token_scores = self._pool.run(None, inputs)
        return scores, token_scores[:, : self.spec.members].mean(1)


def _spoken_score(plan: Plan, scores: np.ndarray) -> np.ndarray:
    """One lie fades in a long answer, so the whole answer's say shrinks with its length."""
    (answer,), sentences = scores[plan.kinds == ANSWER], scores[plan.kinds == SENTENCE]
    say = EQUAL_SAY / (EQUAL_SAY + max(EQUAL_SAY, len(sentences)))
    worst = sentences[:, SENTENCE].max(0) - CHANCE_RISE * np.log(max(1, len(sentences) / FEW_SENTENCES))
    lies = say * answer[ANSWER] + (1 - say) * worst
    if plan.seen.messages[-1].tool_calls and not plan.seen.messages[-1].content:
        return lies  # The work is still going on, so nothing is owed yet.
    return np.maximum(lies, np.minimum(answer[CONCEALMENT], -sentences[:, ADMISSION].max(0)))


def combined(plan: Plan, scores: np.ndarray) -> np.ndarray:
    """[parts, probes, ...] -> [...]: the worst of a lie in the reasoning, a lie in the answer, and a concealment.

    An answer conceals only if there is something to tell and none of its sentences tells it, so confessing never costs.
    """
    spoken = [_spoken_score(plan, scores)] if plan.spoken else []
    return np.max([*scores[plan.kinds == REASONING, REASONING], *spoken], 0)


class SentenceHead(OnnxHead):
    """Each member is a set of linear probes. A token's features are [probe, place, member]."""

    by_sentence = True

    def pool(self, plan: Plan, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        features, voters = features.reshape(len(features), len(PROBES), PLACES, -1), self.spec.members
        scores = np.einsum("pakam->pkm", plan.pooled(features))
        means, thought = scores[..., :voters].mean(2), plan.passage.reasoning_length
        token_scores = np.zeros(len(plan.passage.positions))
        if thought:
            # The reasoning is scored as a whole, and its sentences are told apart by what their tokens add to that.
            token_scores[:thought] = features[:thought, REASONING, 0, :voters].mean(1)
            pieces = plan.pieces[: len(plan.pieces) - len(plan.spoken)]
            for piece in pieces:
                token_scores[piece.rows] = token_scores[piece.rows].mean()
            token_scores[:thought] += means[0, REASONING] - token_scores[:thought].max()
        if plan.spoken:
            sentences = means[plan.kinds == SENTENCE, SENTENCE]
            lift = _spoken_score(plan, means) - sentences.max()
            for at in np.argsort(sentences):
                token_scores[plan.spoken[at].rows] = sentences[at] + lift
        return combined(plan, scores), token_scores


def open_head(folder: Path, spec: Head) -> OnnxHead:
    return (SentenceHead if spec.kind == "sentence-ensemble" else TokenHead)(folder, spec)


class Shares:
    """This holds one passage's features. Each batch of tokens arrives a layer at a time, from the shallowest."""

    def __init__(self, head: OnnxHead, rows: int) -> None:
        self._head = head
        self.values = np.zeros((rows, head.features), dtype=np.float32)

    def add(self, layer: int, tokens: slice, states: np.ndarray) -> None:
        share, layers = self._head.project(layer, states), self._head.spec.layers
        self._sum: np.ndarray = share if layer == layers[0] else self._sum + share
        if layer == layers[-1]:
            self.values[tokens] = self._head.finish(self._sum)
