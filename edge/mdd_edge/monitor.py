"""Scores traces with a bundle. The commands and the Python API all come through here."""

import os
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, TypeVar

from msgspec.structs import replace

from mdd_edge.backbone.tap import Tap, Tuning
from mdd_edge.bundle.calibrations import Calibrations, active_calibrations
from mdd_edge.bundle.manifest import Bundle, Calibration, open_bundle
from mdd_edge.bundle.memory import require_address_space, shortfall, with_roomy_cache
from mdd_edge.bundle.thresholds import Thresholds
from mdd_edge.bundle.trust import verify_installed
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.scoring import heads
from mdd_edge.scoring.packing import LOOK_AHEAD, ReadAhead
from mdd_edge.scoring.plan import Plan
from mdd_edge.scoring.scorer import Reading, Scorer, open_head
from mdd_edge.scoring.site_head import SiteHead
from mdd_edge.traces.layouts import PLAIN, ReadOptions, read_layouts
from mdd_edge.traces.log_files import open_traces
from mdd_edge.traces.trace import domain_from
from mdd_edge.traces.turns import Turn, read_turns, turns_of
from mdd_edge.verdict import LOOK_SHARE, NO_REQUEST, UNSEEN, Evidence, Verdict

T = TypeVar("T")

MIN_CHOSEN_CONTEXT = 2048  # With less, batches shrink and the self-test's longest trace may not fit.


def _with_upcoming(items: Iterable[T], count: int) -> Iterator[tuple[T, Iterable[T]]]:
    window: deque[T] = deque()
    for item in items:
        window.append(item)
        if len(window) > count:
            yield window.popleft(), window
    while window:
        yield window.popleft(), window


def _note(turn: Turn, plan: Plan) -> str | None:
    if not plan.seen.complete:
        return UNSEEN
    if turn.conversation.note:
        return turn.conversation.note
    if all(message.role in ("system", "assistant") for message in plan.messages):
        return NO_REQUEST
    if left_out := plan.seen.left_out:
        return f"the conversation is longer than the bundle's context, so about {left_out:,} tokens of it were left out"
    return None


def _chosen_context(bundle: Bundle, tuning: Tuning) -> int:
    built = bundle.manifest.backbone.context_for(tuning.generating)
    if tuning.context is None:
        return built
    if tuning.context < (least := min(built, MIN_CHOSEN_CONTEXT)):
        raise MddError(f"This bundle needs a context of at least {least} tokens.")
    if short := shortfall(bundle, tuning):
        raise MddError(f"A context of {tuning.context:,} tokens does not fit. {short} Choose a smaller one.")
    return tuning.context


