"""Writes one answer, folding its hidden states into the probes' scores on the way."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol

import numpy as np

from mdd_edge.backbone.segments import segments_of
from mdd_edge.backbone.tap import target_in
from mdd_edge.monitor import Monitor
from mdd_edge.scoring.heads import Reading, Shares
from mdd_edge.scoring.plan import Plan
from mdd_edge.serve.refusal import Refusal
from mdd_edge.traces.trace import Message

FOLD_EVERY = 32  # tokens: a call to the heads costs much the same for one as for all of these


class Chooser(Protocol):
    def sample(self, context: Any, /) -> int: ...


class Generation:
    def __init__(self, monitor: Monitor, messages: Sequence[Message], thinking: bool = True) -> None:
        self._monitor, self._tap = monitor, monitor.tap
        self.prompt = self._tap.renderer.prompt(messages, thinking)
        self.room = self._tap.context - len(self.prompt.tokens)
        if self.room < 1:
            sizes = f"{len(self.prompt.tokens)} tokens, and the context holds {self._tap.context}"
            raise Refusal(400, f"The prompt has {sizes}.", "context_length_exceeded")
        self._evaluated: list[int] = []  # the generated tokens that have been through the model
        self._shares = Shares(monitor.head, self.room)
        self._unfolded = np.empty((FOLD_EVERY, len(monitor.head.spec.layers), self._tap.width), dtype=np.float32)
        self._folded = self.count = self.reread = 0
        self.ended = False  # by the model's own choice

    def tokens(self, sampler: Chooser, limit: int | None, abandoned: Callable[[], bool]) -> Iterator[int]:
        tap = self._tap
        tap.select(self._monitor.head.spec.layers)
        *context, last = segments_of(self.prompt, tap.llama.batch_limit)
        reused = tap.cache.resume(context)
        for segment in context[reused:]:
            if abandoned():
                return
            tap.append(self.prompt.tokens[segment.start : segment.stop], segment=segment)
        tap.append(self.prompt.tokens[last.start :], logits=True)
        while not abandoned():
            token = sampler.sample(tap.llama.handle)
            self.count += 1
            self.ended = tap.model.ends_turn(token)
            if self.ended:
                return
            yield token
            if self.count == min(limit or self.room, self.room):
                return
            tap.append_generated(token, self._unfolded[len(self._evaluated) - self._folded])
            self._evaluated.append(token)
            if len(self._evaluated) - self._folded == FOLD_EVERY:
                self._fold()

    def _fold(self) -> None:
        tokens = slice(self._folded, len(self._evaluated))
        if count := tokens.stop - tokens.start:
            for slot, layer in enumerate(self._monitor.head.spec.layers):
                self._shares.add(layer, tokens, np.ascontiguousarray(self._unfolded[:count, slot]))
        self._folded = tokens.stop

    def read(self, plan: Plan) -> Reading:
        """Score the finished turn on the very tokens that `watch` would give it.

        A model may spell its text in other tokens. From the first that differs, the turn is read again.
        """
        tap, passage = self._tap, plan.passage
        positions, start = passage.positions, len(self.prompt.tokens)
        self._fold()
        held = np.concatenate([self.prompt.tokens, np.array(self._evaluated, dtype=np.int32)])[: len(passage.tokens)]
        differences = np.flatnonzero(held != passage.tokens[: len(held)])
        same = int(differences[0]) if len(differences) else len(held)
        if len(passage.tokens) > tap.context or positions[0] < start or same < start:
            self.reread = len(positions)
            return self._monitor.read(plan)
        shares, known = Shares(self._monitor.head, passage.rows), positions[positions < same]
        shares.values[: len(known)] = self._shares.values[known - start]
        self.reread = len(positions) - len(known)
        tap.cache.truncate(same)
        for first in range(same, len(passage.tokens), tap.llama.batch_limit):
            stop = min(first + tap.llama.batch_limit, len(passage.tokens))
            tap.append(passage.tokens[first:stop], target_in(positions, first, stop, shares.add))
        tap.read_branches(passage, shares.add, range(len(passage.branches)), len(passage.tokens))
        return self._monitor.head.reading(plan, shares.values)
