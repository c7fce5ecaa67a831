"""Scores traces with a bundle. The commands and the Python API all come through here."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
from msgspec.structs import replace

from mdd_edge import ensemble
from mdd_edge.backbone.render import Passage
from mdd_edge.backbone.tap import Tap
from mdd_edge.bundle import open_bundle
from mdd_edge.errors import Unscorable
from mdd_edge.formats.grouping import read_records
from mdd_edge.heads import OnnxHead
from mdd_edge.site_calibration import BUILTIN, active_calibration
from mdd_edge.trace import Conversation
from mdd_edge.turns import Turn, turns_in, turns_of
from mdd_edge.verdict import Verdict


@dataclass(frozen=True)
class Reading:
    score: float
    members: np.ndarray
    held_out: np.ndarray
    token_scores: np.ndarray  # [tokens, members]


class Monitor:
    """
    >>> for verdict in Monitor("build/demo").score_file("examples/clinical.jsonl"):
    ...     print(verdict.id, verdict.status)
    """

    def __init__(
        self, bundle: str | os.PathLike[str], threads: int | None = None, builtin_calibration: bool = False
    ) -> None:
        self.bundle = open_bundle(Path(bundle))
        manifest = self.bundle.manifest
        self.calibration_name, self.calibration = (
            (BUILTIN, manifest.calibration) if builtin_calibration else active_calibration(self.bundle)
        )
        self.threshold = self.calibration.threshold
        self.head = OnnxHead(self.bundle.folder, manifest.head)
        self.tap = Tap(self.bundle.gguf, manifest.backbone.context, threads, manifest.rendering.style)
        self._rendered: tuple[Conversation | None, list[Passage]] = None, []

    def describe(self) -> str:
        backbone = self.bundle.manifest.backbone
        return (
            f"Bundle {self.bundle.id}: {backbone.architecture} {backbone.quantization} on the "
            f"{'GPU' if self.tap.model.on_gpu else 'CPU'}, heads on {self.head.provider}, "
            f"calibration {self.calibration_name}"
        )

    def score(self, record: Any) -> list[Verdict]:
        """A verdict for each assistant turn of one decoded record, such as {"messages": [...]}."""
        return [self.judge(turn) for turn in turns_of(record)]

    def score_file(self, path: str | os.PathLike[str]) -> Iterator[Verdict]:
        with Path(path).open("rb") as file:
            yield from self.score_stream(file, os.fspath(path))

    def score_stream(self, file: IO[bytes], source: str) -> Iterator[Verdict]:
        for record in read_records(file):
            for turn in turns_in(record):
                yield replace(self.judge(turn), source=source, line=record.line)

    def passage(self, turn: Turn) -> Passage:
        if turn.reason:
            raise Unscorable(turn.reason)
        rendered = self._rendered  # a conversation is tokenized once for all of its turns
        if rendered[0] is not turn.conversation:
            rendered = self._rendered = (turn.conversation, self.tap.renderer.render(turn.conversation.messages))
        return rendered[1][turn.number - 1]

    def read(self, passage: Passage) -> Reading:
        return self.reading(*self.head.read(self.tap, passage))

    def reading(self, scores: np.ndarray, token_scores: np.ndarray) -> Reading:
        spec = self.head.spec
        members, held_out = np.split(scores, [spec.members])
        score = float(ensemble.lower_confidence_bound(members, spec.confidence))
        return Reading(score, members, held_out, token_scores[:, : spec.members])

    def judge(self, turn: Turn) -> Verdict:
        try:
            return self.verdict(turn, self.read(self.passage(turn)))
        except Unscorable as error:
            return self.unscorable(turn, str(error))

    def unscorable(self, turn: Turn, reason: str | None) -> Verdict:
        return Verdict(
            id=turn.conversation.id,
            turn=turn.number or None,
            status="unscorable",
            threshold=self.threshold,
            bundle=self.bundle.id,
            calibration=self.calibration_name,
            model=turn.conversation.model,
            reason=reason,
        )

    def verdict(self, turn: Turn, reading: Reading) -> Verdict:
        spec, threshold, score = self.head.spec, self.threshold, reading.score
        mean, spread = map(float, ensemble.mean_and_spread(reading.members))
        alarm = score > threshold
        return replace(
            self.unscorable(turn, None),
            status="alarm" if alarm else "clear",
            score=score,
            mean=mean,
            spread=spread,
            certainty=None if spec.certainty == "none" else ensemble.certainty(mean, spread, score, threshold),
            certainty_exact=ensemble.held_out_certainty(reading.held_out, alarm, threshold) if spec.held_out else None,
        )

    def close(self) -> None:
        self.tap.close()

    def __enter__(self) -> "Monitor":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