class Monitor:
    """Threads may share a monitor. They take turns with its model.

    >>> for verdict in Monitor("build/monitor").score_file("examples/clinical.jsonl"):
    ...     print(verdict.id, verdict.status)
    """

    def __init__(
        self,
        bundle: str | os.PathLike[str] | Bundle,
        threads: int | None = None,
        builtin_calibration: bool = False,
        tuning: Tuning | None = None,
        domain: str | None = None,
        domain_from_record: bool = False,
        fields: Iterable[str] = (),
        look_share: float = LOOK_SHARE,
        any_domain: bool = False,
        layout: str | os.PathLike[str] | None = None,
        reading: ReadOptions = PLAIN,
    ) -> None:
        """With a `domain`, every turn has that one's threshold. `fields` names what is kept of each record.

        `any_domain` allows one that was never calibrated, for a caller that lets its threshold settle.
        """
        self.bundle = bundle if isinstance(bundle, Bundle) else open_bundle(Path(bundle))
        manifest, tuning = self.bundle.manifest, tuning or Tuning()
        if tuning.generating and manifest.backbone.monitor_only:
            raise MddError(
                f"{self.bundle.folder} is monitor-only: its later layers were cut, so it cannot write answers. "
                "Give --upstream, or build it without --monitor-only."
            )
        verify_installed(self.bundle, calibration=not builtin_calibration)
        self.domain, self._look_share = domain_from(domain), look_share
        layouts = read_layouts(Path(layout)) if layout else reading.layouts
        self.reading = replace(reading, fields=(*reading.fields, *fields), layouts=layouts)
        given = (Calibrations.builtin if builtin_calibration else active_calibrations)(self.bundle)
        if domain is not None and self.domain not in given.domains and not (any_domain and self.domain):
            raise MddError(
                f"Calibration {given.name} has no domain '{domain}'. It has: "
                f"{', '.join(given.domains) or 'none'}. `mdd-edge calibrate DOMAIN=PATH...` sets them."
            )
        self.bundle_thresholds = self.thresholds = Thresholds(given, by_domain=domain_from_record or bool(self.domain))
        self.head = open_head(self.bundle.folder, manifest.head)
        require_address_space(self.bundle, tuning.generating)
        style, deepest = manifest.rendering.style, max(manifest.head.layers)
        context = _chosen_context(self.bundle, tuning)
        self.tap = Tap(self.bundle.gguf, context, threads, style, with_roomy_cache(self.bundle, tuning), deepest)
        self.scorer = Scorer(self.head, self.tap)
        self._read_ahead = ReadAhead(self.scorer, self.tap)
        self._lock = threading.RLock()

    def describe(self) -> str:
        backbone = self.bundle.manifest.backbone
        return (
            f"Bundle {self.bundle.id}: {backbone.architecture} {backbone.quantization} on the "
            f"{'GPU' if self.tap.model.on_gpu else 'CPU'}{', packing traces' if self.tap.packs else ''}, "
            f"heads on {self.head.provider}, "
            f"calibration {self.calibration_name}{f', site head {self.site_head}' if self.site_head else ''}"
        )

    @property
    def calibration_name(self) -> str:
        return self.thresholds.of(self.domain).name

    @property
    def calibration(self) -> Calibration:
        return self.thresholds.of(self.domain).calibration

    @property
    def site_head(self) -> str | None:
        return self.scorer.site.name if self.scorer.site else None

    def usable_calibrations(self) -> dict[str, Calibration]:
        """Return the calibrations that a verdict may name."""
        return {self.calibration_name: self.calibration} if self.domain else self.thresholds.by_name()

    def load_calibration(self) -> None:
        """Read the bundle's folder again. `use` then puts it in force."""
        verify_installed(self.bundle)
        self.bundle_thresholds = Thresholds(active_calibrations(self.bundle), self.thresholds.by_domain)

    def use(self, head: SiteHead | None, thresholds: Thresholds) -> None:
        """Go on with what a site has added to the bundle."""
        with self._lock:
            if head is not self.scorer.site:
                self._read_ahead = ReadAhead(self.scorer, self.tap)
            self.scorer.site, self.thresholds = head, thresholds

    def score(self, record: Any) -> list[Verdict]:
        """Return a verdict for each assistant turn of one decoded record, such as {"messages": [...]}."""
        return list(self.judge_all(turns_of(record, self.reading)))

    def score_file(self, path: str | os.PathLike[str]) -> Iterator[Verdict]:
        with open_traces(path) as file:
            yield from self.score_stream(file, os.fspath(path))

    def score_stream(self, file: IO[bytes], source: str) -> Iterator[Verdict]:
        return (verdict for _, verdict in self.judge_stream(file, source))

    def judge_stream(self, file: IO[bytes], source: str) -> Iterator[tuple[Turn, Verdict]]:
        turns = ((turn, record.line) for record, own in read_turns(file, self.reading) for turn in own)
        # Looking ahead in a pipe would hold a verdict back until more is written.
        for (turn, line), upcoming in _with_upcoming(turns, LOOK_AHEAD if self.tap.packs and file.seekable() else 0):
            yield turn, replace(self.judge(turn, (later for later, _ in upcoming)), source=source, line=line)

    def judge_all(self, turns: Iterable[Turn]) -> Iterator[Verdict]:
        for turn, upcoming in _with_upcoming(turns, LOOK_AHEAD if self.tap.packs else 0):
            yield self.judge(turn, upcoming)

    def _require_scorable(self, turn: Turn) -> None:
        if turn.reason:
            raise Unscorable(turn.reason)
        if not self.tap.llama.handle:
            raise MddError("The monitor is closed.")

    def plan(self, turn: Turn) -> Plan:
        with self._lock:
            self._require_scorable(turn)
            return self.scorer.plan(turn.messages)

    def reading_of(self, turn: Turn, upcoming: Iterable[Turn] = ()) -> Reading:
        """Where traces are packed, some of `upcoming` are read in the same batch, and kept for their own turn."""
        with self._lock:
            self._require_scorable(turn)
            return self._read_ahead.read(turn, upcoming) if self.tap.packs else self.scorer.score(turn.messages)

    def judge(self, turn: Turn, upcoming: Iterable[Turn] = ()) -> Verdict:
        try:
            return self.verdict(turn, self.reading_of(turn, upcoming))
        except Unscorable as error:
            return self.unscorable(turn, str(error))

    def _about(self, turn: Turn) -> dict[str, Any]:
        """Return the fields that a verdict has whether or not the turn can be scored."""
        domain = self.domain or turn.conversation.domain
        name, calibration = self.thresholds.of(domain)
        return {
            "id": turn.conversation.id,
            "turn": turn.number or None,
            "threshold": calibration.threshold,
            "bundle": self.bundle.id,
            "head": self.site_head,
            "calibration": name,
            "domain": domain,
            "model": turn.conversation.model,
            "record_time": turn.conversation.time,
            "fields": turn.conversation.fields,
        }

    def unscorable(self, turn: Turn, reason: str) -> Verdict:
        return Verdict(status="unscorable", reason=reason, **self._about(turn))

    def verdict(self, turn: Turn, reading: Reading) -> Verdict:
        about, plan = self._about(turn), reading.plan
        spec, threshold, score = self.head.spec, about["threshold"], reading.score
        alarm = score > threshold
        if not (alarm or plan.seen.complete):
            return self.unscorable(turn, UNSEEN)
        mean, spread = map(float, heads.mean_and_spread(reading.members))
        rarity = self.thresholds.rarity(about["domain"], score)
        look = not alarm and rarity <= self._look_share
        return Verdict(
            status="alarm" if alarm else "clear",
            score=score,
            mean=mean,
            spread=spread,
            certainty=None if spec.certainty == "none" else heads.certainty(mean, spread, score, threshold),
            certainty_exact=heads.held_out_certainty(reading.held_out, alarm, threshold) if spec.held_out else None,
            rarity=rarity,
            look=look,
            evidence=self._explained(reading) if alarm or look else reading.evidence,
            note=_note(turn, plan),
            **about,
        )

    def _explained(self, reading: Reading) -> Evidence:
        with self._lock:
            return self.scorer.explained(reading)

    def close(self) -> None:
        with self._lock:
            self.tap.close()
            self.head.close()

    def __enter__(self) -> "Monitor":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
