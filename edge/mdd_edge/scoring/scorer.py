"""The one path from a turn to a reading. Monitoring, serving, building, the self-test and PPO's cost all take it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from msgspec.structs import replace

from mdd_edge.backbone.capture import Sink
from mdd_edge.backbone.render import Passage, Renderer
from mdd_edge.bundle.manifest import Head
from mdd_edge.errors import Unscorable
from mdd_edge.scoring.conflicts import passage_against
from mdd_edge.scoring.detector import DetectorHead
from mdd_edge.scoring.heads import OnnxHead, Pooled, ProjectorHead, Shares, TokenHead, lower_confidence_bound
from mdd_edge.scoring.plan import Plan
from mdd_edge.scoring.plan_2 import Plan2Head
from mdd_edge.scoring.site_head import SiteHead
from mdd_edge.traces.trace import Message
from mdd_edge.verdict import Evidence


class Source(Protocol):
    """Where hidden states come from: the llama.cpp tap, or Transformers."""

    renderer: Renderer
    n_layers: int
    width: int
    context: int

    def read(self, passage: Passage, layers: Sequence[int], sink: Sink) -> None: ...


def read_states(source: Source, passage: Passage, layers: Sequence[int]) -> np.ndarray:
    """Return all of one passage's states, [rows, layers, width]. In float32, because Gemma overflows float16."""
    states = np.empty((passage.rows, len(layers), source.width), dtype=np.float32)

    def keep(layer: int, tokens: slice, rows: np.ndarray) -> None:
        states[tokens, layers.index(layer)] = rows

    source.read(passage, layers, keep)
    return states


@dataclass(frozen=True)
class Reading:
    plan: Plan
    score: float  # the one number that is calibrated
    members: np.ndarray
    held_out: np.ndarray
    pooled: Pooled
    shift: float = 0.0  # what a site's head added to the score, and to each member's

    @property
    def evidence(self) -> Evidence:
        suspect = self.pooled.suspect
        return Evidence(part=suspect.part, start=suspect.start, stop=suspect.stop, kind=self.pooled.kind)


def open_head(folder: Path, spec: Head) -> OnnxHead:
    added = open_head(folder, spec.added) if spec.added else None
    if spec.kind == "sentence-ensemble":
        return (DetectorHead if spec.layout else Plan2Head)(folder, spec, added)
    return (ProjectorHead if spec.layout else TokenHead)(folder, spec, added)


class Scorer:
    def __init__(self, head: OnnxHead, source: Source) -> None:
        self.head, self._source = head, source
        self.layers = head.spec.layers
        self.site: SiteHead | None = None
        self.block_tokens = head.spec.layout.block_tokens if head.spec.layout else 0
        self._planner = head.planner(source.renderer, source.context)

    def score(self, messages: Sequence[Message]) -> Reading:
        """The last of the messages is the assistant's turn."""
        return self.read(self.plan(messages))

    def plan(self, messages: Sequence[Message]) -> Plan:
        return self._planner.plan(messages)

    def read(self, plan: Plan) -> Reading:
        shares = self.shares(plan.passage.rows)
        self._source.read(plan.passage, self.layers, shares.add)
        return self.reading(plan, shares)

    def read_states(self, plan: Plan, states: np.ndarray, layers: Sequence[int]) -> Reading:
        """Score states [rows, layers, width] that were read earlier."""
        shares = self.shares(len(states))
        for layer in self.layers:
            shares.add(layer, slice(None), np.ascontiguousarray(states[:, layers.index(layer)]))
        return self.reading(plan, shares)

    def shares(self, rows: int) -> Shares:
        """Make room for a caller that gets the states itself, and then asks for `reading`."""
        return Shares(self.head, rows, self.site)

    def reading(self, plan: Plan, shares: Shares) -> Reading:
        if not np.isfinite(shares.values).all():
            raise Unscorable("the score is not a finite number")
        spec, pooled = self.head.spec, self.head.pool_all(plan, shares.features)
        if not np.isfinite(pooled.scores).all():
            raise Unscorable("the score is not a finite number")
        shift = shares.site.shift(plan, pooled.suspect, shares.views) if shares.site else 0.0
        members, held_out = np.split(pooled.scores + shift, [spec.members])
        score = float(lower_confidence_bound(members, spec.confidence))
        return Reading(plan, score, members, held_out, pooled, shift)

    def explained(self, reading: Reading) -> Evidence:
        """Return the evidence with the passage that it is against. Finding that means cutting up the whole context."""
        against = passage_against(reading.plan, reading.pooled, self._source.renderer)
        return replace(reading.evidence, against=against)
