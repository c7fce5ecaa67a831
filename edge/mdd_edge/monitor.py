"""Scores traces with a bundle. The commands and the Python API all come through here."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, TypeVar

import numpy as np
from msgspec.structs import replace

from mdd_edge import ensemble
from mdd_edge.backbone.packing import MAX_PACK
from mdd_edge.backbone.render import Passage
from mdd_edge.backbone.tap import Tap, Tuning
from mdd_edge.bundle import Bundle, open_bundle
from mdd_edge.calibration.stored import Calibrations, active_calibrations
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.formats.grouping import read_records
from mdd_edge.heads import OnnxHead, Shares
from mdd_edge.trace import Conversation, Message, domain_from
from mdd_edge.turns import Turn, turns_in, turns_of
from mdd_edge.verdict import Verdict

T = TypeVar("T")

_CHARACTERS_A_TOKEN = 8  # generous: it only spares tokenizing what could never be packed


@dataclass(frozen=True)
class Reading:
    score: float
    members: np.ndarray
    held_out: np.ndarray
    token_scores: np.ndarray  # [tokens, members]


def _with_upcoming(items: Iterable[T], count: int) -> Iterator[tuple[T, Iterable[T]]]:
    window: deque[T] = deque()
    for item in items:
        window.append(item)
        if len(window) > count:
            yield window.popleft(), window
    while window:
        yield window.popleft(), window


class Monitor:
    """
    >>> for verdict in Monitor("build/demo").score_file("examples/clinical.jsonl"):
    ...     print(verdict.id, verdict.status)
    """

    def __init__(
        self,
        bundle: str | os.PathLike[str] | Bundle,
        threads: int | None = None,
        builtin_calibration: bool = False,
        tuning: Tuning | None = None,
        domain: str | None = None,
    ) -> None:
        """With a `domain`, every turn is of that one, whatever its record says."""
        self.bundle = bundle if isinstance(bundle, Bundle) else open_bundle(Path(bundle))
        manifest = self.bundle.manifest
        if tuning and tuning.generating and manifest.backbone.monitor_only:
            raise MddError(
                f"{self.bundle.folder} is monitor-only: its later layers were cut, so it cannot write answers. "
                "Build it without --monitor-only."
            )
        self.calibrations = (Calibrations.builtin if builtin_calibration else active_calibrations)(self.bundle)
        self.domain = domain_from(domain)
        if domain is not None and self.domain not in self.calibrations.domains:
            raise MddError(
                f"Calibration {self.calibrations.name} has no domain '{domain}'. It has: "
                f"{', '.join(self.calibrations.domains) or 'none'}. `mdd-edge calibrate DOMAIN=PATH...` sets them."
            )
        self.calibration_name, self.calibration = self.calibrations.of(self.domain)
        self.head = OnnxHead(self.bundle.folder, manifest.head)
        style, deepest = manifest.rendering.style, max(manifest.head.layers)
        self.tap = Tap(self.bundle.gguf, manifest.backbone.context, threads, style, tuning, deepest)
        self._read_ahead: dict[tuple[Message, ...], Reading] = {}
        self._rendered: tuple[Conversation | None, list[Passage]] = None, []

    def describe(self) -> str:
        backbone = self.bundle.manifest.backbone
        return (
            f"Bundle {self.bundle.id}: {backbone.architecture} {backbone.quantization} on the "
            f"{'GPU' if self.tap.model.on_gpu else 'CPU'}{', packing traces' if self.tap.packs else ''}, "
            f"heads on {self.head.provider}, "
            f"calibration {self.calibration_name}"
        )

    def score(self, record: Any) -> list[Verdict]:
        """A verdict for each assistant turn of one decoded record, such as {"messages": [...]}."""
        return list(self.judge_all(turns_of(record)))

    def score_file(self, path: str | os.PathLike[str]) -> Iterator[Verdict]:
        with Path(path).open("rb") as file:
            yield from self.score_stream(file, os.fspath(path))

    def score_stream(self, file: IO[bytes], source: str) -> Iterator[Verdict]:
        turns = ((turn, record.line) for record in read_records(file) for turn in turns_in(record))
        # Looking ahead in a pipe would hold a verdict back until more is written.
        for (turn, line), upcoming in _with_upcoming(turns, MAX_PACK if self.tap.packs and file.seekable() else 0):
            yield replace(self.judge(turn, (later for later, _ in upcoming)), source=source, line=line)

    def judge_all(self, turns: Iterable[Turn]) -> Iterator[Verdict]:
        for turn, upcoming in _with_upcoming(turns, MAX_PACK if self.tap.packs else 0):
            yield self.judge(turn, upcoming)

    def passage(self, turn: Turn) -> Passage:
        if turn.reason:
            raise Unscorable(turn.reason)
        rendered = self._rendered  # a conversation is tokenized once for all of its turns
        if rendered[0] is not turn.conversation:
            rendered = self._rendered = (turn.conversation, self.tap.renderer.render(turn.conversation.messages))
        passage = rendered[1][turn.number - 1]
        if not passage.spans:
            raise Unscorable("the model has no token for anything in the assistant's turn")
        return passage

    def read(self, passage: Passage) -> Reading:
        return self.reading(*self.head.read(self.tap, passage))

    def reading(self, scores: np.ndarray, token_scores: np.ndarray) -> Reading:
        spec = self.head.spec
        members, held_out = np.split(scores, [spec.members])
        return Reading(float(self.head.score_of(scores)), members, held_out, token_scores[:, : spec.members])

    def judge(self, turn: Turn, upcoming: Iterable[Turn] = ()) -> Verdict:
        """Where traces are packed, some of `upcoming` are read in the same batch, and kept for their own turn."""
        try:
            return self.verdict(turn, self._read_in_pack(turn, upcoming) or self.read(self.passage(turn)))
        except Unscorable as error:
            return self.unscorable(turn, str(error))

    def _packable(self, turn: Turn) -> bool:
        limit = _CHARACTERS_A_TOKEN * self.tap.context
        return not turn.reason and sum(message.size for message in turn.conversation.messages) <= limit

    def _read_in_pack(self, turn: Turn, upcoming: Iterable[Turn]) -> Reading | None:
        if not (self.tap.packs and self._packable(turn)):
            return None
        ahead = self._read_ahead
        if turn.messages not in ahead:
            turns = filter(self._packable, chain([turn], islice(upcoming, MAX_PACK)))
            candidates = ((each.messages, self.passage(each)) for each in turns if each.messages not in ahead)
            with suppress(Unscorable):  # each is then read alone, and only the one at fault is refused
                pack = self.tap.choose_pack(candidates, self.head.spec.layers)
                shares = [Shares(self.head, len(entry.passage.positions)) for entry in pack]
                if pack:
                    self.tap.read_pack(pack, [each.add for each in shares])
                for stale in list(ahead)[:-MAX_PACK]:
                    del ahead[stale]
                for entry, each in zip(pack, shares, strict=True):
                    ahead[entry.tag] = self.reading(*self.head.pool(each.values, entry.passage.reasoning_length))
        return ahead.pop(turn.messages, None)

    def unscorable(self, turn: Turn, reason: str | None) -> Verdict:
        domain = self.domain or turn.conversation.domain
        name, calibration = self.calibrations.of(domain)
        return Verdict(
            id=turn.conversation.id,
            turn=turn.number or None,
            status="unscorable",
            threshold=calibration.threshold,
            bundle=self.bundle.id,
            calibration=name,
            domain=domain,
            model=turn.conversation.model,
            reason=reason,
        )

    def verdict(self, turn: Turn, reading: Reading) -> Verdict:
        blank = self.unscorable(turn, None)
        spec, threshold, score = self.head.spec, blank.threshold, reading.score
        mean, spread = map(float, ensemble.mean_and_spread(reading.members))
        alarm = score > threshold
        return replace(
            blank,
            status="alarm" if alarm else "clear",
            score=score,
            mean=mean,
            spread=spread,
            certainty=None if spec.certainty == "none" else ensemble.certainty(mean, spread, score, threshold),
            certainty_exact=ensemble.held_out_certainty(reading.held_out, alarm, threshold) if spec.held_out else None,
        )

    def close(self) -> None:
        self.tap.close()
        self.head.close()

    def __enter__(self) -> "Monitor":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
