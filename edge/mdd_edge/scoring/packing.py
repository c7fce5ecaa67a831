"""Reads several short turns in one batch, and keeps each reading until its turn comes."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice

from mdd_edge.backbone.batching import MAX_PACK
from mdd_edge.backbone.tap import Tap
from mdd_edge.errors import Unscorable
from mdd_edge.scoring.scorer import Reading, Scorer
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn

_CHARACTERS_A_TOKEN = 8  # generous: it only spares tokenizing what could never be packed


class ReadAhead:
    def __init__(self, scorer: Scorer, tap: Tap) -> None:
        self._scorer, self._tap = scorer, tap
        self._readings: dict[tuple[Message, ...], Reading] = {}

    def read(self, turn: Turn, upcoming: Iterable[Turn]) -> Reading | None:
        """Return None for a turn that must be read alone."""
        if not (self._tap.packs and self._packable(turn)):
            return None
        if turn.messages not in self._readings:
            with suppress(Unscorable):  # Each is then read alone, and only the one at fault is refused.
                self._read_pack(chain([turn], islice(upcoming, MAX_PACK)))
        return self._readings.pop(turn.messages, None)

    def _packable(self, turn: Turn) -> bool:
        size = sum(message.size for message in turn.conversation.messages)
        return not turn.reason and size <= _CHARACTERS_A_TOKEN * self._tap.context

    def _read_pack(self, turns: Iterable[Turn]) -> None:
        wanted = (turn.messages for turn in turns if self._packable(turn))
        plans = (self._scorer.plan(messages) for messages in wanted if messages not in self._readings)
        pack = self._tap.choose_pack(((plan, plan.passage) for plan in plans), self._scorer.layers)
        if not pack:
            return
        shares = [self._scorer.shares(entry.passage.rows) for entry in pack]
        self._tap.read_pack(pack, [each.add for each in shares])
        for stale in list(self._readings)[:-MAX_PACK]:
            del self._readings[stale]
        for entry, each in zip(pack, shares, strict=True):
            self._readings[entry.tag.messages] = self._scorer.reading(entry.tag, each)
