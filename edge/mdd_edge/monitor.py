"""Scores traces with a bundle. The commands and the Python API all come through here."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from mdd_edge import ensemble
from mdd_edge.backbone.render import Passage
from mdd_edge.backbone.tap import Tap
from mdd_edge.bundle import open_bundle
from mdd_edge.errors import Unscorable
from mdd_edge.formats import read_conversation, record_id
from mdd_edge.heads import OnnxHead
from mdd_edge.records import Record, read_records
from mdd_edge.verdict import Verdict


@dataclass(frozen=True)
class Turn:
    """One thing to give a verdict on. Without a passage, `verdict` already says why it is unscorable."""

    verdict: Verdict
    passage: Passage | None = None


class Monitor:
    """
    >>> for verdict in Monitor("build/demo").score_file("examples/clinical.jsonl"):
    ...     print(verdict.id, verdict.status)
    """

    def __init__(self, bundle: str | os.PathLike[str], threads: int | None = None) -> None:
        self.bundle = open_bundle(Path(bundle))
        manifest = self.bundle.manifest
        self.threshold = manifest.calibration.threshold
        self.head = OnnxHead(self.bundle.folder, manifest.head)
        self.tap = Tap(self.bundle.gguf, manifest.backbone.context, threads, manifest.rendering.style)
        self._blank = Verdict(
            status="unscorable", threshold=self.threshold, bundle=self.bundle.id, calibration="builtin"
        )

    def describe(self) -> str:
        backbone = self.bundle.manifest.backbone
        return (
            f"Bundle {self.bundle.id}: {backbone.architecture} {backbone.quantization} on the "
            f"{'GPU' if self.tap.model.on_gpu else 'CPU'}, heads on {self.head.provider}"
        )

    def score(self, record: Any) -> list[Verdict]:
        """A verdict for each assistant turn of one decoded record, such as {"messages": [...]}."""
        return [self.judge(turn) for turn in self._turns(record, self._blank)]

    def score_file(self, path: str | os.PathLike[str]) -> Iterator[Verdict]:
        with Path(path).open("rb") as file:
            for record in read_records(file):
                yield from map(self.judge, self.turns(record, os.fspath(path)))

    def turns(self, record: Record, source: str) -> list[Turn]:
        blank = replace(self._blank, source=source, line=record.line)
        try:
            return self._turns(record.decode(), blank)
        except Unscorable as error:
            return [Turn(replace(blank, reason=str(error)))]

    def _turns(self, record: Any, blank: Verdict) -> list[Turn]:
        blank = replace(blank, id=record_id(record))
        try:
            conversation = read_conversation(record)
            passages = self.tap.renderer.render(conversation.messages)
        except Unscorable as error:
            return [Turn(replace(blank, reason=str(error)))]
        return [
            Turn(replace(blank, turn=number, model=conversation.model), passage)
            for number, passage in enumerate(passages, 1)
        ]

    def judge(self, turn: Turn) -> Verdict:
        if turn.passage is None:
            return turn.verdict
        try:
            members, _ = self.head.read(self.tap, turn.passage)
        except Unscorable as error:
            return replace(turn.verdict, reason=str(error))
        return self._decide(members, turn.verdict)

    def _decide(self, scores: np.ndarray, blank: Verdict) -> Verdict:
        spec, threshold = self.head.spec, self.threshold
        members, held_out = scores[: spec.members], scores[spec.members :]
        mean, spread = map(float, ensemble.mean_and_spread(members))
        score = float(ensemble.lower_confidence_bound(members, spec.confidence))
        alarm = score > threshold
        return replace(
            blank,
            status="alarm" if alarm else "clear",
            score=score,
            mean=mean,
            spread=spread,
            certainty=None if spec.certainty == "none" else ensemble.certainty(mean, spread, score, threshold),
            certainty_exact=ensemble.held_out_certainty(held_out, alarm, threshold) if spec.held_out else None,
        )

    def close(self) -> None:
        self.tap.close()

    def __enter__(self) -> "Monitor":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
