"""Reads several turns together, in full batches, and keeps each reading until its turn comes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from mdd_edge.backbone.tap import Tap
from mdd_edge.errors import Unscorable
from mdd_edge.scoring.plan import Plan
from mdd_edge.scoring.scorer import Reading, Scorer
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn

LOOK_AHEAD = 96  # turns: enough for the pack in hand, and for planning the next while that is computed


class ReadAhead:
    def __init__(self, scorer: Scorer, tap: Tap) -> None:
        self._scorer, self._tap = scorer, tap
        self._plans: dict[tuple[Message, ...], Plan] = {}
        self._readings: dict[tuple[Message, ...], Reading] = {}

    def read(self, turn: Turn, upcoming: Iterable[Turn]) -> Reading:
        messages = turn.messages
        if messages not in self._readings:
            plan = self._plans.pop(messages, None) or self._scorer.plan(messages)
            with suppress(Unscorable):  # Each is then read alone, and only the one at fault is refused.
                self._read_pack(plan, self._planned(islice(upcoming, LOOK_AHEAD), beside=plan))
            if messages not in self._readings:
                return self._scorer.read(plan)
        return self._readings.pop(messages)

    def _planned(self, turns: Iterable[Turn], beside: Plan) -> Iterator[Plan]:
        met = {beside.messages}
        for turn in turns:
            if turn.reason or turn.messages in met or turn.messages in self._readings:
                continue
            met.add(turn.messages)
            with suppress(Unscorable):  # It is refused when its own turn comes.
                if turn.messages not in self._plans:
                    self._plans[turn.messages] = self._scorer.plan(turn.messages)
                yield self._plans[turn.messages]

    def _read_pack(self, first: Plan, later: Iterator[Plan]) -> None:
        for held in (self._plans, self._readings):  # What was looked ahead at may never come.
            for stale in list(held)[:-LOOK_AHEAD]:
                del held[stale]
        candidates = ((plan, plan.passage) for plan in chain([first], later))
        pack, plans = self._tap.choose_pack(candidates, self._scorer.layers)
        shares = [self._scorer.shares(plan.passage.rows) for plan in plans]

        def finished(at: int) -> None:
            with suppress(Unscorable):
                self._readings[plans[at].messages] = self._scorer.reading(plans[at], shares[at])
                self._plans.pop(plans[at].messages, None)

        if plans:
            self._tap.read_pack(pack, [each.add for each in shares], finished, chores=later)
